#include "client/cli/text_player.hpp"

#include <charconv>
#include <ostream>

#include <fmt/format.h>

#include "client/core/wording.hpp"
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

void TextPlayer::ask(const TableModel& table, const std::vector<client::GameClock>& clocks) {
  const std::pair question(table.view, *table.briefing);
  if (asked_ == question) return;
  asked_ = question;
  waiting_ = false;
  losing_.reset();
  if (table.briefing->prompt == Prompt::Main) print_table(table, out_);
  if (clocks.size() == kSides.size() && !table.view.draft) {
    const base::Time now = base::Clock::now();
    out_ << format("Time left: Invader {}, Mankind {}.\n",
                   client::time_text(clocks[0].left_at(now)),
                   client::time_text(clocks[1].left_at(now)));
  }
  print_question(table, out_);
  out_.flush();
}

// A response window is usually over too soon to be worth a line.
void TextPlayer::wait(const TableModel& table) {
  const std::optional<Ask> ask = table.view.board.asking;
  if (!ask || table.view.is_asked()) return;
  asked_.reset();
  if (ask->prompt == Prompt::Cancel || ask->prompt == Prompt::Prevent) return;
  if (std::exchange(waiting_, true)) return;
  out_ << waiting_text(table.cards(), table.view) << '\n' << std::flush;
}

void TextPlayer::show_table(const TableModel& table) {
  print_table(table, out_);
  out_.flush();
}

std::optional<Option> TextPlayer::read(const TableModel& table, std::string_view line) {
  const Briefing& briefing = *table.briefing;
  const std::string word = base::lower_case(base::trimmed(line));
  const std::optional<Option> doubted = std::exchange(losing_, std::nullopt);
  const Offer* offer = offer_numbered(briefing, word);
  if ((doubted && word == "yes") || (offer && (!offer->loses || briefing.offers.size() == 1))) {
    asked_.reset();
    return offer ? offer->option : doubted;
  }

  if (offer) {
    losing_ = offer->option;
    out_ << "That loses the game. Type yes to do it anyway, or another number.\n";
  } else if (word == "table") {
    print_table(table, out_);
    print_question(table, out_);
  } else {
    out_ << format("Type a number from 1 to {}, 'table', or /help.\n", briefing.offers.size());
  }
  out_.flush();
  return std::nullopt;
}

}  // namespace cli
