#include "common/mars/text/log_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/mars/text/card_text.hpp"
#include "common/mars/text/names.hpp"

namespace mars {
namespace {

using Kind = SeenEvent::Kind;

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
    case Kind::HeroChosen: return tr("{} joins the fight.", who);
    case Kind::Deployed: return tr("{} is placed on {}.", who, where);
    case Kind::Summoned: return tr("{} may come back in this round.", who);
    case Kind::Moved: return tr("{} moves to {}.", who, where);
    case Kind::Scattered: return tr("{} is scattered, and lands on {}.", who, where);
    case Kind::Exited: return tr("{} leaves the board.", who);
    case Kind::StoodUp: return tr("{} stands up.", who);
    case Kind::Shot: return tr("{} shoots at {}.", who, whom);
    case Kind::Attacked: return tr("{} attacks {}.", who, whom);
    case Kind::Covered: return tr("{} gives covering fire.", who);
    case Kind::Rolled: return tr("{}, {}: {}.", who, kTestNames[event.test], roll_text(event.roll));
    case Kind::Unharmed: return tr("{} is unharmed.", who);
    case Kind::Saved: return tr("{} spends a heroic point to survive.", who);
    case Kind::Killed: return tr("{} is killed.", who);
    case Kind::Reserved: return tr("{} joins the reserve.", who);
    case Kind::NerveRolled: return tr("{} rolls for nerve: {}.", who, roll_text(event.roll));
    case Kind::Rattled: return tr("{} is rattled.", who);
    case Kind::Frozen: return tr("{} is frozen, and so marked.", who);
    case Kind::ExtraAction: return tr("{} spends a heroic point on an extra action.", who);
    case Kind::SkillUsed:
      return tr("{} spends a heroic point on {}.", who, kSkillNames[event.skill]);
    case Kind::UplinkMade: return tr("{} makes the uplink.", who);
    case Kind::PointGained: return tr("{} gains a heroic point for this turn.", who);
    case Kind::Tinkered:
      return event.weapon == Weapon::Own ? tr("{} makes nothing of the artefact.", who)
                                         : tr("{} gains a weapon: {}.", who, name_of(event.weapon));
    case Kind::CivilianAppeared: return tr("A civilian appears on {}.", where);
    case Kind::LootTaken: return tr("{} picks up the loot.", who);
    default: return "";
  }
}

std::string about_a_card(const SeenEvent& event, const std::string& side, const std::string& card) {
  switch (event.kind) {
    case Kind::Drew:
      return event.card ? tr("{} draw {}.", side, card) : tr("{} draw a card.", side);
    case Kind::EventSkipped: return tr("The event {} is dealt, and put aside.", card);
    case Kind::Reshuffled: return tr("The discard pile is shuffled into a new deck.");
    case Kind::Discarded: return tr("{} discard {}.", side, card);
    case Kind::Played: return tr("{} play {}.", side, card);
    case Kind::Laid: return tr("{} lay {} in a support row.", side, card);
    case Kind::Triggered: return tr("{} is triggered, at strength {}.", card, event.amount);
    case Kind::Struck:
      return tr("It hits {}.", area_text(event.squares)) +
             (event.roll.faces.empty() ? "" : " " + roll_text(event.roll) + ".");
    case Kind::Collapsed: return tr("The walls crumble from {}.", area_text(event.squares));
    case Kind::MarkerPlaced: return tr("{} is placed on {}.", card, name_of(event.square));
    case Kind::MarkerMoved: return tr("{} moves to {}.", card, name_of(event.square));
    default: return "";
  }
}

std::string about_the_table(const SeenEvent& event, const std::string& side) {
  const bool martians = event.side == Side::Martians;
  switch (event.kind) {
    case Kind::PieceMoved:
      return tr("{} move terrain from {} to {}.", side, name_of(event.from.square),
                name_of(event.to.square));
    case Kind::Oriented:
      return event.amount == 0 ? tr("{} leave the town as it lies.", side)
                               : tr("{} turn the town by {}°.", side, 90 * event.amount);
    case Kind::Passed: return tr("{} pass for this round.", side);
    case Kind::CounterRevealed:
      return martians ? tr("The counter on {} is a critter.", name_of(event.square))
                      : tr("The counter on {} is an artefact.", name_of(event.square));
    case Kind::CounterCollected:
      return martians ? tr("The Martians collect a critter.")
                      : tr("The Humans collect an artefact.");
    case Kind::CivilianTaken:
      return martians ? tr("A civilian is captured.") : tr("A civilian is rescued.");
    case Kind::LootDropped: return tr("The loot drops on {}.", name_of(event.square));
    case Kind::ZoneTaken: return tr("{} take {}.", side, name_of(event.zone));
    case Kind::Scored: return tr("{} score {} VP.", side, event.amount);
    default: return "";
  }
}

}  // namespace

std::optional<LogLine> narrate(const Content& content, const Field& field, const SeenEvent& event) {
  using Tone = LogLine::Tone;
  const Face& face = content[event.card.value_or(CardId{})].faces[event.side];
  if (event.kind == Kind::RoundBegan)
    return LogLine{Tone::Heading, {}, tr("Round {}", event.amount)};
  if (event.kind == Kind::TurnBegan)
    return LogLine{Tone::Heading, event.side, std::string(kSideLabels[event.side])};
  if (event.kind == Kind::EventDrawn) {
    return LogLine{
        Tone::Harm, {}, tr("Event: {}.", face.name) + " " + effect_text(content, face.effect)};
  }
  const std::string side(kSideNames[event.side]);
  std::string text = about_a_figure(event, name_of(content, field, event.figure),
                                    name_of(content, field, event.target));
  if (text.empty()) text = about_a_card(event, side, face.name);
  if (text.empty()) text = about_the_table(event, side);
  if (text.empty()) return std::nullopt;
  const bool is_nobodys = event.kind == Kind::Reshuffled || event.kind == Kind::Collapsed ||
                          event.kind == Kind::MarkerPlaced || event.kind == Kind::MarkerMoved ||
                          event.kind == Kind::CounterRevealed || event.kind == Kind::Struck;
  return LogLine{event.kind == Kind::Killed || event.kind == Kind::Saved ? Tone::Harm : Tone::Plain,
                 is_nobodys ? std::nullopt : std::optional(event.side), base::capitalised(text)};
}

LogLine take_back_line(Side side) {
  return {LogLine::Tone::TakeBack, side,
          base::capitalised(tr("{} take a move back", kSideNames[side]))};
}

std::string take_back_warning(std::span<const SeenEvent> undone) {
  const auto has = [&](std::initializer_list<Kind> kinds) {
    return std::ranges::find_first_of(undone, kinds, {}, &SeenEvent::kind) != undone.end();
  };
  std::vector<std::string> seen;
  if (has({Kind::Rolled, Kind::Struck, Kind::Scattered, Kind::Tinkered}))
    seen.push_back(tr("dice"));
  if (has({Kind::Drew, Kind::EventDrawn, Kind::Played, Kind::Laid, Kind::Discarded}))
    seen.push_back(tr("cards"));
  if (has({Kind::CounterRevealed})) seen.push_back(tr("a counter"));
  return seen.empty() ? tr("Nothing hidden has been seen since.")
                      : tr("Seen since then: {}.", base::every_one_of(seen));
}

}  // namespace mars
