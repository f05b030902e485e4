#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/wire/address.hpp"

namespace ui {

// What differs when the client is a page in a browser.
class Browser {
 public:
  struct Facts {
    std::optional<wire::Address> server;  // that sent the page; none: a static host did
    bool is_unprotected = false;          // it came over the Internet by plain HTTP
  };

  Browser() = default;
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  virtual ~Browser() = default;

  virtual const Facts& facts() const = 0;
  // One that the player picks arrives as if it had been dropped on the window.
  virtual void choose_file() = 0;
  virtual void
  paste_file() = 0;  // the same for lines of text, since a page may not read the clipboard
  virtual void download(const std::string& name, std::string_view bytes) = 0;
};

}  // namespace ui
