#include "common/platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

namespace platform {

namespace fs = std::filesystem;

base::Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::array<char, BUFSIZ> piece{}; file && bytes.size() <= max_bytes;) {
    file.read(piece.data(), std::ssize(piece));
    bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.is_open() || file.bad()) {
    return base::failure("cannot read {}: {}", path.string(),
                         std::generic_category().message(errno));
  }
  if (bytes.size() > max_bytes) {
    return base::failure("{} is larger than the limit of {} bytes", path.string(), max_bytes);
  }
  return bytes;
}

base::Result<void> remove_path(const fs::path& path) try {
  if (fs::remove_all(path) > 0) sync_folder(fs::absolute(path).parent_path());
  return {};
} catch (const std::system_error& error) {
  return std::unexpected(error.code().message());
}

void make_folders(const fs::path& folder) {
  if (fs::is_directory(fs::absolute(folder))) return;
  const fs::path parent = fs::absolute(folder).parent_path();
  make_folders(parent);
  fs::create_directory(folder);
  sync_folder(parent);
}

}  // namespace platform
