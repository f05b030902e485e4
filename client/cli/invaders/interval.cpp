#include "client/cli/invaders/interval.hpp"

#include <charconv>

#include "client/cli/commands.hpp"
#include "client/core/invaders/deck_shelf.hpp"
#include "common/base/text.hpp"

namespace cli {
namespace {

using namespace invaders;
using namespace base::words;
using client::Session;
using Duty = Session::Duty;

std::string verb_of(std::string_view line) {
  line = base::trimmed(line);
  return base::lower_case(line.substr(0, line.find_first_of(" \t")));
}

std::string words_of(std::string_view line) {
  return std::string(base::trimmed(base::trimmed(line).substr(verb_of(line).size())));
}

std::string name_swap(std::string_view number, Session& session) {
  if (session.duty() != Duty::NameSwap) return tr("It is not your decision.");
  const int most = std::to_underlying(session.roster().series->largest_swap);
  int cards = -1;
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), cards);
  if (end != number.data() + number.size() || cards < 0 || cards > most) {
    return tr("The number of cards to swap is from 0 to {}.", most);
  }
  session.send(client::NameSwap{static_cast<game::SwapSize>(cards)});
  return "";
}

std::string deck_and_pool(const CardSet& set, const NamedDeck& deck) {
  return fmt::format("{}\n{}{}\n{}", tr("Your deck:"), canonical_text(set, deck.cards),
                     tr("Left in your pool:"),
                     base::trimmed(canonical_text(set, pool_of(set, deck.side) - deck.cards)));
}

}  // namespace

bool Interval::is_command(std::string_view line) {
  const std::string verb = verb_of(line);
  return verb == "/swap" || verb == "/out" || verb == "/in" || verb == "/deck" || verb == "/ready";
}

bool Interval::is_early(std::string_view line, const Session& session) {
  if (!is_command(line) || session.roster().stage == wire::Stage::Over) return false;
  if (verb_of(line) == "/deck" && words_of(line).empty()) return false;
  return session.duty() == Duty::None && session.seating() &&
         session.seating()->settings.best_of == wire::BestOf::Three;
}

std::string Interval::advice(const Session& session, const client::Table& table) {
  if (session.duty() == Duty::NameSwap) {
    return tr(
        "Type /swap and how many cards both players are to swap, from 0 to {}. The rulebook "
        "advises 3 to 10.",
        std::to_underlying(session.roster().series->largest_swap));
  }
  if (session.duty() != Duty::GetReady) return "";
  const std::optional<client::DeckEditor> swap = client::begin_swap(session, table);
  if (!swap || swap->swap_size() == 0) return tr("Type /ready for the next game.");
  return tr(
      "Type /out CARD and /in CARD, or /deck FILE for a whole list, and then /ready. /deck "
      "shows your deck and pool.");
}

void Interval::play_as_bot(Session& session, const client::Table& table, game::Random& whim) {
  if (session.duty() == Duty::NameSwap) {
    session.send(client::NameSwap{game::usual_swap(session.roster().series->largest_swap)});
  } else if (session.duty() == Duty::GetReady) {
    client::Ready ready{.show_hand = session.own_seat().shows_hand};
    if (const std::optional<client::DeckEditor> swap = client::begin_swap(session, table)) {
      ready.deck = client::encode_deck(table.as<client::InvadersTable>()->game.bots_swap(
          seat_of(swap->deck().side), swap->deck().cards, *session.roster().series->swap, whim));
    }
    session.send(ready);
  }
}

std::string Interval::obey(std::string_view line, Session& session, const client::Table& table) {
  const std::string verb = verb_of(line);
  const std::string words = words_of(line);
  if (verb == "/swap") return name_swap(words, session);
  const bool swapping = session.duty() == Duty::GetReady;
  if (swapping && !swap_) swap_ = client::begin_swap(session, table);
  if (verb == "/deck" && words.empty()) {
    const auto deck = swap_ ? swap_->deck() : client::own_deck(session, table);
    return deck ? deck_and_pool(table.as<client::InvadersTable>()->cards(), *deck)
                : tr("That table plays the standard decks.");
  }
  if (!swapping || (!swap_ && verb != "/ready")) return tr("No cards can be swapped now.");
  if (verb != "/ready") {
    const base::Result<void> changed = change(verb, words);
    return changed ? progress() : changed.error();
  }
  if (swap_ && !swap_->flaws().empty()) return progress();
  session.send(client::Ready{.show_hand = session.own_seat().shows_hand,
                             .deck = swap_ ? client::encode_deck(swap_->deck().cards) : ""});
  return "";
}

// All or nothing.
base::Result<void> Interval::change(std::string_view verb, std::string_view words) {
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

std::string Interval::progress() const {
  const std::vector<std::string> flaws = swap_->flaws();
  return flaws.empty() ? tr("Type /ready for the next game.") : flaws.front();
}

}  // namespace cli
