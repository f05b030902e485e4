#include "client/desktop/decks/preparation.hpp"

#include "client/core/invaders/table_decks.hpp"
#include "client/desktop/screens/menu.hpp"

namespace desktop {

using client::Session;
using wire::Stage;

void Preparation::catch_up(const client::Visit& visit) {
  const Session& session = visit.session();
  if (session.seating() && session.roster().stage == Stage::Gathering) {
    follow_gathering(*session.seating());
  } else {
    workshop_.reset();
    library_.reset();
  }
  if (visit.is_between_games() && !session.own_seat().is_ready && !session.failure()) {
    follow_interval(visit);
  } else {
    swap_.reset();
    swap_ui_ = {};
    swapping_ = false;
  }
}

void Preparation::follow_gathering(const client::Seating& seating) {
  if (table_) return;
  base::Result<client::InvadersTable> opened = client::InvadersTable::open(seating);
  if (!opened) return;  // it is another game's, or the visit fails for the same reason
  table_ = std::move(*opened);
  if (brought_ && seating.seat) pick(*brought_, seating);
}

// A swap that has been begun outlasts a lost line.
void Preparation::follow_interval(const client::Visit& visit) {
  if (swap_ && swap_->swap_size()) return;
  const client::Table& table = *visit.table();
  if (auto begun = client::begin_swap(visit.session(), table)) {
    swap_ = std::move(begun);
  } else if (const auto deck = swap_ ? std::nullopt : client::own_deck(visit.session(), table)) {
    swap_.emplace(table.as<client::InvadersTable>()->game, *deck);
  }
}

void Preparation::pick(BroughtDeck deck, const client::Seating& seating) {
  const base::Result<std::string> encoded = client::deck_for(seating, deck.list, deck.name);
  deck_ = encoded.value_or("");
  flaw_ = encoded ? "" : encoded.error();
  brought_ = std::move(deck);
}

WaitingDeck Preparation::in_waiting_room() const {
  WaitingDeck shown{.flaw = flaw_};
  if (table_ && table_->is_custom) shown.custom_cards = table_->cards().name;
  if (!deck_.empty()) shown.name = brought_->name;
  return shown;
}

bool Preparation::carry_out(const Intent& intent, client::Visit& visit) {
  Session& session = visit.session();
  const auto* tell = std::get_if<Tell>(&intent);
  const auto* ready = tell == nullptr ? nullptr : std::get_if<client::Ready>(&tell->command);
  if (ready != nullptr && session.roster().stage != Stage::Interval) {
    // A rematch too begins with the deck as it was before any swap.
    session.send(client::Ready{.show_hand = ready->show_hand, .deck = deck_});
  } else if (std::holds_alternative<ChooseDeck>(intent) && table_) {
    workshop_.emplace(table_->game, folder_,
                      Workshop::Purpose{.kind = Workshop::Purpose::Kind::Joining,
                                        .side = invaders::side_at(session.seating()->seat),
                                        .size = client::deck_size_at(*session.seating())},
                      wake_);
  } else if (std::holds_alternative<SeeCards>(intent) && table_) {
    library_ = {.tab = LibraryUi::Tab::Cards};
  } else if (std::holds_alternative<NextGame>(intent)) {
    swapping_ = swap_ && swap_->swap_size() != 0;
    if (!swapping_) session.send(client::Ready{.show_hand = session.own_seat().shows_hand});
  } else if (std::holds_alternative<Skip>(intent) && swapping_) {
    swapping_ = false;
  } else {
    return false;
  }
  return true;
}

bool Preparation::take_file(const std::filesystem::path& file) {
  if (workshop_) workshop_->import(file);
  return workshop_.has_value();
}

std::optional<Intent> Preparation::draw(Canvas& canvas, const Gathering& gathering) {
  if (swapping_) return draw_swap_screen(canvas, gathering, *swap_, swap_ui_);
  if (library_) {
    canvas.picture(canvas.window(), "title");
    if (draw_library(canvas, layout::kPage, table_->cards(), *library_)) library_.reset();
  } else if (const std::optional<Workshop::Exit> exit = workshop_->draw(canvas)) {
    if (exit == Workshop::Exit::Picked) {
      pick(BroughtDeck::of(table_->cards(), workshop_->picked()), *gathering.session.seating());
    }
    workshop_.reset();
  }
  return std::nullopt;
}

}  // namespace desktop
