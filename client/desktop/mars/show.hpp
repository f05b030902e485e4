#pragma once

#include "client/desktop/mars/frame.hpp"
#include "client/desktop/table/show.hpp"

namespace desktop::skirmish {

class MarsShow final : public Show {
 public:
  explicit MarsShow(Guidance guidance) { ui_.has_coach = guidance == Guidance::FirstGame; }

  void set_pace(std::chrono::milliseconds pace) override { animation_.set_pace(pace); }
  void follow(const client::Table& table) override;
  std::optional<Sound> advance(const client::Table& table, base::Time now) override;
  bool is_moving() const override { return animation_.beat() != nullptr; }
  void finish() override { animation_.finish(); }

  Ui& ui() override { return ui_; }
  std::optional<Intent> draw(Canvas& canvas, const client::Table& shown,
                             const Occasion& occasion) override;

  void catch_up(const client::Visit& visit) override;
  void answer(const Intent& intent, client::Visit& visit) override;
  base::Result<void> ask_for_a_hint(const client::Visit& visit) override;

 private:
  struct Hint {
    mars::View view;  // which settles the decision that it shows
    std::optional<mars::Option> option;
  };

  client::MarsAnimation animation_;
  Ui ui_;
  std::optional<Hint> hint_;
  bool follows_hints_ = false;  // through the steps of one move
  int turning_ = 0;             // quarters, to show how the town would lie
};

}  // namespace desktop::skirmish
