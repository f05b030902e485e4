// What the option under the pointer would bring: its path, what would be seen, and the odds.

#include <algorithm>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/rules/reach.hpp"
#include "common/games/aliens/text/names.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

bool is_a_move(std::optional<Option> option) {
  return option && (option->kind() == Do::Move || option->kind() == Do::Step);
}

// Whose view is shown: the character pointed at, or else the actor, from where it would move to.
std::optional<Stand> viewpoint(const Frame& frame) {
  if (frame.clip != nullptr) return std::nullopt;
  const std::optional<CharacterId> actor = frame.actor();
  if (actor && is_a_move(frame.weighed)) return Stand{*actor, frame.weighed->square()};
  if (const auto* square = std::get_if<Square>(&frame.inspected)) {
    const Characters there = frame.position.characters_at(*square);
    if (!there.empty()) return frame.position.stand_of(there.front());
  }
  const bool is_ready = actor && frame.field.phase != Phase::SetUp;
  return is_ready ? std::optional(frame.position.stand_of(*actor)) : std::nullopt;
}

void draw_arc(Frame& frame, const Sentry& sentry, float strength) {
  for (const Square square : frame.position.map().floor()) {
    if (!frame.position.covers(sentry, square)) continue;
    const Rect rect = frame.rect_of(square);
    frame.canvas.fill(rect, colour::kHarm.faded(strength));
    frame.canvas.line(std::array{Point{rect.x, rect.bottom()}, Point{rect.right(), rect.y}},
                      colour::kHarm.faded(0.45F), 1);
  }
}

void draw_arcs(Frame& frame) {
  for (const Sentry sentry : frame.field.sentries) draw_arc(frame, sentry, 0.1F);
  const std::optional<Ask>& ask = frame.board.flow.asking;
  if (!ask || ask->prompt != Prompt::FaceSentry) return;
  frame.canvas.picture(frame.rect_of(ask->task.square), "aliens-sentry");
  if (frame.weighed && frame.weighed->kind() == Do::Face) {
    draw_arc(frame, {ask->task.square, frame.weighed->direction(), kSentryAmmunition}, 0.35F);
  }
}

void draw_chance(Frame& frame, Square square, int needs, Colour colour) {
  const Rect rect = frame.rect_of(square);
  // Within its own square, or it would hide the size of a swarm above.
  const Rect tag = Rect::around({rect.centre().x, std::max(rect.y, place::kMap.y) + 9}, 42, 18);
  frame.canvas.fill(tag, colour::kInk, 9);
  frame.canvas.outline(tag, colour, 9);
  frame.canvas.text(tag, chance_text(needs), {Font::TinyBold, colour, Align::Centre});
  frame.canvas.landmark(tag, "chance", chance_text(needs));
}

void draw_path(Frame& frame, CharacterId mover, Option move) {
  const Reach reach(frame.position, mover, steps_for(frame.position, move.kind()));
  const Reach::Way* const way = reach.to(move.square());
  if (way == nullptr) return;
  std::vector<Point> points;
  for (const Square square : reach.path(*way)) points.push_back(frame.rect_of(square).centre());
  points.push_back(frame.rect_of(frame.field[mover].square).centre());
  frame.canvas.line(points, colour::kWhite, 3);
  frame.canvas.disc(points.front(), 6, colour::kWhite);
}

// The best that any of its weapons could do from there.
void draw_prospects(Frame& frame, Stand stand) {
  PerEnemy<int> best;
  for (const Slot slot : kWeaponSlots) {
    for (const EnemyId target : frame.position.targets(stand, slot)) {
      best[target] = std::max(best[target], frame.position.needs_to_hit(stand, slot, target));
    }
  }
  for (const EnemyId target : frame.field.present) {
    if (best[target] > 0)
      draw_chance(frame, frame.field[target].square, best[target], colour::kLit);
  }
}

void draw_chances(Frame& frame) {
  PerEnemy<int> best;
  for (const Offer& offer : frame.briefing().offers) {
    if (offer.option.kind() != Do::Attack || needs_another_weapon(frame, offer.option)) continue;
    best[offer.option.enemy()] = std::max(best[offer.option.enemy()], offer.needs.value_or(0));
  }
  for (const EnemyId target : frame.field.present) {
    if (best[target] > 0) {
      draw_chance(frame, frame.field[target].square, best[target], colour::kText);
    }
  }
}

// What an option that is not chosen on the map would be done to.
std::optional<Point> object_of(const Frame& frame, Option option) {
  const auto centre = [&](Square square) { return frame.rect_of(square).centre(); };
  const Field& field = frame.field;
  switch (option.kind()) {
    case Do::Attack: return centre(field[option.enemy()].square);
    case Do::Interact: return centre(field[option.prop()].square);
    case Do::SealVent: return centre(field[option.entrance()].square);
    case Do::SealDoor: {
      const Door door = frame.position.map()[option.door()];
      return between(centre(door.first), centre(door.second), 0.5F);
    }
    case Do::Play: {
      const Verb verb = frame.content[option.card()].effect.verb;
      if (verb == Verb::Stun) return centre(field[option.enemy()].square);
      if (!kCharacterVerbs.contains(verb)) return std::nullopt;
      [[fallthrough]];
    }
    case Do::Equip:
    case Do::Pick:
      if (!field[option.character()].is_on_board()) return std::nullopt;
      return centre(field[option.character()].square);
    default: return std::nullopt;
  }
}

}  // namespace

void draw_sight(Frame& frame) {
  if (const std::optional<Stand> stand = viewpoint(frame)) {
    const Map& map = frame.position.map();
    const Obstacles obstacles = frame.position.obstacles(stand);
    for (const Square square : map.floor()) {
      const bool is_seen = map.may_have_sight(stand->square, square) &&
                           map.has_sight(stand->square, square, obstacles);
      const float shade = 0.4F * frame.ui.light.on(square);
      frame.canvas.fill(frame.rect_of(square),
                        is_seen ? colour::kWhite.faded(0.07F) : colour::kInk.faded(shade));
    }
  }
  draw_arcs(frame);
}

void draw_odds(Frame& frame) {
  if (!frame.asking) return;
  const std::optional<CharacterId> actor = frame.actor();
  if (actor && is_a_move(frame.weighed)) {
    draw_path(frame, *actor, *frame.weighed);
    draw_prospects(frame, {*actor, frame.weighed->square()});
    return;
  }
  if (const auto object = frame.weighed ? object_of(frame, *frame.weighed) : std::nullopt) {
    const bool is_attack = frame.weighed->kind() == Do::Attack;
    const Colour colour = is_attack ? colour::kHarm : colour::kLit;
    frame.canvas.ring(*object, frame.ui.camera.square_size() * 0.62F, colour, 3);
    if (actor && is_attack) {
      frame.canvas.line(std::array{frame.rect_of(frame.field[*actor].square).centre(), *object},
                        colour, 2);
    }
  }
  draw_chances(frame);
}

}  // namespace ui::aliens_table
