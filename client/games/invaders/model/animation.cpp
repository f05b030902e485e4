#include "client/games/invaders/model/animation.hpp"

#include "common/games/invaders/rules/following.hpp"

namespace client {
namespace {

using namespace invaders;
using namespace std::chrono_literals;
using enum SeenEvent::Kind;

// At the normal pace. A player needs less time to follow their own moves.
std::chrono::milliseconds length_of(const CardSet& set, const Clip& clip) {
  const SeenEvent& event = clip.event();
  const bool own = event.side == clip.after.viewer;
  switch (event.kind) {
    case Drew:
    case Drained:
    case Discarded: return std::min(1000ms, 320ms + 70ms * std::ssize(clip.events));
    case Played: return own ? 200ms : 1200ms;
    case Activated: return own ? 300ms : 1400ms;
    case Used: return own ? 200ms : 900ms;
    case Triggered: return own ? 400ms : 800ms;
    case Destroyed:
    case Sacrificed: return event.card && set[*event.card].is_hero() ? 1200ms : 700ms;
    case Attacked:
      if (event.amount > event.total) return 850ms;
      return event.amount == 0 ? 0ms : 550ms;
    case Cancelled:
    case HeroRevealed:
    case AttackCalledOff:
    case AttackSkipped:
    case Blocked:
    case CheckFailed: return 900ms;
    case Entered:
    case Moved:
    case Targeted:
    case OpsChanged:
    case HeroReadied:
    case PlotActionTaken: return 380ms;
    default: return 600ms;
  }
}

}  // namespace

void Animation::follow(const InvadersModel& table) {
  auto news = take_news(table, latest_, table.view);
  if (!news || !news->before) return;
  auto& [view, lines] = *news;

  const CardSet& set = table.cards();
  for (std::span<const SeenEvent> events = table.latest_events; !events.empty();) {
    const std::span<const SeenEvent> run = first_run(events);
    events = events.subspan(run.size());
    if (is_blocked_at_once(run.front(), events)) continue;
    Clip clip{.events = {run.begin(), run.end()}, .before = *view};
    for (const SeenEvent& event : run) invaders::follow(set, *view, event);
    clip.after = *view;
    for (LogLine& line : narrate(set, run)) {
      clip.caption = std::move(line.text);
      ++lines;
    }
    clip.log_lines = lines;
    const std::chrono::milliseconds length = length_of(set, clip);
    add(std::move(clip), length);
  }
}

bool Animation::has_news() const {
  return std::ranges::any_of(waiting(), [](const Clip& clip) {
    const SeenEvent& event = clip.event();
    const bool own = event.side == clip.after.viewer;
    if (clip.after.board.turn.side != clip.after.viewer) return true;
    switch (event.kind) {
      case TurnBegan:
      case Drew:
      case Cancelled: return true;
      case Played:
      case Activated:
      case Prevented:
      case Entered: return !own;
      default: return false;
    }
  });
}

}  // namespace client
