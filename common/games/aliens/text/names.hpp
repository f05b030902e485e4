#pragma once

#include <string>
#include <vector>

#include "common/base/language.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace aliens {

using namespace base::words;

inline constexpr std::string_view kTitle = "Aliens";

inline constexpr auto kStats = base::IdSet<Stat>::first(kStatCodes.values.size());

inline bool is_swarm(Enemy enemy) { return enemy.breed == Breed::Alien && enemy.tokens > 0; }

std::string name_of(Stat stat);
std::string name_of(CardKind kind);
std::string name_of(Slot slot);
std::string name_of(Keyword keyword);
std::string name_of(Direction direction);
std::string name_of(Threat threat);
std::string name_of(Phase phase);
std::string name_of(Prop::Kind kind);
std::string name_of(Enemy enemy);                              // "Blip", "Alien", "Swarm of 3"
std::string name_of(const Field& field, EnemyId enemy);        // "Swarm of 3 at C7"
std::string name_of(const Field& field, EntranceId entrance);  // "Spawn point 2", "Tunnel"
std::string name_of(Seat seat);                                // "Player 2"
std::string names_of(const Content& content, Characters characters);  // "Hicks and Frost"

std::string located(const std::string& thing, Square square);             // "Crate at C7"
std::string labelled(const std::string& label, const std::string& text);  // with a colon
std::string listed(const std::vector<std::string>& parts);                // with commas

std::string chance_text(int needs);  // "70%", for that or less on a d10
std::string ending_text(Ending ending);

}  // namespace aliens
