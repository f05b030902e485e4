#pragma once

// What the readers of a content file's parts share.

#include <span>

#include "common/base/embedded_file.hpp"
#include "common/games/mars/content/content.hpp"
#include "common/toml/reader.hpp"

namespace mars {

inline constexpr std::size_t kMaxNameLength = 28;

using toml_reader::Fields;
using toml_reader::Value;

Needs read_needs(const Value& value);
ProfileId read_profile_name(const std::optional<Value>& value, const Content& content);

// read_cards.cpp
void read_cards(Fields& file, Content& content);

// read_scenarios.cpp
void read_scenarios(Fields& file, Content& content);

// drawings.cpp
void read_map(const Value& rows, Scenario& scenario, Squares& uplinks);
Terrain read_terrain(const Value& rows);

std::span<const base::EmbeddedFile> embedded_content();

}  // namespace mars
