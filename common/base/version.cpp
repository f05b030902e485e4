#include "common/base/version.hpp"

namespace base {

std::string_view version() { return INVADERS_VERSION; }

}  // namespace base
