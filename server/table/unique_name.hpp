#pragma once

#include <span>
#include <string>
#include <string_view>

namespace server {

// The name itself, or else such as "Player (2)", so that it does not look like any that is taken.
std::string unique_name(const std::string& name, std::span<const std::string_view> taken);

}  // namespace server
