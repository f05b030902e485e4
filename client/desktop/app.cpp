#include "client/desktop/app.hpp"

#include <spdlog/spdlog.h>

#include "client/desktop/invaders/rules_sheet.hpp"
#include "client/desktop/invaders/table_screen.hpp"
#include "client/desktop/screens/menu.hpp"
#include "common/base/overloaded.hpp"

namespace desktop {
namespace {

constexpr std::chrono::seconds kCopiedNotice{2};
// Time for a local server to tell the other side that its host has left.
constexpr std::chrono::milliseconds kFarewell{500};

std::string sentence(const std::string& error) { return base::capitalised(error) + "."; }

}  // namespace

App::App(client::Profile profile, std::function<void()> wake)
    : profile_(std::move(profile)), network_(std::move(wake)) {
  const base::Result<client::Settings> loaded = client::load_settings(profile_.settings());
  settings_readable_ = loaded.has_value();
  settings_ = loaded.value_or(client::Settings{});
  form_ = form_from(settings_, own_address_);
  if (!loaded) form_.error = "Your settings are left as they are, and not used:\n" + loaded.error();
}

void App::open_invite(const std::string& invite, Time now) {
  page_ = Page::Join;
  form_.invite = base::printable(invite);
  carry_out(Submit{}, now);
}

void App::close_requested() { act(Quit{}, {}); }

void App::frame(Canvas& canvas, Time now) {
  catch_up(now);
  canvas.set_input(!doubted_);
  const std::optional<Intent> intent = stay_ ? draw_stay(canvas) : draw_page(canvas);
  if (intent) {
    act(*intent, now);
  } else if (const std::optional<Reply> reply =
                 doubted_ ? dialog(canvas, warning()) : std::nullopt) {
    const Intent doubted = *std::exchange(doubted_, std::nullopt);
    if (reply == Reply::Accept) carry_out(doubted, now);
  }
}

void App::catch_up(Time now) {
  if (stop_local_server_at_ && now >= *stop_local_server_at_) {
    stop_local_server_at_.reset();
    local_server_.reset();
  }
  if (!stay_) return;
  stay_->visit.catch_up(now);
  if (stay_->copied_until && now >= *stay_->copied_until) stay_->copied_until.reset();
  // With no table to look at, the failure is shown under the form that led to it.
  if (const std::optional<std::string> failure = stay_->visit.failure();
      failure && !stay_->visit.table()) {
    leave(now);
    form_.error = *failure;
  }
}

std::optional<App::Time> App::next_due() const {
  if (!stay_) return stop_local_server_at_;
  const std::optional<Time> due = stay_->visit.next_due();
  return due ? due : stay_->copied_until;
}

std::optional<Intent> App::draw_page(Canvas& canvas) {
  if (page_ == Page::Home) return draw_home(canvas, form_);
  if (page_ != Page::Rules) return draw_form_page(canvas, page_, form_);
  backdrop(canvas);
  const bool closed =
      draw_rules_sheet(canvas, Rect::around(kStage.centre(), layout::kSheet.w, layout::kSheet.h));
  return closed ? std::optional<Intent>(GoTo{Page::Home}) : std::nullopt;
}

std::optional<Intent> App::draw_stay(Canvas& canvas) {
  const client::Visit& visit = stay_->visit;
  const bool copied = stay_->copied_until.has_value();
  if (!visit.table()) {
    return draw_waiting_room(canvas, {.session = visit.session(),
                                      .server = stay_->server,
                                      .hosted_here = local_server_ != nullptr,
                                      .solo = stay_->solo,
                                      .invite_copied = copied});
  }

  const std::optional<std::string> failure =
      stay_->failure_dismissed ? std::nullopt : visit.failure();
  if (failure) canvas.set_input(false);
  const std::optional<Intent> intent = draw_table(canvas,
                                                  {.table = *visit.table(),
                                                   .roster = visit.session().roster(),
                                                   .asking = visit.is_asking(),
                                                   .solo = stay_->solo,
                                                   .invite_copied = copied},
                                                  stay_->ui);
  if (!failure || doubted_) return intent;
  const std::optional<Reply> reply = dialog(canvas, {.title = "The game cannot go on",
                                                     .body = *failure,
                                                     .accept = "Home",
                                                     .decline = "Look at the table",
                                                     .accent = colour::kHarm});
  stay_->failure_dismissed = reply.has_value();
  return reply == Reply::Accept ? std::optional<Intent>(Leave{}) : std::nullopt;
}

bool App::is_playing() const {
  const client::TableModel* table = stay_ ? stay_->visit.table() : nullptr;
  return table != nullptr && table->view.viewer && !table->outcome && !stay_->visit.failure();
}

Question App::warning() const {
  const bool quits = std::holds_alternative<Quit>(*doubted_);
  std::string body = "Leaving gives the game to the other side, and you cannot come back to it.";
  if (local_server_ && !stay_->solo) {
    body += " This computer is the host, so the table closes for everyone at it.";
  }
  return {.title = "The game is not over",
          .body = body,
          .accept = quits ? "Quit" : "Leave",
          .decline = "Keep playing",
          .accent = colour::kHarm};
}

void App::act(const Intent& intent, Time now) {
  const bool gives_up =
      std::holds_alternative<Leave>(intent) || std::holds_alternative<Quit>(intent);
  if (gives_up && is_playing()) {
    doubted_ = intent;
  } else {
    carry_out(intent, now);
  }
}

void App::carry_out(const Intent& intent, Time now) {
  const auto go_to = [&](Page page) {
    leave(now);
    page_ = page;
    form_.error.clear();
    form_.fresh = true;
  };
  std::visit(base::Overloaded{
                 [&](GoTo wish) { go_to(wish.page); },
                 [&](Leave) { go_to(Page::Home); },
                 [&](Quit) { has_quit_ = true; },
                 [&](Choose wish) {
                   stay_->visit.choose(wish.option);
                   stay_->ui.log_end.reset();
                 },
                 [&](Submit) {
                   const base::Result<void> gone = set_off(now);
                   form_.error = gone ? "" : sentence(gone.error());
                 },
                 [&](CopyInvite) {
                   copy_to_clipboard(stay_->visit.session().invite(stay_->server).text());
                   stay_->copied_until = now + kCopiedNotice;
                 },
             },
             intent);
}

// Fills in the trip's port, which the system may have picked.
base::Result<std::unique_ptr<client::Link>> App::host_locally(Trip& trip) {
  const base::Result<net::Tls> tls = page_ == Page::Solo
                                         ? net::Tls::for_private_server()
                                         : net::Tls::for_server_kept_in(profile_.host_identity());
  if (!tls) return std::unexpected(tls.error());
  base::Result<std::unique_ptr<LocalServer>> started = LocalServer::start(*trip.listen, *tls);
  if (!started) return std::unexpected(started.error());
  local_server_ = std::move(*started);
  trip.server.port = local_server_->port();
  return network_.connect({.host = "127.0.0.1", .port = trip.server.port}, tls->fingerprint());
}

base::Result<void> App::set_off(Time now) {
  base::Result<Trip> trip = trip_from(form_, page_, settings_, own_address_);
  if (!trip) return std::unexpected(trip.error());

  local_server_.reset();
  stop_local_server_at_.reset();
  client::Trust trust = client::KnownServers{profile_.known_servers()};
  if (trip->fingerprint) trust = *trip->fingerprint;
  base::Result<std::unique_ptr<client::Link>> link =
      trip->listen ? host_locally(*trip) : network_.connect(trip->server, trust);
  if (!link) return std::unexpected(link.error());

  settings_ = trip->settings;
  if (settings_readable_) {
    const base::Result<void> saved = client::save_settings(profile_.settings(), settings_);
    if (!saved) spdlog::warn("the settings were not saved: {}", saved.error());
  }
  client::Session session(std::move(*link), settings_.name, trip->request, now);
  stay_.emplace(Stay{.visit = client::Visit(std::move(session), settings_.pace),
                     .server = trip->server,
                     .solo = page_ == Page::Solo});
  return {};
}

void App::leave(Time now) {
  if (stay_ && local_server_) stop_local_server_at_ = now + kFarewell;
  stay_.reset();
}

}  // namespace desktop
