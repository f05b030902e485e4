#include "common/base/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include <unistd.h>

namespace base {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

// Writes the bytes beside `path`, for their owner alone, and has `put_in_place` give them its name.
Result<void> write_whole(const std::filesystem::path& path, std::string_view bytes,
                         bool (*put_in_place)(const char* from, const char* to)) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) return failure("cannot write {}: {}", path.string(), error.message());

  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) return failure("cannot write {}: {}", path.string(), last_error());
  errno = ENOSPC;  // what a short write means, though it sets no error
  const bool written = write(file, bytes.data(), bytes.size()) == std::ssize(bytes) &&
                       fsync(file) == 0 && put_in_place(draft.c_str(), path.c_str());
  const std::string cause = last_error();
  close(file);
  unlink(draft.c_str());
  if (!written) return failure("cannot write {}: {}", path.string(), cause);
  return {};
}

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
  return write_whole(path, bytes,
                     [](const char* from, const char* to) { return rename(from, to) == 0; });
}

Result<void> create_secret_file(const std::filesystem::path& path, std::string_view bytes) {
  return write_whole(path, bytes, [](const char* from, const char* to) {
    return link(from, to) == 0 || errno == EEXIST;
  });
}

std::filesystem::path user_folder(UserFolder kind) {
  const auto from_environment = [](const char* variable) {
    const char* value = secure_getenv(variable);
    return std::filesystem::path(value ? value : "");
  };
  const bool config = kind == UserFolder::Config;
  std::filesystem::path root = from_environment(config ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
  if (!root.is_absolute()) root = from_environment("HOME") / (config ? ".config" : ".local/share");
  return root / "invaders-online";
}

}  // namespace base
