#include <algorithm>

#include "client/games/aliens/ui/frame.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr float kSquaresAKey = 3;

// The question's choices on the map, or else the squad.
std::vector<Square> subjects_of_question(const Frame& frame) {
  std::vector<Square> squares;
  for (const Option option : frame.lit([](Option /*any*/) { return true; })) {
    if (const std::optional<Square> square = square_of(frame.field, option))
      squares.push_back(*square);
  }
  if (!squares.empty()) return squares;
  for (const CharacterId each : frame.position.on_board())
    squares.push_back(frame.field[each].square);
  return squares;
}

// Where the eye belongs: on what is happening, on a hint, or on whoever is to act.
std::optional<Square> scene_of(const Frame& frame) {
  if (frame.clip != nullptr) {
    const Event& event = frame.clip->happened;
    if (event.kind == Happened::Rolled) return frame.field[event.character].square;
    const bool is_somewhere =
        event.square != Square{} && frame.position.map().is_floor(event.square);
    return is_somewhere ? std::optional(event.square) : std::nullopt;
  }
  if (frame.hint && frame.asking) {
    if (const std::optional<Square> square = square_of(frame.field, *frame.hint)) return square;
  }
  const std::optional<Roll>& roll = frame.board.flow.roll;
  const std::optional<CharacterId> actor = roll ? roll->character : frame.actor();
  return actor ? std::optional(frame.field[*actor].square) : std::nullopt;
}

void steer_by_keys(const Canvas& canvas, Camera& camera) {
  const float step = kSquaresAKey * camera.square_size();
  if (canvas.letter('w')) camera.pan({0, step});
  if (canvas.letter('a')) camera.pan({step, 0});
  if (canvas.letter('s')) camera.pan({0, -step});
  if (canvas.letter('d')) camera.pan({-step, 0});
}

void draw_zoom_buttons(Frame& frame) {
  Canvas& canvas = frame.canvas;
  Camera& camera = frame.ui.camera;
  frame.chrome.explain(
      place::kZoom,
      {tr("The map"), tr("The wheel, + and - zoom, and 0 shows it all. Drag it, or use W, A, S and "
                         "D, to move it.\n\nRight-click a square, or press P, to point at it for "
                         "the others.")});
  Rect row = place::kZoom.inset(0, 6);
  const auto pressed = [&](std::string name, std::string_view label, char letter) {
    return button(canvas, row.cut_left(40, 4), std::move(name), label, Look::Stepping) ||
           canvas.letter(letter);
  };
  const std::optional<Square> scene = scene_of(frame);
  const Point about =
      scene && camera.shows(*scene) ? camera.rect_of(*scene).centre() : place::kMap.centre();
  if (pressed("zoom_out", "–", '-')) camera.zoom(-2, about);
  if (pressed("zoom_all", icon::kTarget, '0')) camera.show_all();
  if (pressed("zoom_in", "+", '+') || canvas.letter('=')) camera.zoom(2, about);
}

// A finger has no right button, and so it has one on the screen.
bool is_tapped_to_point(Frame& frame) {
  Canvas& canvas = frame.canvas;
  bool& is_pointing = frame.ui.is_pointing;
  if (!canvas.input().is_touch || frame.chrome.context.online->solo) return is_pointing = false;
  if (button(canvas, place::kPoint, "point", tr("Point at a square"),
             is_pointing ? Look::Selected : Look::Plain))
    is_pointing = !is_pointing;
  return canvas.pressed(place::kMap) && !canvas.hovered(place::kPoint) &&
         std::exchange(is_pointing, false);
}

void let_player_point(Frame& frame) {
  const Canvas& canvas = frame.canvas;
  const std::optional<Square> under = frame.ui.camera.square_at(canvas.pointer());
  const bool by_mouse_or_key = canvas.letter('p') || (canvas.hovered(place::kMap) &&
                                                      canvas.input().click == Input::Click::Right);
  const bool points = is_tapped_to_point(frame) || (by_mouse_or_key && !frame.is_lit(Do::Back));
  if (under && points)
    frame.chrome.set_intent(
        SendCommand{client::PointAt{client::Place{std::to_underlying(*under)}}});
}

}  // namespace

