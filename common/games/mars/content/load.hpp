#pragma once

#include <filesystem>
#include <string_view>

#include "common/base/result.hpp"
#include "common/games/mars/content/content.hpp"

namespace mars {

inline constexpr int kContentFormat = 1;
inline constexpr std::size_t kMaxContentBytes = std::size_t{64} * 1024;

// A failure has one line for each mistake, as "ORIGIN:LINE: cause".
base::Result<SharedContent> load_content(std::string_view toml, std::string_view origin);
base::Result<SharedContent> load_content_file(const std::filesystem::path& path);

SharedContent bundled_content();

}  // namespace mars
