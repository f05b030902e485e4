#pragma once

#include <string>

#include "common/base/time.hpp"

namespace ui {

// The one passing remark that a table's banner shows.
class Notices {
 public:
  void show(std::string text, base::Time now);
  void show_announcement(const std::string& text, base::Time now);
  std::string_view at(base::Time now) const { return now < until_ ? text_ : std::string_view(); }

 private:
  std::string text_;
  base::Time until_;
};

}  // namespace ui
