#include "common/games/aliens/text/log_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/state_text.hpp"

namespace aliens {
namespace {

using Tone = LogLine::Tone;
using Line = std::optional<LogLine>;

Line heading(std::string text) { return LogLine{.tone = Tone::Heading, .text = std::move(text)}; }
Line plain(std::string text) { return LogLine{.text = std::move(text)}; }
Line theirs(std::string text) { return LogLine{.is_the_aliens = true, .text = std::move(text)}; }
Line harm(std::string text, bool is_theirs = true) {
  return LogLine{.tone = Tone::Harm, .is_the_aliens = is_theirs, .text = std::move(text)};
}

// Bots share a name, and are told apart by their seats.
std::string player_name(Seat seat, Names names) {
  const std::size_t index = std::to_underlying(seat);
  if (index >= names.size() || names[index].empty()) return name_of(seat);
  return std::ranges::count(names, names[index]) == 1
             ? names[index]
             : fmt::format("{} ({})", names[index], index + 1);
}

// An event, with the names that most lines need.
class Narrator {
 public:
  Narrator(const Content& content, const Field& field, const Event& event, Names names)
      : content_(content), field_(field), event_(event), names_(names) {}

  Line of_the_mission() const;
  Line of_a_character() const;
  Line of_the_enemy() const;
  Line of_a_card() const;

 private:
  const Mission& mission() const { return content_[field_.mission]; }
  const std::string& who() const { return content_[event_.character].name; }
  const std::string& card() const { return content_[event_.card].name; }
  std::string where() const { return square_name(event_.square); }
  std::string player() const { return player_name(event_.seat, names_); }
  bool is_solo() const { return field_.setup.players == 1; }

  Line ending() const;
  Line roll() const;
  Line prop() const;
  Line ability() const;
  Line attack() const;
  Line death() const;

