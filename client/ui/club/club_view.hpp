#pragma once

#include "client/club/club_pages.hpp"
#include "client/club/club_text.hpp"
#include "client/ui/club/club_state.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/screens/rows.hpp"

namespace ui {

// What lasts for as long as the player is in touch with one club. A request's handler may use it.
struct ClubSession {
  using Then = std::function<void(const club::Reply&)>;

  ClubSession(client::Profile own, client::LinkFactory links, const wire::Address& server,
              const client::PlayerOptions& player, base::Time now)
      : profile(std::move(own)), client(std::move(links), server, player, now) {}

  // One at a time. Success closes any dialog, and a refusal is shown.
  void ask(club::Request request, Then then = nullptr);
  void open(ClubPage page);
  void open(ClubDialog dialog);
  void confirm(std::string title, std::string body, std::string accept, club::Request request);
  // For a guest, it opens the dialog to sign in.
  bool require_member();
  void open_replay(const std::string& name);
  void hand_over(const std::string& file_name, const std::string& text);

  client::Profile profile;
  client::ClubClient client;
  client::ClubPages pages{client};
  ClubState state;
};

// One frame of the club.
struct ClubView {
  const club::Account& account() const { return session.client.account(); }
  std::string_view game() const { return client::known_game(form.game_id).name; }
  void set_intent(std::optional<Intent> asked) {
    if (asked) intent = std::move(asked);
  }
  void watch(const std::string& code);

  Canvas& canvas;
  ClubSession& session;
  Form& form;
  base::Time now;
  std::optional<Intent> intent;
  Rect body = layout::under_head(canvas);
  bool closes_dialog = false;  // once it has been drawn
};

inline constexpr float kPartTabsWidth = 170;
inline constexpr float kClubGap = 12;
inline float low_row_height(const Canvas& canvas) { return canvas.touch_size(40); }

// club_view.cpp. One of the panels that a page is made of.
struct PagePart {
  std::string name;
  std::string label;
  Rect place;  // on the full stage
  std::function<void(Rect)> draw;
};
// A compact stage shows only the one that is open, with a button for each beside it.
void draw_parts(ClubView& view, std::size_t& open, const std::vector<PagePart>& parts);

// A panel with a heading. Gives the room under it, and the room beside it.
struct Section {
  Rect head;
  Rect body;
};
Section draw_section(Canvas& canvas, Rect box, std::string_view title);
void draw_hint(Canvas& canvas, Rect area, std::string_view text);        // where a list is empty
void draw_handle(ClubView& view, Rect rect, const std::string& handle);  // which opens the profile
void draw_replay_buttons(ClubView& view, Rect& row,
                         const google::protobuf::RepeatedPtrField<std::string>& names);

// club_screen.cpp. What the bar has room for only on the full stage, cut from the right of a row.
void draw_club_extras(ClubView& view, Rect& row);

// Each of the rest is in a file of its own name.
void draw_front_page(ClubView& view, const TableBrowser* tables,
                     const client::BookmarkList& bookmarks);
void draw_people_panel(ClubView& view, Rect box);
void draw_chat_panel(ClubView& view, Rect box);
void draw_page(ClubView& view, ProfilePage& page);
void draw_page(ClubView& view, TournamentPage& page);
void draw_page(ClubView& view, AccountPage& page);

}  // namespace ui
