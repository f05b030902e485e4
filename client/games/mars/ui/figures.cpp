#include <numbers>

#include "client/games/mars/ui/frame.hpp"
#include "common/base/text.hpp"
#include "common/games/mars/text/names.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Kind = Option::Kind;
using Happened = SeenEvent::Kind;

void pip(Canvas& canvas, Point centre, std::string_view text, Colour ground, Colour ink) {
  canvas.disc(centre, 9.5F, colour::kInk);
  canvas.disc(centre, 8.3F, ground);
  canvas.text(Rect::around(centre, 24, 18), text, {Font::TinyBold, ink, Align::Centre});
}

// It is marked as its activation begins, but is shown so only once that is over.
bool is_busy(const Frame& frame, FigureId figure) {
  if (frame.clip == nullptr) {
    return frame.board.flow.activation && frame.board.flow.activation->figure == figure;
  }
  const SeenEvent& cause =
      frame.clip->attack.empty() ? frame.clip->happened : frame.clip->attack[0];
  return cause.figure == figure && (cause.kind == Happened::Moved || cause.kind == Happened::Shot ||
                                    cause.kind == Happened::Attacked);
}

bool has_acted(const Frame& frame, FigureId figure) {
  return frame.field.marked.contains(figure) && !is_busy(frame, figure);
}

void draw_pips(const Frame& frame, Rect rect, FigureId id) {
  Canvas& canvas = frame.canvas;
  const Position& position = frame.position;
  const Field& field = position.field;
  const Rect corners = rect.inset(rect.w * 0.13F);
  if (position.profile(id).heroic_points > 0) {
    pip(canvas, {corners.right(), corners.bottom()},
        std::to_string(field.figures[id].heroic_points), colour::kHero, colour::kInk);
  }
  if (const int number = number_of(field, id); number > 0 && rect.w >= 40) {
    pip(canvas, {corners.x, corners.bottom()}, std::to_string(number), colour::kRaised,
        colour::kSoft);
  }
  if (position.is_rattled(id)) {
    pip(canvas, {corners.right(), corners.y}, "!", colour::kHarm, colour::kInk);
  }
  if (const std::optional<Player>& viewer = frame.table.view.viewer;
      viewer && field.setup.teams[viewer->side] && field.forces[viewer->side].contains(id) &&
      position.owner_of(id) == viewer) {
    pip(canvas, {rect.centre().x, rect.y}, icon::kHero, colour::kLit, colour::kInk);  // one's own
  }
  if (has_acted(frame, id))
    pip(canvas, {corners.x, corners.y}, icon::kTick, colour::kSoft, colour::kInk);
  if (field.loot_carrier == id)
    canvas.picture(Rect::around({rect.centre().x, rect.bottom()}, 26, 26), "mars-loot");
}

Rect blend(Rect from, Rect to, float along) {
  const float size = from.w + (to.w - from.w) * along;
  return Rect::around(between(from.centre(), to.centre(), along), size, size);
}

// From where it stood before the clip, if it stood anywhere.
Rect place_of(const Frame& frame, const Position& before, FigureId id) {
  const Rect now = token_of(frame.position, id);
  if (frame.clip == nullptr) return now;
  const float eased = frame.progress * frame.progress * (3 - 2 * frame.progress);
  if (!before.is_on_board(id)) return blend(Rect::around(now.centre(), 8, 8), now, eased);

  const Rect rect = blend(token_of(before, id), now, eased);
  const SeenEvent& event = frame.clip->happened;
  if (event.kind != Happened::Attacked || event.figure != id) return rect;
  const float lunge = 0.5F - std::abs(frame.progress - 0.5F);
  return Rect::around(between(rect.centre(), token_of(before, event.target).centre(), lunge),
                      rect.w, rect.h);
}

// A rattled figure lies on its side, and one that has acted is dimmed.
void draw_token(Canvas& canvas, Rect rect, const Position& position, FigureId figure,
                bool is_dimmed) {
  const Profile& profile = position.profile(figure);
  const Side side = position.side_of(figure);
  const Colour rim = profile.rank == Rank::Civilian ? colour::kSoft : colour_of(side);

  stand(canvas, rect.inset(-1.5F).moved(1, 2), side, colour::kInk.faded(0.8F));
  stand(canvas, rect, side, is_dimmed ? colour::kMuted : rim);
  const Rect face = rect.inset(rect.w * 0.06F);
  canvas.disc(face.centre(), face.w / 2, colour::kRaised);
  const float quarter = position.is_rattled(figure) ? -std::numbers::pi_v<float> / 2 : 0;
  canvas.posed(face.centre(), {.radians = quarter, .opacity = is_dimmed ? 0.6F : 1}, [&] {
    if (canvas.picture(face, picture_of("figure", profile.name), face.w / 2)) return;
    canvas.text(face, base::excerpt(profile.name, 2),
                {Font::Label, colour::kText, Align::Centre, Author::Anyone});
  });
}

}  // namespace

void draw_figure(Frame& frame, Rect rect, FigureId figure) {
  Canvas& canvas = frame.canvas;
  const Side side = frame.position.side_of(figure);
  const bool is_lit =
      frame.offer(rect, {Kind::Select, figure}) || frame.offer(rect, {Kind::Pick, figure});
  const bool is_actor = frame.actor() == figure;
  if (is_lit || is_actor) {
    stand(canvas, rect.inset(canvas.hovered(rect) || is_actor ? -0.13F * rect.w : -0.09F * rect.w),
          side, is_actor ? colour::kWhite : colour::kLit);
  } else if (frame.alternatives().contains(figure) &&
             !(frame.position.is_on_board(figure) &&
               frame.is_lit({Kind::Move, frame.position.square_of(figure)}))) {
    frame.offer_instead(rect, {Kind::Select, figure});
  }
  draw_token(canvas, rect, frame.position, figure, has_acted(frame, figure));
  if (!frame.position.is_on_board(figure)) draw_pips(frame, rect, figure);
  if (canvas.hovered(rect)) frame.inspected = figure;
}

void draw_figures(Frame& frame) {
  const Board earlier{.field = frame.clip == nullptr ? frame.field : frame.clip->before};
  const Position before(frame.content, earlier);
  for (const FigureId id : frame.field.on_board())
    draw_figure(frame, place_of(frame, before, id), id);

  // After them all, so that no neighbour covers a figure's heroic points.
  for (const FigureId id : frame.field.on_board()) {
    draw_pips(frame, place_of(frame, before, id), id);
  }

  for (const FigureId id : earlier.field.on_board() - frame.field.on_board()) {
    const Rect rect = token_of(before, id);
    frame.canvas.posed(rect.centre(),
                       {.scale = 1 + frame.progress / 2, .opacity = 1 - frame.progress},
                       [&] { draw_token(frame.canvas, rect, before, id, false); });
  }
}

}  // namespace ui::mars_table
