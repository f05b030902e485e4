#include "client/ui/sound/speaker.hpp"

namespace ui {
namespace {

constexpr std::chrono::seconds kQuiet{3};
// A sound that had to wait longer for the device would no longer fit what is on screen.
constexpr std::chrono::milliseconds kStale{500};

}  // namespace

void Speaker::play(Sound sound, client::Percent volume, base::Time now) {
  const float share = static_cast<float>(std::to_underlying(volume)) / 100;
  if (share == 0) return;
  last_played_ = now;
  worker_.post([this, sound, share, now] {
    if (!device_ || (!device_->is_connected() && now >= look_again_at_)) {
      device_.reset();  // first, since it gives up the current context
      device_ = SoundDevice::open();
      look_again_at_ = now + kBetweenLooks;
    }
    if (base::Clock::now() - now < kStale) device_->play(sound, share);
  });
}

void Speaker::rest(base::Time now) {
  if (!last_played_ || now - *last_played_ < kQuiet) return;
  last_played_.reset();
  worker_.post([this] { device_->pause(); });
}

}  // namespace ui
