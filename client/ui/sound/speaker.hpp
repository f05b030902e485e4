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
  // Stops the mixer once all has been quiet for a while, so that an idle window costs nothing.
  void rest(base::Time now);

 private:
  std::optional<base::Time> last_played_;
  std::unique_ptr<SoundDevice> device_;  // these two are the worker's alone
  base::Time look_again_at_;
  platform::Worker worker_;
};

}  // namespace ui
