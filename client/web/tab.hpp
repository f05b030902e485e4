#pragma once

#include "client/ui/app/app.hpp"
#include "client/ui/frame/composer.hpp"
#include "client/ui/frame/gestures.hpp"
#include "client/web/web_fonts.hpp"
#include "client/web/web_links.hpp"
#include "client/web/web_pictures.hpp"

namespace ui {

// The app in one of a browser's tabs.
class Tab final : public Browser {
 public:
  Tab(Facts facts, wire::PageUrl page);

  // With what follows the # in the address bar. Without that, it goes back to the last game.
  void open_link(const std::string& link);
  void resume(const std::filesystem::path& folder) { app_.resume(folder, base::Clock::now()); }

  const Facts& facts() const override { return facts_; }
  void choose_file() override;
  void paste_file() override;
  void download(const std::string& name, std::string_view bytes) override;

  InputQueue& input() { return composer_.input(); }
  Gestures& gestures() { return gestures_; }
  void resize(Point pixels, float density);
  void picture_loaded(unsigned texture, float aspect);
  void file_dropped(const std::filesystem::path& file) { app_.file_dropped(file); }
  void go_back();

  // Takes in all that has happened, and builds a frame. Gives when the next is needed.
  base::Time update();
  void draw();  // that frame, unless it is on screen already
  // Does a slice of the workers' tasks. Gives when the next is due.
  static base::Time work();
  bool take_wake() { return std::exchange(is_woken_, false); }  // they have something to show
  std::string description();

 private:
  void tell_page();

  Facts facts_;
  wire::PageUrl page_;
  bool is_woken_ = false;
  WebPictures pictures_;
  WebFonts fonts_;
  Composer composer_{"#version 300 es", pictures_, fonts_, this};
  Gestures gestures_{composer_.input()};
  WebLinks links_{[this] { is_woken_ = true; }};
  App app_{client::Profile{}, links_, [this] { is_woken_ = true; }, this};
  WindowSize size_;
  bool is_described_ = false;
  std::string description_;
};

}  // namespace ui
