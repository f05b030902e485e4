#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/core/network.hpp"
#include "client/core/profile.hpp"
#include "client/core/visit.hpp"
#include "client/desktop/form.hpp"
#include "client/desktop/invaders/table_frame.hpp"
#include "client/desktop/local_server.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {

// Owns what the screens show, and carries out what they ask for.
class App {
 public:
  using Time = client::Clock::time_point;

  // `wake` is called from the network's thread when there is something new.
  App(client::Profile profile, std::function<void()> wake);

  void open_invite(const std::string& invite, Time now);
  void close_requested();
  void frame(Canvas& canvas, Time now);

  // When a frame is next needed, even if nothing happens.
  std::optional<Time> next_due() const;
  bool has_quit() const { return has_quit_; }

 private:
  // The time spent at one table.
  struct Stay {
    client::Visit visit;
    wire::Address server;
    bool solo = false;
    TableUi ui;
    std::optional<Time> copied_until;
    bool failure_dismissed = false;
  };

  void catch_up(Time now);
  std::optional<Intent> draw_page(Canvas& canvas);
  std::optional<Intent> draw_stay(Canvas& canvas);
  void act(const Intent& intent, Time now);
  void carry_out(const Intent& intent, Time now);
  base::Result<void> set_off(Time now);
  base::Result<std::unique_ptr<client::Link>> host_locally(Trip& trip);
  void leave(Time now);
  bool is_playing() const;
  Question warning() const;

  client::Profile profile_;
  bool settings_readable_ = false;  // if not, the file is never overwritten
  client::Settings settings_;
  std::string own_address_ = own_address();
  Form form_;
  Page page_ = Page::Home;

  std::unique_ptr<LocalServer> local_server_;
  std::optional<Time> stop_local_server_at_;
  client::Network network_;
  std::optional<Stay> stay_;

  std::optional<Intent> doubted_;  // would give up a live game, and waits for a yes
  bool has_quit_ = false;
};

}  // namespace desktop
