#include "client/languages/languages.hpp"

#include <algorithm>
#include <locale>
#include <ranges>
#include <span>

#include <boost/locale/gnu_gettext.hpp>

#include "common/base/embedded_file.hpp"
#include "common/platform/user.hpp"

namespace assets {
std::span<const base::EmbeddedFile> catalogues();
}

namespace client {
namespace {

using Messages = boost::locale::message_format<char>;

class GettextCatalogue final : public base::Catalogue {
 public:
  explicit GettextCatalogue(Language language)
      : owner_(std::locale::classic(), read(kLanguageCodes[language])) {}

  const char* find(const char* context, const char* english,
                   std::optional<int> count) const override {
    return count ? messages_.get(0, context, english, *count) : messages_.get(0, context, english);
  }

 private:
  static Messages* read(std::string_view code) {
    const std::string_view bytes =
        std::ranges::find(assets::catalogues(), code, &base::EmbeddedFile::name)->bytes;
    boost::locale::gnu_gettext::messages_info info;
    info.language = code;
    info.encoding = "UTF-8";
    info.domains.emplace_back("invaders");
    info.paths.emplace_back("embedded");
    info.callback = [bytes](const std::string& /*file*/, const std::string& /*encoding*/) {
      return std::vector<char>(bytes.begin(), bytes.end());
    };
    return boost::locale::gnu_gettext::create_messages_facet<char>(info);
  }

  std::locale owner_;
  const Messages& messages_ = std::use_facet<Messages>(owner_);
};

// Made on first use and kept, since a Phrase's text points into it.
template <Language Which>
const base::Catalogue* catalogue() {
  static const GettextCatalogue made(Which);
  return &made;
}

}  // namespace

void set_language(Language language) {
  switch (language) {
    case Language::English: base::set_language(nullptr); break;
    case Language::German: base::set_language(catalogue<Language::German>()); break;
    case Language::Dutch: base::set_language(catalogue<Language::Dutch>()); break;
    case Language::French: base::set_language(catalogue<Language::French>()); break;
  }
}

Language first_known(std::string_view locales) {
  for (const auto part : std::views::split(locales, ':')) {
    const std::string_view locale(part.begin(), part.end());
    const auto language = kLanguageCodes.find(locale.substr(0, locale.find_first_of("_-.@")));
    if (language) return *language;
  }
  return Language::English;
}

Language system_language() { return first_known(platform::preferred_locales()); }

}  // namespace client
