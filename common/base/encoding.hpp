#pragma once

#include <string>
#include <string_view>

namespace base {

// A text file's bytes as UTF-8, whether it was saved as UTF-8, UTF-16 or Windows-1252.
std::string to_utf8(std::string_view bytes);

}  // namespace base
