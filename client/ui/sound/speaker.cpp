#include "client/ui/sound/speaker.hpp"

#include <array>

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

namespace ui {
namespace {

constexpr std::chrono::seconds kQuiet{3};
// A sound that had to wait longer for the device would no longer fit what is on screen.
constexpr std::chrono::milliseconds kStale{500};

}  // namespace

class Speaker::Device {
 public:
  Device() {
    if (context_ == nullptr) return;
    alcMakeContextCurrent(context_);
    alGenBuffers(kSoundCount, buffers_.data());
    alGenSources(kSoundCount, sources_.data());
    for (std::size_t index = 0; index < kSoundCount; ++index) {
      const std::vector<std::int16_t> samples = samples_of(static_cast<Sound>(index));
      alBufferData(buffers_[index], AL_FORMAT_MONO16, samples.data(),
                   static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), kSampleRate);
      alSourcei(sources_[index], AL_BUFFER, static_cast<ALint>(buffers_[index]));
    }
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    if (context_ != nullptr) {
      alDeleteSources(kSoundCount, sources_.data());
      alDeleteBuffers(kSoundCount, buffers_.data());
      alcMakeContextCurrent(nullptr);
      alcDestroyContext(context_);
    }
    if (device_ != nullptr) alcCloseDevice(device_);
  }

  // It was found, and has not been unplugged since.
  bool is_connected() const {
    ALCint connected = ALC_FALSE;
    if (context_ != nullptr) alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
  }

  void play(Sound sound, float gain) {
    if (context_ == nullptr) return;
    alcDeviceResumeSOFT(device_);
    alSourcef(sources_[std::to_underlying(sound)], AL_GAIN, gain);
    alSourcePlay(sources_[std::to_underlying(sound)]);
  }

  void pause() {
    if (context_ != nullptr) alcDevicePauseSOFT(device_);
  }

 private:
  ALCdevice* device_ = alcOpenDevice(nullptr);
  ALCcontext* context_ = device_ == nullptr ? nullptr : alcCreateContext(device_, nullptr);
  std::array<ALuint, kSoundCount> buffers_{};
  std::array<ALuint, kSoundCount> sources_{};
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(Sound sound, client::Percent volume, base::Time now) {
  const float share = static_cast<float>(std::to_underlying(volume)) / 100;
  if (share == 0) return;
  last_played_ = now;
  worker_.post([this, sound, share, now] {
    if (!device_ || (!device_->is_connected() && now >= look_again_at_)) {
      device_.reset();  // first, since it gives up the current context
      device_ = std::make_unique<Device>();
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
