#include <fmt/format.h>

#include "client/games/mars/ui/frame.hpp"
#include "common/base/text.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/prompt_text.hpp"
#include "common/games/mars/text/scenario_text.hpp"
#include "common/games/mars/text/state_text.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;
using Kind = Option::Kind;

// Whatever has no room is left out.
void write(Canvas& canvas, Rect& area, const std::string& text, Font font, Colour colour,
           float gap = 6) {
  if (area.h < line_height(Font::Tiny)) return;
  area.cut_top(canvas.paragraph(area, text, {font, colour, Align::Left, Author::Anyone}), gap);
}

void draw_profile(Frame& frame, Rect area, const Profile& profile, const std::string& name,
                  const std::string& standing) {
  Canvas& canvas = frame.canvas;
  Rect head = area.cut_top(72, 8);
  canvas.picture(head.cut_left(72, 8), picture_of("figure", profile.name), 36);
  canvas.text(head.cut_top(24), name,
              {Font::Name, colour_of(profile.side), Align::Left, Author::Anyone});
  write(canvas, head, base::capitalised(standing), Font::Tiny, colour::kMuted);
  write(canvas, area, profile_text(profile), Font::Label, colour::kText, 8);
  for (const Skill skill : profile.skills) {
    write(canvas, area, skill_label(skill), Font::TinyBold, colour::kHero, 0);
    write(canvas, area, skill_text(skill), Font::Tiny, colour::kSoft);
  }
}

void draw_forecasts(Frame& frame, Rect area, const std::string& title,
                    const std::vector<Forecast>& forecasts) {
  Canvas& canvas = frame.canvas;
  write(canvas, area, title, Font::Name, colour::kText, 10);
  for (const Forecast& forecast : forecasts) {
    const std::string odds = base::capitalised(odds_text(frame.field, forecast));
    canvas.landmark(area, "odds", odds);
    write(canvas, area, duel_text(frame.content, frame.field, forecast), Font::Tiny, colour::kSoft,
          2);
    write(canvas, area, odds, Font::Label, colour::kLit, 4);
    if (area.h > 6) meter(canvas, area.cut_top(6, 10), forecast.kills, colour::kHarm);
  }
}

// In a window for a card, a defence or a shield, each answer is weighed against the others.
bool draw_duel(Frame& frame, Rect area) {
  if (!frame.asking || !frame.table.view.board.flow.duel) return false;
  for (const Offer& offer : frame.table.briefing->offers) {
    write(frame.canvas, area, frame.table.text_of(offer.option), Font::Name, colour::kText, 2);
    for (const Forecast& forecast : offer.forecasts) {
      write(frame.canvas, area, duel_text(frame.content, frame.field, forecast), Font::Tiny,
            colour::kSoft, 0);
      write(frame.canvas, area, base::capitalised(odds_text(frame.field, forecast)), Font::TinyBold,
            colour::kLit, 8);
    }
  }
  return true;
}

bool draw_weighed(Frame& frame, Rect area) {
  if (!frame.weighed) return false;
  const Option option = *frame.weighed;
  const std::vector<Forecast>& forecasts = frame.table.offer(option)->forecasts;
  if (!forecasts.empty()) {
    draw_forecasts(frame, area, frame.table.text_of(option), forecasts);
  } else if (option.kind() == Kind::Choose) {
    const Profile& profile = frame.content[option.profile()];
    draw_profile(frame, area, profile, profile.name,
                 tr_n("{} heroic point", "{} heroic points", profile.heroic_points));
  } else if (option.kind() == Kind::Use) {
    write(frame.canvas, area, skill_label(option.skill()), Font::Name, colour::kHero);
    write(frame.canvas, area, skill_text(option.skill()), Font::Small, colour::kSoft);
    write(frame.canvas, area, tr("* costs a heroic point."), Font::Tiny, colour::kMuted);
  } else {
    return false;
  }
  return true;
}

