#pragma once

#include <functional>
#include <string>

namespace server {

// The name itself, or else such as "Player (2)", so that it does not look like any that is taken.
// `is_taken` is given a base::look_of().
std::string unique_name(const std::string& name,
                        const std::function<bool(const std::string& look)>& is_taken,
                        std::size_t first_number = 2);

}  // namespace server
