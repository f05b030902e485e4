// What the player can leave to the client: a long walk, and the shots that are nearly always taken.

#include "client/games/aliens/ui/frame.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr float kButtonWidth = 170;

// The character that could set out now.
std::optional<CharacterId> walker(const Frame& frame) {
  const bool may_move = !frame.lit([](Option it) { return it.kind() == Do::Move; }).empty();
  return frame.is_asked(Prompt::Act) && may_move ? frame.actor() : std::nullopt;
}

// It is bright as far as this round can take the walker, and a ring marks that square.
void draw_route(Frame& frame, Square from, Square goal) {
  int steps_left = client::March::steps_in_hand(frame.position);
  for (const Square square : client::March::route(frame.position, from, goal)) {
    const Rect rect = frame.rect_of(square);
    --steps_left;
    frame.canvas.disc(rect.centre(), 4, colour::kWhite.faded(steps_left >= 0 ? 0.9F : 0.3F));
    if (steps_left == 0 && square != goal) {
      frame.canvas.outline(rect.inset(rect.w / 6), colour::kWhite, rect.w / 3, 2.5F);
      frame.canvas.landmark(rect, "walk_stops", square_name(square));
    }
  }
  frame.canvas.outline(frame.rect_of(goal).inset(3), colour::kWhite, 5, 2);
}

// A click on another character shows that one's actions, if this player would choose any for it.
bool shows_another(Frame& frame) {
  if (!frame.preselection || !frame.chosen ||
      frame.chosen == Option(Do::Pick, frame.preselection->character))
    return false;
  auto other = client::preselect(frame.content, frame.table.view.board, *frame.chosen);
  if (!other) return false;
  frame.ui.preselection = std::move(other);
  frame.chosen.reset();
  frame.canvas.request_frame();
  return true;
}

void send(Frame& frame, CharacterId character, Square goal) {
  frame.ui.assistant.send(frame.position, character, goal);
  if (frame.preselection) frame.chosen = {Do::Pick, character};
}

void draw_chore_button(Frame& frame, Rect& row) {
  using Chore = client::Delegation::Chore;
  if (!frame.asking) return;
  const auto chore =
      client::Delegation::chore_of(frame.table.position(), frame.table.briefing.value());
  if (!chore) return;
  const bool is_ties = chore == Chore::Ties;
  const std::string label = is_ties ? tr("Settle the rest") : tr("Grunts act alone");
  const Rect rect = row.cut_left(kButtonWidth, 6);
  frame.chrome.explain(
      rect, {label, is_ties ? tr("For the rest of this round, the computer settles the ties.")
                            : tr("For the rest of this round, the computer plays your "
                                 "grunts. It may use cards from your hand.")});
  if (button(frame.canvas, rect, is_ties ? "settle_ties" : "grunts_alone", label) ||
      frame.canvas.letter('c')) {
    frame.ui.assistant.delegate(*chore, frame.field);
  }
}

}  // namespace

void consult_assistant(Frame& frame) {
  client::Assistant& assistant = frame.ui.assistant;
  assistant.march.grunts_follow = frame.chrome.context.settings.grunts_follow;
  assistant.fires_at_will = frame.chrome.context.settings.fire_at_will;
  if (shows_another(frame)) return;
  const Position position = frame.table.position();
  frame.chosen = frame.chosen ? assistant.accept(position, *frame.chosen, frame.preselection)
                              : assistant.answer(position, frame.table.briefing.value(),
                                                 [&] { return frame.table.advice(); });
}

void offer_far_squares(Frame& frame) {
  const std::optional<CharacterId> character = walker(frame);
  const std::optional<Square> square = frame.ui.camera.square_at(frame.canvas.pointer());
  if (!character || !square || !frame.canvas.hovered(place::kMap) || frame.weighed ||
      !frame.position.characters_at(*square).empty() ||
      !frame.position.aliens_beside(*square).empty() ||
      frame.position.enemies_at(*square).meets(frame.position.aliens()) ||
      !client::March::destinations(frame.position, *character).contains(*square)) {
    return;
  }
  if (!client::March::can_set_out(frame.position, frame.briefing(), *character, *square)) {
    frame.chrome.topic = {square_name(*square),
                          tr("The way there is blocked by an alien or by a sentry gun's arc.")};
    return;
  }
  draw_route(frame, frame.field[*character].square, *square);
  const bool is_pressed = frame.canvas.uses_keyboard() ? frame.canvas.key(Key::Enter)
                                                       : frame.canvas.pressed(place::kMap);
  if (is_square_chosen(frame, *square, is_pressed)) send(frame, *character, *square);
}

void draw_orders(Frame& frame) {
  Canvas& canvas = frame.canvas;
  if (!frame.chrome.is_playing() || frame.field.phase == Phase::SetUp) return;
  client::Settings settings = frame.chrome.context.settings;
  Rect area = place::kOrders;
  const Rect follow = area.cut_top(area.h / 2);
  tick_box(canvas, follow, "grunts_follow", tr("Grunts follow"), settings.grunts_follow);
  frame.chrome.explain(
      follow,
      {tr("Grunts follow"),
       tr("Click a far square to send a character there. Your grunts then walk after it, and "
          "rest with any action left over. All stop when an alien is spotted, and a grunt "
          "with something to shoot at or to use waits for you.")});
  tick_box(canvas, area, "fire_at_will", tr("Fire at will"), settings.fire_at_will);
  if (settings != frame.chrome.context.settings) frame.chrome.set_intent(ChangeSettings{settings});
  frame.chrome.explain(
      area,
      {tr("Fire at will"),
       tr("Defensive fire and Full Auto are taken without asking, until the deck runs low.")});
}

void draw_march_button(Frame& frame, Rect& row) {
  const client::March& march = frame.ui.assistant.march;
  if (frame.clip != nullptr && march.is_under_way(frame.position)) {
    if (button(frame.canvas, row.cut_left(kButtonWidth, 6), "stop_march", tr("Stop walking")))
      frame.ui.assistant.stop();
    return;
  }
  draw_chore_button(frame, row);
  const std::optional<CharacterId> character = walker(frame);
  const auto goal = character ? march.goal_for(frame.position, *character) : std::nullopt;
  if (!character || !goal ||
      !client::March::can_set_out(frame.position, frame.briefing(), *character, *goal))
    return;
  if (button(frame.canvas, row.cut_left(kButtonWidth, 6), "march_on",
             tr("On to {}", square_name(*goal)), Look::Selected) ||
      frame.canvas.letter('g')) {
    send(frame, *character, *goal);
  }
}

}  // namespace ui::aliens_table
