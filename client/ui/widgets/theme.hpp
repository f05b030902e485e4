#pragma once

// Every colour, type style and icon that the client uses.

#include <cstdint>
#include <string_view>

#include "common/base/enums.hpp"

namespace ui {

struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float by) const { return {rgb, alpha * by}; }
  constexpr Colour towards(Colour other, float along) const {
    Colour mix{0, alpha};
    for (const unsigned shift : {0U, 8U, 16U}) {
      const auto from = static_cast<float>((rgb >> shift) & 0xFFU);
      const auto to = static_cast<float>((other.rgb >> shift) & 0xFFU);
      mix.rgb |= static_cast<std::uint32_t>(from + (to - from) * along) << shift;
    }
    return mix;
  }
};

namespace colour {

inline constexpr Colour kSkyTop{0x1c0b34};
inline constexpr Colour kSkyBottom{0x0a1630};
inline constexpr Colour kEarth{0x0e2c52};
inline constexpr Colour kDawn{0x1d4d80};
inline constexpr Colour kInk{0x080b16};
inline constexpr Colour kPanel{0x0d1324, 0.94F};
inline constexpr Colour kRaised{0x182038};
inline constexpr Colour kHover{0x263154};
inline constexpr Colour kLine{0x2b3554};

inline constexpr Colour kWhite{0xffffff};
inline constexpr Colour kText{0xeef2fb};
inline constexpr Colour kSoft{0xc3cce0};
inline constexpr Colour kMuted{0x9aa6c4};

inline constexpr Colour kViolet{0xb57aff};
inline constexpr Colour kVioletGround{0x241840};
inline constexpr Colour kBlue{0x4cb8ff};
inline constexpr Colour kBlueGround{0x13243f};
inline constexpr Colour kLit{0xffc857};  // whatever can be clicked now
inline constexpr Colour kHero{0xff9d4d};
inline constexpr Colour kHarm{0xff6674};
inline constexpr Colour kGood{0x7fe0a0};
inline constexpr Colour kHint{0x6ff5dc};

}  // namespace colour

inline constexpr float kCardRounding = 8;

enum class Font : std::uint8_t { Tiny, TinyBold, Small, Label, Body, Name, Heading, Number, Title };

struct Typeface {
  std::string_view file;
  float height = 0;
};

inline constexpr base::EnumArray<Font, Typeface, 9> kTypefaces{{{
    {"Inter-Regular", 16},
    {"Inter-SemiBold", 16},
    {"Inter-Regular", 18},
    {"Inter-SemiBold", 18},
    {"Inter-Regular", 21},
    {"Play-Bold", 19},
    {"Play-Bold", 25},
    {"Play-Bold", 36},
    {"Play-Bold", 104},
}}};

// A typeface's height runs from its ascent to its descent. Its size, as CSS has it, is an em.
inline constexpr float kEmToHeight = 1 / 1.21F;

constexpr float line_height(Font font) {
  return kTypefaces[font].height + (font <= Font::TinyBold ? 0.0F : 2.0F);
}

// From Font Awesome, which is merged into every font but Title.
namespace icon {

inline constexpr std::string_view kDiscard = "\uf24d";
inline constexpr std::string_view kDrain = "\uf063";
inline constexpr std::string_view kAbility = "\uf0e7";
inline constexpr std::string_view kToken = "\uf192";
inline constexpr std::string_view kTarget = "\uf05b";
inline constexpr std::string_view kTick = "\uf00c";
inline constexpr std::string_view kCross = "\uf00d";
inline constexpr std::string_view kCancelled = "\uf05e";
inline constexpr std::string_view kWarning = "\uf071";
inline constexpr std::string_view kBecomes = "\uf061";
inline constexpr std::string_view kEveryTurn = "\uf01e";
inline constexpr std::string_view kStop = "\uf256";

inline constexpr std::string_view kDefender = "\uf132";
inline constexpr std::string_view kHero = "\uf005";
inline constexpr std::string_view kLocation = "\uf1ad";
inline constexpr std::string_view kTech = "\uf013";
inline constexpr std::string_view kSupport = "\uf0fa";
inline constexpr std::string_view kRocket = "\uf135";
inline constexpr std::string_view kDesolator = "\uf1e2";
inline constexpr std::string_view kScourge = "\uf188";
inline constexpr std::string_view kAlienTech = "\uf1b2";
inline constexpr std::string_view kGlobe = "\uf0ac";

inline constexpr std::string_view kLearn = "\uf19d";
inline constexpr std::string_view kComputer = "\uf2db";
inline constexpr std::string_view kHost = "\uf015";
inline constexpr std::string_view kJoin = "\uf090";
inline constexpr std::string_view kWatch = "\uf06e";
inline constexpr std::string_view kHalf = "\uf042";
inline constexpr std::string_view kFind = "\uf0c0";
inline constexpr std::string_view kHint = "\uf0eb";
inline constexpr std::string_view kWon = "\uf091";

inline constexpr std::string_view kTurnBack = "\uf049";
inline constexpr std::string_view kStepBack = "\uf048";
inline constexpr std::string_view kPlay = "\uf04b";
inline constexpr std::string_view kPause = "\uf04c";
inline constexpr std::string_view kStepOn = "\uf051";
inline constexpr std::string_view kTurnOn = "\uf050";

inline constexpr std::string_view kMore = "\uf0c9";
inline constexpr std::string_view kChat = "\uf075";

inline constexpr std::array kAll{
    kDiscard,   kDrain,   kAbility,   kToken,     kTarget,   kTick,     kCross,   kCancelled,
    kWarning,   kBecomes, kDefender,  kHero,      kLocation, kTech,     kSupport, kRocket,
    kDesolator, kScourge, kAlienTech, kGlobe,     kLearn,    kComputer, kHost,    kJoin,
    kWatch,     kFind,    kHint,      kWon,       kTurnBack, kStepBack, kPlay,    kPause,
    kStepOn,    kTurnOn,  kHalf,      kEveryTurn, kStop,     kMore,     kChat};

}  // namespace icon
}  // namespace ui
