// Loaded into a program with LD_PRELOAD, to give it a disk that has no hard links, and that stalls
// for as long as the file named by ODD_DISK_STALL exists. Each folder that is synced is printed.

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>

#include <sys/syscall.h>
#include <unistd.h>

namespace {

int sync_slowly(int file) {
  const char* mark = secure_getenv("ODD_DISK_STALL");
  while (mark != nullptr && access(mark, F_OK) == 0) usleep(10'000);
  const auto path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file));
  if (is_directory(path))
    std::ignore = std::fputs(("synced " + path.string() + "\n").c_str(), stderr);
  return static_cast<int>(syscall(SYS_fsync, file));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved names
extern "C" int fsync(int file) { return sync_slowly(file); }
extern "C" int fdatasync(int file) { return sync_slowly(file); }

extern "C" int link(const char* /*from*/, const char* /*to*/) noexcept {
  errno = EPERM;
  return -1;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
