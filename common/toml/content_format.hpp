#pragma once

#include <filesystem>
#include <memory>

#include "common/base/encoding.hpp"
#include "common/platform/files.hpp"
#include "common/toml/reader.hpp"

namespace toml_reader {

// How one game's content is read. The Content keeps its whole text in `source`, to be passed on.
template <class Content>
struct ContentFormat {
  using Shared = std::shared_ptr<const Content>;

  Original bundled;
  std::size_t max_bytes = 0;
  void (*read)(Fields& file, Content& content) = nullptr;

  // A failure has one line for each mistake, as "ORIGIN:LINE: cause".
  base::Result<Shared> load(std::string_view toml, std::string_view origin) const {
    const std::string utf8 = base::to_utf8(toml);
    if (utf8.size() > max_bytes)
      return base::failure("{} is larger than the limit of {} bytes", origin, max_bytes);
    auto content = std::make_shared<Content>();
    base::Result<std::string> whole =
        read_extending(bundled, utf8, origin, [&](Fields& file) { read(file, *content); });
    if (!whole) return std::unexpected(whole.error());
    // Others will have only the whole text, so it is held to the same limits.
    if (*whole != utf8) return load(*whole, fmt::format("{}, written out in full", origin));
    content->source = std::move(*whole);
    return content;
  }

  base::Result<Shared> load_file(const std::filesystem::path& path) const {
    const base::Result<std::string> bytes = platform::read_file(path, max_bytes);
    if (!bytes) return std::unexpected(bytes.error());
    return load(*bytes, path.string());
  }
};

}  // namespace toml_reader
