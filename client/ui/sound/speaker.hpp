#pragma once

#include <memory>
#include <optional>

#include "client/core/settings.hpp"
#include "client/ui/sound/sound_device.hpp"
#include "common/base/time.hpp"
#include "common/platform/worker.hpp"

namespace ui {

// Plays sounds, or stays silent if there is no device. The device is opened at the
// first sound, by a worker, since a sound server can take seconds to answer.
class Speaker {
 public:
  static constexpr std::chrono::seconds kBetweenLooks{5};  // for a device that is missing

  void play(Sound sound, client::Percent volume, base::Time now);
  void set_music(client::Percent volume, base::Time now);  // 0 stops it
  // Stops the mixer once all has been quiet for a while, so that an idle window costs nothing.
  void rest(base::Time now);

 private:
  void find_device(base::Time now);

  std::optional<base::Time> last_played_;
  client::Percent music_volume_{};
  std::unique_ptr<SoundDevice> device_;  // these four are the worker's alone
  float music_gain_ = 0;
  unsigned failed_looks_ = 0;  // in a row; each doubles the wait
  base::Time look_again_at_;
  platform::Worker worker_;
};

}  // namespace ui
