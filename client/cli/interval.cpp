#include "client/cli/interval.hpp"

#include "client/cli/game_cli.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"

namespace cli {

namespace {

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
  const int cards = base::parse_number<int>(number).value_or(-1);
  if (cards < 0 || cards > most) {
    return tr("The number of cards to swap is from 0 to {}.", most);
  }
  session.send(client::NameSwap{static_cast<game::SwapSize>(cards)});
  return "";
}

}  // namespace

Interval::Interval(client::GameId game)
    : swap_(game_cli(game).deck_swap != nullptr ? game_cli(game).deck_swap()
                                                : std::make_unique<DeckSwap>()) {}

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

std::string Interval::advice(const Session& session, const client::MatchModel& table) const {
  if (session.duty() == Duty::NameSwap) {
    return tr(
        "Type /swap and how many cards both players are to swap, from 0 to {}. The rulebook "
        "advises 3 to 10.",
        std::to_underlying(session.roster().series->largest_swap));
  }
  if (session.duty() != Duty::GetReady) return "";
  if (!swap_->is_due(session, table)) return tr("Type /ready for the next game.");
  return tr(
      "Type /out CARD and /in CARD, or /deck FILE for a whole list, and then /ready. /deck "
      "shows your deck and pool.");
}

std::string Interval::obey(std::string_view line, Session& session,
                           const client::MatchModel& table) {
  const std::string verb = verb_of(line);
  const std::string words = words_of(line);
  if (verb == "/swap") return name_swap(words, session);
  if (verb == "/ready" && session.duty() == Duty::GetReady) {
    const base::Result<std::string> deck = swap_->finished_deck(session, table);
    if (!deck) return deck.error();
    session.send(client::Ready{.show_hand = session.own_seat().shows_hand, .deck = *deck});
    return "";
  }
  if (std::optional<std::string> reply = swap_->obey(verb, words, session, table)) return *reply;
  return verb == "/deck" && words.empty() ? tr("That table plays the standard decks.")
                                          : tr("No cards can be swapped now.");
}

void Interval::play_as_bot(Session& session, const client::MatchModel& table,
                           game::Random& random) const {
  if (session.duty() == Duty::NameSwap) {
    session.send(client::NameSwap{game::usual_swap(session.roster().series->largest_swap)});
  } else if (session.duty() == Duty::GetReady) {
    session.send(client::Ready{.show_hand = session.own_seat().shows_hand,
                               .deck = swap_->bots_deck(session, table, random)});
  }
}

}  // namespace cli
