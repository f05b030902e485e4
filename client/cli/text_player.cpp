#include "client/cli/text_player.hpp"

#include <charconv>
#include <istream>
#include <ostream>

#include <fmt/format.h>

#include "common/invaders/text/card_text.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace invaders;
using client::TableModel;
using fmt::format;

std::string column_text(const TableModel& table, Side side, Zone zone) {
  std::vector<std::string> cards;
  for (std::size_t index = 0; index < table.view.board.pieces.size(); ++index) {
    const Piece& piece = table.view.board.pieces[index];
    if (piece.side != side || piece.zone != zone) continue;
    cards.push_back(
        format("{} {}{}{}", table.cards()[piece.card].label, table.tally.powers[index],
               piece.tokens > 0 ? format(" ({})", base::counted(piece.tokens, "token")) : "",
               piece.turned ? " (turned)" : ""));
  }
  return cards.empty() ? "nothing" : format("{}", fmt::join(cards, ", "));
}

void print_table(const TableModel& table, std::ostream& out) {
  const View& view = table.view;
  out << format("Plot {}. Heroes left {}. Ops Centre {}.\n", view.board.plot,
                kHeroCount - view.board.lost_heroes.count(), view.board.ops_tokens);
  for (const Side side : kSides) {
    out << format("{}: deck {}, hand {}.\n", kSideLabels[side], view.deck_size[side],
                  view.hand_size[side]);
  }
  for (const Zone zone : kZones) {
    const Tally::ZoneSums& sums = table.tally.zones[zone];
    out << format("{} (power {}), attack {} against {}. Invader: {}. Mankind: {}.\n",
                  kZoneNames[zone], sums.power, sums.front.attack, sums.front.defence,
                  column_text(table, Side::Invader, zone), column_text(table, Side::Mankind, zone));
  }
  for (std::size_t index = 0; index < view.hand.size(); ++index) {
    const Card& card = table.cards()[view.hand[index]];
    out << format("In hand: {} ({}{}). {}\n", card.label, cost_text(table.tally.hand_costs[index]),
                  card.power ? format("; power {}", *card.power) : "",
                  card_text(table.cards(), view.hand[index]));
  }
}

void print_question(const TableModel& table, std::ostream& out) {
  out << question_text(table.cards(), table.view, *table.briefing) << '\n';
  int number = 0;
  for (const Offer& offer : table.briefing->offers) {
    const bool strategy = offer.option.kind() == Option::Kind::Strategy;
    out << format("{:3}. {}{}\n", ++number, option_text(table.cards(), table.view, offer.option),
                  strategy ? ": " + strategy_text(table.cards(), offer.option.strategy()) : "");
  }
}

const Offer* offer_numbered(const Briefing& briefing, std::string_view word) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  const bool valid = error == std::errc() && end == word.end();
  return valid && number >= 1 && number <= briefing.offers.size() ? &briefing.offers[number - 1]
                                                                  : nullptr;
}

}  // namespace

base::Result<Option> ask_person(const TableModel& table, std::istream& in, std::ostream& out) {
  const Briefing& briefing = *table.briefing;
  if (briefing.prompt == Prompt::Main) print_table(table, out);
  print_question(table, out);

  const Offer* losing = nullptr;  // picked, and waiting for a yes (I10.3)
  for (std::string line; out.flush() && std::getline(in, line);) {
    const std::string word = base::lower_case(base::trimmed(line));
    if (const Offer* doubted = std::exchange(losing, nullptr); doubted && word == "yes") {
      return doubted->option;
    }
    if (const Offer* offer = offer_numbered(briefing, word)) {
      if (!offer->loses || briefing.offers.size() == 1) return offer->option;
      losing = offer;
      out << "That loses the game. Type yes to do it anyway, or another number.\n";
    } else if (word == "table") {
      print_table(table, out);
      print_question(table, out);
    } else {
      out << format("Type a number from 1 to {}, or 'table'.\n", briefing.offers.size());
    }
  }
  return base::failure("the input ended, so you left the table; --bot lets a bot play this seat");
}

}  // namespace cli
