#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace server::web {

// The page, as `./run web` makes it. It is read once, so no request ever reaches the disk.
class PageFiles {
 public:
  static constexpr std::size_t kMaxBytes = std::size_t{64} * 1024 * 1024;  // of them all
  static constexpr std::size_t kMaxFiles = 4000;
  static constexpr std::string_view kIndex = "/index.html";

  struct File {
    std::string_view type;
    std::string plain;
    std::string gzipped;  // may be empty
    bool never_changes = false;
  };

  // Beside this program in a checkout, or where the package of this name puts it.
  static std::optional<std::filesystem::path> usual_folder(std::string_view package);
  static base::Result<PageFiles> read(const std::filesystem::path& folder);

  // A digest of the content, which names the folder of all that never changes.
  const std::string& digest() const { return digest_; }
  const File* find(std::string_view path) const;

 private:
  std::string digest_;
  std::map<std::string, File, std::less<>> files_;
};

}  // namespace server::web
