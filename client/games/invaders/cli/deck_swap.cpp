#include "client/games/invaders/cli/deck_swap.hpp"

#include <charconv>

#include "client/cli/commands.hpp"
#include "client/games/invaders/cli/commands.hpp"
#include "client/games/invaders/model/deck_shelf.hpp"
#include "common/base/text.hpp"

namespace cli {
namespace {

using namespace invaders;
using namespace base::words;

std::string deck_and_pool(const CardSet& set, const NamedDeck& deck) {
  return fmt::format("{}\n{}{}\n{}", tr("Your deck:"), canonical_text(set, deck.cards),
                     tr("Left in your pool:"),
                     base::trimmed(canonical_text(set, pool_of(set, deck.side) - deck.cards)));
}

}  // namespace

bool InvadersSwap::is_due(const Session& session, const MatchModel& table) const {
  const std::optional<client::DeckEditor> swap = client::begin_swap(session, table);
  return swap && swap->swap_size() != 0;
}

std::string InvadersSwap::bots_deck(const Session& session, const MatchModel& table,
                                    game::Random& random) const {
  const std::optional<client::DeckEditor> swap = client::begin_swap(session, table);
  if (!swap) return "";
  return client::encode_deck(swap->game().bots_swap(seat_of(swap->deck().side), swap->deck().cards,
                                                    *session.roster().series->swap, random));
}

base::Result<std::string> InvadersSwap::finished_deck(const Session& session,
                                                      const MatchModel& table) {
  if (!swap_) swap_ = client::begin_swap(session, table);
  if (!swap_) return "";
  if (!swap_->flaws().empty()) return std::unexpected(progress());
  return client::encode_deck(swap_->deck().cards);
}

std::optional<std::string> InvadersSwap::obey(std::string_view verb, std::string_view words,
                                              const Session& session, const MatchModel& table) {
  const bool swapping = session.duty() == Session::Duty::GetReady;
  if (swapping && !swap_) swap_ = client::begin_swap(session, table);
  if (verb == "/deck" && words.empty()) {
    const auto deck = swap_ ? swap_->deck() : client::own_deck(session, table);
    if (!deck) return std::nullopt;
    return deck_and_pool(table.as<client::InvadersModel>()->cards(), *deck);
  }
  if (!swapping || !swap_) return std::nullopt;
  const base::Result<void> changed = change(verb, words);
  return changed ? progress() : changed.error();
}

// All or nothing.
base::Result<void> InvadersSwap::change(std::string_view verb, std::string_view words) {
  client::DeckEditor changed = *swap_;
  const bool whole_list = verb == "/deck";
  const base::Result<DeckReading> read = whole_list ? client::read_deck_file(changed.set(), words)
                                                    : read_deck_list(changed.set(), words);
  if (!read) return std::unexpected(read.error());
  if (whole_list) note_skipped(*read, words);
  const base::Result<NamedDeck> list = read->whole(base::printable(words));
  if (!list) return std::unexpected(whole_list ? list.error() : read->mistakes.front().text);
  if (whole_list) changed.replace(list->cards);
  for (const CardId card : cards_in(whole_list ? DeckList() : list->cards)) {
    const base::Result<void> done = verb == "/in" ? changed.add(card) : changed.remove(card);
    if (!done) return done;
  }
  swap_ = std::move(changed);
  return {};
}

std::string InvadersSwap::progress() const {
  const std::vector<std::string> flaws = swap_->flaws();
  return flaws.empty() ? tr("Type /ready for the next game.") : flaws.front();
}

}  // namespace cli
