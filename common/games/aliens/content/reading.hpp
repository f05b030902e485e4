#pragma once

// What the readers of a content file's parts share. After a mistake each gives a harmless value.

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "common/base/embedded_file.hpp"
#include "common/base/text.hpp"
#include "common/games/aliens/content/content.hpp"
#include "common/toml/reader.hpp"

namespace aliens {

inline constexpr std::size_t kMaxNameLength = 28;

using toml_reader::Fields;
using toml_reader::Value;

// A board as it is printed, before a mission lays it.
struct Board {
  struct Face {
    std::string name;
    Plan plan;
  };
  std::string name;
  base::EnumArray<Setting, Face, 2> faces;
};

BlipValue read_blip(const Value& value);

// read_effects.cpp
Effect read_effect(Fields& fields, Verbs allowed);
void read_origin(Fields& fields, Effect& effect);
Origin read_origin(const Value& value);
Ability read_ability(const Value& value);

// read_cards.cpp
void read_cards(Fields& file, Content& content);
void read_tracker_cards(Fields& file, Content& content);

// read_characters.cpp
void read_characters(Fields& file, Content& content);

// read_boards.cpp
std::optional<Square> read_square(const Value& value);
std::vector<Board> read_boards(Fields& file);
void lay_boards(Fields& fields, std::span<const Board> boards, Mission& mission);

// read_missions.cpp
void read_missions(Fields& file, std::span<const Board> boards, Content& content);

// check_mission.cpp
void check_mission(const Fields& fields, const Mission& mission, const Content& content);

std::span<const base::EmbeddedFile> embedded_content();

// Calls `read` with each table of a list, and keeps what it gives. No two may have the same name.
template <class Named>
void read_named(Fields& file, std::string_view key, std::size_t most, std::vector<Named>& all,
                auto read) {
  for (const Value& item : file.list(key, most)) {
    item.table([&](Fields& fields) {
      Named named = read(fields);
      const auto name_of = [](const Named& each) { return base::lower_case(each.name); };
      if (std::ranges::count(all, name_of(named), name_of) > 0) {
        fields.reject(fmt::format("there is already a {} called '{}'", key, named.name));
      }
      all.push_back(std::move(named));
    });
  }
}

// The position of the one that is named.
template <class Id>
std::optional<Id> read_reference(const Value& value, const auto& all) {
  std::vector<std::string_view> names;
  names.reserve(all.size());
  for (const auto& each : all) names.emplace_back(each.name);
  const std::optional<std::size_t> found = value.one_of(names);
  return found ? std::optional(static_cast<Id>(*found)) : std::nullopt;
}

}  // namespace aliens
