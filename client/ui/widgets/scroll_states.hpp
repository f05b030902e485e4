#pragma once

#include <map>
#include <optional>
#include <ranges>
#include <string>

namespace ui {

// What an area that is laid out by its content knows from the last frame.
struct ScrollState {
  float height = 0;  // of the content
  float offset = 0;
  float drawn_offset = 0;
  std::optional<float> finger;  // how far down the one that drags it was
  std::optional<float> focus;   // how far down the content the keyboard was
  bool is_drawn = false;
};

// Each lasts for as long as its area is drawn in every frame.
class ScrollStates {
 public:
  ScrollState& of(const std::string& name) {
    ScrollState& state = states_[name];
    state.is_drawn = true;
    return state;
  }

  void end_frame() {
    std::erase_if(states_, [](const auto& each) { return !each.second.is_drawn; });
    for (ScrollState& each : states_ | std::views::values) each.is_drawn = false;
  }

 private:
  std::map<std::string, ScrollState> states_;
};

}  // namespace ui
