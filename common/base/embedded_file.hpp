#pragma once

#include <span>
#include <string_view>

namespace base {

// A file linked into the program by embed_files() in CMake.
struct EmbeddedFile {
  std::string_view name;  // without folder or extension
  std::string_view bytes;
};

}  // namespace base
