#include "server/table/unique_name.hpp"

#include "common/wire/protocol.hpp"

namespace server {

std::string unique_name(const std::string& name,
                        const std::function<bool(const std::string& look)>& is_taken,
                        std::size_t first_number) {
  std::string unique = name;
  for (std::size_t number = first_number; is_taken(base::look_of(unique)); ++number) {
    const std::string suffix = fmt::format(" ({})", number);
    unique = base::excerpt(name, wire::kMaxNameLength - suffix.size()) + suffix;
  }
  return unique;
}

}  // namespace server
