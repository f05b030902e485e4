// What a client needs of common/platform, in a browser. Its files are in memory, and the page
// copies each folder that is synced into the browser's storage.

#include <fstream>

#include "common/platform/browser/imports.hpp"
#include "common/platform/file_lock.hpp"
#include "common/platform/files.hpp"
#include "common/platform/user.hpp"

namespace platform {

namespace fs = std::filesystem;

base::Result<void> replace_file(const fs::path& path, std::string_view bytes) try {
  const fs::path folder = fs::absolute(path).parent_path();
  make_folders(folder);
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path, std::ios::binary);
  file << bytes;
  file.close();
  sync_folder(folder);
  return {};
} catch (const std::system_error& error) {
  return base::failure("cannot write {}: {}", path.string(), error.code().message());
}

base::Result<void> create_secret_file(const fs::path& path, std::string_view bytes) {
  return fs::exists(path) ? base::Result<void>() : replace_file(path, bytes);
}

void sync_folder(const fs::path& folder) { page_save_folder(folder.c_str()); }

base::Result<FileLock> FileLock::take(const fs::path& path, std::string_view if_held) {
  if (!page_lock(path.c_str())) return std::unexpected(std::string(if_held));
  FileLock lock;
  lock.held_ = {nullptr, [path](void* /*nothing*/) { page_unlock(path.c_str()); }};
  make_folders(path.parent_path());
  return lock;
}

fs::path user_folder(UserFolder /*kind*/) { return "/profile"; }
fs::path with_home_expanded(std::string_view path) { return path; }
std::string preferred_locales() { return bytes_from_page(page_languages()); }

}  // namespace platform
