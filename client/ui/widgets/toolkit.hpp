#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "client/ui/widgets/browser.hpp"
#include "client/ui/widgets/pictures.hpp"
#include "client/ui/widgets/stage.hpp"
#include "client/ui/widgets/system_text.hpp"
#include "client/ui/widgets/theme.hpp"

struct ImFont;

namespace ui {

// What a canvas has from its shell. It needs a current OpenGL context and an ImGui context.
class Toolkit {
 public:
  Toolkit(Pictures& pictures, SystemFonts& fonts, Browser* browser)
      : pictures_(pictures), system_text_(fonts), browser_(browser) {}

  void begin_frame(WindowSize window);
  const FittedStage& stage() const { return stage_; }
  float scale() const { return stage_.scale; }
  // It holds from the next frame on. Says whether it differs from the last.
  bool request(StageRequest request) { return std::exchange(request_, request) != request; }

  ImFont* font(Font font) const { return fonts_[font]; }
  SystemText& system_text() { return system_text_; }
  // In the size that suits the scale.
  std::optional<Picture> picture(std::string_view subject);
  Browser* browser() const { return browser_; }

 private:
  void build_fonts();

  Pictures& pictures_;
  SystemText system_text_;
  Browser* browser_;
  StageRequest request_;
  FittedStage stage_;
  base::EnumArray<Font, ImFont*, kTypefaces.values.size()> fonts_;
};

}  // namespace ui
