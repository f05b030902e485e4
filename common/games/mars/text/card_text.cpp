#include "common/games/mars/text/card_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/overloaded.hpp"
#include "common/games/mars/text/names.hpp"

namespace mars {
namespace {

std::string boost_text(Boost boost) {
  switch (boost.test) {
    case Test::Shoot:
      return tr_n("One of your figures rolls {} more die when it shoots.",
                  "One of your figures rolls {} more dice when it shoots.", boost.dice);
    case Test::Fight:
      return tr_n("One of your figures rolls {} more die in a fight.",
                  "One of your figures rolls {} more dice in a fight.", boost.dice);
    case Test::Survive:
      return tr_n("One of your figures rolls {} more die when a figure shoots at it.",
                  "One of your figures rolls {} more dice when a figure shoots at it.", boost.dice);
  }
  std::unreachable();
}

std::string dash_text(Dash dash) {
  if (dash.rallies) {
    return tr_n("One of your figures stands up, if it is rattled, and may move {} square.",
                "One of your figures stands up, if it is rattled, and may move {} squares.",
                dash.squares);
  }
  return tr_n("One of your figures moves {} square, besides its action.",
              "One of your figures moves up to {} squares, besides its action.", dash.squares);
}

std::string by_strength(const auto& strengths, auto describe) {
  std::vector<std::string> lines;
  lines.reserve(strengths.size());
  for (const auto& each : strengths)
    lines.push_back(fmt::format("×{}: {}", lines.size() + 1, describe(each)));
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string aid_text(Ongoing::Aid aid, int amount) {
  return aid == Ongoing::Aid::Range ? tr("Your guns have +{} range.", amount)
                                    : tr("+{} on your rolls against being rattled.", amount);
}

std::string ongoing_text(const Ongoing& ongoing) {
  return by_strength(ongoing.strengths, [&](int amount) { return aid_text(ongoing.aid, amount); });
}

std::string dice_text(const Strike& strike) {
  const std::string dice = pool_text({strike.dice, strike.needs});
  return strike.pierces ? tr("{}, ignoring armour", dice) : dice;
}

std::string aim_text(const Strike& strike) {
  constexpr auto kAims = phrases<Accuracy>(
      Phrase("It lands at random."), Phrase("Pick a row or column, and roll the square."),
      Phrase("Pick a square."), Phrase("It comes from a random edge."));
  return strike.needs_sight ? tr("Pick a square that one of your figures sees.")
                            : std::string(kAims[strike.accuracy]);
}

std::string blow_text(const Strike& strike) {
  const std::string dice = dice_text(strike);
  switch (strike.area) {
    // Translators: in these three the placeholder is like "4 dice at 5+".
    case Area::Single: return tr("Hits all there with {}.", dice);
    case Area::Directed: return tr("Hits a line with {}.", dice);
    case Area::Blast: return tr("Hits 3 × 3 squares with {}.", dice);
  }
  std::unreachable();
}

}  // namespace

std::string timing_text(const Card& card, Side side) {
  const Effect& effect = card.faces[side].effect;
  if (card.is_event) return tr("Event");
  if (std::holds_alternative<Boost>(effect)) return tr("Any time");
  if (std::holds_alternative<Ongoing>(effect)) return tr("Ongoing support");
  return is_laid_in_rows(effect) ? tr_in("a kind of card", "Support") : tr("Own turn");
}

std::string strike_text(const Strike& strike) {
  return fmt::format("{} {}", aim_text(strike), blow_text(strike));
}

std::string effect_text(const Content& content, const Effect& effect) {
  return std::visit(
      base::Overloaded{
          [](const Strike& each) { return strike_text(each); },
          [](Boost each) { return boost_text(each); },
          [](Dash each) { return dash_text(each); },
          [](Fling each) {
            return tr_n("An enemy figure is scattered {} square.",
                        "An enemy figure is scattered {} squares.", each.squares);
          },
          [](Scare) { return tr("An enemy soldier is rattled."); },
          [&](Reinforce each) {
            return tr_n("{} dead figure ({}) comes back on a random edge square, marked.",
                        "Up to {} dead figures ({}) come back on random edge squares, marked.",
                        each.figures, content[each.profile].name);
          },
          [](Hijack) { return tr("Trigger one of the enemy's support rows as if it were yours."); },
          [](const Support& each) { return by_strength(each.strengths, strike_text); },
          [](const Ongoing& each) { return ongoing_text(each); },
          [](Collapse) {
            return tr("In a random area of 3 × 3 squares, every solid wall crumbles to a low one.");
          },
          [](const Creature& each) {
            return tr(
                "It appears on a random square. As each round ends it scatters {}, stopping at any "
                "figure, and attacks its square with {}.",
                each.squares, dice_text(each.bite));
          },
          [](Bystanders each) {
            return tr_n("{} civilian appears on a random square.",
                        "{} civilians appear on random squares.", each.figures);
          },
          [](ShockWave each) {
            return tr_n("Every fighter in a random area of 3 × 3 squares is scattered {} square.",
                        "Every fighter in a random area of 3 × 3 squares is scattered {} squares.",
                        each.squares);
          },
      },
      effect);
}

std::string short_effect_text(const Content& content, const Effect& effect) {
  if (const auto* support = std::get_if<Support>(&effect))
    return tr("Lay it, and trigger it later.") + " " + strike_text(support->strengths[0]);
  if (const auto* ongoing = std::get_if<Ongoing>(&effect))
    return aid_text(ongoing->aid, ongoing->strengths[0]) + " " + tr("Stronger in a row.");
  return effect_text(content, effect);
}

std::string profile_text(const Profile& profile) {
  std::vector<std::string> parts;
  if (const std::optional<Gun>& gun = profile.gun) {
    parts.push_back(fmt::format("{} {}", kTestNames[Test::Shoot], name_of(gun->needs)));
    parts.push_back(tr("Range {}–{}", gun->shortest, gun->longest));
  }
  if (profile.fight)
    parts.push_back(fmt::format("{} {}", kTestNames[Test::Fight], name_of(*profile.fight)));
  parts.push_back(fmt::format("{} {}", kTestNames[Test::Survive], name_of(profile.survive)));
  return fmt::format("{}", fmt::join(parts, " · "));
}

std::string skill_label(Skill skill) {
  return fmt::format("{}{}", kSkillNames[skill], kHeroicSkills.contains(skill) ? "*" : "");
}

std::string skill_text(Skill skill) {
  constexpr auto kTexts = phrases<Skill>(
      Phrase("Two more dice against vehicles."),
      Phrase("One more success against shooting. If only that saves it, it is rattled."),
      Phrase("Two more successes against shooting. If only they save it, it is rattled."),
      Phrase("Takes the round's first turn, and is activated first."),
      Phrase("When it fights back, an attacker who survives is rattled."),
      Phrase("Afterwards, a ready hero within 2 is activated as well."),
      Phrase(
          "Instead of moving and shooting, rattles every soldier in up to three adjacent squares."),
      Phrase("Must stay within 1 of the other. If one dies, the other gains a heroic point for "
             "that turn with each kill, and may spend any number."),
      Phrase("One more die in a fight with an oversized figure."),
      Phrase("Unless it is rattled, attacks on its square must be made on it."),
      Phrase("Afterwards, up to four ready soldiers within 2 are activated as well."),
      Phrase("Shoots every figure in a square. Those that survive are marked."),
      Phrase("Afterwards, up to four ready soldiers within 2 of any square are activated as well."),
      Phrase("Each 1 that it rolls adds a die."),
      Phrase("After a shot that fails to kill, moves one square for nothing."),
      Phrase("Flees from Martians. Whichever side is alone with it takes it, as a counter."),
      Phrase("Its shots ignore armour."),
      Phrase(
          "Cannot aim. If its target is killed or rattled, it may shoot another in that square."),
      Phrase("May turn an artefact that it reveals into a weapon, on a roll of 4+."));
  return std::string(kTexts[skill]);
}

}  // namespace mars
