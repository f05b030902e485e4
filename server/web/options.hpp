#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/wire/subnet.hpp"
#include "common/wire/web_page.hpp"
#include "server/web/page_files.hpp"

namespace server::web {

// How a server's page is reached. deploy/server.toml explains each.
struct Options {
  std::shared_ptr<const PageFiles> files;  // none: it has no page
  std::optional<wire::PageUrl> url;
  std::vector<wire::Subnet> proxies;
  bool has_certificate = false;  // that browsers trust
  bool allows_plain_http = false;

  // What its clients are told.
  std::optional<wire::WebPage> offer() const {
    if (!files) return std::nullopt;
    const bool is_https = url ? url->is_https() : has_certificate;
    return wire::WebPage{url, is_https, !is_https && !allows_plain_http};
  }
};

}  // namespace server::web
