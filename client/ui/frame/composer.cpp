#include "client/ui/frame/composer.hpp"

#include <algorithm>

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace ui {

Composer::Composer(const char* glsl, Pictures& pictures, SystemFonts& fonts, Browser* browser)
    : toolkit_(pictures, fonts, browser) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().WindowBorderSize = 0;
  ImGui::GetStyle().WindowPadding = {0, 0};
  ImGui_ImplOpenGL3_Init(glsl);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Composer::~Composer() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

bool Composer::compose(WindowSize window, const std::function<void(Canvas&)>& paint) {
  toolkit_.begin_frame(window);
  ImGui_ImplOpenGL3_NewFrame();
  const Input input = input_.take();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("stage", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse);
  Canvas canvas(toolkit_, focus_, input);
  paint(canvas);
  const bool out_of_date = canvas.finish();
  const std::optional<Stop>& stop = focus_.current();
  const bool is_typing = focus_.typing().is_on() && stop && stop->kind == Stop::Kind::Field;
  text_field_ = is_typing ? std::optional(canvas.to_pixels(stop->rect)) : std::nullopt;
  // A tap on anything else goes on pointing there, so that it can be read.
  if (input.is_touch && input.click == Input::Click::Press &&
      ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand)
    input_.on_pointer(InputQueue::kNowhere, /*is_touch=*/true);
  ImGui::End();
  ImGui::Render();
  return out_of_date || input_.is_busy();
}

bool Composer::take_change() {
  const ImDrawData* frame = ImGui::GetDrawData();
  std::string vertices;
  for (int index = 0; index < frame->CmdListsCount; ++index) {
    const ImDrawList* list = frame->CmdLists[index];
    vertices.append(reinterpret_cast<const char*>(list->VtxBuffer.Data),
                    static_cast<std::size_t>(list->VtxBuffer.size_in_bytes()));
    for (const ImDrawCmd& command : list->CmdBuffer)
      vertices += fmt::format("{}", command.TextureId);
  }
  if (vertices == on_screen_) return false;
  on_screen_ = std::move(vertices);
  return true;
}

void Composer::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

std::string description_of(const Canvas& canvas) {
  const Point pointer = canvas.input().pointer;
  std::string lines =
      fmt::format("pointer\t{0:.0f}\t{1:.0f}\t{0:.0f} {1:.0f}\n", pointer.x, pointer.y);
  for (const Landmark& mark : canvas.landmarks()) {
    std::string text = mark.text;
    std::ranges::replace(text, '\n', ' ');
    lines += fmt::format("{}\t{:.0f}\t{:.0f}\t{}\n", mark.name, mark.pixel.x, mark.pixel.y, text);
  }
  return lines;
}

}  // namespace ui
