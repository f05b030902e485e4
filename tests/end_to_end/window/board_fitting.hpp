#pragma once

// Draws a board game's table in one language, and fails the test if any of our words is cut short.

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "client/ui/game/game_screen.hpp"
#include "tests/end_to_end/window/studio.hpp"

namespace end_to_end {

class BoardFitting : public testing::TestWithParam<client::Language> {
 public:
  static auto languages() {
    using enum client::Language;
    return testing::Values(English, German, Dutch, French);
  }
  static std::string code_of(const testing::TestParamInfo<client::Language>& each) {
    return std::string(client::kLanguageCodes[each.param]);
  }

 protected:
  explicit BoardFitting(std::string_view game) : game_name_(game) { set_language(GetParam()); }
  void TearDown() override {
    set_language(client::Language::English);
    EXPECT_THAT(clipped_, testing::IsEmpty()) << fmt::format("{}", fmt::join(clipped_, "\n"));
  }

  void check(const std::function<void(ui::Canvas&)>& paint, ui::Point pointer = {-1, -1}) {
    for (std::string& text : studio_.clipped_in(paint, pointer)) clipped_.insert(std::move(text));
  }

  void check(ui::GameScreen& screen, const auto& table, ui::Point pointer = {-1, -1}) {
    const ui::TableContext context{.setting = ui::Setting::Server,
                                   .settings = settings_,
                                   .players = {{.name = "Ada"}, {.name = "Bob"}},
                                   .asking = table.briefing.has_value(),
                                   .has_hints = true};
    check([&](ui::Canvas& canvas) { screen.draw(canvas, table, context); }, pointer);
  }

  void photograph(std::string_view kind, auto which) {
    studio_.photograph(fmt::format("{}_{}_{}_{:02}", game_name_, client::kLanguageCodes[GetParam()],
                                   kind, std::to_underlying(which)));
  }

 private:
  std::string_view game_name_;
  Studio studio_{1280, 720};
  client::Settings settings_;
  std::set<std::string> clipped_;
};

}  // namespace end_to_end
