#include "common/games/aliens/bot/shortlist.hpp"

#include <ranges>

#include "common/games/aliens/bot/judge.hpp"
#include "common/games/aliens/bot/planning.hpp"

namespace aliens {
namespace {

constexpr std::size_t kLongestShortlist = 4;
constexpr float kWinsForACharacter = 0.2F;
constexpr float kMisjudgement = 0.25F;  // at most, either way

struct Appraised {
  Option option;
  float gain = 0;
};

std::vector<Appraised> appraise(const Position& position) {
  if (!position.flow.asking) return {};
  const Options options = decision(position).options;
  Judge judge(position, *position.flow.asking);
  std::vector<Appraised> all;
  all.reserve(options.size());
  // Done comes last, and should win ties.
  for (const Option option : std::views::reverse(options)) {
    if (const std::optional<float> gain = judge.gain(option)) all.push_back({option, *gain});
  }
  return all;
}

}  // namespace

Shortlist shortlist(const Position& position) {
  std::vector<Appraised> left = appraise(position);
  Shortlist list;
  float best = 0;
  while (!left.empty() && list.size() < kLongestShortlist) {
    const auto next = std::ranges::max_element(left, {}, &Appraised::gain);
    if (list.empty()) best = next->gain;
    list.push_back({next->option, kWinsForACharacter * (best - next->gain)});
    left.erase(next);
  }
  return list;
}

Option thorough_choice(const Position& position) {
  const Decision open = decision(position);
  if (open.prompt != Prompt::Prepare) return shortlist(position).front().option;
  return std::ranges::max(open.options, {}, [&](Option option) {
    if (option.kind() == Do::Equip) return gain_of_issue(position, option);
    return option == Do::Done ? 0.0F : -1.0F;
  });
}

Option careless_choice(const Position& position, game::Random& random) {
  constexpr int kShades = 100;
  std::vector<Appraised> all = appraise(position);
  // One whim for each kind of answer, or moves would win by their number.
  base::EnumArray<Do, float, std::to_underlying(Do::Embark) + 1> whims;
  for (float& whim : whims.values) {
    whim = kMisjudgement * (static_cast<float>(random.below(2 * kShades + 1)) / kShades - 1);
  }
  return std::ranges::max(all, {},
                          [&](Appraised each) { return each.gain + whims[each.option.kind()]; })
      .option;
}

}  // namespace aliens
