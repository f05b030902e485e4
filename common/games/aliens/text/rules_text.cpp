#include "common/games/aliens/text/rules_text.hpp"

#include "common/games/aliens/text/names.hpp"

namespace aliens {

std::vector<Article> rules_in_short() {
  return {
      {tr("Winning"),
       tr("Everyone wins or loses together. You win if all of the mission's goals are met as a "
          "round ends. You lose if nobody is left standing, if time runs out, or if the endurance "
          "deck and its exhaust pile are both empty.")},
      {tr("Rounds and turns"),
       tr("Each character activates once, and then the aliens move. In your turn, activate your "
          "hero, and then as many grunts as your hero's rank. The player of the highest rank "
          "leads, and activates whoever is left.")},
      {tr("Actions"),
       tr("A character takes two actions, the same one twice if you like: move, attack, aim, rest, "
          "barricade, or interact with a crate, computer or cocoon. Before the first, you may "
          "equip cards from your hand on anyone within 2 steps.")},
      {tr("The endurance deck"),
       tr("It is the squad's life. Shots and cards cost cards from it, which go to the exhaust "
          "pile. Recycling puts them back. Once the deck is empty, each cost discards exhausted "
          "cards for good.")},
      {tr("Resting"), tr("A resting character recycles up to 3 cards. A hero may first draw up to "
                         "2, and may recycle from the hand too.")},
      {tr("Moving"),
       tr("Move as many squares as your Speed, diagonals included, but not round the corner of a "
          "wall or door. You may pass through friends. Stepping next to an enemy ends the move.")},
      {tr("Shooting"),
       tr("Pay the weapon's cost and roll a ten-sided die. It hits on the aim dial's number or "
          "less. Each shot lowers the dial by 1, and aiming raises it by 1. It is reset when the "
          "character next activates.")},
      {tr("Sight"), tr("Walls, closed doors and other characters block sight. Enemies and "
                       "obstacles do not. A door is open while any figure stands at it.")},
      {tr("Barricades"),
       tr("To barricade a door, tunnel or spawn point, roll your Tech or less. An enemy breaks "
          "through on 4 or more on a six-sided die.")},
      {tr("Blips and swarms"),
       tr("A blip is one or more aliens that nobody has seen yet. Once seen, several become a "
          "swarm, which moves as one. Each hit kills one of them.")},
      {tr("Alien phase"),
       tr("Each alien runs up to 6 squares at the nearest character, and attacks. Blips then move "
          "1 to 6 squares. Last, motion tracker cards bring in new blips: one card for each "
          "player, or two each if there are only one or two players.")},
      {tr("Defensive fire"),
       tr("When an alien steps next to anyone, each character within 4 squares who sees it may "
          "attack it once. That takes no action, but costs cards as usual.")},
      {tr("Being attacked"),
       tr("Roll a ten-sided die, and add 1 for each extra alien in a swarm. Your Defense or less "
          "is safe, and your Melee or less also kills an alien. Anything higher knocks you down, "
          "and 10 or more kills you.")},
      {tr("Knocked down"),
       tr("A character who is down takes no actions. As the next alien phase begins, an adjacent "
          "alien drags them away. If there is none, they stand up. A player who loses a hero "
          "discards their hand, and promotes a grunt.")},
      {tr("Cards"),
       tr("Hands are open. Most events can be played at any time, and you are asked only when one "
          "would do something. A hazard strikes as soon as it is drawn, revealed or discarded.")},
      {tr("Sentry guns"),
       tr("A gun fires at every figure that steps into its view ahead, characters included. It "
          "kills if either of two ten-sided dice shows 7 or less. Its ammunition is limited.")},
      {tr("Campaign"),
       tr("Win three missions in a row. The dead stay dead, and half of each mission's discards "
          "are lost. Between missions you may rescue a captive, or resupply once. The score is "
          "the cards that are left, less 5 for each character lost.")},
  };
}

}  // namespace aliens
