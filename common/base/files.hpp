#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace base {

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Makes missing folders. A reader sees the old file or the new one, never a part.
Result<void> replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace base
