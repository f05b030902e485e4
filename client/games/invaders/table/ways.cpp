#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_way(TableFrame& frame, Rect row, const WayToWin& way, Colour colour, bool is_nearest) {
  Canvas& canvas = frame.canvas;
  const bool close = way.is_near();
  frame.explain(row, Topic{std::string(way.name), explanation_of(way.ending), colour});
  Rect line = row.cut_top(18, 1);
  canvas.landmark(line, fmt::format("way:{}", kEndingCodes[way.ending]), way.status());
  const std::string status =
      close ? fmt::format("{} {}", icon::kWarning, way.status()) : way.status();
  canvas.text(line.cut_right(std::min(104.0F, canvas.width_of(status, Font::TinyBold)), 6), status,
              {Font::TinyBold, way.left ? colour::kText : colour::kMuted, Align::Right});
  canvas.text(line, way.name,
              is_nearest ? Style{Font::TinyBold} : Style{Font::Tiny, colour::kMuted});
  meter(canvas, row.cut_top(5), way.nearness(), close ? colour::kHarm : colour);
}

}  // namespace

void draw_ways(TableFrame& frame, Rect& area, Side side) {
  frame.canvas.text(area.cut_top(24, 2), fmt::format("{} {}", icon_of(side), ways_heading(side)),
                    {Font::Name, colour_of(side)});
  const std::vector<WayToWin> ways = ways_to_win(frame.cards(), frame.view, side);
  const Ending nearest = std::ranges::max(ways, {}, &WayToWin::nearness).ending;
  for (const WayToWin& way : ways)
    draw_way(frame, area.cut_top(30), way, colour_of(side), way.ending == nearest);
  area.cut_top(4);
}

}  // namespace ui
