#pragma once

// The game's sounds. Each is made here, from tones and noise.

#include <cstdint>
#include <vector>

namespace ui {

// The least important first.
enum class Sound : std::uint8_t {
  Draw,
  Discard,
  Token,
  Place,
  Play,
  Hold,
  Drain,
  Plot,
  Breach,
  Cancel,
  Destroy,
  HeroFalls,
  YourTurn,
  Defeat,
  Victory,
};

inline constexpr std::size_t kSoundCount = 15;
inline constexpr int kSampleRate = 22'050;

// One channel.
std::vector<std::int16_t> samples_of(Sound sound);

}  // namespace ui
