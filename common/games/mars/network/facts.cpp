#include "common/games/mars/network/facts.hpp"

#include <algorithm>
#include <cmath>

#include "common/games/mars/bot/worth.hpp"

namespace mars {
namespace {

constexpr int kValues = 16;
constexpr int kRoles = std::to_underlying(Role::Vital) + 1;
constexpr int kThemes = std::to_underlying(Theme::Conquest) + 1;
constexpr Fact kFirstAmount = Fact::OwnPoints;
constexpr Fact kFirstBySide = Fact::Points;
constexpr Fact kFirstByRole = Fact::FigurePoints;
constexpr int kFacts = std::to_underlying(Fact::FigureStepsLeft) + 1;

// Each fact has a block of inputs for each side and role that it tells apart.
constexpr auto kFirstBlocks = [] {
  std::array<int, kFacts + 1> firsts{};
  for (std::size_t index = 0; index < kFacts; ++index) {
    const auto fact = static_cast<Fact>(index);
    firsts[index + 1] =
        firsts[index] + (fact >= kFirstBySide ? 2 : 1) * (fact >= kFirstByRole ? kRoles : 1);
  }
  return firsts;
}();
constexpr int kInputs = kFirstBlocks.back() * kValues;

}  // namespace

Role role_of(const Position& position, FigureId figure) {
  constexpr float kVitalBounty = 3 * kVictoryPoint;
  const Profile& profile = position.profile(figure);
  if (position.field.loot_carrier == figure || bounty_on(position, figure) >= kVitalBounty) {
    return Role::Vital;
  }
  if (profile.rank == Rank::Hero) return Role::Hero;
  return profile.skills.count() > 1 ? Role::Specialist : Role::Soldier;
}

Theme theme_of(const Position& position) {
  const Scenario& scenario = position.scenario;
  if (scenario.conquest) return Theme::Conquest;
  if (scenario.reserve) return Theme::Reserve;
  if (scenario.loot) return Theme::Loot;
  if (scenario.uplink) return Theme::Uplink;
  if (scenario.is_chaos) return Theme::Chaos;
  if (!scenario.leavers.empty()) {
    const bool are_heroes = position.content[scenario.leavers.front()].rank == Rank::Hero;
    return are_heroes ? Theme::HeroesLeave : Theme::SoldiersLeave;
  }
  if (scenario.longest_range) return Theme::Night;
  const bool has_reinforcements =
      std::ranges::any_of(scenario.forces, [](const Force& force) { return force.round > 0; });
  return has_reinforcements ? Theme::Reinforcements : Theme::Skirmish;
}

learning::Head policy_head(Theme theme, Side side) {
  return static_cast<learning::Head>(kThemes * (1 + std::to_underlying(side)) +
                                     std::to_underlying(theme));
}

learning::Head value_head(Theme theme) { return learning::Head{std::to_underlying(theme)}; }

void Facts::add(Fact fact, int value, Side side, Role role) {
  const int block = kFirstBlocks[std::to_underlying(fact)] + std::to_underlying(side) +
                    2 * std::to_underlying(role);
  inputs_.push_back(
      static_cast<learning::Input>(block * kValues + std::clamp(value, 0, kValues - 1)));
}

int Facts::level(float amount, float unit) {
  return static_cast<int>(std::sqrt(std::clamp<float>(amount / unit, 0, kValues * kValues)));
}

int Facts::signed_level(float amount, float unit) {
  return kValues / 2 + level(amount, unit) - level(-amount, unit);
}

learning::Shape network_shape() { return {kInputs, 3 * kThemes}; }

std::size_t named_features() {
  return static_cast<std::size_t>(kFirstBlocks[std::to_underlying(kFirstAmount)]) * kValues;
}

// An amount has a share of each smaller one's feature, so that neighbours learn together.
const learning::InputTable& input_table() {
  static const learning::InputTable table = [] {
    learning::InputTable made;
    std::vector<learning::Term> terms;
    for (std::uint16_t input = 0; input < kInputs; ++input) {
      const bool is_a_name = input < named_features();
      if (is_a_name || input % kValues == 0) terms.clear();
      terms.push_back({learning::Feature{input},
                       static_cast<std::int16_t>(learning::Term::kWhole / (is_a_name ? 1 : 4))});
      made.add(terms);
    }
    return made;
  }();
  return table;
}

}  // namespace mars