void steer(Frame& frame) {
  const Canvas& canvas = frame.canvas;
  Ui& ui = frame.ui;
  ui.camera.frame(frame.position.map().plan(), place::kMap, frame.position.mission().start.front());
  // Only once for each question, or the player could not look elsewhere.
  const bool is_new = frame.asking && ui.question != frame.briefing();
  if (const std::optional<Square> scene = scene_of(frame);
      scene && (is_new || scene != ui.followed)) {
    ui.camera.bring_into_view(*scene);
    ui.followed = scene;
  }
  if (is_new) {
    ui.question = frame.briefing();
    const std::vector<Square> subjects = subjects_of_question(frame);
    const auto is_in_view = [&](Square square) { return ui.camera.shows(square); };
    if (!subjects.empty() && std::ranges::none_of(subjects, is_in_view))
      ui.camera.bring_into_view(subjects.front());
  }
  const Point pointer = canvas.pointer();
  if (canvas.hovered(place::kMap) && canvas.input().wheel != 0) {
    ui.camera.zoom(canvas.input().wheel, pointer);
  }
  if (canvas.hovered(place::kMap) && canvas.input().pinch != 1)
    ui.camera.enlarge(canvas.input().pinch, pointer);
  if (canvas.grabbed(place::kMap)) ui.grip = pointer;
  if (ui.grip && canvas.input().is_dragging) {
    ui.camera.pan({pointer.x - ui.grip->x, pointer.y - ui.grip->y});
    ui.grip = pointer;
  }
  if (!canvas.input().is_held) ui.grip.reset();
  steer_by_keys(canvas, ui.camera);
  draw_zoom_buttons(frame);
}

void draw_rulers(Frame& frame) {
  const Plan& plan = frame.position.map().plan();
  const Rect origin = frame.rect_of(Square{});
  const Style style{Font::Tiny, colour::kMuted, Align::Centre};
  for (int x = 0; x < plan.width; ++x) {
    const Point at{frame.rect_of(square_at(x, 0)).centre().x,
                   std::max(origin.y, place::kMap.y) - 11};
    if (at.x < place::kMap.x || at.x > place::kMap.right()) continue;
    frame.canvas.text(Rect::around(at, 24, 18), square_name(square_at(x, 0)).substr(0, 1), style);
  }
  for (int y = 0; y < plan.height; ++y) {
    const Point at{std::max(origin.x, place::kMap.x) - 13,
                   frame.rect_of(square_at(0, y)).centre().y};
    if (at.y < place::kMap.y || at.y > place::kMap.bottom()) continue;
    frame.canvas.text(Rect::around(at, 24, 18), std::to_string(y + 1), style);
  }
}

void draw_pointers(Frame& frame) {
  const SessionContext* const online = frame.chrome.context.online;
  if (online == nullptr) return;
  Canvas& canvas = frame.canvas;
  const Plan& plan = frame.position.map().plan();
  for (const client::Pointer& pointer : online->session.pointers()) {
    if (online->now - pointer.at >= kPointerShown) continue;
    if (std::to_underlying(pointer.place) >= kSquares) continue;
    const auto square = static_cast<Square>(pointer.place);
    if (!plan.contains(x_of(square), y_of(square))) continue;

    // One that is out of view waits at the nearest edge.
    const Rect room = place::kMap.inset(18);
    const Point centre = frame.rect_of(square).centre();
    const Point at{std::clamp(centre.x, room.x, room.right()),
                   std::clamp(centre.y, room.y, room.bottom())};
    const Colour colour = colour_of(pointer.seat);
    const float radius = frame.ui.camera.square_size() * 0.6F;
    canvas.ring(at, radius, colour::kInk, 8);
    canvas.ring(at, radius, colour, 4);
    canvas.ring(at, radius + 9, colour.faded(0.6F), 2);

    const std::string label = frame.name_of(pointer.seat) + " · " + square_name(square);
    const float width = std::min(220.0F, canvas.width_of(label, Font::TinyBold) + 18);
    const float above = at.y - radius - 36;
    const Rect tag{std::clamp(at.x - width / 2, place::kMap.x, place::kMap.right() - width),
                   above < place::kMap.y ? at.y + radius + 14 : above, width, 22};
    canvas.fill(tag, colour, 11);
    canvas.text(tag.inset(6, 0), label,
                {Font::TinyBold, colour::kInk, Align::Centre, Author::Anyone});
    canvas.landmark(tag, "pointing", label);
  }
  if (frame.chrome.is_playing()) let_player_point(frame);
}

}  // namespace ui::aliens_table
