#include <algorithm>
#include <cmath>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/names.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr base::IdSet<Prompt> kAboutAnEnemy{Prompt::Prey, Prompt::Victim, Prompt::DefensiveFire};

// Part of the way along the clip's steps.
Rect on_its_way(const Frame& frame) {
  const std::vector<Square>& path = frame.clip->path;
  const float along = frame.progress * times(path.size() - 1);
  const std::size_t step = std::min(static_cast<std::size_t>(along), path.size() - 2);
  const Rect from = frame.rect_of(path[step]);
  return Rect::around(
      between(from.centre(), frame.rect_of(path[step + 1]).centre(), along - times(step)), from.w,
      from.h);
}

void draw_pip(Canvas& canvas, Point centre, std::string_view text, Colour colour) {
  canvas.disc(centre, 8.5F, colour::kInk);
  canvas.ring(centre, 8.5F, colour);
  canvas.text(Rect::around(centre, 22, 16), text, {Font::TinyBold, colour, Align::Centre});
}

void draw_character(Frame& frame, CharacterId id, const Member& member, float opacity) {
  Canvas& canvas = frame.canvas;
  const bool is_moving =
      frame.is_showing(Happened::Stepped) && frame.clip->happened.character == id;
  const Rect square = is_moving ? on_its_way(frame) : frame.rect_of(member.square);
  const Rect token = square.inset(square.w / 14);
  const bool is_actor = frame.actor() == id || is_moving;
  const bool is_spent = frame.clip == nullptr && frame.field.phase == Phase::Marines &&
                        member.has_activated && !frame.position.is_active(id);
  if (is_actor) canvas.ring(token.centre(), token.w / 2 + 4, colour::kWhite, 3);
  canvas.posed(token.centre(), {.radians = member.is_down ? 1.5F : 0}, [&] {
    draw_portrait(canvas, token, frame.content[id],
                  member.is_down ? colour::kHarm : colour_of(member.player),
                  is_spent ? 0.6F * opacity : opacity);
  });
  if (opacity < 1) return;
  const Point corner{square.right() - 7, square.bottom() - 7};
  if (member.is_down) {
    draw_pip(canvas, corner, "!", colour::kHarm);
  } else if (frame.field.phase != Phase::SetUp) {
    draw_pip(canvas, corner, std::to_string(member.dial), colour::kText);
  }
  canvas.landmark(square, "character", frame.content[id].name + " " + square_name(member.square));
  if (canvas.hovered(square)) frame.inspected = id;
}

// An alien faces the nearest character.
float heading_of(const Frame& frame, Enemy enemy) {
  const Characters squad = frame.position.on_board();
  if (!enemy.is_alien() || squad.empty()) return 0;
  const Square prey =
      frame.field[frame.position.least(squad, [&](Square it) { return range(it, enemy.square); })]
          .square;
  return std::atan2(times(x_of(prey) - x_of(enemy.square)), times(y_of(enemy.square) - y_of(prey)));
}

void draw_enemy(Frame& frame, EnemyId id, Enemy enemy, float opacity) {
  Canvas& canvas = frame.canvas;
  const bool is_subject = frame.clip != nullptr && frame.clip->happened.enemy == id;
  Rect square = is_subject && frame.is_showing(Happened::EnemyStepped)
                    ? on_its_way(frame)
                    : frame.rect_of(enemy.square);
  Pose pose{.radians = heading_of(frame, enemy), .opacity = opacity};
  if (is_subject &&
      (frame.is_showing(Happened::EnemyArrived) || frame.is_showing(Happened::Spotted))) {
    pose.scale = 2 - frame.progress;
  }
  if (is_subject && frame.is_showing(Happened::Struck)) {
    const Rect victim = frame.rect_of(frame.field[frame.clip->happened.character].square);
    const float lunge = 0.5F - std::abs(frame.progress - 0.5F);
    square = Rect::around(between(square.centre(), victim.centre(), lunge), square.w, square.h);
  }
  // The one that the question is about.
  if (const std::optional<Ask>& ask = frame.board.flow.asking;
      ask && ask->task.enemy == id && kAboutAnEnemy.contains(ask->prompt)) {
    canvas.ring(square.centre(), 0.6F * square.w, colour::kHarm, 4);
  }
  if (enemy.is_alien())
    canvas.halo(square.centre(), 0.75F * square.w, colour::kHarm.faded(0.5F * opacity));
  canvas.posed(square.centre(), pose, [&] { canvas.picture(square, picture_of(enemy.breed)); });
  if (opacity < 1) return;
  if (enemy.tokens > 0) {
    draw_pip(canvas, {square.right() - 7, square.bottom() - 7}, std::to_string(enemy.tokens + 1),
             colour::kHive);
  }
  canvas.landmark(square, "enemy", name_of(frame.field, id));
  if (canvas.hovered(square)) frame.inspected = id;
}

}  // namespace

// Whoever leaves the board in this clip fades away.
void draw_figures(Frame& frame) {
  const Field& field = frame.field;
  const Field& before = frame.clip == nullptr ? field : frame.clip->before;
  const float fading = std::min(0.99F, 1 - frame.progress);
  for (const EnemyId id : before.present - field.present) draw_enemy(frame, id, before[id], fading);
  for (const EnemyId id : field.present) draw_enemy(frame, id, field[id], 1);
  for (const CharacterId id : frame.content.character_ids()) {
    if (field[id].is_on_board()) {
      draw_character(frame, id, field[id], 1);
    } else if (before[id].is_on_board()) {
      draw_character(frame, id, before[id], fading);
    }
  }
}

}  // namespace ui::aliens_table
