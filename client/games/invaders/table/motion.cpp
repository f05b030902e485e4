#include <cmath>
#include <numbers>

#include "client/games/invaders/table/earth.hpp"
#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;
using enum SeenEvent::Kind;

constexpr std::size_t kMostInFlight = 8;
constexpr float kInABar = 0.3F;      // a card's scale as it leaves or reaches a pile
constexpr float kBeamLands = 0.25F;  // how far through their clips
constexpr float kStampLands = 0.2F;

// How far `along` is through the part of a clip between two moments.
float part(float along, float from, float to) {
  return std::clamp((along - from) / (to - from), 0.0F, 1.0F);
}
float eased(float along) { return along * along * (3 - 2 * along); }
float there_and_back(float along) { return std::sin(along * std::numbers::pi_v<float>); }

bool is_flight(SeenEvent::Kind kind) {
  return kind == Entered || kind == Moved || kind == Destroyed || kind == Sacrificed;
}

bool falls_as_a_hero(const TableFrame& frame) {
  const SeenEvent& event = frame.clip->event();
  return (event.kind == Destroyed || event.kind == Sacrificed) && event.card &&
         frame.cards()[*event.card].is_hero();
}

struct End {
  Point at;
  float scale = 1;
};

class Motion {
 public:
  explicit Motion(TableFrame& frame) : frame_(frame) {}

  void draw() {
    switch (event_.kind) {
      case Drew: stream(deck(), hand()); break;
      case Drained:
        stream(deck(), discards());
        pop(bar_.deck.moved(0, toward_the_table() * 44),
            signed_number(-static_cast<int>(beat_.events.size())), colour::kHarm);
        break;
      case Discarded: stream(hand(), discards()); break;
      case Recycled: stream(discards(), deck()); break;
      case HandShuffled: stream(hand(), deck()); break;
      case Played: announce(hand(), {places_.pending.centre(), 0.6F}); break;
      case HeroRevealed:
        spotlight({places_.heroes.centre(), 0.1F}, {places_.pending.centre(), 0.6F});
        break;
      case Activated:
        announce({bar_.strategies.centre(), 0.1F}, {bar_.strategies.centre(), 0.1F});
        break;
      case Used:
      case Triggered:
        announce({slot(beat_.after).centre(), 0.38F}, {slot(beat_.after).centre(), 0.38F});
        break;
      case Entered:
        fly(event_.card, {places_.pending.centre()}, {slot(beat_.after).centre()}, along_);
        break;
      case Moved:
        fly(event_.card, {slot(beat_.before).centre()}, {slot(beat_.after).centre()}, along_);
        break;
      case Destroyed:
      case Sacrificed: fall(); break;
      case Cancelled: cancel(); break;
      case Attacked: attack(); break;
      case Targeted: pop(slot(beat_.after), icon::kTarget, colour::kHarm); break;
      case Snatched: pop(slot(beat_.after), icon::kRocket, colour::kViolet); break;
      case HeroReadied: pop(slot(beat_.after), icon::kHero, colour::kHero); break;
      case PowerChanged: pop_change(slot(beat_.after), ""); break;
      case TokensChanged: pop_change(slot(beat_.after), icon::kToken); break;
      case ZoneChanged: pop_change(places_.front(event_.zone.value_or(Zone{})), ""); break;
      case OpsChanged: pop_change(Rect(bar_.strategies).cut_left(60), icon::kToken); break;
      case PlotMoved:
        pop_change(Rect::around(places_.plot_step(times(event_.total)), 0, 0).moved(0, 56), "");
        break;
      case PlotActionTaken: break;
      case TurnBegan: ribbon(colour_of(event_.side)); break;
      case Prevented:
      case AttackCalledOff:
      case AttackSkipped:
      case CheckFailed: ribbon(colour::kBlue); break;
      case Blocked: ribbon(colour::kSoft); break;
    }
  }

