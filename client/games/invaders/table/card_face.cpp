#include "client/games/invaders/table/card_face.hpp"

#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/ui/widgets/controls.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/glossary.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;

constexpr auto kTypeIcons = base::enum_names<Tag>(
    icon::kDefender, icon::kHero, icon::kLocation, icon::kTech, icon::kSupport, icon::kRocket,
    icon::kDesolator, icon::kScourge, icon::kAlienTech);

Colour accent_of(const Card& card) {
  return card.is_hero() ? colour::kHero : colour_of(card.side());
}

std::string type_icons(const Card& card) {
  if (card.is_hero()) return std::string(icon::kHero);
  std::vector<std::string_view> icons;
  for (const std::string_view each : kTypeIcons) {
    if (card.tags.has(*kTypeIcons.find(each))) icons.push_back(each);
  }
  return fmt::format("{}", fmt::join(icons, " "));
}

// Traits and keywords are dropped from the end until it fits.
std::string type_line(const Canvas& canvas, const CardSet& set, const Card& card, Font font,
                      float width) {
  std::vector<std::string> names = tag_names(set, card.is_hero() ? Tags(Tag::Hero) : card.tags);
  for (;; names.pop_back()) {
    std::string line = fmt::format("{} {}", type_icons(card), fmt::join(names, " · "));
    if (names.size() < 2 || canvas.width_of(line, font) <= width) return line;
  }
}

// Draws the body and the picture, and returns the room that is left under it.
Rect draw_frame(Canvas& canvas, Rect rect, const Card& card, float picture_height) {
  plate(canvas, rect, card.side(), accent_of(card).faded(0.85F));
  Rect inside = rect.inset(4);
  const Rect picture = inside.cut_top(picture_height, 3);
  if (!canvas.picture(picture, picture_name(card), 6)) {
    canvas.picture(picture, fmt::format("default-{}", kDeckCodes[card.deck]), 6);
  }
  return inside;
}

void draw_power(Canvas& canvas, Rect rect, const Card& card, const CardFace& face, float radius) {
  if (!card.power) return;
  const int power = face.power.value_or(*card.power);
  const Point centre{rect.right() - radius - 5, rect.bottom() - radius - 4};
  emblem(canvas, centre, radius, card.side(), accent_of(card));
  canvas.text(Rect::around(centre, 3 * radius, radius),
              power < 0 ? signed_number(power) : std::to_string(power),
              {radius > 15 ? Font::Heading : Font::Name, colour::kInk, Align::Centre});
}

// A cost that is not the printed one is shown in another colour, and with a star.
void draw_costs(Canvas& canvas, Rect rect, const Card& card, const CardFace& face, Font font) {
  if (card.is_hero()) return;
  const Cost cost = face.cost.value_or(card.cost);
  const float margin = font == Font::Label ? 6 : 2;
  Rect place{rect.x + margin, rect.y + 6, 0, 23};
  const auto draw = [&](std::string_view symbol, const std::string& amount, Colour tint) {
    const std::string text = fmt::format("{}{}{}", symbol, font == Font::Label ? " " : "", amount);
    place.w = canvas.width_of(text, font) + 2 * margin + 1;
    canvas.fill(place, colour::kInk.faded(0.92F), 6);
    canvas.outline(place, tint.faded(0.8F), 6);
    canvas.text(place, text, {font, tint, Align::Centre});
    place.y += 25;
  };
  if (cost.discard != card.cost.discard) {
    draw(icon::kDiscard, fmt::format("{}*", cost.discard),
         cost.discard > card.cost.discard ? colour::kHarm : colour::kGood);
  } else if (cost.discard > 0 || cost.drain == 0) {
    draw(icon::kDiscard, std::to_string(cost.discard), colour::kText);
  }
  if (cost.drain > 0) draw(icon::kDrain, std::to_string(cost.drain), colour::kText);
}

std::string gist_of(const CardSet& set, CardId id) {
  std::string leads;
  for (const Paragraph& paragraph : card_paragraphs(set, id)) {
    if (!paragraph.lead.empty() && !leads.contains(paragraph.lead)) leads += paragraph.lead + "\n";
  }
  return leads + tr("(point to read)");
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

std::string picture_name(Strategy strategy) {
  constexpr auto kSubjects = base::enum_names<Strategy>(
      "ops-centre", "autopsies", "chainmail", "retribution", "clean-slate", "indian-ocean", "moon",
      "pods", "ice-caps", "atmosphere");
  return fmt::format("strategy-{}", kSubjects[strategy]);
}

void draw_small_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  Rect body = draw_frame(canvas, rect, card, 0.45F * rect.h);
  const std::string icons = type_icons(card);
  const Rect corner{rect.x + 6, rect.y + 6, canvas.width_of(icons, Font::Tiny) + 8, 20};
  canvas.fill(corner, colour::kInk.faded(0.85F), 5);
  canvas.text(corner, icons, {Font::Tiny, accent_of(card), Align::Centre});
  canvas.paragraph(body.cut_top(32).inset(-1, 0), card.label,
                   {Font::TinyBold, colour::kText, Align::Centre});
  draw_power(canvas, rect, card, face, 13);
}

