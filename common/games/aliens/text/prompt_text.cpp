#include "common/games/aliens/text/prompt_text.hpp"

#include "common/games/aliens/rules/offers.hpp"
#include "common/games/aliens/text/log_text.hpp"
#include "common/games/aliens/text/names.hpp"

namespace aliens {
namespace {

std::string actions_text(const Position& position, const std::string& who) {
  const std::optional<Activation>& activation = position.flow.activation;
  if (activation && position.field[activation->character].is_down) {
    return tr("{} is knocked down, and takes no actions.", who);
  }
  if (!activation || activation->actions == 0) return tr("{} has no action left.", who);
  return tr_n("{1} has {0} action left.", "{1} has {0} actions left.", activation->actions, who);
}

std::string failed_roll_text(const Position& position) {
  const Roll roll = position.flow.roll.value_or(Roll{});
  const std::string& who = position.content[roll.character].name;
  const std::string dice = roll_text(roll);
  if (roll.check == Check::Attack) return tr("{} misses: {}. Change the roll?", who, dice);
  if (roll.check == Check::Tech) return tr("{} fails the test: {}. Change the roll?", who, dice);
  return roll_would_kill(position) ? tr("{} is in mortal danger: {}. Change the roll?", who, dice)
                                   : tr("{} is about to fall: {}. Change the roll?", who, dice);
}

}  // namespace

std::string question_text(const Position& position) {
  if (!position.flow.asking) return "";
  const Task& task = position.flow.asking->task;
  const std::string& who = position.content[task.character.value_or(CharacterId{})].name;
  const std::string enemy = name_of(position.field, task.enemy);
  switch (position.flow.asking->prompt) {
    case Prompt::ChooseHero: return tr("Choose your hero. The rest will be grunts.");
    case Prompt::Bench: return tr("Only {} can go. Who stays behind?", kSquadSize);
    case Prompt::Prepare:
      return position.mission().issue ? tr("Change anyone's place, or start as you are.")
                                      : tr("Change anyone's kit or place, or start as you are.");
    case Prompt::PlaceSentry: return tr("Choose a square for a sentry gun.");
    case Prompt::FaceSentry:
      return tr("Which way does the sentry gun at {} face?", square_name(task.square));
    case Prompt::FirstPlayer: return tr("Who goes first in this round?");
    case Prompt::Activate: return tr("Who activates next?");
    case Prompt::Command:
      return tr_n("You may activate {} grunt.", "You may activate up to {} grunts.", task.count);
    case Prompt::Ability: return tr("Use an ability?");
    case Prompt::Act: return actions_text(position, who);
    case Prompt::RestDraw:
      return task.index == 0 ? tr("{} rests. Draw a card?", who)
                             : tr("{} rests. Draw a second card?", who);
    case Prompt::RestRecycle:
      return tr_n("{1} rests. Recycle {0} card?", "{1} rests. Recycle up to {0} cards?", task.count,
                  who);
    case Prompt::Dash:
      return tr_n("{1} may move {0} square.", "{1} may move up to {0} squares.", task.count, who);
    case Prompt::FreeShot: return tr("{} may make an extra attack.", who);
    case Prompt::FullAuto: return tr("Full Auto: {} may fire again.", who);
    case Prompt::DefensiveFire:
      // Translators: in these two, the first is a label such as "Alien at C7".
      return tr("{} closes in. Does {} fire?", enemy, who);
    case Prompt::Victim: return tr("{} attacks. Who faces it?", enemy);
    case Prompt::Captor: return tr("Which alien drags {} away? It leaves the map too.", who);
    case Prompt::Promote: return tr("Your hero is lost. Which grunt takes over?");
    case Prompt::Discard: return tr("Choose a card to discard.");
    case Prompt::Window: return tr("Play an event now?");
    case Prompt::RollWindow: return failed_roll_text(position);
    case Prompt::Reclaim: return tr("Choose a discarded card to save. Half of the rest are lost.");
    case Prompt::NextMission: return tr("Which mission comes next?");
    case Prompt::Order: return tr("These are equally near. Which goes first?");
    case Prompt::Prey: return tr("{} is equally near to these. Whom does it hunt?", enemy);
    case Prompt::Arrival: return tr("Enemies arrive. Which square do they fill first?");
  }
  std::unreachable();
}

std::string waiting_text(const Position& position, std::string player) {
  if (!position.flow.asking) return "";
  const Task& task = position.flow.asking->task;
  if (player.empty()) player = name_of(task.seat);
  const std::string& who = position.content[task.character.value_or(CharacterId{})].name;
  switch (position.flow.asking->prompt) {
    case Prompt::ChooseHero:
    case Prompt::Promote: return tr("{} is choosing a hero.", player);
    case Prompt::Bench:
    case Prompt::Prepare: return tr("{} is getting the squad ready.", player);
    case Prompt::PlaceSentry:
    case Prompt::FaceSentry: return tr("{} is placing a sentry gun.", player);
    case Prompt::FirstPlayer:
    case Prompt::Activate:
    case Prompt::Command: return tr("{} is choosing who goes next.", player);
    case Prompt::Act:
    case Prompt::RestDraw:
    case Prompt::RestRecycle:
    case Prompt::Dash: return tr("{} is playing {}.", player, who);
    case Prompt::FreeShot:
    case Prompt::FullAuto:
    case Prompt::DefensiveFire: return tr("{} is deciding whether {} fires.", player, who);
    case Prompt::Victim:
    case Prompt::Order:
    case Prompt::Prey:
    case Prompt::Arrival:
    case Prompt::Captor: return tr("{} is choosing for the aliens.", player);
    case Prompt::Ability: return tr("{} may use an ability.", player);
    case Prompt::Window: return tr("{} may play an event.", player);
    case Prompt::RollWindow: return tr("{} may change the roll.", player);
    case Prompt::Discard:
    case Prompt::Reclaim: return tr("{} is choosing a card.", player);
    case Prompt::NextMission: return tr("{} is choosing the next mission.", player);
  }
  std::unreachable();
}

std::string stakes_text(const Offer& offer) {
  std::vector<std::string> parts;
  if (offer.needs) {
    const std::string chance = chance_text(*offer.needs);
    parts.push_back(offer.option.kind() == Do::Attack ? tr("{} to hit", chance)
                                                      : tr("{} to succeed", chance));
  }
  if (offer.exhausts > 0) parts.push_back(tr("exhausts {}", offer.exhausts));
  if (offer.sentry_shots > 0) {
    parts.push_back(
        tr_n("a sentry gun fires {} time", "sentry guns fire {} times", offer.sentry_shots));
  }
  return listed(parts);
}

}  // namespace aliens
