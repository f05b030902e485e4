#include "client/games/aliens/ui/sounds.hpp"

namespace ui::aliens_table {

using namespace aliens;

std::optional<Sound> sound_of(const Event& event) {
  using enum Happened;
  switch (event.kind) {
    case Drew:
    case Revealed:
    case Recycled: return Sound::Draw;
    case Exhausted: return Sound::Discard;
    case Rolled:
    case Battered:
    case BlipsRolled: return Sound::Dice;
    case Stepped: return Sound::Boots;
    case EnemyStepped: return Sound::Claws;
    case Spotted:
    case Struck: return Sound::Hiss;
    case Played:
    case Equipped:
    case PropUsed: return Sound::Play;
    case DoorSealed:
    case VentSealed: return Sound::Sizzle;
    case Fired:
    case SentryFired: return Sound::PulseRifle;
    case EnemyArrived:
    case TrackerDrawn: return Sound::Ping;
    case QuarryFound: return Sound::Plot;
    case DoorBroken:
    case VentBroken:
    case TunnelOpened:
    case KnockedDown: return Sound::Clang;
    case HazardFired: return Sound::Cancel;
    case Slain: return Sound::Screech;
    case Killed:
    case Captured: return Sound::HeroFalls;
    case RoundBegan: return Sound::YourTurn;
    default: return std::nullopt;
  }
}

}  // namespace ui::aliens_table
