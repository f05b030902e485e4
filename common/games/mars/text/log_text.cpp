#include "common/games/mars/text/log_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"

namespace mars {
namespace {

using EventKind = SeenEvent::Kind;

std::string roll_text(const Roll& roll) {
  return tr_n("{1} at {2}: {0} success", "{1} at {2}: {0} successes", roll.successes,
              fmt::format("{}", fmt::join(roll.faces, " ")), name_of(roll.pool.needs));
}

std::string area_text(Squares squares) {
  if (squares.count() < 2) return name_of(squares.empty() ? Square{} : squares.front());
  return tr("{} to {}", name_of(squares.front()), name_of(std::ranges::max(squares)));
}

std::string about_a_figure(const SeenEvent& event, const std::string& who,
                           const std::string& whom) {
  const std::string where = name_of(event.square);
  switch (event.kind) {
    case EventKind::HeroChosen: return tr("{} joins the fight.", who);
    case EventKind::HandedOver: return tr("{} goes to the other partner.", who);
    case EventKind::Deployed: return tr("{} is placed on {}.", who, where);
    case EventKind::Summoned: return tr("{} may come back in this round.", who);
    case EventKind::Moved: return tr("{} moves to {}.", who, where);
    case EventKind::Scattered: return tr("{} is scattered, and lands on {}.", who, where);
    case EventKind::Exited: return tr("{} leaves the board.", who);
    case EventKind::StoodUp: return tr("{} stands up.", who);
    case EventKind::Shot: return tr("{} shoots at {}.", who, whom);
    case EventKind::Attacked: return tr("{} attacks {}.", who, whom);
    case EventKind::Covered: return tr("{} gives covering fire.", who);
    case EventKind::Rolled:
      return tr("{}, {}: {}.", who, kTestNames[event.test], roll_text(event.roll));
    case EventKind::Unharmed: return tr("{} is unharmed.", who);
    case EventKind::Saved: return tr("{} spends a heroic point to survive.", who);
    case EventKind::Killed: return tr("{} is killed.", who);
    case EventKind::Reserved: return tr("{} joins the reserve.", who);
    case EventKind::NerveRolled: return tr("{} rolls for nerve: {}.", who, roll_text(event.roll));
    case EventKind::Rattled: return tr("{} is rattled.", who);
    case EventKind::Frozen: return tr("{} is frozen, and so marked.", who);
    case EventKind::ExtraAction: return tr("{} spends a heroic point on an extra action.", who);
    case EventKind::SkillUsed:
      return tr("{} spends a heroic point on {}.", who, kSkillNames[event.skill]);
    case EventKind::UplinkMade: return tr("{} makes the uplink.", who);
    case EventKind::PointGained: return tr("{} gains a heroic point for this turn.", who);
    case EventKind::Tinkered:
      return event.weapon == Weapon::Own ? tr("{} makes nothing of the artefact.", who)
                                         : tr("{} gains a weapon: {}.", who, name_of(event.weapon));
    case EventKind::CivilianAppeared: return tr("A civilian appears on {}.", where);
    case EventKind::LootTaken: return tr("{} picks up the loot.", who);
    default: return "";
  }
}

std::string about_a_card(const SeenEvent& event, const std::string& side, const std::string& card) {
  switch (event.kind) {
    case EventKind::Drew:
      return event.card ? tr("{} draw {}.", side, card) : tr("{} draw a card.", side);
    case EventKind::EventSkipped: return tr("The event {} is dealt, and put aside.", card);
    case EventKind::Reshuffled: return tr("The discard pile is shuffled into a new deck.");
    case EventKind::Discarded: return tr("{} discard {}.", side, card);
    case EventKind::Played: return tr("{} play {}.", side, card);
    case EventKind::Laid: return tr("{} lay {} in a support row.", side, card);
    case EventKind::Triggered: return tr("{} is triggered, at strength {}.", card, event.amount);
    case EventKind::Struck:
      return tr("It hits {}.", area_text(event.squares)) +
             (event.roll.faces.empty() ? "" : " " + roll_text(event.roll) + ".");
    case EventKind::Collapsed: return tr("The walls crumble from {}.", area_text(event.squares));
    case EventKind::MarkerPlaced: return tr("{} is placed on {}.", card, name_of(event.square));
    case EventKind::MarkerMoved: return tr("{} moves to {}.", card, name_of(event.square));
    default: return "";
  }
}

std::string about_the_table(const SeenEvent& event, const std::string& side) {
  const bool martians = event.side == Side::Martians;
  switch (event.kind) {
    case EventKind::PieceMoved:
      return tr("{} move terrain from {} to {}.", side, name_of(event.from.square),
                name_of(event.to.square));
    case EventKind::Oriented:
      return event.amount == 0 ? tr("{} leave the town as it lies.", side)
                               : tr("{} turn the town by {}°.", side, 90 * event.amount);
    case EventKind::Passed: return tr("{} pass for this round.", side);
    case EventKind::CounterRevealed:
      return martians ? tr("The counter on {} is a critter.", name_of(event.square))
                      : tr("The counter on {} is an artefact.", name_of(event.square));
    case EventKind::CounterCollected:
      return martians ? tr("The Martians collect a critter.")
                      : tr("The Humans collect an artefact.");
    case EventKind::CivilianTaken:
      return martians ? tr("A civilian is captured.") : tr("A civilian is rescued.");
    case EventKind::LootDropped: return tr("The loot drops on {}.", name_of(event.square));
    case EventKind::ZoneTaken: return tr("{} take {}.", side, name_of(event.zone));
    case EventKind::Scored: return tr("{} score {} VP.", side, event.amount);
    default: return "";
  }
}

}  // namespace

std::optional<LogLine> narrate(const Content& content, const Field& field, const SeenEvent& event) {
  using Tone = LogLine::Tone;
  const Face& face = content[event.card.value_or(CardId{})].faces[event.side];
  if (event.kind == EventKind::RoundBegan)
    return LogLine{Tone::Heading, {}, tr("Round {}", event.amount)};
  if (event.kind == EventKind::TurnBegan)
    return LogLine{Tone::Heading, event.side, std::string(kSideLabels[event.side])};
  if (event.kind == EventKind::EventDrawn) {
    return LogLine{
        Tone::Harm, {}, tr("Event: {}.", face.name) + " " + effect_text(content, face.effect)};
  }
  const std::string side(kSideNames[event.side]);
  std::string text = about_a_figure(event, name_of(content, field, event.figure),
                                    name_of(content, field, event.target));
  if (text.empty()) text = about_a_card(event, side, face.name);
  if (text.empty()) text = about_the_table(event, side);
  if (text.empty()) return std::nullopt;
  const bool is_nobodys =
      event.kind == EventKind::Reshuffled || event.kind == EventKind::Collapsed ||
      event.kind == EventKind::MarkerPlaced || event.kind == EventKind::MarkerMoved ||
      event.kind == EventKind::CounterRevealed || event.kind == EventKind::Struck;
  return LogLine{
      event.kind == EventKind::Killed || event.kind == EventKind::Saved ? Tone::Harm : Tone::Plain,
      is_nobodys ? std::nullopt : std::optional(event.side), base::capitalised(text)};
}

LogLine take_back_line(Side side) {
  return {LogLine::Tone::TakeBack, side,
          base::capitalised(tr("{} take a move back", kSideNames[side]))};
}

std::string take_back_warning(std::span<const SeenEvent> undone) {
  const auto has = [&](std::initializer_list<EventKind> kinds) {
    return std::ranges::find_first_of(undone, kinds, {}, &SeenEvent::kind) != undone.end();
  };
  std::vector<std::string> seen;
  if (has({EventKind::Rolled, EventKind::Struck, EventKind::Scattered, EventKind::Tinkered}))
    seen.push_back(tr("dice"));
  if (has({EventKind::Drew, EventKind::EventDrawn, EventKind::Played, EventKind::Laid,
           EventKind::Discarded}))
    seen.push_back(tr("cards"));
  if (has({EventKind::CounterRevealed})) seen.push_back(tr("a counter"));
  return seen.empty() ? tr("Nothing hidden has been seen since.")
                      : tr("Seen since then: {}.", base::every_one_of(seen));
}

}  // namespace mars
