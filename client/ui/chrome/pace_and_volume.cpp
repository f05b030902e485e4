#include "client/ui/chrome/pace_and_volume.hpp"

#include "client/core/clip_queue.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {

void pick_pace_and_volume(Canvas& canvas, Rect& area, client::Settings& settings) {
  using client::Percent;
  using std::chrono::milliseconds;
  constexpr milliseconds kNormal = client::kNormalPace;
  pick_one<milliseconds>(canvas, labelled(canvas, area, tr("Animations")), settings.pace,
                         {{kNormal * 5 / 3, "pace:slow", tr("Slow")},
                          {kNormal, "pace:normal", tr("Normal")},
                          {kNormal / 2, "pace:fast", tr("Fast")},
                          {milliseconds(0), "pace:none", tr("Off")}});
  int volume = std::to_underlying(settings.volume);
  const std::string loudness = volume == 0 ? tr("Off") : fmt::format("{}%", volume);
  slider(canvas,
         labelled(canvas, area, tr("{}: {}", tr("Sound"), loudness), canvas.by_stage(32, 40)),
         "volume", volume, 100, 10);
  if (static_cast<Percent>(volume) != settings.volume)
    settings.volume = static_cast<Percent>((volume + 2) / 5 * 5);
  Rect row = area.cut_top(canvas.touch_size(28), 10);
  tick_box(canvas, row.cut_left(0.4F * row.w), "music", tr("Music"), settings.music);
  tick_box(canvas, row, "reduce_motion", tr("Reduce motion"), settings.reduce_motion);
}

}  // namespace ui
