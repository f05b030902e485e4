#include "common/games/invaders/text/take_back_text.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace invaders {
namespace {

using enum SeenEvent::Kind;

constexpr std::size_t kMostNamed = 6;

std::string some_of(std::vector<std::string> names) {
  if (names.size() > kMostNamed) {
    names[kMostNamed - 1] = tr("{} more", names.size() - kMostNamed + 1);
    names.resize(kMostNamed);
  }
  return base::every_one_of(names);
}

std::string undoing_text(const CardSet& set, Side asker, std::span<const SeenEvent> undone) {
  const SeenEvent first =
      undone.empty() || undone.front().side != asker ? SeenEvent{} : undone.front();
  if (first.kind == Played && first.card) {
    return tr("It undoes playing {}, and all that followed.", set[*first.card].label);
  }
  if ((first.kind == Used && first.card) || first.strategy) {
    return tr("It undoes using {}, and all that followed.",
              first.strategy ? kStrategyLabels[*first.strategy] : set[*first.card].label);
  }
  return first.kind == PlotActionTaken ? tr("It undoes the plot action, and all that followed.")
                                       : tr("It undoes their last move, and all that followed.");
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
  if (drawn[asker] > 0) {
    seen.push_back(tr_n("{} card that they drew", "{} cards that they drew", drawn[asker]));
  }
  if (!from_your_hand.empty()) seen.push_back(tr("{} from your hand", some_of(from_your_hand)));
  for (const Side side : kSides) {
    if (drained[side].empty()) continue;
    const std::string cards = some_of(drained[side]);
    seen.push_back(side == asker ? tr("{} on top of their deck", cards)
                                 : tr("{} on top of your deck", cards));
  }
  if (!heroes.empty()) seen.push_back(tr("{} as the next hero", some_of(heroes)));

  std::string text = undoing_text(set, asker, undone) + " ";
  text += seen.empty() ? tr("They have seen no hidden card since.")
                       : tr("They have seen: {}.", fmt::format("{}", fmt::join(seen, "; ")));
  if (const int own = drawn[enemy_of(asker)]; own > 0) {
    text +=
        " " + tr_n("You would put back {} drawn card.", "You would put back {} drawn cards.", own);
  }
  return text;
}

}  // namespace invaders
