#pragma once

#include <string>

#include "common/wire/patch.hpp"

namespace server {

// The view that one or more connections were last sent, so that the next can go as a patch.
class LastView {
 public:
  // An update with the whole log keeps its view, since it may be a connection's first.
  void shorten(pb::Update& update) {
    if (update.whole_log() || update.view().empty() || view_.empty()) {
      view_ = update.view();
      return;
    }
    wire::write_patch(view_, update.view(), *update.mutable_view_patch());
    view_.swap(*update.mutable_view());
    update.clear_view();
  }

  // Another connection shares this from now on.
  void add_holder_of(const std::string& view) {
    if (view != view_) view_.clear();
  }

 private:
  std::string view_;
};

}  // namespace server
