#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

#include "common/base/result.hpp"
#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

inline constexpr int kCardSetFormat = 1;
inline constexpr std::size_t kMaxCardSetBytes = std::size_t{256} * 1024;

using SharedCardSet = std::shared_ptr<const CardSet>;

// A failure has one line for each mistake, as "ORIGIN:LINE: cause".
base::Result<SharedCardSet> load_card_set(std::string_view toml, std::string_view origin);
base::Result<SharedCardSet> load_card_set_file(const std::filesystem::path& path);

SharedCardSet bundled_card_set();

}  // namespace invaders
