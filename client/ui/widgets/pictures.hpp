#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ui {

struct Picture {
  void* texture = nullptr;
  float aspect = 1;  // width over height
};

// The drawings in the art/ folders, as textures. Each shell makes them in its own way.
class Pictures {
 public:
  enum class Size : std::uint8_t { Small, Large };

  // In pixels for each unit of a drawing.
  static constexpr float zoom_of(Size size) { return size == Size::Small ? 1.25F : 2.4F; }

  Pictures() = default;
  Pictures(const Pictures&) = delete;
  Pictures& operator=(const Pictures&) = delete;
  virtual ~Pictures() = default;

  // Nothing: there is no such drawing.
  virtual std::optional<Picture> find(std::string_view name, Size size) = 0;
};

}  // namespace ui
