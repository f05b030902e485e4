#include "client/games/invaders/table/card_face.hpp"

#include <numbers>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/invaders/model/flavour.hpp"
#include "client/games/invaders/table/card_words.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/glossary.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;

constexpr float kSmallPicture = 54;
constexpr float kTinyLine = line_height(Font::Tiny);

std::size_t lines_in(float height) {
  return static_cast<std::size_t>(std::max(0.0F, height + 1) / kTinyLine);
}

void draw_power(Canvas& canvas, Point centre, float radius, const Card& card,
                const CardFace& face) {
  if (!card.power) return;
  const int power = face.power.value_or(*card.power);
  emblem(canvas, centre, radius + 2, card.side(), colour::kInk);
  emblem(canvas, centre, radius, card.side(), accent_of(card));
  canvas.text(
      Rect::around(centre, 2 * radius, radius),
      power < 0 ? signed_number(power) : std::to_string(power),
      {radius > 15 ? Font::Heading : Font::Name, colour::kInk, Align::Centre, Author::Anyone});
}

void draw_power_in_corner(Canvas& canvas, Rect rect, float radius, const Card& card,
                          const CardFace& face) {
  draw_power(canvas, {rect.right() - radius - 4, rect.y + radius + 4}, radius, card, face);
}

void draw_type_icon(Canvas& canvas, Point centre, const Card& card) {
  canvas.disc(centre, 11, colour::kInk.faded(0.88F));
  canvas.text(Rect::around(centre, 22, 22), type_icon_of(card),
              {Font::Tiny, accent_of(card), Align::Centre});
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

void draw_lines(Canvas& canvas, Rect& body, const FittedLines& fitted, Font font, Colour colour) {
  for (const std::string& line : fitted.lines) {
    canvas.text(body.cut_top(kTinyLine), line, {font, colour, Align::Centre});
  }
}

ShownKeywords draw_words(Canvas& canvas, Rect body, const Card& card, const FittedLines& keywords,
                         const FittedLines& text) {
  const Point foot{body.centre().x, body.bottom()};
  body = body.inset(4, 0);
  draw_lines(canvas, body, keywords, Font::TinyBold, accent_of(card));
  draw_lines(canvas, body, text, Font::Tiny, colour::kSoft);
  const bool has_more = !keywords.is_whole || !text.is_whole;
  if (has_more) draw_more_mark(canvas, foot, accent_of(card));
  return {fmt::format("{}", fmt::join(keywords.lines, " · ")), has_more};
}

// It is cut from the foot of the body, if the rules leave room for it.
void draw_flavour(Canvas& canvas, Rect& body, std::string_view name, std::string_view rules) {
  const std::string_view flavour = client::flavour_of(name);
  const float height = canvas.height_of(flavour, Font::Tiny, body.w);
  if (flavour.empty() || height + 10 + canvas.height_of(rules, Font::Tiny, body.w) > body.h) return;
  const Rect place = body.cut_bottom(height, 10);
  canvas.fill(Rect::around({place.centre().x, place.y - 5}, 60, 1.3F), colour::kMuted.faded(0.5F));
  canvas.paragraph(place, flavour, {Font::Tiny, colour::kMuted, Align::Centre});
}

Rect foot_of_picture(Rect card, float picture_height) {
  return card.cut_top(picture_height).inset(3, 2).cut_bottom(20);
}

// How a compact face shares its height.
struct CompactLayout {
  bool has_long_name = false;
  bool has_words = false;
  float picture = 0;
  float name = 0;
  FittedLines keywords{.is_whole = false};
  FittedLines text{.is_whole = false};
};

CompactLayout compact_layout(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  constexpr float kNarrowestForWords = 92;
  const Card& card = set[face.id];
  CompactLayout layout;
  layout.has_long_name =
      canvas.width_of(card.label, Font::TinyBold) * kNarrowestLine > rect.w - 10 &&
      card.label.find_first_of(" -") != std::string::npos;
  layout.name = layout.has_long_name ? 32 : 18;
  // It has room for two costs, or for a caption under the power.
  const bool has_two_costs = face.cost && face.cost->drain > 0 && face.cost->discard > 0;
  float least_picture = face.cost ? 36 : 46;
  if (has_two_costs) least_picture = 56;
  const std::size_t room =
      rect.w < kNarrowestForWords ? 0 : lines_in(rect.h - least_picture - layout.name - 8);
  layout.has_words = room > 0;
  if (layout.has_words) {
    layout.keywords =
        keyword_lines(canvas, set, face.id, rect.w - 8, std::min<std::size_t>(room, 2));
    layout.text = text_lines(canvas, set, face.id, rect.w - 8, room - layout.keywords.lines.size());
  }
  const float words = kTinyLine * times(layout.keywords.lines.size() + layout.text.lines.size());
  layout.picture =
      words > 0 ? std::min(rect.h - layout.name - words - 8, 90.0F) : rect.h - layout.name - 6;
  return layout;
}

std::string rules_of(const CardSet& set, CardId id) {
  std::string text;
  for (const Paragraph& paragraph : card_paragraphs(set, id)) text += paragraph.joined() + "\n";
  return text;
}

std::string types_of(const CardSet& set, const Card& card) {
  return fmt::format("{} {}", type_icon_of(card), fmt::join(tag_names(set, card.tags), " · "));
}

std::string price_of(const Card& card, const CardFace& face) {
  const std::string price = card.is_hero()
                                ? tr("Arrives by itself")
                                : base::capitalised(cost_text(face.cost.value_or(card.cost)));
  return card.power ? price : price + " · " + tr("one-shot");
}

std::string limit_of(Strategy strategy, bool used) {
  if (strategy == Strategy::OpsCentre) return tr("As often as it has tokens.");
  return used ? tr("It has been used.") : tr("Once a game.");
}

}  // namespace

