#include "common/invaders/text/take_back_text.hpp"

#include <vector>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/invaders/text/names.hpp"

namespace invaders {
namespace {

using enum SeenEvent::Kind;
using fmt::format;

constexpr std::size_t kMostNamed = 6;

std::string some_of(std::vector<std::string> names) {
  if (names.size() > kMostNamed) {
    names[kMostNamed - 1] = format("{} more", names.size() - kMostNamed + 1);
    names.resize(kMostNamed);
  }
  return base::listed(names, "and");
}

std::string move_text(const CardSet& set, Side asker, std::span<const SeenEvent> undone) {
  if (undone.empty() || undone.front().side != asker) return "their last move";
  const SeenEvent& first = undone.front();
  if (first.kind == Played && first.card) return "playing " + set[*first.card].label;
  if (first.kind == Used && first.card) return "using " + set[*first.card].label;
  if (first.strategy) return format("using {}", kStrategyLabels[*first.strategy]);
  return first.kind == PlotActionTaken ? "the plot action" : "their last move";
}

}  // namespace

std::string take_back_warning(const CardSet& set, Side asker, std::span<const SeenEvent> undone) {
  std::vector<std::string> from_your_hand;
  PerSide<std::vector<std::string>> drained;
  std::vector<std::string> heroes;
  PerSide<int> drawn;
  for (const SeenEvent& event : undone) {
    if (event.kind == Drew) ++drawn[event.side];
    if (!event.card) continue;
    const std::string& label = set[*event.card].label;
    if (event.kind == Drained) drained[event.side].push_back(label);
    if (event.kind == HeroRevealed) heroes.push_back(label);
    if ((event.kind == Played || event.kind == Discarded) && event.side != asker) {
      from_your_hand.push_back(label);
    }
  }

  std::vector<std::string> seen;
  if (drawn[asker] > 0) seen.push_back(base::counted(drawn[asker], "card") + " that they drew");
  if (!from_your_hand.empty()) seen.push_back(some_of(from_your_hand) + " from your hand");
  for (const Side side : kSides) {
    if (drained[side].empty()) continue;
    seen.push_back(
        format("{} on top of {} deck", some_of(drained[side]), side == asker ? "their" : "your"));
  }
  if (!heroes.empty()) seen.push_back(some_of(heroes) + " as the next hero");

  std::string text = format("It undoes {}, and all that followed. ", move_text(set, asker, undone));
  text += seen.empty() ? "They have seen no hidden card since."
                       : format("They have seen: {}.", fmt::join(seen, "; "));
  if (const int own = drawn[enemy_of(asker)]; own > 0) {
    text += format(" You would put back {}.", base::counted(own, "drawn card"));
  }
  return text;
}

}  // namespace invaders
