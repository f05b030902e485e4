#include "client/desktop/stay.hpp"

#include <thread>

#include "client/core/wording.hpp"
#include "client/desktop/screens/menu.hpp"

namespace desktop {
namespace {

using client::Session;
using wire::Stage;

constexpr std::chrono::seconds kNoticeShown{5};
constexpr std::chrono::seconds kAnnouncementShown{15};
constexpr std::size_t kAnnouncementLength = 60;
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
    auto started = LocalServer::start(*trip_.listen, folder_->path(), profile_.host_identity(),
                                      player.key.public_key());
    if (!started) return std::unexpected(started.error());
    local_server_ = std::move(*started);
    address = {.host = std::string(kLoopback), .port = local_server_->port()};
    trust = local_server_->fingerprint();
    // The system may have picked the port, which a guest's invite will name from now on.
    if (!trip_.is_solo()) trip_.server.port = trip_.listen->port = address.port;
  }
  visit_.emplace(Session(network.dialler(address, trust), player, trip_.request, now),
                 std::chrono::milliseconds(0));  // the animation sets the pace
  return {};
}

Stay::~Stay() {
  const bool says_farewell = local_server_ && !trip_.is_solo() && visit_->session().has_left();
  visit_.reset();
  if (says_farewell) std::this_thread::sleep_for(kFarewell);
  local_server_.reset();
  if (folder_ && (finished_with_ || !folder_->bookmark())) folder_->discard();
}

void Stay::follow_table(std::chrono::milliseconds pace) {
  const Session& session = visit_->session();
  const std::uint32_t games_before = session.seating() ? session.seating()->games_before : 0;
  if (std::exchange(games_before_, games_before) != games_before) {
    show_.reset();
    record_kept_ = false;
    replay_.clear();
  }
  // A series that ends between games has a result to show again.
  const bool series_ended =
      std::exchange(stage_, session.roster().stage) == Stage::Interval && stage_ == Stage::Over;
  if (visit_->table() == nullptr) {
    show_.reset();
    return;
  }
  if (show_ == nullptr) {
    const bool is_guided = trip_.is_guided && games_before == 0;
    show_ = show_for(*visit_->table(), wake_, is_guided ? Guidance::FirstGame : Guidance::None);
  }
  if (series_ended) show_->ui().result_dismissed = false;
  show_->set_pace(pace);
  show_->follow(*visit_->table());
}

void Stay::catch_up(base::Time now, std::chrono::milliseconds pace) {
  Session& session = visit_->session();
  // Late updates come in bursts, and each one's hands must stay while its moves are shown.
  const bool one_at_a_time = session.sees_hands_late();
  for (bool more = true; more;) {
    if (one_at_a_time && is_moving()) {
      visit_->poll(now);
      more = false;
    } else {
      more = visit_->advance(now) && !one_at_a_time;
    }
    follow_table(pace);
  }
  if (show_ != nullptr) show_->catch_up(*visit_);
  preparation_.catch_up(*visit_);
  if (now >= notice_until_) notice_.clear();
  if (std::optional<std::string> notice = session.take_notice()) show_notice(*notice, now);
  if (const auto text = session.take_announcement()) show_announcement(*text, now);
  follow_take_back(now);
  keep_bookmark(now);
  keep_record(now);
}

// One that is allowed shows itself on the table and in the log; one that is not would leave no
// trace.
void Stay::follow_take_back(base::Time now) {
  const client::Table* table = visit_->table();
  const bool awaits = table != nullptr && table->awaits_consent();
  if (!std::exchange(awaits_consent_, awaits) || awaits || table == nullptr) return;
  if (!table->ends_on_a_take_back()) show_notice(tr("The move stands."), now);
}

void Stay::show_notice(std::string text, base::Time now) {
  notice_ = std::move(text);
  notice_until_ = now + kNoticeShown;
}

// The chat has the whole of it.
void Stay::show_announcement(const std::string& text, base::Time now) {
  const std::string start = base::excerpt(text, kAnnouncementLength);
  show_notice(fmt::format("{}: {}{}", tr("Announcement"), start, start == text ? "" : "…"), now);
  notice_until_ = now + kAnnouncementShown;
}

base::Time Stay::next_due(base::Time now) const {
  const Session& session = visit_->session();
  const bool counts_down = session.claimable_at() > now ||
                           std::ranges::any_of(session.clocks(), [](const client::GameClock& each) {
                             return each.running_since && each.left < std::chrono::days(1);
                           });
  const bool awaits_cover = std::ranges::any_of(
      session.roster().seats, [&](const client::Roster::Seat& it) { return it.covered_at > now; });
  base::Time due = counts_down || awaits_cover ? now + kCountdownFrame : base::kNever;
  for (const client::Pointer& pointer : session.pointers()) {
    if (pointer.at + kPointerShown > now) due = std::min(due, pointer.at + kPointerShown);
  }
  return std::min(visit_->next_due(), due);
}

