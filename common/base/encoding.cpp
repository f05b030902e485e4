#include "common/base/encoding.hpp"

#include <memory>

#include <boost/locale/encoding.hpp>
#include <uchardet/uchardet.h>

#include "common/base/unicode.hpp"

namespace base {
namespace {

// A file that is English but for a name is too little for uchardet to tell one code page from
// another: it takes "Zoë" for Baltic. So it only picks among the encodings that we read.
std::string encoding_of(std::string_view bytes) {
  // uchardet knows UTF-16 only by its byte-order mark.
  if (const std::size_t nul = bytes.find('\0'); nul < 2) return nul == 0 ? "UTF-16BE" : "UTF-16LE";
  if (!decode(bytes).contains(kMalformed)) return "UTF-8";
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                       uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  return name.starts_with("UTF") ? name : "Windows-1252";
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\ufeff";
  const std::string text =
      boost::locale::conv::to_utf<char>(std::string(bytes), encoding_of(bytes));
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace base
