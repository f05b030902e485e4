#include "client/cli/text_player.hpp"

#include <charconv>

namespace cli {

std::optional<game::OptionIndex> option_numbered(std::string_view word, std::size_t offered) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size() || number < 1 || number > offered) {
    return std::nullopt;
  }
  return game::OptionIndex{number - 1};
}

}  // namespace cli