Rect caption_place(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  return foot_of_picture(rect, is_compact_size(rect)
                                   ? compact_layout(canvas, rect, set, face).picture
                                   : kSmallPicture);
}

void draw_picture_caption(Canvas& canvas, Rect card, std::string_view text) {
  Rect place = foot_of_picture(card, kSmallPicture);
  place.w = std::min(place.w, canvas.width_of(text, Font::Tiny) + 12);
  canvas.fill(place, colour::kInk.faded(0.88F), 6);
  canvas.text(place, text, {Font::Tiny, colour::kText, Align::Centre, Author::Anyone});
}

std::string card_in_words(const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  std::string types = types_of(set, card);
  if (card.power) types += " · " + tr("power {}", face.power.value_or(*card.power));
  return fmt::format("{}\n{}{}", types, rules_of(set, face.id), price_of(card, face));
}

std::string strategy_in_words(const CardSet& set, Strategy strategy, bool used) {
  return strategy_text(set, strategy) + "\n" + limit_of(strategy, used);
}

ShownKeywords draw_compact_card(Canvas& canvas, Rect rect, const CardSet& set,
                                const CardFace& face) {
  const Card& card = set[face.id];
  const CompactLayout layout = compact_layout(canvas, rect, set, face);
  const FrameParts parts = draw_card_frame(canvas, rect, card, layout.picture, layout.name);
  // The longest names end in an ellipsis, on a face that is marked as leaving things out anyway.
  const Style style{Font::TinyBold, colour::kText, Align::Centre,
                    layout.has_words ? Author::Us : Author::Anyone};
  if (layout.has_long_name) {
    canvas.paragraph(parts.name.inset(2, 0), card.label, style);
  } else {
    canvas.text(parts.name.inset(2, 0), card.label, style);
  }
  if (face.cost) draw_costs(canvas, rect.moved(0, -3), card, face, Font::TinyBold);
  draw_power_in_corner(canvas, rect.moved(2, -2), 12, card, face);
  return draw_words(canvas, parts.body, card, layout.keywords, layout.text);
}

