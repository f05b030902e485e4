#pragma once

#include <string>

#include "common/base/language.hpp"
#include "common/games/mars/rules/dice.hpp"
#include "common/games/mars/rules/flow.hpp"

namespace mars {

using namespace base::words;

inline constexpr std::string_view kTitle = "Mars Attacks";
inline constexpr auto kSideLabels = phrases<Side>(Phrase("Martians"), Phrase("Humans"));
// Translators: the subject of a sentence. A capital is added where it comes first.
inline constexpr auto kSideNames =
    phrases<Side>(Phrase("subject", "the Martians"), Phrase("subject", "the Humans"));
// Translators: a figure's three abilities, which are also the names of its tests.
inline constexpr auto kTestNames =
    phrases<Test>(Phrase("test", "Shoot"), Phrase("test", "Fight"), Phrase("test", "Survive"));

// Like the names of figures, cards and scenarios, these stay as they are printed.
inline constexpr auto kSkillNames = base::enum_names<Skill>(
    "Anti-Tank", "Armour", "Heavy Armour", "Authority", "Smite", "Natural Leader", "Covering Fire",
    "Star-Crossed Lovers", "Dragon Slayer", "Brave", "Follow Me", "Freeze", "Lord of Battle",
    "Klutz", "Too Many Late Nights", "Scared Civilian", "Armour Piercing", "Rapid Fire",
    "Fixin' Stuff");

std::string name_of(Square square);  // "(3,4)"
std::string name_of(Needs needs);    // "5+"
std::string name_of(Zone zone);
std::string name_of(Weapon weapon);
// "Grunt 3", or "Deke" for the only one of its kind.
std::string name_of(const Content& content, const Field& field, FigureId figure);
int number_of(const Field& field, FigureId figure);               // nought for such a one
std::string names_of(const Content& content, Profiles profiles);  // "Eva or Troy"
std::string pool_text(Pool pool);                                 // "4 dice at 5+"
std::string percent(float chance);

std::string winner_text(Side winner);
std::string ending_text(Ending ending);

}  // namespace mars
