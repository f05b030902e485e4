#pragma once

// What the page's script does for the program, in client/web/page/. The build makes the list of
// imports from the names here.

#include <cstddef>
#include <cstdint>
#include <string>

extern "C" {

// A function that gives bytes returns only their count. This then copies them.
void page_copy_bytes(char* to);

std::size_t page_languages();
// The folder is kept as it now is, with all that lies in it.
void page_save_folder(const char* path);
// Against the other tabs.
bool page_lock(const char* path);
void page_unlock(const char* path);

int page_open_socket();
void page_send(int socket, const char* bytes, std::size_t size);
std::size_t page_receive(int socket);
bool page_is_socket_closed(int socket);
void page_close_socket(int socket);

bool page_has_picture(const char* name);
// It fills the texture later, and then says so.
void page_load_picture(const char* name, float zoom, unsigned texture);
// In the browser's own fonts, and in pixels.
float page_measure_text(const char* text, int size, bool is_bold);
void page_draw_text(const char* text, int size, bool is_bold, bool is_right_to_left,
                    std::uint32_t rgb, int width, int height, int baseline, std::uint8_t* rgba);
void page_play(const std::int16_t* samples, std::size_t count, int rate, float gain);
void page_load_music(const std::int16_t* samples, std::size_t count, int rate);
void page_set_music(float gain);
void page_pause_sound();

// How the app now stands. `link` is what follows the # in the address bar.
void page_show_place(const char* title, bool is_at_home, const char* link);
// In pixels. A width of zero: no field has the keyboard.
void page_show_text_field(float x, float y, float width, float height);
void page_show_cursor(const char* css_name);

void page_ask_to_notify();
void page_show_notification(const char* title, const char* text);

void page_copy_text(const char* text);
std::size_t page_paste_text();
void page_choose_file();
void page_paste_file();
void page_download(const char* name, const char* bytes, std::size_t size);
}

namespace platform {

inline std::string bytes_from_page(std::size_t count) {
  std::string bytes(count, '\0');
  page_copy_bytes(bytes.data());
  return bytes;
}

}  // namespace platform