ShownKeywords draw_small_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  if (is_compact_size(rect)) return draw_compact_card(canvas, rect, set, face);
  const Card& card = set[face.id];
  const float width = rect.w - 8;
  const bool is_long = canvas.width_of(card.label, Font::TinyBold) * kNarrowestParagraph > width &&
                       canvas.wrap(card.label, Font::TinyBold, width).size() > 1;
  const FrameParts parts = draw_card_frame(canvas, rect, card, kSmallPicture, is_long ? 34 : 18);
  canvas.paragraph(parts.name.inset(4, 1), card.label,
                   {Font::TinyBold, colour::kText, Align::Centre});
  draw_type_icon(canvas, {rect.x + 16, rect.y + 16}, card);
  draw_power_in_corner(canvas, rect, 13, card, face);

  const std::size_t room = lines_in(parts.body.h - 5);
  FittedLines keywords = keyword_lines(canvas, set, face.id, width, 1);
  if (!keywords.is_whole || keywords.lines.empty())
    keywords = keyword_lines(canvas, set, face.id, width, 2);
  return draw_words(canvas, parts.body, card, keywords,
                    text_lines(canvas, set, face.id, width, room - keywords.lines.size()));
}

ShownKeywords draw_hand_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  if (rect.w < 110 || rect.h < 190) return draw_compact_card(canvas, rect, set, face);
  constexpr float kName = 22;
  constexpr float kLeastPicture = 60;  // for two costs
  const Card& card = set[face.id];
  const float width = rect.w - 8;
  const float shared = rect.h - kName - 12;
  const FittedLines keywords = keyword_lines(canvas, set, face.id, width, 2);
  const FittedLines text = text_lines(canvas, set, face.id, width,
                                      lines_in(shared - kLeastPicture) - keywords.lines.size());
  const float picture =
      std::min(100.0F, shared - kTinyLine * times(keywords.lines.size() + text.lines.size()));

  const FrameParts parts = draw_card_frame(canvas, rect, card, picture, kName);
  const std::string name = fmt::format("{} {}", type_icon_of(card), card.label);
  const bool is_long = canvas.width_of(name, Font::Name) > 1.1F * width;
  canvas.text(parts.name.inset(4, 0), name,
              {is_long ? Font::TinyBold : Font::Name, colour::kText, Align::Centre});
  draw_costs(canvas, rect, card, face, Font::Label);
  draw_power_in_corner(canvas, rect, 14, card, face);
  return draw_words(canvas, parts.body, card, keywords, text);
}

ShownKeywords draw_tucked_card(Canvas& canvas, Rect rect, const CardSet& set,
                               const CardFace& face) {
  const Card& card = set[face.id];
  const Rect body = draw_card_frame(canvas, rect, card, 58, 3).body;
  const Point middle{rect.x + 17, body.centre().y - 17};
  canvas.posed(middle, {.radians = -std::numbers::pi_v<float> / 2}, [&] {
    canvas.text(Rect::around(middle, body.h - 38, 20), card.label,
                {Font::TinyBold, colour::kText, Align::Right});
  });
  const Point foot{rect.x + 18, rect.bottom() - 22};
  if (card.power) {
    draw_power(canvas, foot, 12, card, face);
  } else {
    draw_type_icon(canvas, foot, card);
  }
  draw_costs(canvas, rect, card, face, Font::TinyBold);
  draw_more_mark(canvas, {rect.x + 18, rect.bottom()}, accent_of(card));
  return {.has_more_mark = true};
}

void draw_card_row(Canvas& canvas, Rect row, const CardSet& set, CardId id) {
  const Card& card = set[id];
  canvas.fill(row, colour::kRaised.faded(0.6F), 8);
  const Rect picture = row.cut_left(84, 8);
  draw_card_picture(canvas, picture, card, 8);
  canvas.outline(picture, accent_of(card), 8);
  draw_costs(canvas, picture.moved(0, -3), card, {.id = id}, Font::TinyBold);
  draw_power_in_corner(canvas, picture, 12, card, {.id = id});
  row = Rect::around(row.centre(), row.w, 3 * kTinyLine + 2);
  row.cut_right(6);
  canvas.text(row.cut_top(kTinyLine + 2), card.label,
              {.font = Font::Name, .author = Author::Anyone});
  for (const std::string& line : keyword_lines(canvas, set, id, row.w, 1).lines)
    canvas.text(row.cut_top(kTinyLine), line, {Font::TinyBold, accent_of(card)});
  // An ellipsis says that there is more.
  std::string text = card_text(set, id);
  std::ranges::replace(text, '\n', ' ');
  canvas.text(row.cut_top(kTinyLine),
              canvas.width_of(text, Font::Tiny) <= row.w
                  ? text
                  : std::string(canvas.start_within(text, Font::Tiny, row.w - 14)) + "…",
              {Font::Tiny, colour::kSoft});
}

