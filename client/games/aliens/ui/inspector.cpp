// Whatever is pointed at, explained in the sidebar.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/text/state_text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr Style kBody{Font::Tiny, colour::kSoft, Align::Left, Author::Anyone};
constexpr Style kStrong{Font::TinyBold, colour::kText, Align::Left, Author::Anyone};
constexpr float kPictureSize = 56;

// Gives the place for its picture.
Rect draw_head(Canvas& canvas, Rect& area, const std::string& title, const std::string& subtitle,
               Colour accent) {
  Rect head = area.cut_top(kPictureSize, 8);
  const Rect picture = head.cut_left(kPictureSize, 10);
  canvas.landmark(head, "inspected", title);
  canvas.text(head.cut_top(22, 2), title, {Font::Name, accent, Align::Left, Author::Anyone});
  canvas.paragraph(head, subtitle, kBody);
  return picture;
}

void describe(Canvas& canvas, Rect area, const Card& card) {
  std::string subtitle = type_text(card);
  if (card.kind != CardKind::Hazard) subtitle += "\n" + tr("Cost {}", card.cost);
  canvas.picture(draw_head(canvas, area, card.name, subtitle, colour_of(card.kind)),
                 picture_of(card));
  std::vector<Passage> passages;
  add_lines(passages, card_lines(card), {Font::Small, colour::kText, Align::Left, Author::Anyone});
  draw_passages(canvas, area, passages);
}

void describe(Canvas& canvas, Rect area, const TrackerCard& card) {
  canvas.picture(draw_head(canvas, area, card.name, name_of(card.threat), colour_of(card.threat)),
                 "aliens-tracker");
  canvas.paragraph(area, tracker_text(card),
                   {Font::Small, colour::kText, Align::Left, Author::Anyone});
}

std::string names_of(const Content& content, const Hand& hand) {
  std::vector<std::string> names;
  for (const CardId card : hand.kinds()) {
    names.insert(names.end(), hand[card], content[card].name);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

void describe(Frame& frame, Rect area, CharacterId id) {
  const Position& position = frame.position;
  const Member& member = frame.field[id];
  const Rect face =
      draw_head(frame.canvas, area, frame.content[id].name,
                role_text(position, id) + "\n" + standing_text(position, id), colour::kMarine);
  draw_portrait(frame.canvas, face, frame.content[id], colour_of(member.player));

  std::vector<Passage> passages{{stats_text(position, id), kStrong, 6}};
  Hand equipped;
  for (const std::optional<CardId> card : member.cards) {
    if (card) ++equipped[*card];
  }
  if (equipped.count() > 0) {
    passages.push_back({names_of(frame.content, equipped),
                        {Font::Tiny, colour::kHero, Align::Left, Author::Anyone},
                        6});
  }
  const bool may_rise = frame.is_asked(Prompt::Promote) && frame.is_lit({Do::Pick, id});
  add_lines(passages,
            side_lines(frame.content, may_rise ? frame.content[id].hero : position.side_of(id)),
            kBody);
  if (member.player && frame.field.endurance.hands[*member.player].count() > 0) {
    passages.push_back(
        {tr("In hand: {}", names_of(frame.content, frame.field.endurance.hands[*member.player])),
         {Font::Tiny, colour::kGood, Align::Left, Author::Anyone}});
  }
  draw_passages(frame.canvas, area, passages);
}

// Each way of attacking it, with its odds.
void describe(Frame& frame, Rect area, EnemyId id) {
  const Enemy enemy = frame.field[id];
  frame.canvas.picture(
      draw_head(frame.canvas, area, name_of(enemy), square_name(enemy.square), colour::kHive),
      picture_of(enemy.breed));
  std::vector<Passage> passages;
  for (const Option attack :
       frame.lit([&](Option it) { return it.kind() == Do::Attack && it.enemy() == id; })) {
    passages.push_back({option_label(frame.position, attack), kStrong, 0});
    passages.push_back({stakes_text(*frame.offer_of(attack)), {Font::Small, colour::kLit}, 6});
  }
  passages.push_back({enemy_text(enemy), kBody});
  add_lines(passages, features_of(frame.position, enemy.square), kBody);
  draw_passages(frame.canvas, area, passages);
}

// Says whether there was anything to say.
bool describe(Frame& frame, Rect area, Square square) {
  std::vector<Passage> passages;
  const Offer* const offer = frame.weighed ? frame.offer_of(*frame.weighed) : nullptr;
  if (offer != nullptr && offer->sentry_shots > 0) {
    passages.push_back({stakes_text(*offer), {Font::Label, colour::kHarm}, 8});
  }
  add_lines(passages, features_of(frame.position, square),
            {Font::Small, colour::kSoft, Align::Left, Author::Anyone});
  if (passages.empty()) return false;
  frame.canvas.text(area.cut_top(28, 6), square_name(square), {Font::Heading});
  draw_passages(frame.canvas, area, passages);
  return true;
}

void draw_large(Canvas& canvas, Rect rect, const auto& card, Colour accent) {
  sheet(canvas, rect);
  canvas.outline(rect, accent, 12, 2);
  describe(canvas, rect.inset(12), card);
}

}  // namespace

void draw_large_card(Canvas& canvas, Rect rect, const Card& card) {
  draw_large(canvas, rect, card, colour_of(card.kind));
}

void draw_large_card(Canvas& canvas, Rect rect, const TrackerCard& card) {
  draw_large(canvas, rect, card, colour_of(card.threat));
}

void draw_inspector(Frame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  if (const std::optional<Topic>& topic = frame.chrome.topic) {
    canvas.text(rect.cut_top(28, 6), topic->title,
                {Font::Heading, topic->accent, Align::Left, frame.author()});
    canvas.paragraph(rect, topic->body, {Font::Small, colour::kSoft, Align::Left, Author::Anyone});
    return;
  }
  if (const auto* card = std::get_if<CardId>(&frame.inspected)) {
    describe(canvas, rect, frame.content[*card]);
    return;
  }
  if (const auto* enemy = std::get_if<EnemyId>(&frame.inspected)) {
    describe(frame, rect, *enemy);
    return;
  }
  if (const auto* square = std::get_if<Square>(&frame.inspected)) {
    if (describe(frame, rect, *square)) return;
  }
  const auto* character = std::get_if<CharacterId>(&frame.inspected);
  if (const auto shown = character == nullptr ? frame.actor() : std::optional(*character)) {
    describe(frame, rect, *shown);
    return;
  }
  canvas.paragraph(rect,
                   canvas.input().is_touch ? tr("Hold your finger on anything to read about it.")
                                           : tr("Point at anything to read about it."),
                   {Font::Small, colour::kMuted});
}

}  // namespace ui::aliens_table
