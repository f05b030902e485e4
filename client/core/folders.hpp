#pragma once

#include <filesystem>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace client {

inline constexpr std::size_t kMaxPathBytes = 900;  // as typed

// As it may be pasted from a file manager or a shell: in quotes, after file://, or from ~.
std::filesystem::path typed_path(std::string_view text);

// Those with one of these extensions, in any letter case, newest first. A folder that cannot be
// read has none.
std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder,
                                                std::initializer_list<std::string_view> extensions,
                                                std::size_t most);

}  // namespace client
