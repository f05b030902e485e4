#pragma once

#include "client/desktop/aliens/frame.hpp"
#include "client/desktop/table/show.hpp"

namespace desktop::squad {

class AliensShow final : public Show {
 public:
  explicit AliensShow(Guidance guidance) { ui_.has_coach = guidance == Guidance::FirstGame; }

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
    aliens::View view;  // which settles the decision that it shows
    std::optional<aliens::Option> option;
  };

  std::optional<aliens::Option> hint_for(const client::AliensTable& table) const;

  client::AliensAnimation animation_;
  Ui ui_;
  int updates_ = 0;
  std::optional<Hint> hint_;
  bool follows_hints_ = false;             // to the end of an activation
  std::optional<aliens::Option> weighed_;  // in the last frame
};

}  // namespace desktop::squad
