#include "client/cli/text_player.hpp"

#include "common/base/numbers.hpp"

namespace cli {

std::optional<game::OptionIndex> option_numbered(std::string_view word, std::size_t offered) {
  const std::uint32_t number = base::parse_number<std::uint32_t>(word).value_or(0);
  if (number < 1 || number > offered) {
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
