#pragma once

#include <filesystem>

#include "common/match/ruleset.hpp"

namespace mars {

// With the content in this file, or for an empty path the bundled one.
base::Result<match::SharedRuleset> ruleset(const std::filesystem::path& content);

}  // namespace mars
