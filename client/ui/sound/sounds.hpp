#pragma once

// The game's sounds. Each is made here, from tones and noise.

#include <cstdint>
#include <utility>
#include <vector>

namespace ui {

// The least important first.
enum class Sound : std::uint8_t {
  Draw,
  Discard,
  Token,
  Place,
  Boots,
  Claws,
  Play,
  Hold,
  Dice,
  Punch,
  Rifle,
  RayGun,
  PulseRifle,
  Theremin,
  Ping,
  Hiss,
  Clang,
  Drain,
  Plot,
  Breach,
  Cancel,
  Destroy,
  Blast,
  Sizzle,
  HelmetBursts,
  Screech,
  HeroFalls,
  YourTurn,
  Defeat,
  Victory,
};

inline constexpr std::size_t kSoundCount = std::to_underlying(Sound::Victory) + 1;
inline constexpr int kSampleRate = 22'050;

// One channel.
std::vector<std::int16_t> samples_of(Sound sound);

}  // namespace ui
