#include "client/web/tab.hpp"

#include <imgui.h>

#include "common/platform/browser/imports.hpp"
#include "common/platform/browser/workers.hpp"
#include "common/platform/notifications.hpp"

namespace ui {

namespace {

using base::Clock;

constexpr std::chrono::seconds kLongestSleep{1};  // often enough for timeouts to be noticed
constexpr std::chrono::milliseconds kSliceOfWork{8};

const char* cursor_name() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_Hand: return "pointer";
    case ImGuiMouseCursor_TextInput: return "text";
    default: return "default";
  }
}

void use_pages_clipboard() {
  ImGuiIO& io = ImGui::GetIO();
  io.SetClipboardTextFn = [](void* /*user*/, const char* text) { page_copy_text(text); };
  io.GetClipboardTextFn = [](void* /*user*/) {
    static std::string text;
    text = platform::bytes_from_page(page_paste_text());
    return text.c_str();
  };
}

}  // namespace

Tab::Tab(Facts facts, wire::PageUrl page) : facts_(std::move(facts)), page_(std::move(page)) {
  use_pages_clipboard();
}

void Tab::open_link(const std::string& link) {
  app_.open(facts_.server && !link.empty() ? page_.text() + '#' + link : "", Clock::now());
}

void Tab::choose_file() { page_choose_file(); }

void Tab::paste_file() { page_paste_file(); }

void Tab::download(const std::string& name, std::string_view bytes) {
  page_download(name.c_str(), bytes.data(), bytes.size());
}

void Tab::resize(Point pixels, float density) {
  ImGui::GetIO().DisplaySize = {pixels.x, pixels.y};
  size_ = {pixels, density};
  composer_.forget_screen();
}

void Tab::picture_loaded(unsigned texture, float aspect) {
  pictures_.note_loaded(texture, aspect);
  composer_.forget_screen();
}

void Tab::go_back() {
  composer_.stop_typing();
  if (!app_.go_back(Clock::now())) input().on_key({.code = KeyPress::Code::Escape});
}

base::Time Tab::update() {
  links_.poll(Clock::now());
  gestures_.advance(Clock::now());
  const auto paint = [this](Canvas& canvas) {
    app_.tick(canvas, Clock::now());
    if (is_described_) description_ = description_of(canvas);
  };
  while (composer_.compose(size_, paint)) continue;
  gestures_.set_distances(10 * size_.density, 56 * composer_.scale());
  tell_page();
  const base::Time now = Clock::now();
  return std::min({app_.next_due(now), gestures_.next_due(), now + kLongestSleep});
}

void Tab::tell_page() {
  for (const auto& [title, text] : app_.take_notifications())
    platform::show_notification(title, text);
  const std::string title =
      app_.awaits_player() ? tr("Your turn") + " – Invaders Online" : "Invaders Online";
  const std::optional<wire::Invite> invite = app_.own_invite();
  const std::string link = invite ? invite->link(page_) : "#";
  page_show_place(title.c_str(), app_.is_at_home(), link.substr(link.find('#') + 1).c_str());
  const Rect field = composer_.text_field().value_or(Rect{});
  page_show_text_field(field.x, field.y, field.w, field.h);
  page_show_cursor(cursor_name());
}

void Tab::draw() {
  if (composer_.take_change()) Composer::draw();
}

base::Time Tab::work() { return platform::run_workers_until(Clock::now() + kSliceOfWork); }

std::string Tab::description() {
  if (!std::exchange(is_described_, true)) update();
  return description_;
}

}  // namespace ui
