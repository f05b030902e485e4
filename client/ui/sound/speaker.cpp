#include "client/ui/sound/speaker.hpp"

#include <algorithm>
#include <utility>

namespace ui {
namespace {

constexpr std::chrono::seconds kQuiet{3};
// A sound that had to wait longer for the device would no longer fit what is on screen.
constexpr std::chrono::milliseconds kStale{500};

float gain_of(client::Percent volume) {
  return static_cast<float>(std::to_underlying(volume)) / 100;
}

}  // namespace

void Speaker::find_device(base::Time now) {
  if (device_ && (device_->is_connected() || now < look_again_at_)) return;
  device_.reset();  // first, since it gives up the current context
  device_ = SoundDevice::open();
  // ALSA writes a dozen lines to the terminal each time that it finds none.
  failed_looks_ = device_->is_connected() ? 0 : std::min(failed_looks_ + 1, 7U);
  look_again_at_ = now + kBetweenLooks * (1U << (std::max(failed_looks_, 1U) - 1));
  if (music_gain_ > 0) device_->set_music(music_gain_);
}

void Speaker::play(Sound sound, client::Percent volume, base::Time now) {
  const float gain = gain_of(volume);
  if (gain == 0) return;
  last_played_ = now;
  worker_.post([this, sound, gain, now] {
    find_device(now);
    if (base::Clock::now() - now < kStale) device_->play(sound, gain);
  });
}

void Speaker::set_music(client::Percent volume, base::Time now) {
  if (std::exchange(music_volume_, volume) == volume) return;
  last_played_ = now;
  worker_.post([this, gain = gain_of(volume), now] {
    find_device(now);
    music_gain_ = gain;
    device_->set_music(gain);
  });
}

void Speaker::rest(base::Time now) {
  if (!last_played_ || now - *last_played_ < kQuiet || music_volume_ != client::Percent{}) return;
  last_played_.reset();
  worker_.post([this] { device_->pause(); });
}

}  // namespace ui
