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

bool TextPlayer::look_up(const client::MatchModel& table, std::string_view line) {
  const std::optional<std::string> reply = reply_to(table, line);
  out_ << reply.value_or("") << std::flush;
  return reply.has_value();
}

}  // namespace cli
