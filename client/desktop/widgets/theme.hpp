#pragma once

// Every colour, type style and icon that the client uses.

#include <cstdint>
#include <string_view>

#include "common/base/enums.hpp"

namespace desktop {

struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float by) const { return {rgb, alpha * by}; }
};

namespace colour {

inline constexpr Colour kSkyTop{0x170b2e};
inline constexpr Colour kSkyBottom{0x0a1630};
inline constexpr Colour kEarth{0x0e2c52};
inline constexpr Colour kInk{0x080b16};
inline constexpr Colour kPanel{0x0d1324, 0.94F};
inline constexpr Colour kRaised{0x182038};
inline constexpr Colour kHover{0x263154};
inline constexpr Colour kLine{0x2b3554};

inline constexpr Colour kText{0xeef2fb};
inline constexpr Colour kSoft{0xc3cce0};
inline constexpr Colour kMuted{0x8e9ab8};

inline constexpr Colour kInvader{0xb57aff};
inline constexpr Colour kMankind{0x4cb8ff};
inline constexpr Colour kLit{0xffc857};  // whatever can be clicked now
inline constexpr Colour kHero{0xff9d4d};
inline constexpr Colour kHarm{0xff6674};
inline constexpr Colour kGood{0x7fe0a0};
inline constexpr Colour kHint{0x6ff5dc};

}  // namespace colour

enum class Font : std::uint8_t { Tiny, TinyBold, Small, Label, Body, Name, Heading, Number, Title };

struct Typeface {
  std::string_view file;
  float height = 0;
};

inline constexpr base::EnumArray<Font, Typeface, 9> kTypefaces{{{
    {"Inter-Regular", 15},
    {"Inter-SemiBold", 15},
    {"Inter-Regular", 17},
    {"Inter-SemiBold", 17},
    {"Inter-Regular", 21},
    {"Play-Bold", 18},
    {"Play-Bold", 25},
    {"Play-Bold", 36},
    {"Play-Bold", 104},
}}};

// From Font Awesome, which is merged into every font but Title.
namespace icon {

inline constexpr std::string_view kDiscard = "\uf24d";
inline constexpr std::string_view kDrain = "\uf063";
inline constexpr std::string_view kAbility = "\uf0e7";
inline constexpr std::string_view kToken = "\uf111";
inline constexpr std::string_view kTarget = "\uf05b";
inline constexpr std::string_view kUsed = "\uf00c";
inline constexpr std::string_view kInvader = "\uf188";
inline constexpr std::string_view kMankind = "\uf0ac";
inline constexpr std::string_view kComputer = "\uf2db";
inline constexpr std::string_view kHost = "\uf015";
inline constexpr std::string_view kJoin = "\uf090";
inline constexpr std::string_view kWatch = "\uf06e";
inline constexpr std::string_view kFind = "\uf0c0";
inline constexpr std::string_view kHint = "\uf0eb";

inline constexpr std::array kAll{kDiscard, kDrain,    kAbility, kToken, kTarget, kUsed, kInvader,
                                 kMankind, kComputer, kHost,    kJoin,  kWatch,  kFind, kHint};

}  // namespace icon
}  // namespace desktop
