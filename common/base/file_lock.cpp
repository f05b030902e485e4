#include "common/base/file_lock.hpp"

#include <cerrno>

#include <sys/file.h>

namespace base {

Result<FileLock> FileLock::take(const std::filesystem::path& path, std::string_view if_held) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (!error) {
    FileLock lock;
    lock.file_.reset(std::fopen(path.c_str(), "ae"));
    if (lock.file_ && flock(fileno(lock.file_.get()), LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno == EWOULDBLOCK) return std::unexpected(std::string(if_held));
    error.assign(errno, std::generic_category());
  }
  return failure("cannot write {}: {}", path.string(), error.message());
}

}  // namespace base
