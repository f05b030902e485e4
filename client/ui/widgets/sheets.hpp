#pragma once

// Areas that are laid out by their content, and scroll if it does not fit. A frame in which the
// content turns out to have another height is built again before it is shown.

#include <functional>
#include <string>

#include "client/ui/widgets/canvas.hpp"

namespace ui {

// It cuts what it draws from the top of the area, which is as tall as it needs.
using Filler = std::function<void(Rect& area)>;

// `name` tells it from the others that are on screen. Its scroll bar stands right of the view.
void scrolling(Canvas& canvas, Rect view, const std::string& name, const Filler& fill);

struct SheetContent {
  std::string name;
  Filler body;
  Filler foot;  // it stays in view
};

void full_sheet(Canvas& canvas, Rect room, const SheetContent& content);
// It is cut from the top of the room. On a compact stage it takes it all.
void fitted_sheet(Canvas& canvas, Rect& room, const SheetContent& content);

// Each dims all that has been drawn, which the caller has drawn with input off.
void fitted_dialog(Canvas& canvas, float width, Colour accent, const SheetContent& content);
Rect dialog_box(Canvas& canvas, Point size, Colour accent);  // as large as the stage allows

// The room inside a sheet's margins.
Rect inside_sheet(const Canvas& canvas, Rect box);

}  // namespace ui
