#include "client/games/invaders/table/event_sounds.hpp"

namespace ui {
namespace {

std::optional<Sound> sound_of(const invaders::SeenEvent& event,
                              const client::InvadersModel& table) {
  using enum invaders::SeenEvent::Kind;
  switch (event.kind) {
    case TurnBegan:
      return event.side == table.view.viewer ? std::optional(Sound::YourTurn) : std::nullopt;
    case Drew:
    case Recycled:
    case HandShuffled: return Sound::Draw;
    case Discarded: return Sound::Discard;
    case Drained: return Sound::Drain;
    case Played:
    case Used:
    case Activated: return Sound::Play;
    case Entered:
    case Moved: return Sound::Place;
    case Cancelled: return Sound::Cancel;
    case Prevented: return Sound::Hold;
    case Destroyed:
    case Sacrificed:
      return event.card && table.cards()[*event.card].is_hero() ? Sound::HeroFalls : Sound::Destroy;
    case PowerChanged:
    case TokensChanged:
    case ZoneChanged:
    case OpsChanged: return Sound::Token;
    case PlotMoved: return Sound::Plot;
    case Attacked:
      if (event.amount > event.total) return Sound::Breach;
      return event.amount == 0 ? std::nullopt : std::optional(Sound::Hold);
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Sound> sound_of(std::span<const invaders::SeenEvent> events,
                              const client::InvadersModel& table) {
  std::optional<Sound> loudest;
  for (const invaders::SeenEvent& event : events)
    loudest = std::max(loudest, sound_of(event, table));
  return loudest;
}

}  // namespace ui
