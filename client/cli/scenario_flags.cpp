#include "client/cli/scenario_flags.hpp"

#include <charconv>

#include "common/base/text.hpp"

namespace cli {
namespace {

// The least, if none was given.
base::Result<int> number_in(std::string_view flag, std::string_view word, int least, int most) {
  if (word.empty()) return least;
  int number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  if (error == std::errc() && end == word.end() && number >= least && number <= most) return number;
  return base::failure("{}: '{}' is not a number from {} to {}", flag, base::printable(word), least,
                       most);
}

}  // namespace

base::Result<void> ScenarioFlags::refuse_any() const {
  if (scenario.empty() && players.empty() && teams.empty()) return {};
  return base::failure("--scenario, --players and --teams are for --game mars or aliens");
}

base::Result<mars::Setup> ScenarioFlags::for_mars() const {
  const base::Result<int> number = number_in("--scenario", scenario, 1, mars::kScenarioCount);
  if (!number) return std::unexpected(number.error());
  const base::Result<int> seats = number_in("--players", players, 2, 4);
  if (!seats) return std::unexpected(seats.error());

  mars::Setup setup{.scenario = static_cast<mars::ScenarioId>(*number)};
  setup.teams[mars::Side::Humans] = *seats > 2;
  setup.teams[mars::Side::Martians] = *seats > 3;
  for (const mars::Side side : teams) setup.teams[side] = true;
  return setup;
}

base::Result<std::vector<aliens::Setup>> ScenarioFlags::for_aliens(
    const aliens::Aliens& game) const {
  if (!teams.empty()) return base::failure("--teams is for --game mars");
  std::optional<aliens::MissionId> mission;
  if (scenario != kCampaign) {
    const base::Result<int> number =
        number_in("--scenario", scenario, 1, game.content().mission_ids().count());
    if (!number) return base::failure("{}, nor '{}'", number.error(), kCampaign);
    mission = static_cast<aliens::MissionId>(*number);
  }
  constexpr int kMost = aliens::kMaxPlayers;
  const bool sweeps = players == kEveryCount;
  const base::Result<int> fewest = sweeps ? 1 : number_in("--players", players, 1, kMost);
  if (!fewest) return std::unexpected(fewest.error());

  std::vector<aliens::Setup> setups;
  for (int seats = *fewest; seats <= (sweeps ? kMost : *fewest); ++seats) {
    setups.push_back({.players = aliens::small(seats), .mission = mission});
    const base::Result<void> allowed = game.check_setup(setups.back());
    if (!allowed) return std::unexpected(allowed.error());
  }
  return setups;
}

}  // namespace cli
