// Getting ready for a game: built decks, and the time between the games of a series.

#include "common/match/record.hpp"
#include "server/lobby/table.hpp"

namespace server {

using Code = pb::Refusal;
using game::Seat;
using wire::Stage;

Handled Table::ready(Seat seat, const pb::Ready& request) {
  if (stage() == Stage::Playing) return refuse(Code::MATCH_IN_PROGRESS);
  const auto randomness = base::bytes_from<sizeof(crypto::Digest)>(request.randomness());
  if (!randomness || request.commitment() != base::string_of(match::commitment_to(next_seed_))) {
    return refuse(Code::BAD_READY);
  }
  const OrRefusal<std::string> deck = deck_for(seat, request.deck());
  if (!deck) return std::unexpected(deck.error());
  if (chair(seat).is_ready()) return {};
  chair(seat).randomness = randomness;
  chair(seat).shows_hand = request.show_hand();
  chair(seat).deck = *deck;
  send_own_deck(seat);
  if (stage() == Stage::Interval) idle_since_ = house_.now;
  changed();
  return {};
}

OrRefusal<std::string> Table::deck_for(Seat seat, const std::string& offered) const {
  const match::DeckRules* rules = terms_.ruleset->deck_rules();
  if (rules == nullptr) {
    if (offered.empty()) return offered;
    return refuse(Code::STANDARD_DECKS_ONLY);
  }
  const Chair& own = chair(seat);
  const base::Result<std::string> deck = rules->accept(seat, offered.empty() ? own.deck : offered);
  if (!deck) return refuse(Code::BAD_DECK, deck.error());
  if (own.is_ready())
    return *deck == own.deck ? OrRefusal<std::string>(*deck) : refuse(Code::DECK_IS_FINAL);
  if (stage() != Stage::Interval) return *deck;
  if (!series_->swap()) return refuse(Code::SWAP_NOT_NAMED);
  const base::Result<void> swapped = rules->check_swap(own.deck, *deck, *series_->swap());
  if (!swapped) return refuse(Code::BAD_DECK, swapped.error());
  return *deck;
}

void Table::choose_bots_decks() {
  const match::DeckRules* rules = terms_.ruleset->deck_rules();
  for (const Seat seat : all_seats()) {
    Chair& bot = chair(seat);
    if (rules == nullptr || bot.holder != Holder::Bot) continue;
    bot.deck = stage() == Stage::Interval
                   ? rules->bots_swap(seat, bot.deck, series_->swap().value(), house_.secrets)
                   : rules->bots_deck(seat, house_.secrets);
  }
}

Handled Table::handle_between_games(Seat seat, const pb::ClientMessage& message) {
  if (message.has_claim()) return claim(seat);
  if (message.has_concede()) {
    // It may have been meant for the game that has just ended, so the series must be named.
    if (!message.concede().series()) return refuse(Code::MATCH_OVER);
    series_->forfeit(seat, game::kConceded);
  } else if (message.has_name_swap()) {
    const Handled named = series_->name_swap(seat, game::swap_size(message.name_swap().cards()));
    if (!named) return named;
  } else {
    return refuse(Code::MATCH_OVER);
  }
  series_changed();
  return {};
}

bool Table::is_awaited_between_games(Seat seat) const {
  return series_->swap() ? !chair(seat).is_ready() : series_->namer() == seat;
}

void Table::follow_series() {
  if (!series_ || !match_->outcome()) return;
  if (series_->awaits_result()) {
    series_->note_result(match_->record());
    series_changed();
  }
  if (const auto namer = series_->namer(); namer && chair(*namer).holder == Holder::Bot) {
    series_->name_swap(*namer, game::usual_swap(series_->largest_swap())).value();
    series_changed();
  }
}

void Table::series_changed() {
  idle_since_ = house_.now;
  changed();
  if (!series_->is_over()) return;
  records_due_ = true;
  // Being ready for the next game was no offer of a rematch, which begins with the first decks.
  for (const Seat seat : all_seats()) {
    chair(seat).randomness.reset();
    chair(seat).deck = series_->first_deck(seat);
  }
}

}  // namespace server
