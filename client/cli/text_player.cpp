#include "client/cli/text_player.hpp"

#include <charconv>

#include "client/cli/aliens/player.hpp"
#include "client/cli/invaders/player.hpp"
#include "client/cli/mars/player.hpp"

namespace cli {

std::unique_ptr<TextPlayer> text_player_for(const client::Table& table, std::ostream& out,
                                            std::function<void()> wake) {
  if (table.as<client::MarsTable>() != nullptr) return std::make_unique<MarsPlayer>(out);
  if (table.as<client::AliensTable>() != nullptr) return std::make_unique<AliensPlayer>(out);
  return std::make_unique<InvadersPlayer>(out, std::move(wake));
}

std::optional<game::OptionIndex> option_numbered(std::string_view word, std::size_t offered) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  if (error != std::errc() || end != word.end() || number < 1 || number > offered) {
    return std::nullopt;
  }
  return game::OptionIndex{number - 1};
}

std::string numbered_hint(const std::string& hint, game::OptionIndex option) {
  return base::tr("{} (option {}).", hint, std::to_underlying(option) + 1);
}

}  // namespace cli
