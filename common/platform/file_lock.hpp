#pragma once

#include <filesystem>
#include <memory>

#include "common/base/result.hpp"

namespace platform {

// Keeps other programs from taking the same lock, until this is destroyed or its process dies.
class FileLock {
 public:
  // Makes the file and its folders if need be. `if_held` is the failure if another has the lock.
  static base::Result<FileLock> take(const std::filesystem::path& path, std::string_view if_held);

 private:
  std::shared_ptr<void> held_;
};

}  // namespace platform
