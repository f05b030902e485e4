// SQLite's WAL-reset race needs a write just as a checkpoint begins, and cannot be brought about at
// will. So this watches SQLite's locks, to see that the two can never meet.

#include <gmock/gmock.h>
#include <sqlite3.h>

#include "server/store/sqlite_store.hpp"
#include "tests/server/backend.hpp"

namespace server {
namespace {

// The default file system while it lives. The locks' numbers are in sqlite.org/walformat.html.
class LockWatcher {
 public:
  static inline int guarded_checkpoints = 0;
  static inline int unguarded_checkpoints = 0;

  LockWatcher() : watching_(*sqlite3_vfs_find(nullptr)) {
    real = sqlite3_vfs_find(nullptr);
    watching_.zName = "watching";
    watching_.xOpen = [](sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* out) {
      const int status = real->xOpen(real, name, file, flags, out);
      if (status != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return status;
      real_lock = file->pMethods->xShmLock;
      methods = *file->pMethods;
      methods.xShmLock = lock;
      file->pMethods = &methods;
      return status;
    };
    sqlite3_vfs_register(&watching_, 1);
  }
  LockWatcher(const LockWatcher&) = delete;
  LockWatcher& operator=(const LockWatcher&) = delete;
  ~LockWatcher() { sqlite3_vfs_unregister(&watching_); }

 private:
  static int lock(sqlite3_file* file, int which, int count, int flags) {
    constexpr int kWriteLock = 0;
    constexpr int kCheckpointLock = 1;
    const bool takes = flags == (SQLITE_SHM_LOCK | SQLITE_SHM_EXCLUSIVE);
    const int status = real_lock(file, which, count, flags);
    if (status == SQLITE_OK && which == kWriteLock) is_write_locked = takes;
    if (takes && which == kCheckpointLock && count == 1) {
      ++(is_write_locked ? guarded_checkpoints : unguarded_checkpoints);
    }
    return status;
  }

  static inline sqlite3_vfs* real = nullptr;
  static inline sqlite3_io_methods methods{};
  static inline decltype(methods.xShmLock) real_lock = nullptr;
  static inline bool is_write_locked = false;
  sqlite3_vfs watching_;
};

TEST(WriteAheadLog, IsCheckpointedOnlyWhileWritersAreKeptOutAndStaysShort) {
  constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
  const LockWatcher watcher;
  const support::TempDir folder;
  const std::unique_ptr<Store> store = open_sqlite_store(folder.path()).value();
  for (std::uint64_t table = 1; table <= 14; ++table) {
    store->commit(std::vector{open(table, std::string(kMebibyte, 'x'))}).value();
  }
  EXPECT_GE(LockWatcher::guarded_checkpoints, 2);
  EXPECT_EQ(LockWatcher::unguarded_checkpoints, 0);
  EXPECT_LT(std::filesystem::file_size(folder.path() / "tables.sqlite-wal"), 7 * kMebibyte);
}

}  // namespace
}  // namespace server
