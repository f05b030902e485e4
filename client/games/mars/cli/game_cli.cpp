#include "client/games/mars/cli/game_cli.hpp"

#include <fmt/ranges.h>

#include "client/games/mars/cli/commands.hpp"
#include "client/games/mars/cli/player.hpp"
#include "common/games/mars/wire/codec.hpp"

namespace cli {

namespace {

base::Result<void> set_up_mars(const mars::Mars& /*game*/, client::HostRequest& request,
                               const HostFlags& flags, const SeatFlags& /*seat*/) {
  const base::Result<mars::Setup> setup = mars_setup(flags.of_game);
  if (!setup) return std::unexpected(setup.error());
  request.settings.setup = wire::MarsCodec::encode(*setup);
  return {};
}

}  // namespace

base::Result<mars::Setup> mars_setup(const GameFlags& flags) {
  const base::Result<int> number = flags.number("--scenario", 1, mars::kScenarioCount, 1);
  if (!number) return std::unexpected(number.error());
  const base::Result<int> seats = flags.number("--players", 2, 4, 2);
  if (!seats) return std::unexpected(seats.error());
  if (flags.has("--players") && flags.has("--teams"))
    return base::failure("--teams excludes --players");

  mars::Setup setup{.scenario = static_cast<mars::ScenarioId>(*number)};
  setup.teams[mars::Side::Humans] = *seats > 2;
  setup.teams[mars::Side::Martians] = *seats > 3;
  for (const std::string& code : flags.values("--teams")) {
    const std::optional<mars::Side> side = mars::kSideCodes.find(code);
    if (!side)
      return base::failure("--teams takes one or both of: {}", fmt::join(mars::kSideCodes, ", "));
    setup.teams[*side] = true;
  }
  return setup;
}

GameCli mars_cli() {
  const std::vector<GameFlag> flags{{"--scenario", "N", "1 to 10 [1]"},
                                    {"--players", "N", "2 to 4; a third joins the Humans [2]"},
                                    {.name = "--teams",
                                     .value_name = "SIDES",
                                     .help = "the sides that have two players, as martians,humans",
                                     .most_values = 2,
                                     .is_list = true}};
  return {.host_flags = flags,
          .sim_flags = flags,
          .set_up = hosting_with_content(set_up_mars),
          .sim = with_content(sim_mars),
          .list_cards = with_content(list_mars_cards),
          .check_cards = with_content(check_mars_cards),
          .text_player = make_text_player<MarsPlayer>};
}

}  // namespace cli
