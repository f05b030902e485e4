#include "common/games/mars/text/rules_text.hpp"

#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"

namespace mars {

std::vector<Article> rules_in_short() {
  return {
      {tr("Winning"), tr("The first side to {} victory points wins. Each scenario says what earns "
                         "them. A side with no figure left on the board loses.",
                         kWinningPoints)},
      {tr("Rounds and turns"),
       tr("The sides take turns. In yours, activate two figures, or activate one and play a card. "
          "An activated figure is marked until the round ends, which is when all are marked. With "
          "none left to activate, play up to two cards or pass.")},
      {tr("Actions"), tr("A figure moves two squares; or moves one and shoots, in either order; or "
                         "stands still and aims. It may step diagonally, but not through a solid "
                         "wall. Six figures fill a square.")},
      {tr("Dice"), tr("Dice have eight sides. Each that shows the number needed, or more, is a "
                      "success. Each 8 also adds a die.")},
      {tr("Shooting"),
       tr("Roll 3 dice in partial view and 4 in clear view, and one more for aiming. The target "
          "rolls 3 to survive, and dies if it has fewer successes. Nobody shoots into or out of a "
          "square that holds both sides.")},
      {tr("Sight"), tr("Solid walls can block a view. Any wall, scenery or figure in the way makes "
                       "it partial.")},
      {tr("Fighting"),
       tr("Stepping in with an enemy starts a fight. Each rolls 3 dice, one more with a friend "
          "there, and the attacker one more for moving in. The defender dodges, on Survive, or "
          "fights back, on Fight. Whoever rolls Fight and has more successes kills the other. A "
          "figure cannot leave an enemy who is not rattled.")},
      {tr("Rattled"),
       tr("When a shot kills, each other figure in that square is rattled on a roll of 1 to 4. A "
          "rattled figure can only dodge, until it spends half an action on standing up.")},
      {tr("Heroic points"),
       tr("A figure that would die spends a point instead. Once a turn it may also spend one on an "
          "extra step, shot or fight, or on a skill marked *. Spent points are not regained.")},
      {tr("Cards"),
       tr("Each card has one effect for each side. Any-time cards are offered just before a roll, "
          "and are free in the enemy's turn. Only one card a round may be played on a figure. "
          "Hands are refilled to four as a round ends, and events happen as they are drawn.")},
      {tr_in("a kind of card", "Support"),
       tr("Lay up to three identical cards in a row. Triggering it in a later turn is another card "
          "play, and a longer row is stronger. It hits both sides. Ongoing support works for as "
          "long as it lies there.")},
      {tr("Areas"), tr("A card hits one square, the 3 × 3 round it, or a line from it to the edge. "
                       "If you pick a row or a column, a die picks the square in it.")},
      {tr("Counters"), tr("Moving onto a counter turns it up. Martians collect critters and Humans "
                          "artefacts. Each after a side's first is a victory point.")},
      {tr("Teams"), tr("Partners share a hand and a result, and each has half of the figures. They "
                       "take their side's turns in alternation.")},
  };
}

std::vector<Article> rules_and_skills() {
  std::vector<Article> articles = rules_in_short();
  for (const Skill skill : Skills::first(kSkillNames.values.size())) {
    articles.push_back({skill_label(skill), skill_text(skill)});
  }
  return articles;
}

}  // namespace mars
