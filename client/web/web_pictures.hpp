#pragma once

#include <map>
#include <string>

#include "client/ui/widgets/pictures.hpp"

namespace ui {

// The browser fetches and draws each SVG when it is first used. Until then its texture is clear.
class WebPictures final : public Pictures {
 public:
  std::optional<Picture> find(std::string_view name, Size size) override;
  void note_loaded(unsigned texture, float aspect);

 private:
  std::map<std::pair<std::string, Size>, std::optional<Picture>> pictures_;
};

}  // namespace ui
