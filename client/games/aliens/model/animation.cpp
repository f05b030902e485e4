#include "client/games/aliens/model/animation.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "common/games/aliens/rules/following.hpp"

namespace client {
namespace {

using namespace aliens;
using namespace std::chrono_literals;
using enum Event::Kind;

// At the normal pace, and for each step of a move. A player needs less time to follow their own
// doing. What takes none gets no clip.
std::chrono::milliseconds length_of(const Event& event, bool is_own) {
  switch (event.kind) {
    case Stepped: return is_own ? 70ms : 120ms;
    case EnemyStepped: return 130ms;
    case Activated:
    case Aimed:
    case Rested:
    case Drew:
    case Recycled:
    case Equipped:
    case AbilityUsed:
    case SentryPlaced: return is_own ? 0ms : 380ms;
    case Exhausted: return 140ms;
    case EnemyArrived:
    case Fired:
    case Struck:
    case Wounded:
    case Slain:
    case Spotted: return 380ms;
    case RoundBegan:
    case Exited:
    case PropUsed:
    case DoorSealed:
    case VentSealed:
    case DoorBroken:
    case VentBroken:
    case TunnelOpened:
    case StoodUp:
    case Stunned:
    case Grew:
    case Shaken:
    case Hastened:
    case Frenzied:
    case BlipsRolled: return 600ms;
    case Rolled:
    case RollChanged:
    case Battered:
    case SentryFired:
    case Revealed:
    case KnockedDown: return 850ms;
    case Played: return is_own ? 0ms : 1300ms;
    case Benched:
    case Killed:
    case Captured:
    case Facehugged:
    case QuarryFound:
    case TimeCame:
    case MissionEnded:
    case TrackerDrawn: return 1300ms;
    case HazardFired: return 2000ms;
    case MissionBegan: return 6000ms;  // to read the debriefing of the one before
    default: return 0ms;
  }
}

// The aliens still take their phase once the last character has left, but it can change little.
bool is_deserted(const Field& field) {
  return field.phase > Phase::Marines && field.phase < Phase::Debrief &&
         std::ranges::none_of(field.members, &Member::is_on_board);
}

bool is_a_step(const Event& event) { return event.kind == Stepped || event.kind == EnemyStepped; }

bool continues(const Event& step, const Event& next) {
  return is_a_step(step) && next.kind == step.kind && next.character == step.character &&
         next.enemy == step.enemy;
}

// Takes one event off the front, or all the steps of one move.
AliensClip take_clip(const Content& content, const Field& field, std::size_t lines,
                     std::span<const Event>& events) {
  AliensClip clip{.before = field, .after = field, .log_lines = lines};
  const Event& first = events.front();
  if (first.kind == Stepped) clip.path = {field[first.character].square};
  if (first.kind == EnemyStepped) clip.path = {field[first.enemy].square};
  do {
    clip.happened = events.front();
    events = events.subspan(1);
    aliens::follow(content, clip.after, clip.happened);
    if (narrate(content, clip.after, clip.happened)) ++clip.log_lines;
    if (is_a_step(clip.happened)) clip.path.push_back(clip.happened.square);
  } while (!events.empty() && continues(clip.happened, events.front()));
  return clip;
}

}  // namespace

void AliensAnimation::follow(const AliensModel& table) {
  auto news = take_news(table, latest_, table.field());
  if (!news) return;
  auto& [field, lines] = *news;
  const bool is_own = std::exchange(was_asked_, table.view.is_asked());
  if (!field) return;

  const bool was_debriefed = is_own && field->phase == Phase::Debrief;
  for (std::span<const Event> events = table.latest_events; !events.empty();) {
    AliensClip clip = take_clip(table.content(), *field, lines, events);
    field = clip.after;
    const std::size_t lines_before = std::exchange(lines, clip.log_lines);
    const int steps = std::max(1, static_cast<int>(clip.path.size()) - 1);
    const std::chrono::milliseconds length = steps * length_of(clip.happened, is_own);
    if (length == 0ms || (is_deserted(clip.before) && is_deserted(clip.after))) continue;
    if (clip.happened.kind == MissionBegan) {
      if (was_debriefed || clip.before.phase != Phase::Debrief) continue;
      clip.after = clip.before;
      clip.log_lines = lines_before;
    }
    clip.log_lines = std::min(clip.log_lines, table.log.size());
    if (clip.log_lines > 0) clip.caption = table.log[clip.log_lines - 1].text;
    add(std::move(clip), length);
  }
}

}  // namespace client