 private:
  bool is_near() const { return event_.side == frame_.near_side(); }
  float toward_the_table() const { return is_near() && !places_.is_compact ? -1 : 1; }
  static End stack_in(Rect place) { return {place.cut_left(48).centre(), kInABar}; }
  End deck() const { return stack_in(bar_.deck); }
  End discards() const { return stack_in(bar_.discards); }
  End hand() const {
    return is_near() ? End{places_.hand.centre(), 1.4F} : End{bar_.hand.centre(), kInABar};
  }

  Rect slot(const View& view) const {
    const Piece* piece = view.board.find(event_.piece);
    return piece == nullptr ? places_.pending : places_.piece(view.board, *piece);
  }

  void draw_card(std::optional<CardId> card, Point centre, Pose pose) {
    canvas_.posed(centre, pose, [&] {
      const Rect rect = Rect::around(centre, places_.slot_size);
      if (card) {
        draw_small_card(canvas_, rect, frame_.cards(), {.id = *card});
      } else {
        draw_card_back(canvas_, rect, event_.side);
      }
    });
  }

  // Between two piles a card swings out over the table, so that it can be seen.
  void fly(std::optional<CardId> card, End from, End to, float along) {
    if (is_calm_) {
      draw_card(card, to.at, {.scale = to.scale, .opacity = along});
      return;
    }
    const float swing = from.scale + to.scale < 1 ? there_and_back(along) : 0;
    Point at = between(from.at, to.at, eased(along));
    at.y += 130 * swing * toward_the_table();
    draw_card(card, at, {.scale = std::lerp(from.scale, to.scale, along) + 0.6F * swing});
  }

  void stream(End from, End to) {
    constexpr float kLag = 0.25F;
    if (is_calm_) return;
    const auto wanted =
        std::max(beat_.events.size(), static_cast<std::size_t>(std::max(0, event_.amount)));
    const std::size_t count = std::min(wanted, kMostInFlight);
    for (std::size_t index = 0; index < count; ++index) {
      const float along = along_ * (1 + kLag * times(count - 1)) - kLag * times(index);
      if (along <= 0 || along >= 1) continue;
      fly(index < beat_.events.size() ? beat_.events[index].card : std::nullopt, from, to, along);
    }
  }

  // The other side's card is held up to be read. One's own is known already.
  void announce(End from, End to) {
    if (event_.side != frame_.view.viewer) {
      spotlight({from.at, 0.2F}, to);
    } else if (event_.kind == Played) {
      fly(event_.card, from, {to.at}, along_);
    } else if (event_.card) {
      canvas_.glow(slot(beat_.after).inset(-10 * along_), colour::kText.faded(1 - along_),
                   kCardRounding);
    }
  }

  void spotlight(End from, End to) {
    const Point stage = places_.spotlight;
    const float arrived = eased(part(along_, 0, 0.18F));
    const float gone = eased(part(along_, 0.84F, 1));
    const Point at = is_calm_ ? stage : between(between(from.at, stage, arrived), to.at, gone);
    const Pose flying{.scale = std::lerp(std::lerp(from.scale, 1.0F, arrived), to.scale, gone)};
    canvas_.posed(at, is_calm_ ? Pose{.opacity = arrived - gone} : flying, [&] {
      const Rect rect = Rect::around(at, kLargeCardSize);
      canvas_.glow(rect, colour_of(event_.side), kCardRounding);
      if (event_.card) draw_large_card(canvas_, rect, frame_.cards(), {.id = *event_.card});
      if (event_.strategy)
        draw_strategy_card(canvas_, rect, frame_.cards(), *event_.strategy, false);
    });
  }

  // It shudders, and then goes to the pile.
  void fall() {
    if (falls_as_a_hero(frame_)) {
      topple_hero();
      return;
    }
    const Rect rect = slot(beat_.before);
    const float struck = part(along_, 0, 0.5F);
    const float gone = eased(part(along_, 0.5F, 1));
    const float travelled = is_calm_ ? 0 : gone;
    Point at = between(rect.centre(), discards().at, travelled);
    if (!is_calm_) at.x += 5 * std::sin(40 * struck) * (1 - struck);
    const Pose pose{.scale = std::lerp(1.0F, kInABar, travelled), .opacity = 1 - gone * gone};
    draw_card(event_.card, at, pose);
    canvas_.halo(rect.centre(), 130, colour::kHarm.faded(0.8F * there_and_back(struck)));
    canvas_.posed(at, pose, [&] {
      canvas_.text(Rect::around(at, places_.slot_size), icon::kCross,
                   {Font::Number, colour::kHarm, Align::Centre});
    });
  }

