#include "client/games/mars/model/animation.hpp"

#include <algorithm>
#include <utility>

#include "common/games/mars/rules/following.hpp"

namespace client {
namespace {

using namespace mars;
using namespace std::chrono_literals;
using enum SeenEvent::Kind;

// At the normal pace. A player needs less time to follow their own moves.
std::chrono::milliseconds length_of(const SeenEvent& event, bool is_own) {
  const auto dice = 450ms + 250ms * std::min<int>(4, static_cast<int>(event.roll.faces.size()) -
                                                         event.roll.pool.dice);
  switch (event.kind) {
    case RoundEnded:
    case Activated:
    case Dismissed:
    case Reserved:
    case PointsLapsed:
    case EventSkipped: return 0ms;
    case Deployed:
    case CounterLaid:
    case Summoned:
    case Drew:
    case Discarded: return is_own ? 40ms : 110ms;
    case Moved:
    case TurnBegan: return is_own ? 160ms : 340ms;
    case Shot:
    case Attacked:
    case Scattered: return 400ms;
    case Rolled:
    case NerveRolled:
    case Tinkered: return 250ms + dice;
    case Struck: return 700ms + dice;
    case Played:
    case Laid:
    case Triggered: return is_own ? 300ms : 1500ms;
    case EventDrawn: return 2400ms;
    default: return 650ms;
  }
}

}  // namespace

void MarsAnimation::follow(const MarsModel& table) {
  auto news = take_news(table, latest_, table.field());
  if (!news) return;
  auto& [field, lines] = *news;
  if (!field) {
    attack_.clear();
    return;
  }
  for (const SeenEvent& event : table.latest_events) {
    follow_attack(event);
    MarsClip clip{.happened = event, .before = *field, .attack = attack_};
    mars::follow(table.content(), *field, event);
    clip.after = *field;
    if (std::optional<LogLine> line = narrate(table.content(), *field, event)) {
      clip.caption = std::move(line->text);
      ++lines;
    }
    clip.log_lines = lines;
    add(std::move(clip), length_of(event, event.side == table.view.side()));
  }
}

// Only the latest two rolls are kept after the attack itself: the attacker's, and one in reply.
void MarsAnimation::follow_attack(const SeenEvent& event) {
  switch (event.kind) {
    case Shot:
    case Attacked:
    case Struck:
    case NerveRolled:
    case Tinkered: attack_ = {event}; break;
    case Rolled:
      if (attack_.size() > (attack_.empty() || attack_[0].kind == Struck ? 1U : 2U)) {
        attack_.pop_back();
      }
      attack_.push_back(event);
      break;
    case Played:
    case Unharmed:
    case Saved:
    case Killed:
    case Reserved:
    case Rattled:
    case Frozen: break;
    default: attack_.clear(); break;
  }
}

}  // namespace client