void draw_large_card(Canvas& canvas, Rect rect, const CardSet& set, const CardFace& face) {
  const Card& card = set[face.id];
  const std::string text = rules_of(set, face.id);
  const std::string types = types_of(set, card);
  const float width = rect.w - 20;
  const float name = canvas.height_of(card.name, Font::Name, width) + 8;
  const float needed = name + canvas.height_of(types, Font::TinyBold, width) +
                       canvas.height_of(text, Font::Small, width) +
                       canvas.height_of(client::flavour_of(card.name), Font::Tiny, width) + 56;

  const FrameParts parts =
      draw_card_frame(canvas, rect, card, std::clamp(rect.h - needed, 96.0F, 150.0F), name);
  canvas.paragraph(parts.name.inset(10, 4), card.name, {Font::Name, colour::kText, Align::Centre});
  Rect body = parts.body.inset(10, 3);
  body.cut_top(canvas.paragraph(body, types, {Font::TinyBold, accent_of(card), Align::Centre}), 8);
  canvas.text(body.cut_bottom(24, 4), price_of(card, face),
              {Font::Tiny, colour::kSoft, Align::Centre});
  draw_flavour(canvas, body, card.name, text);
  canvas.paragraph(body, text, {Font::Small, colour::kText, Align::Centre});
  draw_costs(canvas, rect, card, face, Font::Label);
  draw_power_in_corner(canvas, rect, 18, card, face);
}

void draw_strategy_card(Canvas& canvas, Rect rect, const CardSet& set, Strategy strategy,
                        bool used) {
  const Colour accent = colour_of(side_of(strategy));
  const bool is_large = rect.w >= kLargeCardSize.x;
  const std::string text = strategy_text(set, strategy);
  plate(canvas, rect, side_of(strategy), accent);
  Rect body = rect.inset(4);
  canvas.picture(body.cut_top(is_large ? 130 : std::min(70.0F, 0.35F * rect.h), 6),
                 picture_name(strategy), 6);
  if (!is_large) {
    const Style name{Font::TinyBold, colour::kText, Align::Centre};
    body.cut_top(canvas.paragraph(body, kStrategyLabels[strategy], name), 4);
    canvas.paragraph(body, text, {Font::Tiny, colour::kSoft, Align::Centre, Author::Anyone});
    if (!canvas.fits(body, text, Font::Tiny))
      draw_more_mark(canvas, {rect.centre().x, rect.bottom()}, accent);
    return;
  }
  body = body.inset(6, 0);
  body.cut_top(
      canvas.paragraph(body, kStrategyNames[strategy], {Font::Name, colour::kText, Align::Centre}),
      8);
  canvas.text(body.cut_bottom(26, 2), limit_of(strategy, used),
              {Font::TinyBold, accent, Align::Centre});
  draw_flavour(canvas, body, kStrategyNames[strategy], text);
  canvas.paragraph(body, text, {Font::Small, colour::kText, Align::Centre});
}

void draw_card_back(Canvas& canvas, Rect rect, Side side) {
  const float rounding = std::min(kCardRounding, rect.w / 10);
  canvas.picture(rect, fmt::format("back-{}", kSideCodes[side]), rounding);
  canvas.outline(rect, colour_of(side).faded(0.7F), rounding);
}

Rect draw_terms(Canvas& canvas, Rect room, const CardSet& set, CardId id) {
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
  if (shown.empty()) return {};
  const Rect whole = room.cut_top(height);
  sheet(canvas, whole);
  Rect area = whole.inset(kMargin);
  for (const Article& article : shown) {
    canvas.landmark(area, "term", article.title);
    canvas.text(area.cut_top(17), article.title, {Font::TinyBold, colour::kLit});
    area.cut_top(canvas.paragraph(area, article.body, {Font::Tiny, colour::kSoft}), kMargin);
  }
  return whole;
}

}  // namespace ui
