#include "common/base/invariant.hpp"

#include <filesystem>
#include <stdexcept>

#include <fmt/format.h>

namespace base {

void broken_invariant(std::source_location where) {
  throw std::logic_error(fmt::format("an invariant is broken, at {}:{}",
                                     std::filesystem::path(where.file_name()).filename().string(),
                                     where.line()));
}

}  // namespace base
