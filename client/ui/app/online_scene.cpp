#include "client/ui/app/online_scene.hpp"

#include <thread>

#include "client/core/wording.hpp"
#include "client/ui/screens/pages.hpp"

namespace ui {
namespace {

using client::Session;
using wire::Stage;

constexpr std::chrono::milliseconds kCountdownFrame{200};
constexpr std::chrono::milliseconds kTimeToNoticeReady{500};
constexpr std::chrono::seconds kTimeToNoticeChange{1};
// Time for a local server to tell the other side that its host has left.
constexpr std::chrono::milliseconds kTimeToTellGuest{250};

bool is_by_correspondence(const Session& session) {
  return session.seating() &&
         session.seating()->settings.clock.kind == wire::ClockRule::Kind::PerMove;
}

}  // namespace

base::Result<void> OnlineScene::connect(const client::PlayerOptions& player, client::Links& links,
                                        base::Time now) {
  if (plan_.listen) {
    auto started = links.start_server({.folder = files_.folder(),
                                       .identity = profile_.host_identity(),
                                       .owner = player.key.public_key(),
                                       .listen = plan_.address_to_open(),
                                       .allows_plain_http = plan_.allows_plain_http,
                                       .home = plan_.home});
    if (!started) return std::unexpected(started.error());
    local_server_ = std::move(*started);
    // The system may have picked the port, which a guest's invite will name from now on.
    if (const auto port = local_server_->port()) plan_.server.port = plan_.listen->port = *port;
  }
  client::Trust trust = client::KnownServers{profile_.known_servers()};
  if (plan_.fingerprint) trust = *plan_.fingerprint;
  client_.emplace(
      Session(local_server_ ? local_server_->links() : links.to_server(plan_.addresses(), trust),
              player, plan_.request, now),
      std::chrono::milliseconds(0));  // the animation sets the pace
  return {};
}

OnlineScene::~OnlineScene() {
  const bool tells_guest = local_server_ && !plan_.is_solo() && client_->session().has_left();
  client_.reset();
  if (tells_guest) std::this_thread::sleep_for(kTimeToTellGuest);
}

void OnlineScene::follow_table(std::chrono::milliseconds pace) {
  const Session& session = client_->session();
  const std::optional<client::GameId> game = client_->game_id();
  if (!game) return;
  if (!preparation_) {
    const auto own = game_ui(*game).preparation;
    preparation_ = own != nullptr ? own({profile_.decks(), plan_.deck, wake_})
                                  : std::make_unique<Preparation>();
  }
  const std::uint32_t games_before = session.seating()->games_before;
  if (std::exchange(games_before_, games_before) != games_before) {
    screen_.reset();
    files_.begin_next_game();
  }
  // A series that ends between games has a result to show again.
  const bool series_ended =
      std::exchange(stage_, session.roster().stage) == Stage::Interval && stage_ == Stage::Over;
  if (client_->table() == nullptr) {
    screen_.reset();
    return;
  }
  if (screen_ == nullptr) {
    screen_ = game_ui(*game).screen();
    screen_->ui().has_guide = plan_.is_guided && games_before == 0;
  }
  if (series_ended) screen_->ui().result_dismissed = false;
  screen_->set_pace(pace);
  screen_->follow(*client_->table());
}

void OnlineScene::catch_up(base::Time now, std::chrono::milliseconds pace) {
  Session& session = client_->session();
  // Late updates come in bursts, and each one's hands must stay while its moves are shown.
  const bool one_at_a_time = session.sees_hands_late();
  for (bool more = true; more;) {
    if (one_at_a_time && is_moving()) {
      client_->poll(now);
      more = false;
    } else {
      more = client_->advance(now) && !one_at_a_time;
    }
    follow_table(pace);
  }
  hints_.catch_up(*client_);
  if (screen_ != nullptr && screen_->ui().has_guide) std::ignore = hints_.ask(*client_);
  if (preparation_) preparation_->catch_up(*client_);

  if (std::optional<std::string> notice = session.take_notice()) notices_.show(*notice, now);
  if (const auto text = session.take_announcement()) notices_.show_announcement(*text, now);
  follow_waiting_room(now);
  follow_take_back(now);
  for (const base::Result<void>& saved :
       {files_.save_bookmark(session, plan_, /*reopens=*/true), files_.save_records(session)}) {
    if (!saved) notices_.show(saved.error(), now);
  }
}

void OnlineScene::follow_waiting_room(base::Time now) {
  const Session& session = client_->session();
  const client::Roster::Seat own = session.own_seat();
  if (!std::exchange(was_ready_, own.is_ready) && own.is_ready)
    social_.ready_counts_from = now + kTimeToNoticeReady;
  if (std::exchange(changes_seen_, session.changes_seen()) != session.changes_seen() &&
      !own.is_host)
    social_.ready_counts_from = now + kTimeToNoticeChange;
}

// One that is allowed shows itself on the table and in the log; one that is not would leave no
// trace.
void OnlineScene::follow_take_back(base::Time now) {
  const client::MatchModel* table = client_->table();
  const bool awaits = table != nullptr && table->awaits_consent();
  if (!std::exchange(awaits_consent_, awaits) || awaits || table == nullptr) return;
  if (!table->ends_on_a_take_back()) notices_.show(tr("The move stands."), now);
}

base::Time OnlineScene::next_due(base::Time now) const {
  const Session& session = client_->session();
  const bool counts_down = session.claimable_at() > now || session.own_seat().due_at > now ||
                           std::ranges::any_of(session.clocks(), [](const client::GameClock& each) {
                             return each.running_since && each.left < std::chrono::days(1);
                           });
  const bool awaits_cover = std::ranges::any_of(
      session.roster().seats, [&](const client::Roster::Seat& it) { return it.covered_at > now; });
  base::Time due = counts_down || awaits_cover ? now + kCountdownFrame : base::kNever;
  for (const client::Pointer& pointer : session.pointers()) {
    if (pointer.at + kPointerShown > now) due = std::min(due, pointer.at + kPointerShown);
  }
  return std::min(client_->next_due(), due);
}

TableContext OnlineScene::context_for(const SessionContext& online,
                                      const client::Settings& settings) const {
  const Session& session = client_->session();
  TableContext context{.setting = Setting::Server,
                       .settings = settings,
                       .now = online.now,
                       .asking = client_->is_asking(),
                       .has_hints = client_->has_hints(),
                       .is_thinking = hints_.is_thinking(),
                       .hint = hints_.hint(),
                       .replay = files_.replay(),
                       .has_coach = client::known_game(*client_->game_id()).coach != nullptr,
                       .online = &online};
  if (session.record() != nullptr) context.verdict = session.record()->verdict;
  for (const client::Roster::Seat& seat : session.roster().seats) {
    SeatView player{.name = client::marked_name(seat), .side = seat.side};
    if (seat.holder == client::Roster::Holder::Away) player.absence = tr("away");
    // Translators: a player who has gone for good.
    if (seat.holder == client::Roster::Holder::Gone) player.absence = tr("left");
    // Translators: a bot is playing for someone. There is room for about six characters.
    if (seat.is_covered) player.absence = tr_in("covering", "bot");
    if (const std::size_t index = context.players.size(); index < client_->clocks().size()) {
      player.clock = client_->clocks()[index];
    }
    context.players.push_back(std::move(player));
  }
  return context;
}

WaitingDeck OnlineScene::waiting_deck() const {
  WaitingDeck deck = preparation_ ? preparation_->in_waiting_room() : WaitingDeck{};
  if (const client::MatchModel* table = client_->opening(); table != nullptr && table->is_custom) {
    deck.custom_cards = table->content_name();
  }
  return deck;
}

std::optional<Intent> OnlineScene::draw(Canvas& canvas, const client::Settings& settings,
                                        base::Time now) {
  const client::Session& session = client_->session();
  if (session.roster().stage == wire::Stage::Playing) rating_before_ = session.own_seat().rating;
  const SessionContext online{.session = session,
                              .ui = social_,
                              .server = plan_.server,
                              .hosted_here = local_server_ != nullptr,
                              .solo = plan_.is_solo(),
                              .notice = notices_.at(now),
                              .now = now,
                              .games_waiting = games_waiting_,
                              .rating_before = rating_before_};
  if (preparation_ && preparation_->is_open()) return preparation_->draw(canvas, online);
  if (screen_ == nullptr) return draw_waiting_room(canvas, online, waiting_deck());

  const std::optional<client::Failure> failure =
      failure_dismissed_ ? std::nullopt : client_->failure();
  const bool uncovered = canvas.has_input();
  if (failure) canvas.set_input(false);
  std::optional<Intent> intent =
      screen_->draw(canvas, *client_->table(), context_for(online, settings));
  if (!failure || !uncovered) return intent;
  const std::optional<Reply> reply = dialog(canvas, {.title = tr("The game cannot go on here"),
                                                     .body = failure->text,
                                                     .accept = tr("Leave"),
                                                     .decline = tr("Look at the table"),
                                                     .accent = colour::kHarm});
  failure_dismissed_ = reply.has_value();
  return reply == Reply::Accept ? std::optional<Intent>(Leave{}) : std::nullopt;
}

void OnlineScene::carry_out(const Intent& intent, base::Time now) {
  if (preparation_ && preparation_->carry_out(intent, *client_)) return;
  if (const auto* answer = std::get_if<Answer>(&intent)) {
    hints_.answer(*client_, answer->option);
  } else if (const auto* sent = std::get_if<SendCommand>(&intent)) {
    client_->session().send(sent->command);
  } else if (std::holds_alternative<NextGame>(intent)) {
    client_->session().send(client::Ready{.show_hand = client_->session().own_seat().shows_hand});
  } else if (const auto* copy = std::get_if<CopyInvite>(&intent)) {
    copy_invite(*copy, now);
  } else if (std::holds_alternative<AskForHint>(intent)) {
    const base::Result<void> asked = hints_.ask(*client_);
    if (!asked) notices_.show(base::capitalised(asked.error()) + ".", now);
  }
}

bool OnlineScene::awaits_player() const {
  const Session& session = client_->session();
  if (const client::MatchModel* table = client_->table())
    return client_->is_asking() || table->must_consent() || session.duty() != Session::Duty::None;
  return session.seating() && session.seating()->seat && !session.own_seat().is_ready &&
         !session.roster().has(client::Roster::Holder::Nobody);
}

std::optional<wire::Invite> OnlineScene::own_invite() const {
  const Session& session = client_->session();
  const auto* join = std::get_if<client::JoinRequest>(&session.request());
  const std::optional<wire::Fingerprint> server =
      session.server() ? session.server() : plan_.fingerprint;
  if (local_server_ || join == nullptr || !server) return std::nullopt;
  return wire::Invite{plan_.server, join->code, *server, join->role};
}

void OnlineScene::copy_invite(CopyInvite which, base::Time now) {
  const Session& session = client_->session();
  const std::optional<wire::Invite> invite = session.invite(plan_.server, which.role);
  if (!invite) return;
  const auto link = which.as_link ? session.link(plan_.server, which.role) : std::nullopt;
  copy_to_clipboard(link.value_or(invite->text()));
  notices_.show(which.role == wire::Role::Player ? tr("The invite is copied.")
                                                 : tr("The invite to watch is copied."),
                now);
}

std::optional<client::Failure> OnlineScene::failure_to_arrive() const {
  return client_->table() ? std::nullopt : client_->failure();
}

bool OnlineScene::is_playing() const {
  const Session& session = client_->session();
  return is_under_way(session.roster().stage) && session.seating()->seat && !session.failure();
}

std::optional<std::string> OnlineScene::risk_of_leaving() const {
  const Session& session = client_->session();
  if (!is_playing() || plan_.is_solo()) return std::nullopt;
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

void OnlineScene::part(Parting how) {
  Session& session = client_->session();
  const Stage stage = session.roster().stage;
  const bool may_wait = stage == Stage::Gathering && is_by_correspondence(session);
  const bool keeps_seat = how == Parting::StepAway || how == Parting::ShutDown ||
                          is_under_way(stage) || (how == Parting::CloseWindow && may_wait);
  if (!keeps_seat && session.seating() && session.can_act()) session.send(client::LeaveForGood{});
  // A game with a running clock must not begin while its player is elsewhere.
  if (how == Parting::StepAway && stage == Stage::Gathering && !may_wait &&
      session.own_seat().is_ready && session.can_act()) {
    session.send(client::Unready{});
  }
  // The others need not wait to see whether this player comes straight back.
  if (is_playing() && is_cooperative() && session.can_act() && !local_server_) {
    session.send(client::LeaveForNow{});
  }

  // A table that this computer could not resume is still in its database, and must not be lost.
  if (session.has_left_for_good() || session.record() != nullptr ||
      (client::is_finished_with(session) && !local_server_)) {
    files_.finish();
    return;
  }
  const bool reopens =
      (how == Parting::CloseWindow || how == Parting::ShutDown) && !session.failure();
  std::ignore = files_.save_bookmark(session, plan_, reopens);  // there is no banner left to say so
}

}  // namespace ui
