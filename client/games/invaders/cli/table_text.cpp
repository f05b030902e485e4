#include "client/games/invaders/cli/table_text.hpp"

#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "common/games/invaders/text/rules_text.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace cli {
namespace {

using namespace invaders;
using client::InvadersModel;

constexpr int kRecentLines = 20;

std::string list_of(const std::vector<std::string>& items) {
  return items.empty() ? tr("nothing") : fmt::format("{}", fmt::join(items, ", "));
}

std::string column_text(const InvadersModel& table, Side side, Zone zone) {
  std::vector<std::string> cards;
  for (std::size_t index = 0; index < table.view.board.pieces.size(); ++index) {
    const Piece& piece = table.view.board.pieces[index];
    if (piece.side != side || piece.zone != zone) continue;
    std::string text =
        fmt::format("{} {}", table.cards()[piece.card].label, table.tally.powers[index]);
    if (piece.tokens > 0) text += fmt::format(" ({})", tr_n("{} token", "{} tokens", piece.tokens));
    if (piece.turned) text += fmt::format(" ({})", tr("turned"));
    cards.push_back(text);
  }
  return tr("{}: {}", kSideLabels[side], list_of(cards));
}

std::string zones_text(const InvadersModel& table) {
  std::string text;
  for (const Zone zone : kZones) {
    const Tally::ZoneSums& sums = table.tally.zones[zone];
    text += fmt::format("{} {}. {}.\n",
                        tr("{} (power {}), attack {} against {}.", kZoneNames[zone], sums.power,
                           sums.front.attack, sums.front.defence),
                        column_text(table, Side::Invader, zone),
                        column_text(table, Side::Mankind, zone));
  }
  return text + tr("The next attack drains {}.", table.tally.attack_drain) + "\n";
}

std::string summary(const CardSet& set, CardId id, Cost cost) {
  const Card& card = set[id];
  std::vector<std::string> facts{list_of(tag_names(set, card.tags))};
  if (!card.is_hero()) facts.push_back(cost_text(cost));
  facts.push_back(card.power ? tr("power {}", *card.power) : tr("one-shot"));
  return std::string(base::trimmed(
      fmt::format("{} ({}). {}", card.label, fmt::join(facts, "; "), card_text(set, id))));
}

std::string hand_text(const InvadersModel& table) {
  std::string text;
  for (std::size_t index = 0; index < table.view.hand.size(); ++index) {
    const CardId card = table.view.hand[index];
    text += tr("In hand: {}", summary(table.cards(), card, table.tally.hand_costs[index])) + "\n";
  }
  return text;
}

std::string ways_text(const InvadersModel& table) {
  std::string text;
  for (const Side side : kSides) {
    std::vector<std::string> ways;
    for (const WayToWin& way : ways_to_win(table.cards(), table.view, side)) {
      ways.push_back(fmt::format("{} ({})", way.name, way.status()));
    }
    text += ways_heading(side) + " " + list_of(ways) + ".\n";
  }
  return text;
}

std::string strategies_text(const InvadersModel& table) {
  std::string text;
  for (const Side side : kSides) {
    for (const Strategy strategy : strategies_of(side)) {
      const std::string about = table.view.board.used[strategy]
                                    ? tr("It has been used.")
                                    : strategy_text(table.cards(), strategy);
      text += fmt::format("{} ({}). {}\n", kStrategyLabels[strategy], kSideLabels[side], about);
    }
  }
  return text;
}

std::string piles_text(const InvadersModel& table) {
  std::string text;
  for (const Side side : kSides) {
    std::vector<std::string> labels;
    for (const CardId card : table.view.board.discards[side] | std::views::reverse) {
      labels.push_back(table.cards()[card].label);
    }
    text += tr("Discards of {}, from the top: {}.", kSideLabels[side], list_of(labels)) + "\n";
  }
  return text;
}

std::string obstacles_text(const InvadersModel& table) {
  std::string text;
  if (!table.briefing) return text;
  for (const Barred& barred : table.briefing->barred) {
    text += obstacle_text(table.cards(), table.view, barred) + "\n";
  }
  return text;
}

std::string recent_text(const InvadersModel& table) {
  std::string text;
  for (const LogLine& line : table.log | std::views::reverse | std::views::take(kRecentLines)) {
    text.insert(0, line.text + "\n");
  }
  return text;
}

std::string cards_text(const CardSet& set, std::string_view name) {
  std::string text;
  for (const CardId id : set.ids()) {
    if (!fits_search(set[id].name + " " + set[id].label, name)) continue;
    text += summary(set, id, set[id].cost) + "\n";
  }
  return text;
}

std::string articles_text(std::string_view query) {
  std::string text;
  for (const std::span<const Article> articles : {rules_articles(), {glossary().values}}) {
    for (const Article& article : articles) {
      if (fits_search(article, query)) text += tr("{}: {}", article.title, article.body) + "\n";
    }
  }
  return text;
}

std::optional<std::string> answer(const InvadersModel& table, std::string_view word,
                                  std::string_view rest) {
  if (word == "table") return table_text(table);
  if (word == "zones") return zones_text(table);
  if (word == "hand") return hand_text(table);
  if (word == "ways") return ways_text(table);
  if (word == "strategies") return strategies_text(table);
  if (word == "piles") return piles_text(table);
  if (word == "why") return obstacles_text(table);
  if (word == "log") return recent_text(table);
  if (word == "card") return cards_text(table.cards(), rest);
  if (word == "rules") return articles_text(rest);
  return std::nullopt;
}

}  // namespace

std::string table_text(const InvadersModel& table) {
  const View& view = table.view;
  std::string text = tr("Plot {}. Heroes left {}. Ops Centre {}.", view.board.plot,
                        kHeroCount - view.board.lost_heroes.count(), view.board.ops_tokens) +
                     "\n";
  for (const Side side : kSides) {
    text +=
        tr("{}: deck {}, hand {}.", kSideLabels[side], view.deck_size[side], view.hand_size[side]) +
        "\n";
  }
  return text + zones_text(table) + hand_text(table);
}

std::string question_with_options(const InvadersModel& table) {
  std::string text = question_text(table.cards(), table.view, *table.briefing) + "\n";
  int number = 0;
  for (const Offer& offer : table.briefing->offers) {
    text += fmt::format("{:3}. {}", ++number, option_text(table.cards(), table.view, offer.option));
    const std::string forecast = forecast_text(offer, table.tally.attack_drain);
    text += forecast.empty() ? "\n" : fmt::format(". {}\n", forecast);
  }
  return text;
}

std::optional<std::string> look_up(const InvadersModel& table, std::string_view line) {
  line = base::trimmed(line);
  const std::string word = base::lower_case(line.substr(0, line.find_first_of(" \t")));
  const std::optional<std::string> text =
      answer(table, word, base::trimmed(line.substr(word.size())));
  return text == "" ? tr("Nothing found.") + "\n" : text;
}

}  // namespace cli
