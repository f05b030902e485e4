#pragma once

#include "client/desktop/invaders/table_screen.hpp"
#include "client/desktop/table/show.hpp"

namespace desktop {

class InvadersShow final : public Show {
 public:
  explicit InvadersShow(std::function<void()> wake = [] {}) : adviser_(std::move(wake)) {}

  void set_pace(std::chrono::milliseconds pace) override { animation_.set_pace(pace); }
  void follow(const client::Table& table) override;
  std::optional<Sound> advance(const client::Table& table, base::Time now) override;
  bool is_moving() const override { return animation_.beat() != nullptr; }
  void finish() override { animation_.finish(); }

  TableUi& ui() override { return ui_; }
  std::optional<Intent> draw(Canvas& canvas, const client::Table& table,
                             const Occasion& occasion) override;
  TableScreen screen_for(const client::InvadersTable& table, const Occasion& occasion) const;

  void catch_up(const client::Visit& visit) override { adviser_.catch_up(visit); }
  void answer(const Intent& intent, client::Visit& visit) override;
  base::Result<void> ask_for_a_hint(const client::Visit& visit) override {
    return adviser_.ask(visit);
  }

 private:
  client::Animation animation_;
  client::Adviser adviser_;
  TableUi ui_;
};

}  // namespace desktop
