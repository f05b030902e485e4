#include <algorithm>

#include <fmt/format.h>

#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/text/names.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;

constexpr float kHeadHeight = 20;
constexpr float kLowestRow = 22;
constexpr float kTallestRow = 36;
constexpr float kColumn = 34;

// The figures of one profile.
struct Group {
  ProfileId profile{};
  Figures all;
  Figures left;
};

std::vector<Group> groups_of(const Field& field, Side side) {
  const Figures lost = field.those[Whereabouts::Dead] | field.those[Whereabouts::Gone];
  const Figures force = field.forces[side] - field.unchosen;
  std::vector<Group> groups;
  for (const FigureId id : force) {
    const ProfileId profile = field.figures[id].profile;
    if (std::ranges::count(groups, profile, &Group::profile) > 0) continue;
    const Figures all =
        force.where([&](FigureId each) { return field.figures[each].profile == profile; });
    groups.push_back({profile, all, all - lost});
  }
  return groups;
}

void draw_portrait(Frame& frame, Rect rect, const Group& group) {
  frame.canvas.picture(rect, picture_of("figure", frame.content[group.profile].name), rect.w / 2,
                       colour::kWhite.faded(group.left.empty() ? 0.3F : 1));
}

void let_inspect(Frame& frame, Rect rect, const Group& group) {
  if (frame.canvas.readable(rect))
    frame.inspected = (group.left.empty() ? group.all : group.left).front();
}

void draw_head(Frame& frame, Rect row) {
  constexpr base::EnumArray<Test, std::string_view, 3> kIcons{
      {icon::kTarget, icon::kStop, icon::kDefender}};
  for (const Test test : {Test::Survive, Test::Fight, Test::Shoot}) {
    const Rect cell = row.cut_right(kColumn);
    frame.canvas.text(cell, kIcons[test], {Font::Tiny, colour::kMuted, Align::Centre});
    frame.chrome.explain(cell, {std::string(kTestNames[test]),
                                tr("Each die that shows this number or more is a success.")});
  }
}

void draw_row(Frame& frame, Rect row, const Group& group) {
  Canvas& canvas = frame.canvas;
  const Profile& profile = frame.content[group.profile];
  const Colour ink = group.left.empty() ? colour::kMuted : colour::kText;
  let_inspect(frame, row, group);
  canvas.landmark(row, "roster", fmt::format("{} {}", profile.name, group.left.count()));
  draw_portrait(frame, row.cut_left(row.h, 6).inset(1.5F), group);
  const auto shoot = profile.gun ? std::optional(profile.gun->needs) : std::nullopt;
  for (const std::optional<Needs> needs : {std::optional(profile.survive), profile.fight, shoot}) {
    canvas.text(row.cut_right(kColumn), needs ? name_of(*needs) : "–",
                {Font::Small, colour::kSoft, Align::Centre});
  }
  canvas.text(row,
              group.all.count() == 1 ? profile.name
                                     : fmt::format("{} × {}", group.left.count(), profile.name),
              {Font::Small, ink, Align::Left, Author::Anyone});
}

void draw_as_portraits(Frame& frame, Rect area, const std::vector<Group>& groups) {
  constexpr std::size_t kToARow = 7;
  const float step = area.w / kToARow;
  if (area.h < step * times((groups.size() + kToARow - 1) / kToARow)) return;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const std::size_t row = index / kToARow;
    const Rect cell{area.x + step * times(index % kToARow), area.y + step * times(row), step, step};
    draw_portrait(frame, cell.inset(2), groups[index]);
    let_inspect(frame, cell, groups[index]);
    if (groups[index].all.count() == 1) continue;
    badge(frame.canvas, {cell.right() - 20, cell.bottom() - 16, 22, 17},
          std::to_string(groups[index].left.count()), colour::kText, Font::TinyBold);
  }
}

}  // namespace

void draw_roster(Frame& frame, Rect area, Side side) {
  const std::vector<Group> groups = groups_of(frame.field, side);
  const float height = (area.h - kHeadHeight) / times(std::max<std::size_t>(groups.size(), 1));
  if (height < kLowestRow) {
    draw_as_portraits(frame, area, groups);
    return;
  }
  draw_head(frame, area.cut_top(kHeadHeight));
  for (const Group& group : groups)
    draw_row(frame, area.cut_top(std::min(height, kTallestRow)), group);
}

}  // namespace ui::mars_table
