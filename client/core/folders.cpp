#include "client/core/folders.hpp"

#include <algorithm>
#include <ranges>

#include "common/base/text.hpp"
#include "common/platform/user.hpp"

namespace client {

namespace fs = std::filesystem;

fs::path typed_path(std::string_view text) {
  constexpr std::string_view kScheme = "file://";
  text = base::trimmed(text);
  if (text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  if (text.starts_with(kScheme)) text.remove_prefix(kScheme.size());
  return platform::with_home_expanded(text);
}

std::vector<fs::path> newest_files(const fs::path& folder,
                                   std::initializer_list<std::string_view> extensions,
                                   std::size_t most) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code unreadable;
  for (const fs::directory_entry& each : fs::directory_iterator(folder, unreadable)) {
    const std::string extension = base::lower_case(each.path().extension().string());
    if (std::ranges::count(extensions, extension) > 0 && each.is_regular_file(unreadable)) {
      dated.emplace_back(each.last_write_time(unreadable), each.path());
    }
  }
  std::ranges::sort(dated, std::greater());
  const auto newest = dated | std::views::take(most) | std::views::values;
  return {newest.begin(), newest.end()};
}

}  // namespace client
