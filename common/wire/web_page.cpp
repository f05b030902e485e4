#include "common/wire/web_page.hpp"

#include "common/base/text.hpp"

namespace wire {

base::Result<PageUrl> PageUrl::parse(std::string_view text) {
  constexpr std::string_view kInAPath = "abcdefghijklmnopqrstuvwxyz0123456789-._~%/";
  text = base::trimmed(text);
  const std::string lower = base::lower_case(text);
  const std::size_t host_at = lower.find("://") + 3;
  const std::size_t path_at = std::min(lower.find('/', host_at), lower.size());
  const bool has_form = (lower.starts_with("http://") || lower.starts_with("https://")) &&
                        text.size() <= kMaxBytes && text.size() == lower.size() &&
                        lower.find_first_not_of(kInAPath, path_at) == std::string::npos &&
                        !lower.contains(' ');
  if (!has_form) {
    return base::failure("'{}' is not a page's address, such as https://example.org/",
                         base::printable(base::excerpt(text, kMaxBytes)));
  }
  const base::Result<Address> server = parse_address(lower.substr(host_at, path_at - host_at));
  if (!server) return std::unexpected(server.error());
  std::string whole = lower.substr(0, path_at) + std::string(text.substr(path_at));
  if (!whole.ends_with('/')) whole += '/';
  return PageUrl(std::move(whole), *server);
}

PageUrl PageUrl::at(const Address& server, bool is_https) {
  return {fmt::format("{}://{}/", is_https ? "https" : "http", server.text()), server};
}

Port PageUrl::port() const {
  const bool is_given = origin().ends_with(fmt::format(":{}", std::to_underlying(server_.port)));
  if (is_given) return server_.port;
  return is_https() ? Port{443} : Port{80};
}

std::string PageUrl::origin() const {
  const std::string origin = text_.substr(0, text_.find('/', text_.find("://") + 3));
  return origin.ends_with(is_https() ? ":443" : ":80") ? origin.substr(0, origin.rfind(':'))
                                                       : origin;
}

}  // namespace wire
