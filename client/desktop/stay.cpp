#include "client/desktop/stay.hpp"

#include <thread>

#include <fmt/chrono.h>

#include "client/desktop/invaders/table_screen.hpp"
#include "client/desktop/screens/menu.hpp"

namespace desktop {
namespace {

using client::Session;
using wire::Stage;

constexpr std::chrono::seconds kNoticeShown{5};
constexpr std::chrono::milliseconds kCountdownFrame{200};
// Time for a local server to tell the other side that its host has left.
constexpr std::chrono::milliseconds kFarewell{250};

bool is_by_correspondence(const Session& session) {
  return session.seating() &&
         session.seating()->settings.clock.kind == wire::ClockRule::Kind::PerMove;
}

}  // namespace

base::Result<std::unique_ptr<Stay>> Stay::begin(Trip trip, const client::Player& player,
                                                std::optional<client::BookmarkFolder> folder,
                                                const client::Profile& profile,
                                                client::Network& network,
                                                std::function<void()> wake, base::Time now) {
  auto stay = std::make_unique<Stay>(std::move(trip), profile, std::move(wake));
  stay->folder_ = std::move(folder);
  const base::Result<void> connected = stay->connect(player, network, now);
  if (!connected) return std::unexpected(connected.error());
  return stay;
}

base::Result<void> Stay::connect(const client::Player& player, client::Network& network,
                                 base::Time now) {
  const auto* joins = std::get_if<client::JoinRequest>(&trip_.request);
  if (!folder_ && (!joins || joins->role == wire::Role::Player)) {
    base::Result<client::BookmarkFolder> made = client::BookmarkFolder::make(profile_);
    if (!made) return std::unexpected(made.error());
    folder_ = std::move(*made);
  }

  wire::Address address = trip_.server;
  client::Trust trust = client::KnownServers{profile_.known_servers()};
  if (trip_.fingerprint) trust = *trip_.fingerprint;
  if (trip_.listen) {
    auto started = LocalServer::start(*trip_.listen, folder_->path(), profile_.host_identity());
    if (!started) return std::unexpected(started.error());
    local_server_ = std::move(*started);
    address = {.host = std::string(kLoopback), .port = local_server_->port()};
    trust = local_server_->fingerprint();
    // The system may have picked the port, which a guest's invite will name from now on.
    if (!trip_.is_solo()) trip_.server.port = trip_.listen->port = address.port;
  }
  visit_.emplace(Session(network.dialler(address, trust), player, trip_.request, now),
                 trip_.settings.pace);
  return {};
}

Stay::~Stay() {
  const bool says_farewell = local_server_ && !trip_.is_solo() && visit_->session().has_left();
  visit_.reset();
  if (says_farewell) std::this_thread::sleep_for(kFarewell);
  local_server_.reset();
  if (folder_ && (finished_with_ || !folder_->bookmark())) folder_->discard();
}

void Stay::catch_up(base::Time now) {
  visit_->catch_up(now);
  adviser_.catch_up(*visit_);
  Session& session = visit_->session();
  if (session.seating() && session.seating()->rematches != rematches_) {
    rematches_ = session.seating()->rematches;
    ui_ = {};
    record_kept_ = false;
  }
  if (now >= notice_until_) notice_.clear();
  if (std::optional<std::string> notice = session.take_notice()) show_notice(*notice, now);
  follow_take_back(now);
  keep_bookmark(now);
  keep_record(now);
}

// One that is allowed shows itself on the table and in the log; one that is not would leave no
// trace.
void Stay::follow_take_back(base::Time now) {
  const client::TableModel* table = visit_->table();
  const bool awaits =
      table != nullptr && table->take_back && table->take_back->asker == table->view.viewer;
  if (!std::exchange(awaits_consent_, awaits) || awaits || !table || table->log.empty()) return;
  if (table->log.back().text != invaders::take_back_line(*table->view.viewer).text) {
    show_notice("The move stands.", now);
  }
}

void Stay::show_notice(std::string text, base::Time now) {
  notice_ = std::move(text);
  notice_until_ = now + kNoticeShown;
}

void Stay::keep_bookmark(base::Time now) {
  std::optional<client::Bookmark> bookmark = client::bookmark_for(visit_->session(), trip_.server);
  if (!folder_ || (!bookmark && !folder_->bookmark())) return;
  if (!bookmark) bookmark = folder_->bookmark();
  bookmark->listen = trip_.listen;
  bookmark->reopen = reopens_;
  const base::Result<void> kept = folder_->write(*bookmark);
  if (!kept) show_notice("This game will not be under Continue: " + kept.error(), now);
}

// Named by its content, so that coming back to a finished match saves no second copy that day.
void Stay::keep_record(base::Time now) {
  const std::optional<client::CheckedRecord>& record = visit_->session().record();
  if (!record || std::exchange(record_kept_, true)) return;
  const std::string mark = crypto::to_hex(base::string_of(crypto::digest("file", {record->file})));
  const std::string name =
      fmt::format("{:%F}-{:.8}.replay", fmt::localtime(std::time(nullptr)), mark);
  const base::Result<void> kept = base::replace_file(profile_.replays() / name, record->file);
  if (!kept) show_notice("The record was not saved: " + kept.error(), now);
}

base::Time Stay::next_due(base::Time now) const {
  const Session& session = visit_->session();
  const bool counts_down = session.claimable_at() > now ||
                           std::ranges::any_of(session.clocks(), [](const client::GameClock& each) {
                             return each.running_since && each.left < std::chrono::days(1);
                           });
  return std::min(visit_->next_due(), counts_down ? now + kCountdownFrame : base::kNever);
}

std::optional<Intent> Stay::draw(Canvas& canvas, base::Time now) {
  const Gathering gathering{.session = visit_->session(),
                            .ui = social_,
                            .server = trip_.server,
                            .hosted_here = local_server_ != nullptr,
                            .solo = trip_.is_solo(),
                            .notice = notice_,
                            .now = now};
  if (!visit_->table()) return draw_waiting_room(canvas, gathering);

  const std::optional<client::Failure> failure =
      failure_dismissed_ ? std::nullopt : visit_->failure();
  const bool uncovered = canvas.has_input();
  if (failure) canvas.set_input(false);
  std::optional<Intent> intent = draw_table(canvas,
                                            {.table = *visit_->table(),
                                             .gathering = gathering,
                                             .adviser = adviser_,
                                             .asking = visit_->is_asking(),
                                             .has_hints = client::has_hints(*visit_)},
                                            ui_);
  if (!failure || !uncovered) return intent;
  const std::optional<Reply> reply = dialog(canvas, {.title = "The game cannot go on here",
                                                     .body = failure->text,
                                                     .accept = "Home",
                                                     .decline = "Look at the table",
                                                     .accent = colour::kHarm});
  failure_dismissed_ = reply.has_value();
  return reply == Reply::Accept ? std::optional<Intent>(Leave{}) : std::nullopt;
}

void Stay::choose(invaders::Option option) {
  adviser_.note_choice(*visit_, option);
  visit_->choose(option);
  ui_.log_end.reset();
}

void Stay::ask_for_hint(base::Time now) {
  const base::Result<void> asked = adviser_.ask(*visit_);
  if (!asked) show_notice(base::capitalised(asked.error()) + ".", now);
}

void Stay::copy_invite(wire::Role role, base::Time now) {
  const std::optional<wire::Invite> invite = visit_->session().invite(trip_.server, role);
  if (!invite) return;
  copy_to_clipboard(invite->text());
  show_notice(
      role == wire::Role::Player ? "The invite is copied." : "The invite to watch is copied.", now);
}

std::optional<client::Failure> Stay::failure_to_arrive() const {
  return visit_->table() ? std::nullopt : visit_->failure();
}

bool Stay::is_playing() const {
  const Session& session = visit_->session();
  return session.roster().stage == Stage::Playing && session.seating()->seat && !session.failure();
}

std::optional<std::string> Stay::risk_of_leaving() const {
  const Session& session = visit_->session();
  if (!is_playing() || trip_.is_solo()) return std::nullopt;
  if (local_server_) {
    return "This computer is the host, so the game stops for everyone. It is saved, and goes on "
           "when you come back to it.";
  }
  if (is_by_correspondence(session)) return std::nullopt;
  if (session.roster().has(client::Roster::Holder::Bot) && session.clocks().empty())
    return std::nullopt;
  return "Your seat is kept, and you can come back to it. But any clock runs on, and after two "
         "minutes the other side may claim the win.";
}

void Stay::part(Parting how) {
  Session& session = visit_->session();
  const Stage stage = session.roster().stage;
  const bool may_wait = stage == Stage::Gathering && is_by_correspondence(session);
  const bool keeps_seat = how == Parting::StepAway || stage == Stage::Playing ||
                          (how == Parting::CloseWindow && may_wait);
  if (!keeps_seat && session.seating() && session.can_act()) session.send(client::LeaveForGood{});

  // A table that this computer could not resume is still in its database, and must not be lost.
  finished_with_ = session.has_left() || session.record().has_value() ||
                   (client::is_finished_with(session) && !local_server_);
  reopens_ = how == Parting::CloseWindow && !session.failure();
  if (!finished_with_) keep_bookmark({});
}

}  // namespace desktop
