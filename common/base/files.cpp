#include "common/base/files.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <unistd.h>

namespace base {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(max_bytes + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) {
    return failure("cannot read {}: {}", path.string(), last_error());
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  if (bytes.size() > max_bytes) {
    return failure("{} is larger than the limit of {} bytes", path.string(), max_bytes);
  }
  return bytes;
}

Result<void> replace_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) return failure("cannot write {}: {}", path.string(), error.message());

  // Two windows may share a profile, so each writes under a name of its own.
  const std::filesystem::path draft = fmt::format("{}.{}", path.string(), getpid());
  std::ofstream file(draft, std::ios::binary);
  file << bytes;
  file.close();
  if (file) std::filesystem::rename(draft, path, error);
  if (file && !error) return {};

  const std::string cause = error ? error.message() : last_error();
  std::filesystem::remove(draft, error);
  return failure("cannot write {}: {}", path.string(), cause);
}

}  // namespace base
