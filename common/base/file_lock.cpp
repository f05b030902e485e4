#include "common/base/file_lock.hpp"

#include <cerrno>

#include <sys/file.h>

#include "common/base/files.hpp"

namespace base {

Result<FileLock> FileLock::take(const std::filesystem::path& path, std::string_view if_held) try {
  make_folders(std::filesystem::absolute(path).parent_path());
  FileLock lock;
  lock.file_.reset(std::fopen(path.c_str(), "ae"));
  if (lock.file_ && flock(fileno(lock.file_.get()), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) return std::unexpected(std::string(if_held));
  throw std::system_error(errno, std::generic_category());
} catch (const std::system_error& error) {
  return failure("cannot write {}: {}", path.string(), error.code().message());
}

}  // namespace base
