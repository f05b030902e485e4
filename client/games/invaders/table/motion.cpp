#include <cmath>
#include <numbers>

#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;
using enum SeenEvent::Kind;

constexpr std::size_t kMostInFlight = 8;
constexpr float kInABar = 0.3F;  // a card's scale as it leaves or reaches a pile

// How far `along` is through the part of a clip between two moments.
float part(float along, float from, float to) {
  return std::clamp((along - from) / (to - from), 0.0F, 1.0F);
}
float eased(float along) { return along * along * (3 - 2 * along); }
float there_and_back(float along) { return std::sin(along * std::numbers::pi_v<float>); }

bool is_flight(SeenEvent::Kind kind) {
  return kind == Entered || kind == Moved || kind == Destroyed || kind == Sacrificed;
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
      case Played: announce(hand(), {Places::pending().centre(), 0.38F}); break;
      case HeroRevealed:
        spotlight({layout::kHeroes.centre(), 0.1F}, {Places::pending().centre(), 0.38F});
        break;
      case Activated:
        announce({bar_.strategies.centre(), 0.1F}, {bar_.strategies.centre(), 0.1F});
        break;
      case Used:
      case Triggered:
        announce({slot(beat_.after).centre(), 0.38F}, {slot(beat_.after).centre(), 0.38F});
        break;
      case Entered:
        fly(event_.card, {Places::pending().centre()}, {slot(beat_.after).centre()}, along_);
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
      case ZoneChanged: pop_change(Places::front(event_.zone.value_or(Zone{})), ""); break;
      case OpsChanged: pop_change(Rect(bar_.strategies).cut_left(150), icon::kToken); break;
      case PlotMoved: pop_change(Places::plot_step(times(event_.total)).moved(0, 50), ""); break;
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
  float toward_the_table() const { return is_near() ? -1 : 1; }
  End deck() const { return {bar_.deck.centre(), kInABar}; }
  End discards() const { return {bar_.discards.centre(), kInABar}; }
  End hand() const {
    return is_near() ? End{layout::kHand.centre(), 1.4F} : End{bar_.hand.centre(), kInABar};
  }

  Rect slot(const View& view) const {
    const Piece* piece = view.board.find(event_.piece);
    return piece == nullptr ? Places::pending() : frame_.places().piece(view.board, *piece);
  }

  void draw_card(std::optional<CardId> card, Point centre, Pose pose) {
    canvas_.posed(centre, pose, [&] {
      const Rect rect = Rect::around(centre, kSlotCardSize);
      if (card) {
        draw_small_card(canvas_, rect, frame_.cards(), {.id = *card});
      } else {
        draw_card_back(canvas_, rect, event_.side);
      }
    });
  }

  // Between two piles a card swings out over the table, so that it can be seen.
  void fly(std::optional<CardId> card, End from, End to, float along) {
    const float swing = from.scale + to.scale < 1 ? there_and_back(along) : 0;
    Point at = between(from.at, to.at, eased(along));
    at.y += 130 * swing * toward_the_table();
    draw_card(card, at, {.scale = std::lerp(from.scale, to.scale, along) + 0.6F * swing});
  }

  void stream(End from, End to) {
    constexpr float kLag = 0.25F;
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
    const Point stage = layout::kZoneRow.centre();
    const float arrived = eased(part(along_, 0, 0.18F));
    const float gone = eased(part(along_, 0.84F, 1));
    const Point at = between(between(from.at, stage, arrived), to.at, gone);
    canvas_.posed(at, {.scale = std::lerp(std::lerp(from.scale, 1.0F, arrived), to.scale, gone)},
                  [&] {
                    const Rect rect = Rect::around(at, kLargeCardSize);
                    canvas_.glow(rect, colour_of(event_.side), kCardRounding);
                    if (event_.card)
                      draw_large_card(canvas_, rect, frame_.cards(), {.id = *event_.card});
                    if (event_.strategy)
                      draw_strategy_card(canvas_, rect, frame_.cards(), *event_.strategy, false);
                  });
  }

  // It shudders, and then goes to the pile. A hero topples, and goes to the fallen.
  void fall() {
    const Rect rect = slot(beat_.before);
    const bool hero = event_.card && frame_.cards()[*event_.card].is_hero();
    const float struck = part(along_, 0, 0.5F);
    const float gone = eased(part(along_, 0.5F, 1));
    Point at = between(rect.centre(), hero ? layout::kHeroes.centre() : discards().at, gone);
    at.x += 5 * std::sin(40 * struck) * (1 - struck);
    const Pose pose{.scale = std::lerp(hero ? 1 + 0.4F * struck : 1, kInABar, gone),
                    .radians = hero ? 1.4F * eased(along_) : 0,
                    .opacity = 1 - gone * gone};
    draw_card(event_.card, at, pose);
    canvas_.ring(rect.centre(), 20 + 70 * struck, colour::kHarm.faded(1 - struck), 5);
    canvas_.posed(at, pose, [&] {
      canvas_.text(Rect::around(at, kSlotCardSize), icon::kCross,
                   {Font::Number, colour::kHarm, Align::Centre});
    });
  }

  void cancel() {
    const float gone = eased(part(along_, 0.6F, 1));
    const Point at = between(layout::kZoneRow.centre(), discards().at, gone);
    draw_card(event_.card, at, {.scale = std::lerp(1.5F, kInABar, gone)});
    pop(layout::kZoneRow, fmt::format("{} {}", icon::kCancelled, tr("Cancelled")), colour::kHarm);
  }

  void attack() {
    const Zone zone = event_.zone.value_or(Zone{});
    const int excess = event_.amount - event_.total;
    const Colour tint = excess > 0 ? colour::kHarm : colour_of(enemy_of(event_.side));
    canvas_.fill(Places::zone(zone), tint.faded(0.16F * there_and_back(along_)), 12);
    canvas_.glow(Places::zone(zone), tint.faded(there_and_back(along_)), 12);
    // Translators: it stands alone on a zone, as it is attacked.
    pop(Places::front(zone).moved(0, 70 * toward_the_table()),
        excess > 0 ? tr("Breached by {}", excess) : tr("Held"), tint);
  }

  // A word or a number that springs up, and fades.
  void pop(Rect over, std::string_view text, Colour tint) {
    const Point at{over.centre().x, over.centre().y - 14 * along_};
    canvas_.posed(
        at,
        {.scale = 0.5F + eased(part(along_, 0, 0.2F)) / 2, .opacity = 1 - part(along_, 0.8F, 1)},
        [&] {
          badge(canvas_, Rect::around(at, canvas_.width_of(text, Font::Heading) + 30, 44), text,
                tint, Font::Heading);
        });
  }

  void pop_change(Rect over, std::string_view symbol) {
    if (event_.amount == 0) return;
    pop(over, fmt::format("{}{}", signed_number(event_.amount), symbol),
        event_.amount > 0 ? colour::kGood : colour::kHarm);
  }

  void ribbon(Colour tint) {
    const Rect band = Rect::around(layout::kZoneRow.centre(), layout::kZoneRow.w, 76);
    canvas_.posed(band.centre(),
                  {.opacity = std::min(part(along_, 0, 0.15F), 1 - part(along_, 0.85F, 1))}, [&] {
                    canvas_.fill(band, colour::kInk, 12);
                    canvas_.fill(band, tint.faded(0.2F), 12);
                    canvas_.outline(band, tint, 12, 2);
                    canvas_.text(band.inset(20, 0), beat_.caption,
                                 {Font::Number, colour::kText, Align::Centre});
                  });
  }

  TableFrame& frame_;
  Canvas& canvas_ = frame_.canvas;
  const client::Clip& beat_ = *frame_.clip;
  const SeenEvent& event_ = beat_.event();
  float along_ = frame_.screen.animation.progress();
  BarPlaces bar_ = frame_.places().bar(event_.side);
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
  if (event.kind != Attacked || event.zone != piece.zone || event.side != piece.side)
    return Point{};
  const float lunge = 26 * there_and_back(part(frame.screen.animation.progress(), 0, 0.45F));
  return Point{0, piece.side == frame.near_side() ? -lunge : lunge};
}

float plot_marker(const TableFrame& frame) {
  const float step = times(frame.board().plot);
  if (frame.clip == nullptr) return step;
  return std::lerp(times(frame.clip->before.board.plot), step,
                   eased(frame.screen.animation.progress()));
}

void draw_motion(TableFrame& frame) {
  if (frame.clip != nullptr) Motion(frame).draw();
}

}  // namespace ui
