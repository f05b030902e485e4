#include "client/core/table_client.hpp"

#include "client/core/games.hpp"
#include "client/core/wording.hpp"

namespace client {
TableClient::TableClient(Session session, std::chrono::milliseconds pace)
    : session_(std::move(session)), pace_(pace) {}

bool TableClient::poll(base::Time now) {
  if (lingers_ && now < shown_until_) return false;
  lingers_ = false;
  session_.poll(now);
  if (!session_.can_act()) decision_.reset();  // it is asked afresh when the server is back
  return follow_seating() && session_.has_update() && now >= shown_until_;
}

bool TableClient::advance(base::Time now) {
  if (!poll(now)) return false;
  // The table on show is ahead of any update that asks what has been answered.
  const Update update = session_.take_update();
  if (std::ranges::count(answered_, update.decision) == 0 || !update.log.empty()) show(update, now);
  return true;
}

// Says whether there is a table.
bool TableClient::follow_seating() {
  const std::optional<Seating>& seating = session_.seating();
  if (seating && table_ && seating->game != game_) {
    session_.abandon(base::tr("The server sent something impossible: {}.", seating->game));
    return false;
  }
  if (!seating) return false;
  const bool keeps_setup = table() != nullptr || seating->settings.setup == setup_;
  if (table_ && seating->games_before == games_before_ && keeps_setup) return true;
  base::Result<std::unique_ptr<MatchModel>> opened = open_model(*seating);
  if (!opened) {
    session_.abandon(base::tr("The table cannot be shown: {}.", opened.error()));
    return false;
  }
  table_ = std::move(*opened);
  game_ = seating->game;
  setup_ = seating->settings.setup;
  games_before_ = seating->games_before;
  decision_.reset();
  shown_until_ = {};
  return true;
}

void TableClient::catch_up(base::Time now) {
  for (bool changed = true; changed;) changed = advance(now);
}

void TableClient::show(const Update& update, base::Time now) {
  table_->player_names.clear();
  for (const Roster::Seat& seat : session_.roster().seats)
    table_->player_names.push_back(name_of(seat));
  if (const base::Result<void> taken = table_->take_in(update); !taken) {
    session_.abandon(base::tr("The server sent something impossible: {}.", taken.error()));
    return;
  }
  shown_clocks_ = update.clocks;
  decision_ = update.decision;
  if (decision_ || update.whole_log) answered_.clear();
  shown_until_ = !decision_ && table_->deserves_a_look() ? now + pace_ : now;
  if (table_->outcome && session_.holds_next_game()) {
    lingers_ = true;
    shown_until_ = now + pace_;
  }
}

base::Time TableClient::next_due() const {
  if (lingers_) return shown_until_;
  return std::min(session_.has_update() ? shown_until_ : base::kNever, session_.next_due());
}

std::optional<Failure> TableClient::failure() const {
  if (session_.has_update() || (table_ && table_->outcome && !is_between_games()))
    return std::nullopt;
  return session_.failure();
}

void TableClient::answer(game::OptionIndex option) {
  if (!is_asking()) return;
  const wire::DecisionId id = *std::exchange(decision_, std::nullopt);
  session_.answer(id, option);
  answered_.push_back(id);
  if (answered_.size() < kMaxAnswersAhead && table_->foresee(option)) {
    decision_ = base::successor(id);
  }
}

bool TableClient::has_hints() const {
  if (table() == nullptr || !table_->seat() || table_->outcome) return false;
  const std::string side = session_.own_seat().side;
  return std::ranges::all_of(session_.roster().seats, [&](const Roster::Seat& seat) {
    return seat.side == side || seat.holder == Roster::Holder::Bot;
  });
}

base::Result<void> TableClient::may_ask_for_a_hint() const {
  if (!has_hints()) return base::failure("hints are only for playing the computer");
  if (!is_asking()) return base::failure("you are not being asked anything");
  return {};
}

}  // namespace client