  // The table darkens, and the hero is held up for a moment before joining the fallen.
  void topple_hero() {
    const float risen = eased(part(along_, 0, 0.2F));
    const float gone = eased(part(along_, 0.65F, 1));
    canvas_.fill(places_.zones, colour::kInk.faded(0.6F * (risen - gone)), 12);
    const Point stage = places_.spotlight;
    const Point at = is_calm_ ? stage
                              : between(between(slot(beat_.before).centre(), stage, risen),
                                        places_.heroes.centre(), gone);
    const Pose falling{.scale = std::lerp(std::lerp(0.7F, 1.4F, risen), 0.15F, gone),
                       .radians = 1.4F * gone};
    canvas_.halo(at, 260, colour::kHero.faded(0.5F * (risen - gone)));
    canvas_.posed(at, is_calm_ ? Pose{.scale = 1.4F, .opacity = risen - gone} : falling, [&] {
      const Rect rect = Rect::around(at, kHandCardSize);
      draw_hand_card(canvas_, rect, frame_.cards(), {.id = *event_.card});
      draw_card_veil(canvas_, rect, frame_.cards()[*event_.card], 0.6F * part(along_, 0.3F, 0.65F));
    });
  }

  // A stamp comes down on the card.
  void cancel() {
    const float gone = eased(part(along_, 0.65F, 1));
    const float travelled = is_calm_ ? 0 : gone;
    const Point at = between(places_.zones.centre(), discards().at, travelled);
    draw_card(event_.card, at,
              {.scale = std::lerp(1.7F, kInABar, travelled), .opacity = is_calm_ ? 1 - gone : 1});
    const float landed = part(along_, 0, kStampLands);
    const std::string text = fmt::format("{} {}", icon::kCancelled, tr("Cancelled"));
    const Pose stamp{.scale = is_calm_ ? 1 : std::lerp(3.0F, 1.0F, landed * landed),
                     .radians = -0.16F,
                     .opacity = landed - gone};
    canvas_.posed(places_.zones.centre(), stamp, [&] {
      badge(canvas_,
            Rect::around(places_.zones.centre(), canvas_.width_of(text, Font::Number) + 50, 64),
            text, colour::kHarm, Font::Number);
    });
  }

  void attack() {
    const Zone zone = event_.zone.value_or(Zone{});
    const int excess = event_.amount - event_.total;
    const float struck = part(along_, kBeamLands, 1);
    const float reach = is_calm_ ? 1 : part(along_, 0, kBeamLands);
    draw_beam(canvas_, places_, event_.side, zone, 1.8F * (1 - struck),
              excess > 0 ? reach : 0.45F * reach);
    if (excess <= 0 && event_.side == Side::Invader)
      draw_shield(canvas_, places_, zone, 1.6F * there_and_back(along_));
    const Rect struck_column = places_.slot(enemy_of(event_.side), zone, 0, 1);
    if (excess <= 0) {
      // Translators: it stands alone on a zone, as it is attacked.
      pop(struck_column, tr("Held"), colour_of(enemy_of(event_.side)));
    } else {
      const bool is_own = event_.side == frame_.view.viewer;
      pop(struck_column, tr("Breached by {}", excess),
          is_own ? colour_of(event_.side) : colour::kHarm);
    }
  }

  // A word or a number that springs up, and fades.
  void pop(Rect over, std::string_view text, Colour tint) {
    const Point at{over.centre().x,
                   std::max(over.centre().y, places_.table.y + 36) - (is_calm_ ? 0 : 14 * along_)};
    canvas_.posed(at,
                  {.scale = is_calm_ ? 1 : 0.5F + eased(part(along_, 0, 0.2F)) / 2,
                   .opacity = 1 - part(along_, 0.8F, 1)},
                  [&] {
                    badge(canvas_, Rect::around(at, canvas_.width_of(text, Font::Heading) + 30, 44),
                          text, tint, Font::Heading);
                  });
  }

