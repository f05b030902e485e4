// Names and chat in scripts that our own fonts lack.

#include <set>

#include <gmock/gmock.h>

#include "tests/end_to_end/window/studio.hpp"

// Fontconfig keeps offsets in place of pointers, so LeakSanitizer cannot follow them.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }

namespace end_to_end {
namespace {

using ui::Canvas;
using ui::Font;

class Scripts : public testing::Test {
 protected:
  static constexpr int kWidth = 1280;

  std::vector<std::uint32_t> picture_of(const std::string& text, ui::Style style = {Font::Body}) {
    return studio.pixels_of([&](Canvas& canvas) { canvas.text({20, 20, 800, 40}, text, style); });
  }

  // How far across a strong red or blue is. Text is grey, so only an emoji has either.
  static std::size_t x_of(const std::vector<std::uint32_t>& pixels, unsigned strong,
                          unsigned weak) {
    const auto found = std::ranges::find_if(pixels, [&](std::uint32_t pixel) {
      return ((pixel >> strong) & 0xFFU) > ((pixel >> weak) & 0xFFU) + 120;
    });
    if (found == pixels.end()) throw std::runtime_error("there is no such colour");
    return static_cast<std::size_t>(found - pixels.begin()) % kWidth;
  }
  bool is_red_left_of_blue(const std::string& text, ui::Style style) {
    const std::vector<std::uint32_t> pixels = picture_of(text, style);
    return x_of(pixels, 16, 0) < x_of(pixels, 0, 16);
  }

  Studio studio{kWidth, 720};
};

TEST_F(Scripts, EachLetterHasAPictureOfItsOwn) {
  std::set<std::vector<std::uint32_t>> seen{picture_of(""), picture_of("?")};
  for (const char* letter :
       {"中", "文", "の", "カ", "한", "글", "א", "ש", "ع", "ب", "ễ", "ư", "👽", "🚀"})
    EXPECT_TRUE(seen.insert(picture_of(letter)).second) << letter;

  studio.pixels_of([](Canvas& canvas) {
    ui::Rect area{40, 40, 520, 800};
    for (const char* line :
         {"李雷 plays against 山田さん.", "안녕하세요, 잘 부탁드립니다",
          "Nguyễn Thị Hương: chúc may mắn!", "שלום Bob, משחק טוב! 👽",
          "مرحبا يا صديقي، لعبة جيدة 3 مرات؟", "👨‍👩‍👧 🇳🇱 👍🏽"}) {
      area.cut_top(
          canvas.paragraph(area, line, ui::as_written(line, Font::Body, ui::colour::kText)), 8);
      canvas.text(area.cut_top(30, 20), line, {Font::Heading, ui::colour::kLit});
    }
  });
  studio.photograph("scripts");
}

TEST_F(Scripts, ALineGoesTheWayOfItsFirstLetterAndOurSentencesFromTheLeft) {
  const auto as_chat = [&](const std::string& line) {
    return is_red_left_of_blue(line, ui::as_written(line, Font::Body, ui::colour::kWhite));
  };
  EXPECT_FALSE(as_chat("שלום🔴 Bob 🔵"));
  EXPECT_FALSE(as_chat("مرحبا 🔴 🔵"));
  EXPECT_TRUE(as_chat("Bob 🔴 שלום and 🔵"));
  EXPECT_TRUE(is_red_left_of_blue("דן🔴 against רון🔵", {Font::Body, ui::colour::kWhite}));
}

TEST_F(Scripts, ArabicIsJoinedAndTextWithNoSpacesIsWrappedBetweenCharacters) {
  studio.landmarks_in([](Canvas& canvas) {
    EXPECT_LT(canvas.width_of("ببب", Font::Body), 2.5F * canvas.width_of("ب", Font::Body));

    std::string chinese;
    std::string families;
    for (int count = 0; count < 40; ++count) {
      chinese += "侵略者";
      families += "👨‍👩‍👧";
    }
    for (const auto& [text, character] : {std::pair(chinese, 3U), std::pair(families, 18U)}) {
      std::string joined;
      for (const std::string_view line : canvas.wrap(text, Font::Small, 200)) {
        EXPECT_LE(canvas.width_of(line, Font::Small), 200);
        EXPECT_EQ(line.size() % character, 0);
        joined += line;
      }
      EXPECT_EQ(joined, text);
    }
  });
}

}  // namespace
}  // namespace end_to_end
