#include "client/games/mars/ui/sounds.hpp"

namespace ui::mars_table {

using namespace mars;

std::optional<Sound> sound_of(const SeenEvent& event, std::optional<Side> viewer) {
  using enum SeenEvent::Kind;
  switch (event.kind) {
    case Drew: return Sound::Draw;
    case Discarded: return Sound::Discard;
    case Rolled:
    case NerveRolled: return Sound::Dice;
    case Moved:
    case Deployed:
    case PieceMoved: return Sound::Place;
    case Played:
    case Laid: return Sound::Play;
    case Unharmed:
    case Saved: return Sound::Hold;
    case Shot: return event.side == Side::Martians ? Sound::RayGun : Sound::Rifle;
    case Covered: return Sound::Rifle;
    case Attacked: return Sound::Punch;
    case Scored:
    case ZoneTaken:
    case CounterCollected: return Sound::Token;
    case Oriented:
    case Triggered:
    case EventDrawn: return Sound::Theremin;
    case Struck:
    case Collapsed: return Sound::Blast;
    case Killed: return event.side == Side::Martians ? Sound::HelmetBursts : Sound::Sizzle;
    case TurnBegan: return event.side == viewer ? std::optional(Sound::YourTurn) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace ui::mars_table
