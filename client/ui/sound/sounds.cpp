#include "client/ui/sound/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "common/game/random.hpp"

namespace ui {
namespace {

enum class Wave : std::uint8_t { Pure, Reedy, Noise };

// A note that is struck and dies away. For noise, the pitch is how bright it is.
struct Note {
  Wave wave{};
  float start_seconds = 0;
  float seconds = 0;
  float from_hertz = 0;
  float to_hertz = 0;
  float loudness = 0;
  float wobbles_a_second = 0;  // of its pitch
};

Note bell(float start_seconds, float seconds, float hertz) {
  return {Wave::Pure, start_seconds, seconds, hertz, hertz, 0.25F};
}

Note knock(float start_seconds, float hertz, float loudness) {
  return {Wave::Noise, start_seconds, 0.035F, hertz, hertz / 2, loudness};
}

std::vector<Note> notes_of(Sound sound) {
  using enum Wave;
  switch (sound) {
    case Sound::Draw: return {{Noise, 0, 0.12F, 1500, 5000, 0.25F}};
    case Sound::Discard: return {{Noise, 0, 0.12F, 3000, 700, 0.3F}};
    case Sound::Token: return {bell(0, 0.09F, 1320), bell(0.04F, 0.1F, 1760)};
    case Sound::Place: return {{Pure, 0, 0.12F, 190, 90, 0.5F}, {Noise, 0, 0.04F, 2500, 900, 0.3F}};
    case Sound::Play: return {{Pure, 0, 0.2F, 330, 660, 0.25F}, {Noise, 0, 0.15F, 900, 4000, 0.2F}};
    case Sound::Hold:
      return {bell(0, 0.22F, 523), bell(0, 0.14F, 1245), {Noise, 0, 0.03F, 5000, 5000, 0.2F}};
    case Sound::Dice:
      return {knock(0, 3800, 0.45F), knock(0.05F, 2900, 0.4F), knock(0.12F, 4200, 0.35F),
              knock(0.17F, 3200, 0.3F), knock(0.26F, 3600, 0.2F)};
    case Sound::Punch: return {knock(0, 1600, 0.5F), {Pure, 0, 0.16F, 160, 55, 0.55F}};
    case Sound::Rifle:
      return {{Noise, 0, 0.2F, 6000, 300, 0.6F},
              {Pure, 0, 0.07F, 210, 70, 0.3F},
              {Noise, 0.13F, 0.35F, 5000, 200, 0.45F}};
    case Sound::RayGun:
      return {{Reedy, 0, 0.4F, 2100, 420, 0.2F, 34}, {Pure, 0, 0.4F, 1050, 220, 0.15F, 21}};
    case Sound::Theremin:
      return {{Pure, 0, 0.6F, 440, 740, 0.25F, 7}, {Pure, 0.35F, 0.9F, 740, 560, 0.25F, 7}};
    case Sound::Blast:
      return {{Pure, 0, 0.3F, 1900, 700, 0.12F},
              {Noise, 0.24F, 0.9F, 1500, 70, 0.6F},
              {Pure, 0.25F, 0.7F, 80, 30, 0.4F}};
    case Sound::Sizzle:
      return {{Noise, 0, 0.55F, 7000, 2500, 0.3F, 40}, {Reedy, 0, 0.5F, 620, 110, 0.18F, 18}};
    case Sound::HelmetBursts:
      return {{Pure, 0, 0.09F, 260, 1100, 0.4F},
              knock(0.07F, 8000, 0.4F),
              {Pure, 0.09F, 0.25F, 3100, 3100, 0.12F},
              {Pure, 0.15F, 0.3F, 4150, 4150, 0.1F},
              {Noise, 0.1F, 0.3F, 900, 200, 0.35F, 25}};
    case Sound::Boots:
      return {knock(0, 900, 0.5F), {Pure, 0, 0.1F, 120, 70, 0.3F}, knock(0.17F, 750, 0.45F)};
    case Sound::Claws:
      return {knock(0, 7000, 0.25F),
              knock(0.06F, 5600, 0.2F),
              knock(0.1F, 7600, 0.25F),
              knock(0.18F, 6200, 0.2F),
              {Pure, 0, 0.3F, 58, 52, 0.2F}};
    case Sound::PulseRifle:
      return {{Reedy, 0, 0.32F, 310, 240, 0.16F, 55},
              knock(0, 4200, 0.45F),
              knock(0.06F, 4000, 0.45F),
              knock(0.12F, 3700, 0.45F),
              knock(0.18F, 3400, 0.4F)};
    case Sound::Ping:
      return {{Pure, 0, 0.08F, 95, 70, 0.4F}, {Pure, 0.1F, 0.45F, 1480, 1470, 0.22F}};
    case Sound::Hiss:
      return {{Noise, 0, 0.7F, 9000, 3500, 0.3F, 13}, {Reedy, 0, 0.6F, 70, 48, 0.22F, 17}};
    case Sound::Clang:
      return {knock(0, 2600, 0.4F),
              {Reedy, 0, 0.8F, 83, 80, 0.25F},
              {Pure, 0, 0.6F, 211, 207, 0.15F},
              {Pure, 0, 0.4F, 587, 580, 0.1F}};
    case Sound::Screech:
      return {{Reedy, 0, 0.5F, 2300, 900, 0.14F, 29},
              {Reedy, 0.02F, 0.45F, 1700, 1150, 0.1F, 41},
              {Noise, 0.25F, 0.6F, 6500, 2000, 0.22F}};
    case Sound::Drain:
      return {{Reedy, 0, 0.35F, 420, 130, 0.22F}, {Pure, 0.05F, 0.45F, 120, 45, 0.3F}};
    case Sound::Plot: return {bell(0, 0.15F, 294), bell(0.14F, 0.3F, 220)};
    case Sound::Breach:
      return {{Reedy, 0, 0.16F, 1200, 200, 0.2F},
              {Noise, 0.16F, 0.6F, 1200, 120, 0.55F},
              {Pure, 0.18F, 0.7F, 95, 34, 0.42F}};
    case Sound::Cancel:
      return {{Reedy, 0, 0.11F, 233, 233, 0.3F},
              {Reedy, 0.12F, 0.2F, 175, 175, 0.3F},
              {Pure, 0.17F, 0.3F, 140, 50, 0.45F}};
    case Sound::Destroy:
      return {{Noise, 0, 0.5F, 2200, 120, 0.6F}, {Pure, 0, 0.35F, 110, 40, 0.35F}};
    case Sound::HeroFalls:
      return {bell(0, 0.35F, 440),
              bell(0.2F, 0.35F, 349),
              bell(0.4F, 0.6F, 294),
              {Pure, 0, 0.5F, 100, 40, 0.35F},
              bell(0.4F, 1.4F, 147)};
    case Sound::YourTurn: return {bell(0, 0.25F, 659), bell(0.11F, 0.45F, 988)};
    case Sound::Defeat:
      return {bell(0, 0.5F, 330), bell(0.28F, 0.5F, 311), bell(0.56F, 0.9F, 220),
              bell(0.56F, 0.9F, 262)};
    case Sound::Victory:
      return {bell(0, 0.3F, 392), bell(0.14F, 0.3F, 523), bell(0.28F, 0.4F, 659),
              bell(0.42F, 0.9F, 784), bell(0.42F, 0.9F, 523)};
  }
  std::unreachable();
}

std::size_t samples_in(float seconds) { return static_cast<std::size_t>(seconds * kSampleRate); }

void mix_in(const Note& note, std::vector<float>& mix) {
  constexpr float kAttack = 0.004F * kSampleRate;  // or it would begin with a click
  constexpr float kWobble = 0.07F;
  constexpr std::size_t kNoiseSteps = 2001;
  const std::size_t first = samples_in(note.start_seconds);
  const std::size_t count = samples_in(note.seconds);
  mix.resize(std::max(mix.size(), first + count));
  game::FastRandom hiss(1);
  float phase = 0;
  float filtered = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(count);
    const float wobble = kWobble * std::sin(2 * std::numbers::pi_v<float> * note.wobbles_a_second *
                                            along * note.seconds);
    const float hertz =
        note.from_hertz * std::pow(note.to_hertz / note.from_hertz, along) * (1 + wobble);
    const float step = 2 * std::numbers::pi_v<float> * hertz / kSampleRate;
    phase += step;
    float value = std::sin(phase);
    if (note.wave == Wave::Reedy) value += std::sin(3 * phase) / 3 + std::sin(5 * phase) / 6;
    if (note.wave == Wave::Noise) {
      const float white = static_cast<float>(hiss.below(kNoiseSteps)) / 1000 - 1;
      value = filtered += (white - filtered) * (1 - std::exp(-step));
    }
    const float envelope =
        std::min(1.0F, static_cast<float>(index) / kAttack) * (1 - along) * (1 - along);
    mix[first + index] += note.loudness * envelope * value;
  }
}

}  // namespace

std::vector<std::int16_t> samples_of(Sound sound) {
  std::vector<float> mix;
  for (const Note& note : notes_of(sound)) mix_in(note, mix);
  std::vector<std::int16_t> samples(mix.size());
  std::ranges::transform(mix, samples.begin(), [](float value) {
    return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * INT16_MAX);
  });
  return samples;
}

}  // namespace ui
