#include "client/desktop/invaders/card_face.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/invaders/text/card_text.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;

Colour accent_of(const Card& card) {
  return card.is_hero() ? colour::kHero : colour_of(card.side());
}

// Draws the body and the picture, and returns the room that is left under it.
Rect draw_frame(Canvas& canvas, Rect rect, const Card& card, float picture_height) {
  canvas.fill(rect.moved(1, 3), colour::kInk.faded(0.55F), kCardRounding);
  canvas.fill(rect, colour::kRaised, kCardRounding);
  canvas.outline(rect, accent_of(card).faded(0.85F), kCardRounding);

  Rect inside = rect.inset(4);
  std::optional<Picture> picture = canvas.toolkit().picture(picture_name(card));
  if (!picture) {
    picture = canvas.toolkit().picture(fmt::format("default-{}", kDeckCodes[card.deck]));
  }
  canvas.picture(inside.cut_top(picture_height, 3), picture.value(), 5);
  return inside;
}

std::string number_text(int number) {
  return number < 0 ? signed_number(number) : std::to_string(number);
}

void draw_power(Canvas& canvas, Rect rect, const Card& card, const CardFace& face, float radius) {
  if (!card.power) return;
  const Point centre{rect.right() - radius - 4, rect.bottom() - radius - 4};
  canvas.disc(centre, radius, accent_of(card));
  canvas.text(Rect::around(centre, 3 * radius, radius),
              number_text(face.power.value_or(*card.power)),
              {radius > 15 ? Font::Heading : Font::Name, colour::kInk, Align::Centre});
}

// A cost that is not the printed one is shown in another colour, and with a star.
void draw_costs(Canvas& canvas, Rect rect, const Card& card, const CardFace& face) {
  if (card.is_hero()) return;
  const Cost cost = face.cost.value_or(card.cost);
  Rect place{rect.x + 6, rect.y + 6, 0, 24};
  const auto draw = [&](const std::string& text, Colour tint) {
    place.w = canvas.width_of(text, Font::Label) + 12;
    canvas.fill(place, colour::kInk.faded(0.92F), 6);
    canvas.outline(place, tint.faded(0.8F), 6);
    canvas.text(place, text, {Font::Label, tint, Align::Centre});
    place.y += 27;
  };
  if (cost.discard != card.cost.discard) {
    draw(fmt::format("{} {}*", icon::kDiscard, cost.discard),
         cost.discard > card.cost.discard ? colour::kHarm : colour::kGood);
  } else if (cost.discard > 0) {
    draw(fmt::format("{} {}", icon::kDiscard, cost.discard), colour::kText);
  } else if (cost.drain == 0) {
    draw("Free", colour::kText);
  }
  if (cost.drain > 0) draw(fmt::format("{} {}", icon::kDrain, cost.drain), colour::kText);
}

std::string type_line(const CardSet& set, const Card& card) {
  std::vector<std::string> names = tag_names(set, card.tags);
  if (card.is_hero()) std::ranges::rotate(names, std::ranges::find(names, kSymbolNames[Tag::Hero]));
  return fmt::format("{}", fmt::join(names, " · "));
}

}  // namespace

std::string picture_name(const Card& card) {
  std::string name;
  for (const char c : base::lower_case(card.name)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      name += c;
    } else if (c != '\'' && !name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name;
}

void draw_small_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  Rect body = draw_frame(canvas, rect, card, 0.44F * rect.h);
  canvas.paragraph(body.cut_top(31).inset(-2, 0), card.label,
                   {Font::TinyBold, colour::kText, Align::Centre});
  draw_power(canvas, rect, card, face, 13);
}

void draw_hand_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face,
                    Corner corner) {
  const Card& card = set[face.id];
  Rect body = draw_frame(canvas, rect, card, 72);
  const Font font = canvas.width_of(card.label, Font::Name) <= body.w ? Font::Name : Font::TinyBold;
  canvas.text(body.cut_top(19), card.label, {font, colour::kText, Align::Centre});
  std::string types = type_line(set, card);
  while (canvas.width_of(types, Font::Tiny) > body.w && types.contains(" · ")) {
    types.erase(types.rfind(" · "));
  }
  canvas.text(body.cut_top(15, 3), types, {Font::Tiny, accent_of(card), Align::Centre});
  if (card.power) body.cut_bottom(20);
  canvas.paragraph(body.inset(2, 0), card_text(set, face.id),
                   {Font::Tiny, colour::kSoft, Align::Centre});
  draw_costs(canvas, rect, card, face);
  draw_power(canvas, corner == Corner::Left ? rect.cut_left(32) : rect, card, face, 12);
}

void draw_large_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  Rect body = draw_frame(canvas, rect, card, 145).inset(6, 3);
  const auto write = [&](std::string_view text, Font font, Colour tint, float gap) {
    body.cut_top(canvas.paragraph(body, text, {font, tint, Align::Centre}), gap);
  };
  write(card.name, Font::Name, colour::kText, 2);
  write(type_line(set, card), Font::TinyBold, accent_of(card), 8);

  const Rect footer = body.cut_bottom(26, 2);
  const std::size_t lines = canvas.wrap(card_text(set, face.id), Font::Small, body.w).size();
  const std::vector<Paragraph> paragraphs = card_paragraphs(set, face.id);
  const bool roomy = 20 * times(lines + paragraphs.size() - 1) <= body.h;
  for (const Paragraph& paragraph : paragraphs) {
    write(paragraph.joined(), roomy ? Font::Small : Font::Tiny, colour::kSoft, 5);
  }

  std::string price = "Arrives by itself";
  if (!card.is_hero()) price = base::capitalised(cost_text(face.cost.value_or(card.cost)));
  canvas.text(footer, card.power ? price : price + " · one-shot", {Font::Tiny, colour::kMuted});
  draw_costs(canvas, rect, card, face);
  draw_power(canvas, rect, card, face, 18);
}

void draw_card_back(Canvas& canvas, Rect rect, Side side) {
  canvas.fill(rect, colour::kRaised, kCardRounding);
  canvas.outline(rect, colour_of(side).faded(0.7F), kCardRounding);
  canvas.outline(rect.inset(8), colour_of(side).faded(0.2F), 5);
  canvas.text(rect, side == Side::Invader ? icon::kInvader : icon::kMankind,
              {Font::Number, colour_of(side).faded(0.5F), Align::Centre});
}

}  // namespace desktop
