#include "client/games/invaders/ui/deck_preparation.hpp"

#include "client/games/invaders/model/table_decks.hpp"
#include "client/ui/chrome/layout.hpp"
#include "common/games/invaders/wire/codec.hpp"

namespace ui {

using client::Session;
using wire::Stage;

BroughtDeck brought_deck(const invaders::CardSet& set, const invaders::NamedDeck& deck) {
  return {deck.name, invaders::kSideCodes[deck.side], deck.cards.size(),
          invaders::canonical_text(set, deck.cards)};
}

void DeckPreparation::catch_up(const client::TableClient& table_client) {
  const Session& session = table_client.session();
  if (session.seating() && session.roster().stage == Stage::Gathering) {
    follow_gathering(*session.seating());
  } else {
    browser_.reset();
    library_.reset();
  }
  if (table_client.is_between_games() && !session.own_seat().is_ready && !session.failure()) {
    follow_interval(table_client);
  } else {
    swap_.reset();
    swap_ui_ = {};
    swapping_ = false;
  }
}

void DeckPreparation::follow_gathering(const client::Seating& seating) {
  if (table_) return;
  base::Result<client::InvadersModel> opened =
      client::opening_model<client::InvadersModel>(seating);
  if (!opened) return;  // the session fails for the same reason
  table_ = std::move(*opened);
  if (brought_ && seating.seat) pick(*brought_, seating);
}

// A swap that has been begun outlasts a lost connection.
void DeckPreparation::follow_interval(const client::TableClient& table_client) {
  if (swap_ && swap_->swap_size()) return;
  const client::MatchModel& table = *table_client.table();
  if (auto begun = client::begin_swap(table_client.session(), table)) {
    swap_ = std::move(begun);
  } else if (const auto deck =
                 swap_ ? std::nullopt : client::own_deck(table_client.session(), table)) {
    swap_.emplace(table.as<client::InvadersModel>()->game, *deck);
  }
}

void DeckPreparation::pick(BroughtDeck deck, const client::Seating& seating) {
  const base::Result<std::string> encoded = client::deck_for(seating, {deck.list, deck.name});
  deck_ = encoded.value_or("");
  flaw_ = encoded ? "" : encoded.error();
  brought_ = std::move(deck);
}

WaitingDeck DeckPreparation::in_waiting_room() const {
  WaitingDeck shown{.may_see_cards = true, .flaw = flaw_};
  if (!deck_.empty()) shown.name = brought_->name;
  return shown;
}

bool DeckPreparation::carry_out(const Intent& intent, client::TableClient& table_client) {
  Session& session = table_client.session();
  const auto* sent = std::get_if<SendCommand>(&intent);
  const auto* ready = sent == nullptr ? nullptr : std::get_if<client::Ready>(&sent->command);
  if (ready != nullptr && session.roster().stage != Stage::Interval) {
    // A rematch too begins with the deck as it was before any swap.
    session.send(client::Ready{.show_hand = ready->show_hand, .deck = deck_});
  } else if (std::holds_alternative<ChooseDeck>(intent) && table_) {
    browser_.emplace(table_->game, folder_,
                     DeckBrowser::Purpose{.kind = DeckBrowser::Purpose::Kind::Joining,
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

bool DeckPreparation::take_file(const std::filesystem::path& file) {
  if (browser_) browser_->import(file);
  return browser_.has_value();
}

std::optional<Intent> DeckPreparation::draw(Canvas& canvas, const SessionContext& online) {
  if (swapping_) return draw_swap_screen(canvas, online, *swap_, swap_ui_);
  if (library_) {
    canvas.picture(canvas.window(), "title");
    if (draw_library(canvas, layout::page(canvas), table_->cards(), *library_)) library_.reset();
  } else if (const std::optional<DeckBrowser::Exit> exit = browser_->draw(canvas)) {
    if (exit == DeckBrowser::Exit::Picked) {
      pick(brought_deck(table_->cards(), browser_->picked()), *online.session.seating());
    }
    browser_.reset();
  }
  return std::nullopt;
}

}  // namespace ui