  const Content& content_;
  const Field& field_;
  const Event& event_;
  Names names_;
};

Line Narrator::ending() const {
  const Board board{.field = field_};
  const std::string cause = setback_text({content_, board});
  const std::string text = ending_text(event_.ending);
  return cause.empty() ? heading(text) : harm(text + " " + cause);
}

Line Narrator::of_the_mission() const {
  switch (event_.kind) {
    case Happened::MissionBegan:
      return heading(
          tr("Mission {}: {}", std::to_underlying(event_.mission), content_[event_.mission].name));
    case Happened::HeroChosen:
      return plain(is_solo() ? tr("{} is now a hero.", who())
                             : tr("{} now plays {}.", player(), who()));
    case Happened::HeroLapsed: return plain(tr("{} is a grunt again.", who()));
    case Happened::Eliminated:
      return is_solo() ? Line() : harm(tr("{} has no character left to play.", player()));
    case Happened::Benched: return plain(tr("{} stays behind.", who()));
    case Happened::Placed:
      return field_.phase == Phase::SetUp ? Line() : plain(tr("{} joins the squad.", who()));
    case Happened::SentryPlaced: return plain(tr("A sentry gun is set up at {}.", where()));
    case Happened::RoundBegan: return heading(tr("Round {}", event_.amount));
    case Happened::PhaseBegan:
      if (event_.phase != Phase::Captures) return {};
      return LogLine{.tone = Tone::Heading, .is_the_aliens = true, .text = name_of(event_.phase)};
    case Happened::TurnBegan: return is_solo() ? Line() : heading(player());
    case Happened::TimeCame:
      if (event_.amount >= mission().timed.size()) return {};
      return harm(
          labelled(tr("Mission event"), effect_text(mission().timed[event_.amount].effect)));
    case Happened::MissionEnded: return ending();
    case Happened::Rescued: return plain(tr("{} is back with the squad.", who()));
    case Happened::CampaignEnded:
      return heading(tr("The campaign is won, with a score of {}.", event_.amount));
    default: return {};
  }
}

Line Narrator::roll() const {
  const std::string dice = roll_text(event_.roll);
  const bool passes = event_.roll.passes();
  if (event_.kind == Happened::RollChanged) {
    return plain(passes ? tr("The roll now succeeds: {}.", dice)
                        : tr("The roll still fails: {}.", dice));
  }
  switch (event_.roll.check) {
    case Check::Attack: return plain(passes ? tr("A hit: {}.", dice) : tr("A miss: {}.", dice));
    case Check::Tech:
      return plain(passes ? tr("{} passes the Tech test: {}.", who(), dice)
                          : tr("{} fails the Tech test: {}.", who(), dice));
    case Check::Defense:
      return plain(passes ? tr("{} fends it off: {}.", who(), dice)
                          : tr("{} fails the Defense roll: {}.", who(), dice));
  }
  std::unreachable();
}

Line Narrator::prop() const {
  if (event_.index >= field_.props.size()) return {};
  switch (field_.props[event_.index].kind) {
    case Prop::Kind::Crate: return plain(tr("{} collects the crate at {}.", who(), where()));
    case Prop::Kind::Computer: return plain(tr("{} works the computer at {}.", who(), where()));
    case Prop::Kind::Cocoon: return plain(tr("{} cuts the cocoon open.", who()));
  }
  std::unreachable();
}

Line Narrator::ability() const {
  if (kCardSlots.contains(event_.slot)) return plain(tr("{} uses {}.", who(), card()));
  const Board board{.field = field_};
  const Ability* const used = Position(content_, board).ability(event_.character, event_.slot);
  if (used == nullptr) return {};
  return plain(labelled(tr("{} uses an ability", who()), effect_text(used->effect)));
}

Line Narrator::of_a_character() const {
  switch (event_.kind) {
    case Happened::Activated: return plain(tr("{} activates.", who()));
    case Happened::Aimed: return plain(tr("{} aims. The dial is at {}.", who(), event_.amount));
    case Happened::Shaken:
      return harm(tr("{} wavers. The dial is at {}.", who(), event_.amount), false);
    case Happened::ActionsWon:
      return plain(tr_n("{1} gains {0} action.", "{1} gains {0} actions.", event_.amount, who()));
    case Happened::Exited: return plain(tr("{} gets out.", who()));
    case Happened::Fired: return plain(tr("{} fires at {} with {}.", who(), where(), card()));
    case Happened::Rolled:
    case Happened::RollChanged: return roll();
    case Happened::Rested: return plain(tr("{} rests.", who()));
    case Happened::AbilityUsed: return ability();
    case Happened::PropUsed: return prop();
    case Happened::DoorSealed:
    case Happened::VentSealed:
      return plain(event_.amount > 0 ? tr("{} puts up a barricade at {}.", who(), where())
                                     : tr("{} takes down the barricade at {}.", who(), where()));
    case Happened::KnockedDown: return harm(tr("{} is knocked down.", who()));
    case Happened::StoodUp: return plain(tr("{} stands up.", who()));
    case Happened::Killed: return harm(tr("{} is killed.", who()));
    case Happened::Captured: return harm(tr("An alien drags {} away.", who()));
    case Happened::Facehugged: return harm(tr("The facehugger latches on to {}.", who()));
    default: return {};
  }
}

Line Narrator::attack() const {
  if (event_.breed == Breed::Facehugger) {
    return theirs(tr("The facehugger at {} leaps at {}.", where(), who()));
  }
  const Enemy attacker = field_[event_.enemy];
  return theirs(is_swarm(attacker)
                    ? tr("The swarm of {} at {} attacks {}.", attacker.tokens + 1, where(), who())
                    : tr("The alien at {} attacks {}.", where(), who()));
}

Line Narrator::death() const {
  if (event_.breed == Breed::Alien) return plain(tr("The alien at {} dies.", where()));
  return plain(event_.breed == Breed::Facehugger ? tr("The facehugger at {} dies.", where())
                                                 : tr("The blip at {} goes dark.", where()));
}

Line Narrator::of_the_enemy() const {
  const int amount = event_.amount;
  switch (event_.kind) {
    case Happened::EnemyArrived:
      return theirs(event_.breed == Breed::Facehugger ? tr("A facehugger appears at {}.", where())
                                                      : tr("A blip appears at {}.", where()));
    case Happened::Spotted:
      return theirs(amount > 1 ? tr("The blip at {} is a swarm of {}.", where(), amount)
                               : tr("The blip at {} is an alien.", where()));
    case Happened::QuarryFound: return plain(tr("The search ends at {}.", where()));
    case Happened::Struck: return attack();
    case Happened::Wounded:
      return plain(tr("The swarm at {} is down to {}.", where(), field_[event_.enemy].tokens + 1));
    case Happened::Slain: return death();
    case Happened::Stunned: return plain(tr("The alien at {} is pinned down.", where()));
    case Happened::Grew:
      return theirs(tr("There is now a swarm of {} at {}.", amount + 1, where()));
    case Happened::BlipsRolled:
      if (event_.index >= mission().boards.size()) return {};
      // Translators: {1} is the name of a board, which stays in English.
      return theirs(tr_n("{1}: blips move {0} square.", "{1}: blips move up to {0} squares.",
                         amount, mission().boards[event_.index].name));
    case Happened::Battered:
      return theirs(tr("The barricade at {} takes a blow: a roll of {}.", where(), amount));
    case Happened::DoorBroken:
    case Happened::VentBroken: return harm(tr("The barricade at {} falls.", where()));
    case Happened::TunnelOpened: return theirs(tr("A tunnel opens at {}.", where()));
    case Happened::SentryFired:
      return plain(
          tr("A sentry gun fires at {}, rolling {} and {}.", where(), amount, event_.other));
    case Happened::Hastened: return theirs(haste_text(amount));
    case Happened::Frenzied: return theirs(frenzy_text(amount));
    case Happened::TrackerDrawn: {
      const TrackerCard& drawn = content_[event_.tracker];
      return theirs(tr("Motion tracker: {}.", drawn.name) + " " + tracker_text(drawn));
    }
    case Happened::TrackerRebuilt: return theirs(tr("The tracker cards are shuffled anew."));
    default: return {};
  }
}

// What is paid shows on the deck, which is always in view.
Line Narrator::of_a_card() const {
  const auto by_whom = [&](std::string alone, std::string named) {
    return plain(is_solo() ? std::move(alone) : std::move(named));
  };
  switch (event_.kind) {
    case Happened::Drew:
      return by_whom(tr("Card drawn: {}.", card()), tr("{} draws {}.", player(), card()));
    case Happened::Worn:
      return harm(tr("The deck is empty, so a card is lost: {}.", card()), false);
    case Happened::Revealed: return plain(tr("Card revealed: {}.", card()));
    case Happened::Recycled:
      return plain(tr_n("{} card is recycled.", "{} cards are recycled.", event_.amount));
    case Happened::HandedBack: return plain(tr("Card recycled: {}.", card()));
    case Happened::Burnt:
      if (content_[event_.card].kind == CardKind::Hazard) return {};  // its own line follows
      [[fallthrough]];
    case Happened::Discarded:
    case Happened::Dropped: return plain(tr("Card discarded: {}.", card()));
    case Happened::HazardFired:
      return harm(tr("Hazard: {}.", card()) + " " + effect_text(content_[event_.card].effect),
                  false);
    case Happened::Equipped: return plain(tr("{} equips {}.", who(), card()));
    case Happened::Unequipped: return plain(tr("{} puts away {}.", who(), card()));
    case Happened::Played:
      return by_whom(tr("Card played: {}.", card()), tr("{} plays {}.", player(), card()));
    case Happened::Reclaimed:
    case Happened::Regained: return plain(tr("Back in the deck: {}.", card()));
    case Happened::Removed: return harm(tr("Lost for the campaign: {}.", card()), false);
    default: return {};
  }
}

}  // namespace

std::optional<LogLine> narrate(const Content& content, const Field& field, const Event& event,
                               Names names) {
  const Narrator narrator(content, field, event, names);
  if (event.kind < Happened::Activated) return narrator.of_the_mission();
  if (event.kind < Happened::EnemyArrived) return narrator.of_a_character();
  return event.kind < Happened::Issued ? narrator.of_the_enemy() : narrator.of_a_card();
}

LogLine take_back_line(Seat asker, Names names) {
  return {.tone = Tone::TakeBack, .text = tr("{} takes a move back", player_name(asker, names))};
}

std::string take_back_warning(std::span<const Event> undone) {
  using enum Event::Kind;
  const auto has = [&](std::initializer_list<Happened> kinds) {
    return std::ranges::find_first_of(undone, kinds, {}, &Event::kind) != undone.end();
  };
  std::vector<std::string> seen;
  if (has({Rolled, RollChanged, BlipsRolled, Battered, SentryFired})) seen.push_back(tr("dice"));
  if (has({Drew, Worn, Revealed, Burnt, TrackerDrawn})) seen.push_back(tr("cards"));
  if (has({Spotted, QuarryFound})) seen.push_back(tr("what a blip hid"));
  return seen.empty() ? tr("Nothing hidden has been seen since.")
                      : tr("Seen since then: {}.", base::every_one_of(seen));
}

std::string roll_text(Roll roll) {
  const std::string sum =
      roll.modifier == 0 ? fmt::to_string(roll.die)
                         : fmt::format("{} {} {} = {}", roll.die, roll.modifier > 0 ? '+' : '-',
                                       std::abs(roll.modifier), roll.total());
  return tr("{}, needing {} or less", sum, roll.needs);
}

}  // namespace aliens