  void pop_change(Rect over, std::string_view symbol) {
    if (event_.amount == 0) return;
    pop(over, fmt::format("{}{}", signed_number(event_.amount), symbol),
        event_.amount > 0 ? colour::kGood : colour::kHarm);
  }

  void ribbon(Colour tint) {
    const Rect band =
        Rect::around(places_.prompt.centre(), places_.prompt.w, canvas_.by_stage(68, 52));
    canvas_.posed(band.centre(),
                  {.opacity = std::min(part(along_, 0, 0.15F), 1 - part(along_, 0.85F, 1))}, [&] {
                    canvas_.fill(band, colour::kInk, 12);
                    canvas_.fill(band, tint.faded(0.2F), 12);
                    canvas_.outline(band, tint, 12, 2);
                    canvas_.centred_text(band.inset(20, 0), beat_.caption,
                                         {canvas_.by_stage(Font::Number, Font::Heading),
                                          colour::kText, Align::Centre});
                  });
  }

  TableFrame& frame_;
  Canvas& canvas_ = frame_.canvas;
  const Places& places_ = frame_.places;
  bool is_calm_ = frame_.reduces_motion();  // then things fade in and out where they are
  const client::Clip& beat_ = *frame_.clip;
  const SeenEvent& event_ = beat_.event();
  float along_ = frame_.screen.animation.progress();
  const BarPlaces& bar_ = places_.bar(event_.side);
};

}  // namespace

// A card is not shown where it is going until it is there.
const View& view_during(const client::Clip& clip) {
  return is_flight(clip.event().kind) || clip.event().kind == Drew ? clip.before : clip.after;
}

std::optional<Point> displacement_of(const TableFrame& frame, const Piece& piece) {
  if (frame.clip == nullptr) return Point{};
  const SeenEvent& event = frame.clip->event();
  if (is_flight(event.kind) && event.piece == piece.id) return std::nullopt;
  if (frame.reduces_motion()) return Point{};
  const float along = frame.screen.animation.progress();
  if (const Piece* after = frame.clip->after.board.find(piece.id);
      is_flight(event.kind) && after != nullptr) {
    // Its column makes room, or closes up.
    const float from = frame.places.piece(frame.board(), piece).x;
    return Point{(frame.places.piece(frame.clip->after.board, *after).x - from) * eased(along), 0};
  }
  if (event.kind != Attacked || event.zone != piece.zone || event.side != piece.side)
    return Point{};
  const float lunge = 26 * there_and_back(part(along, 0, 0.45F));
  return Point{0, piece.side == Side::Invader ? lunge : -lunge};
}

Point shake_of(const TableFrame& frame) {
  if (frame.clip == nullptr || frame.reduces_motion()) return {};
  const SeenEvent& event = frame.clip->event();
  float force = 0;
  if (event.kind == Attacked)
    force = std::clamp(2.5F * times(event.amount - event.total), 0.0F, 10.0F);
  if (event.kind == Cancelled || falls_as_a_hero(frame) ||
      (event.kind == ZoneChanged && event.amount < 0))
    force = 5;
  const float since = part(frame.screen.animation.progress(),
                           event.kind == Attacked ? kBeamLands : kStampLands, 0.8F);
  return {force * (1 - since) * std::sin(31 * since),
          force * (1 - since) * std::sin(23 * since) / 2};
}

float plot_marker(const TableFrame& frame) {
  const float step = times(frame.board().plot);
  if (frame.clip == nullptr || frame.reduces_motion()) return step;
  return std::lerp(times(frame.clip->before.board.plot), step,
                   eased(frame.screen.animation.progress()));
}

void draw_motion(TableFrame& frame) {
  if (frame.clip != nullptr) Motion(frame).draw();
}

}  // namespace ui
