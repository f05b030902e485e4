#include "client/games/aliens/cli/game_cli.hpp"

#include "client/games/aliens/cli/commands.hpp"
#include "client/games/aliens/cli/player.hpp"
#include "common/games/aliens/wire/codec.hpp"

namespace cli {

namespace {

base::Result<void> set_up_aliens(const aliens::Aliens& game, client::HostRequest& request,
                                 const HostFlags& flags, const SeatFlags& /*seat*/) {
  const base::Result<std::vector<aliens::Setup>> setups = aliens_setups(game, flags.of_game);
  if (!setups) return std::unexpected(setups.error());
  if (setups->size() > 1) return base::failure("--players all is for sim");
  request.settings.setup = wire::AliensCodec::encode(setups->front());
  return {};
}

}  // namespace

base::Result<std::vector<aliens::Setup>> aliens_setups(const aliens::Aliens& game,
                                                       const GameFlags& flags) {
  std::optional<aliens::MissionId> mission;
  if (flags.value("--scenario") != kCampaign) {
    const base::Result<int> number =
        flags.number("--scenario", 1, game.content().mission_ids().count(), 1);
    if (!number) return base::failure("{}, nor '{}'", number.error(), kCampaign);
    mission = static_cast<aliens::MissionId>(*number);
  }

  constexpr int kMost = aliens::kMaxPlayers;
  const bool sweeps = flags.value("--players") == "all";
  const base::Result<int> fewest = sweeps ? 1 : flags.number("--players", 1, kMost, 1);
  if (!fewest) return std::unexpected(fewest.error());
  std::vector<aliens::Setup> setups;
  for (int seats = *fewest; seats <= (sweeps ? kMost : *fewest); ++seats) {
    setups.push_back({.players = aliens::small(seats), .mission = mission});
    const base::Result<void> allowed = game.check_setup(setups.back());
    if (!allowed) return std::unexpected(allowed.error());
  }
  return setups;
}

GameCli aliens_cli() {
  const GameFlag scenario{"--scenario", "N", "a mission from 1 to 9, or campaign [1]"};
  return {.host_flags = {scenario, {"--players", "N", "1 to 6 [1]"}},
          .sim_flags = {scenario, {"--players", "N", "1 to 6, or all [1]"}},
          .set_up = hosting_with_content(set_up_aliens),
          .sim = with_content(sim_aliens),
          .list_cards = with_content(list_aliens_cards),
          .check_cards = with_content(check_aliens_cards),
          .text_player = make_text_player<AliensPlayer>};
}

}  // namespace cli
