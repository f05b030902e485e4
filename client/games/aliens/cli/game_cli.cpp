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

// Whether the flag has its other value, and not its usual one.
base::Result<bool> is_chosen(const GameFlags& flags, std::string_view flag, std::string_view usual,
                             std::string_view other) {
  const std::string value = flags.value(flag);
  if (!flags.has(flag) || value == usual || value == other) return value == other;
  return base::failure("{} takes {} or {}", flag, usual, other);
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
  const base::Result<bool> asks_ties = is_chosen(flags, "--ties", "auto", "ask");
  if (!asks_ties) return std::unexpected(asks_ties.error());
  const base::Result<bool> is_gentle = is_chosen(flags, "--hive", "full", "gentle");
  if (!is_gentle) return std::unexpected(is_gentle.error());
  std::vector<aliens::Setup> setups;
  for (int seats = *fewest; seats <= (sweeps ? kMost : *fewest); ++seats) {
    setups.push_back({.players = aliens::small(seats),
                      .mission = mission,
                      .asks_ties = *asks_ties,
                      .is_gentle = *is_gentle});
    const base::Result<void> allowed = game.check_setup(setups.back());
    if (!allowed) return std::unexpected(allowed.error());
  }
  return setups;
}

GameCli aliens_cli() {
  const GameFlag scenario{"--scenario", "N", "a mission from 1 to 9, or campaign [1]"};
  const GameFlag hive{"--hive", "SIZE", "full, or gentle: fewer aliens, as in the campaign [full]"};
  const GameFlag ties{"--ties", "HOW", "auto, or ask: the leader settles the aliens' ties [auto]"};
  return {.host_flags = {scenario, {"--players", "N", "1 to 6 [1]"}, hive, ties},
          .sim_flags = {scenario, {"--players", "N", "1 to 6, or all [1]"}, hive, ties},
          .set_up = hosting_with_content(set_up_aliens),
          .sim = with_content(sim_aliens),
          .list_cards = with_content(list_aliens_cards),
          .check_cards = with_content(check_aliens_cards),
          .text_player = make_text_player<AliensPlayer>};
}

}  // namespace cli