void draw_hand_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  const std::string text = card_text(set, face.id);
  // The picture gives way to a long text, as far as the costs on it allow.
  const auto room_under = [&](float picture) {
    return Rect{rect.x + 5, rect.y + picture + 45, rect.w - 10,
                rect.h - picture - (card.power ? 72.0F : 49.0F)};
  };
  float picture = 86;
  while (picture > 54 && canvas.height_of(text, Font::Tiny, rect.w - 10) > room_under(picture).h)
    picture -= 16;
  const bool fits = canvas.fits(room_under(picture), text, Font::Tiny);

  Rect body = draw_frame(canvas, rect, card, picture);
  const bool is_long = canvas.width_of(card.label, Font::Name) > 1.1F * body.w;
  canvas.text(body.cut_top(20), card.label,
              {is_long ? Font::TinyBold : Font::Name, colour::kText, Align::Centre});
  canvas.text(body.cut_top(16), type_line(canvas, set, card, Font::Tiny, body.w),
              {Font::Tiny, accent_of(card), Align::Centre});
  canvas.paragraph(room_under(picture), fits ? text : gist_of(set, face.id),
                   {Font::Tiny, fits ? colour::kSoft : colour::kMuted, Align::Centre});
  draw_costs(canvas, rect, card, face, Font::Label);
  draw_power(canvas, rect, card, face, 12);
}

void draw_tucked_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  const Rect body = draw_frame(canvas, rect, card, 56);
  const Point middle{rect.x + 18, body.centre().y - 13};
  canvas.posed(middle, {.radians = -std::numbers::pi_v<float> / 2}, [&] {
    canvas.text(Rect::around(middle, body.h - 28, 20), card.label,
                {Font::TinyBold, colour::kText, Align::Right});
  });
  if (card.power) {
    draw_power(canvas, {rect.x, rect.y, 35, rect.h}, card, face, 12);
  } else {
    canvas.text({rect.x, rect.bottom() - 28, 36, 24}, type_icons(card),
                {Font::Label, accent_of(card), Align::Centre});
  }
  draw_costs(canvas, rect, card, face, Font::TinyBold);
}

void draw_large_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  std::string text;
  for (const Paragraph& paragraph : card_paragraphs(set, face.id))
    text += paragraph.joined() + "\n";
  const std::string types =
      fmt::format("{} {}", type_icons(card), fmt::join(tag_names(set, card.tags), " · "));
  const float width = rect.w - 20;
  const float needed = canvas.height_of(card.name, Font::Name, width) +
                       canvas.height_of(types, Font::TinyBold, width) +
                       canvas.height_of(text, Font::Small, width) + 60;

  Rect body =
      draw_frame(canvas, rect, card, std::clamp(rect.h - needed, 96.0F, 145.0F)).inset(6, 3);
  body.cut_top(canvas.paragraph(body, card.name, {Font::Name, colour::kText, Align::Centre}), 2);
  body.cut_top(canvas.paragraph(body, types, {Font::TinyBold, accent_of(card), Align::Centre}), 8);
  Rect footer = body.cut_bottom(28, 4);
  canvas.paragraph(body, text, {Font::Small, colour::kSoft, Align::Centre});

  std::string price = tr("Arrives by itself");
  if (!card.is_hero()) price = base::capitalised(cost_text(face.cost.value_or(card.cost)));
  if (card.power) footer.cut_right(40);
  canvas.text(footer, card.power ? price : price + " · " + tr("one-shot"),
              {Font::Tiny, colour::kMuted});
  draw_costs(canvas, rect, card, face, Font::Label);
  draw_power(canvas, rect, card, face, 18);
}

void draw_strategy_card(Canvas& canvas, Rect rect, const CardSet& set, Strategy strategy,
                        bool used) {
  const Colour accent = colour_of(side_of(strategy));
  plate(canvas, rect, side_of(strategy), accent);
  Rect body = rect.inset(4);
  canvas.picture(body.cut_top(130, 6), picture_name(strategy), 6);
  body = body.inset(6, 0);
  body.cut_top(
      canvas.paragraph(body, kStrategyNames[strategy], {Font::Name, colour::kText, Align::Centre}),
      8);
  std::string limit = used ? tr("It has been used.") : tr("Once a game.");
  if (strategy == Strategy::OpsCentre) limit = tr("As often as it has tokens.");
  canvas.text(body.cut_bottom(26, 2), limit, {Font::TinyBold, accent, Align::Centre});
  canvas.paragraph(body, strategy_text(set, strategy), {Font::Small, colour::kSoft, Align::Centre});
}

void draw_card_back(Canvas& canvas, Rect rect, Side side) {
  canvas.picture(rect, fmt::format("back-{}", kSideCodes[side]), kCardRounding);
  canvas.outline(rect, colour_of(side).faded(0.7F), kCardRounding);
}

void draw_terms(Canvas& canvas, Rect room, const CardSet& set, CardId id) {
  constexpr float kMargin = 8;
  const float width = room.w - 2 * kMargin;
  std::vector<Article> shown;
  float height = kMargin;
  for (const Term term : terms_on(set, id)) {
    const Article& article = glossary()[term];
    const float more = 17 + canvas.height_of(article.body, Font::Tiny, width) + kMargin;
    if (height + more > room.h) break;
    height += more;
    shown.push_back(article);
  }
  Rect area = room.cut_top(height);
  sheet(canvas, area);
  area = area.inset(kMargin);
  for (const Article& article : shown) {
    canvas.landmark(area, "term", article.title);
    canvas.text(area.cut_top(17), article.title, {Font::TinyBold, colour::kLit});
    area.cut_top(canvas.paragraph(area, article.body, {Font::Tiny, colour::kSoft}), kMargin);
  }
}

}  // namespace ui