void draw_figure_sheet(Frame& frame, Rect area, FigureId figure) {
  draw_profile(frame, area, frame.position.profile(figure),
               name_of(frame.content, frame.field, figure), standing_text(frame.position, figure));
}

bool draw_square(Frame& frame, Rect area, Square square) {
  std::vector<std::string> features = features_of(frame.position, square);
  const std::optional<FigureId> actor = frame.actor();
  if (actor && frame.position.is_on_board(*actor) && frame.position.square_of(*actor) != square) {
    const Square from = frame.position.square_of(*actor);
    features.insert(features.begin(), tr("distance {}, {}", distance(from, square),
                                         sight_text(frame.position.sight(from, square))));
  }
  if (features.empty()) return false;
  write(frame.canvas, area, name_of(square), Font::Heading, colour::kText);
  for (const std::string& feature : features) {
    write(frame.canvas, area, base::capitalised(feature), Font::Small, colour::kSoft);
  }
  return true;
}

std::optional<CardFace> card_in_draft(const Frame& frame) {
  const Draft& draft = frame.table.view.draft;
  if (const std::optional<Option> trigger = step_of(draft, Kind::Trigger)) {
    const Row& row = frame.table.field()[trigger->row()];
    return CardFace{row.card, row.side};
  }
  const std::optional<Option> play = step_of(draft, Kind::Play);
  return play ? std::optional(CardFace{play->card(), frame.near_side()}) : std::nullopt;
}

void draw_key(Frame& frame, Rect area) {
  Canvas& canvas = frame.canvas;
  for (const std::string& rule : special_rules(frame.position.scenario)) {
    write(canvas, area, rule, Font::Small, colour::kText, 10);
  }
  write(canvas, area,
        canvas.input().is_touch ? tr("Hold your finger on anything to read about it.")
                                : tr("Point at a figure, a card or a square to read about it."),
        Font::Tiny, colour::kMuted, 10);
  const std::array<std::pair<std::string_view, std::string>, 5> key{
      {{icon::kWatch, sight_text(Sight::Clear)},
       {icon::kHalf, sight_text(Sight::Partial)},
       {icon::kCancelled, sight_text(Sight::Blocked)},
       {icon::kTick, tr("has acted")},
       {"!", tr("rattled")}}};
  for (const auto& [sign, meaning] : key) {
    if (area.h < 20) break;
    Rect line = area.cut_top(20);
    canvas.text(line.cut_left(22, 8), sign, {Font::TinyBold, colour::kSoft, Align::Centre});
    canvas.text(line, meaning, {Font::Tiny, colour::kMuted});
  }
}

}  // namespace

void draw_inspector(Frame& frame, Rect rect) {
  if (const std::optional<Topic>& topic = frame.chrome.topic) {
    write(frame.canvas, rect, topic->title, Font::Heading, topic->accent);
    write(frame.canvas, rect, topic->body, Font::Small, colour::kSoft);
    return;
  }
  const auto* face = std::get_if<CardFace>(&frame.inspected);
  if (face == nullptr && !frame.board.flow.duel && draw_weighed(frame, rect)) return;

  const auto* figure = std::get_if<FigureId>(&frame.inspected);
  const auto* square = std::get_if<Square>(&frame.inspected);
  const std::optional<CardFace> drafted = card_in_draft(frame);
  if (face != nullptr) {
    draw_large_card(frame.canvas, rect, frame.content, *face);
  } else if (figure != nullptr) {
    draw_figure_sheet(frame, rect, *figure);
  } else if (draw_duel(frame, rect) || (square != nullptr && draw_square(frame, rect, *square))) {
    return;
  } else if (drafted) {
    draw_large_card(frame.canvas, rect, frame.content, *drafted);
  } else if (const std::optional<FigureId> actor = frame.actor()) {
    draw_figure_sheet(frame, rect, *actor);
  } else {
    draw_key(frame, rect);
  }
}

}  // namespace ui::mars_table
