#include "server/table/unique_name.hpp"

#include <unordered_set>

#include "common/wire/protocol.hpp"

namespace server {

std::string unique_name(const std::string& name, std::span<const std::string_view> taken) {
  std::unordered_set<std::string> looks;
  for (const std::string_view each : taken) looks.insert(base::look_of(each));
  std::string unique = name;
  for (int number = 2; looks.contains(base::look_of(unique)); ++number) {
    const std::string suffix = fmt::format(" ({})", number);
    unique = base::excerpt(name, wire::kMaxNameLength - suffix.size()) + suffix;
  }
  return unique;
}

}  // namespace server
