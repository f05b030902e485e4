#include "common/base/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace base {
namespace {

namespace fs = std::filesystem;

enum class IfPresent : std::uint8_t { Replace, Keep };

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) { check(number >= 0); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  int get() const { return number_; }

 private:
  int number_;
};

Descriptor open_folder(const fs::path& folder) {
  return Descriptor(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
}

// The file that is meant, even by a link to one that does not exist yet.
fs::path follow_links(const fs::path& path) {
  const fs::path file = fs::weakly_canonical(fs::absolute(path));  // which throws on a loop
  return fs::is_symlink(file) ? follow_links(file.parent_path() / fs::read_symlink(file)) : file;
}

// Writes the bytes beside the file, for their owner alone, and then gives them its name.
Result<void> write_whole(const fs::path& path, std::string_view bytes, IfPresent if_present) {
  std::string draft;
  try {
    if (fs::exists(path) && !fs::is_regular_file(path)) {
      return failure("cannot write {}: {}", path.string(), tr("it is not an ordinary file"));
    }
    const fs::path target = follow_links(path);
    make_folders(target.parent_path());
    // A lock, and not link(), decides who is first, since FAT and many shares have no hard links.
    const Descriptor folder = open_folder(target.parent_path());
    if (if_present == IfPresent::Keep) {
      flock(folder.get(), LOCK_EX);
      if (fs::exists(target)) return {};
    }
    draft = target.string() + ".XXXXXX";
    const Descriptor file(mkstemp(draft.data()));
    errno = ENOSPC;  // what a short write means, though it sets no error
    check(write(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    check(fsync(file.get()) == 0);
    fs::rename(draft, target);
    sync_folder(target.parent_path());
    return {};
  } catch (const std::system_error& error) {
    unlink(draft.c_str());
    return failure("cannot write {}: {}", path.string(), error.code().message());
  }
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::array<char, BUFSIZ> piece{}; file && bytes.size() <= max_bytes;) {
    file.read(piece.data(), std::ssize(piece));
    bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.is_open() || file.bad()) {
    return failure("cannot read {}: {}", path.string(), std::generic_category().message(errno));
  }
  if (bytes.size() > max_bytes) {
    return failure("{} is larger than the limit of {} bytes", path.string(), max_bytes);
  }
  return bytes;
}

Result<void> replace_file(const fs::path& path, std::string_view bytes) {
  return write_whole(path, bytes, IfPresent::Replace);
}

Result<void> create_secret_file(const fs::path& path, std::string_view bytes) {
  return write_whole(path, bytes, IfPresent::Keep);
}

// EINVAL: this file system has no such thing to do.
void sync_folder(const fs::path& folder) {
  check(fsync(open_folder(folder).get()) == 0 || errno == EINVAL);
}

void make_folders(const fs::path& folder) {
  if (fs::is_directory(fs::absolute(folder))) return;
  const fs::path parent = fs::absolute(folder).parent_path();
  make_folders(parent);
  fs::create_directory(folder);
  sync_folder(parent);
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