Occasion Stay::occasion_for(const Gathering& gathering, const client::Settings& settings) const {
  const Session& session = visit_->session();
  Occasion occasion{.setting = Setting::Server,
                    .settings = settings,
                    .now = gathering.now,
                    .asking = visit_->is_asking(),
                    .has_hints = visit_->has_hints(),
                    .replay = replay_,
                    .gathering = &gathering};
  if (session.record() != nullptr) occasion.verdict = session.record()->verdict;
  for (const client::Roster::Seat& seat : session.roster().seats) {
    Seated player{.name = client::name_of(seat), .side = seat.side};
    if (seat.holder == client::Roster::Holder::Away) player.absence = tr("away");
    // Translators: a player who has gone for good.
    if (seat.holder == client::Roster::Holder::Gone) player.absence = tr("left");
    // Translators: a bot is playing for someone. There is room for about six characters.
    if (seat.is_covered) player.absence = tr_in("covering", "bot");
    if (const std::size_t index = occasion.players.size(); index < visit_->clocks().size()) {
      player.clock = visit_->clocks()[index];
    }
    occasion.players.push_back(std::move(player));
  }
  return occasion;
}

std::optional<Intent> Stay::draw(Canvas& canvas, const client::Settings& settings, base::Time now) {
  const Gathering gathering{.session = visit_->session(),
                            .ui = social_,
                            .server = trip_.server,
                            .hosted_here = local_server_ != nullptr,
                            .solo = trip_.is_solo(),
                            .notice = notice_,
                            .now = now};
  if (preparation_.is_open()) return preparation_.draw(canvas, gathering);
  if (show_ == nullptr) return draw_waiting_room(canvas, gathering, preparation_.in_waiting_room());

  const std::optional<client::Failure> failure =
      failure_dismissed_ ? std::nullopt : visit_->failure();
  const bool uncovered = canvas.has_input();
  if (failure) canvas.set_input(false);
  std::optional<Intent> intent =
      show_->draw(canvas, *visit_->table(), occasion_for(gathering, settings));
  if (!failure || !uncovered) return intent;
  const std::optional<Reply> reply = dialog(canvas, {.title = tr("The game cannot go on here"),
                                                     .body = failure->text,
                                                     .accept = tr("Leave"),
                                                     .decline = tr("Look at the table"),
                                                     .accent = colour::kHarm});
  failure_dismissed_ = reply.has_value();
  return reply == Reply::Accept ? std::optional<Intent>(Leave{}) : std::nullopt;
}

void Stay::carry_out(const Intent& intent, base::Time now) {
  if (preparation_.carry_out(intent, *visit_)) return;
  if (show_ != nullptr) show_->answer(intent, *visit_);
  if (const auto* tell = std::get_if<Tell>(&intent)) {
    visit_->session().send(tell->command);
  } else if (const auto* copy = std::get_if<CopyInvite>(&intent)) {
    copy_invite(copy->role, now);
  } else if (std::holds_alternative<AskForHint>(intent)) {
    const base::Result<void> asked = show_->ask_for_a_hint(*visit_);
    if (!asked) show_notice(base::capitalised(asked.error()) + ".", now);
  }
}

bool Stay::awaits_player() const {
  const Session& session = visit_->session();
  if (const client::Table* table = visit_->table())
    return visit_->is_asking() || table->must_consent() || session.duty() != Session::Duty::None;
  return session.seating() && session.seating()->seat && !session.own_seat().is_ready &&
         !session.roster().has(client::Roster::Holder::Nobody);
}

void Stay::copy_invite(wire::Role role, base::Time now) {
  const std::optional<wire::Invite> invite = visit_->session().invite(trip_.server, role);
  if (!invite) return;
  copy_to_clipboard(invite->text());
  show_notice(role == wire::Role::Player ? tr("The invite is copied.")
                                         : tr("The invite to watch is copied."),
              now);
}

std::optional<client::Failure> Stay::failure_to_arrive() const {
  return visit_->table() ? std::nullopt : visit_->failure();
}

bool Stay::is_playing() const {
  const Session& session = visit_->session();
  return is_under_way(session.roster().stage) && session.seating()->seat && !session.failure();
}

std::optional<std::string> Stay::risk_of_leaving() const {
  const Session& session = visit_->session();
  if (!is_playing() || trip_.is_solo()) return std::nullopt;
  if (local_server_) {
    return tr(
        "This computer is the host, so the game stops for everyone. It is saved, and goes on "
        "when you come back to it.");
  }
  if (is_by_correspondence(session) || is_cooperative()) return std::nullopt;
  if (session.roster().has(client::Roster::Holder::Bot) && session.clocks().empty())
    return std::nullopt;
  return tr(
      "Your seat is kept, and you can come back to it. But any clock runs on, and after two "
      "minutes the other side may claim the win.");
}

void Stay::part(Parting how) {
  Session& session = visit_->session();
  const Stage stage = session.roster().stage;
  const bool may_wait = stage == Stage::Gathering && is_by_correspondence(session);
  const bool keeps_seat = how == Parting::StepAway || how == Parting::ShutDown ||
                          is_under_way(stage) || (how == Parting::CloseWindow && may_wait);
  if (!keeps_seat && session.seating() && session.can_act()) session.send(client::LeaveForGood{});
  // The others need not wait to see whether this player comes straight back.
  if (is_playing() && is_cooperative() && session.can_act() && !local_server_) {
    session.send(client::LeaveForNow{});
  }

  // A table that this computer could not resume is still in its database, and must not be lost.
  finished_with_ = session.has_left_for_good() || session.record() != nullptr ||
                   (client::is_finished_with(session) && !local_server_);
  reopens_ = (how == Parting::CloseWindow || how == Parting::ShutDown) && !session.failure();
  if (!finished_with_) keep_bookmark({});
}

}  // namespace desktop
