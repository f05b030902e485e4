#include "client/core/session.hpp"

#include "client/core/connection.hpp"
#include "client/core/messages.hpp"
#include "client/core/refusal_text.hpp"
#include "client/core/witness.hpp"

namespace client {
namespace {

using Code = pb::Refusal;

bool is_passing_trouble(Code::Code code) {
  return code == Code::SERVER_FULL || code == Code::ADDRESS_FULL || code == Code::TOO_SLOW ||
         code == Code::CANNOT_SAVE || code == Code::OUT_OF_REACH;
}

// A request crossed the news that makes it pointless, and that news says all there is to say.
bool has_crossed(Code::Code code) {
  return code == Code::MATCH_OVER || code == Code::STALE_DECISION ||
         code == Code::NOT_YOUR_DECISION || code == Code::PAUSED;
}

Failure::Kind kind_of(Code::Code code) {
  if (code == Code::WRONG_PASSWORD) return Failure::Kind::Password;
  if (code == Code::TABLE_CLOSED || code == Code::REMOVED) return Failure::Kind::SeatEnded;
  const bool is_missing = code == Code::NO_SUCH_TABLE || code == Code::TABLE_FULL;
  return is_missing ? Failure::Kind::SeatNotFound : Failure::Kind::Other;
}

bool gives_a_password(const Request& request) {
  const auto* join = std::get_if<JoinRequest>(&request);
  return join != nullptr && !join->password.empty();
}

bool holds_a_seat(const Request& request) {
  const auto* join = std::get_if<JoinRequest>(&request);
  return join != nullptr && join->seat;
}

}  // namespace

Session::Session(Dial dial, Player player, Request request, base::Time now)
    : player_(std::move(player)),
      request_(std::move(request)),
      may_come_back_(holds_a_seat(request_)) {
  game::SecureRandom random(player_.seed ? *player_.seed : game::fresh_seed());
  connection_ = std::make_unique<Connection>(std::move(dial), player_.name, player_.key,
                                             game::FastRandom(random.next()), now);
  witness_ = std::make_unique<Witness>(player_.key, crypto::draw_bytes(random));
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::poll(base::Time now) {
  if (!held_.empty() && has_update()) return;
  Connection::Arrivals arrivals = connection_->poll(now);
  arrivals.messages.insert(arrivals.messages.begin(), held_.begin(), held_.end());
  held_.clear();
  if (arrivals.greeted) {
    connection_->send(encode(request_));
    answer_by_ = now + kTimeToBeSeated;
    // There is no telling how long an opponent will take to come.
    if (std::holds_alternative<QuickRequest>(request_)) arrived();
  }
  const std::optional<std::string> known_trouble = std::exchange(trouble_, std::nullopt);
  for (const pb::ServerMessage& message : arrivals.messages) {
    if (!held_.empty() || (holds_back(message) && !arrivals.broken)) {
      held_.push_back(message);
    } else if (!failure_ && !trouble_) {
      receive(message, now);
    }
  }

  if (failure_ || trouble_ || has_left_) return;
  if (arrivals.for_good) {
    fail({.text = *arrivals.broken});
  } else if (arrivals.broken) {
    lost(*arrivals.broken, now);
  } else if (now >= answer_by_) {
    lost(base::tr("The server does not answer. Is it an Invaders server?"), now);
  } else if (!online_) {
    trouble_ = known_trouble;
  }
}

// A player has said that they are ready for the next game, and a spectator has not.
bool Session::holds_back(const pb::ServerMessage& message) const {
  return message.has_joined() && online_ && seating_ && !seating_->seat && has_update() &&
         message.joined().match_number() != seating_->games_before;
}

base::Time Session::next_due() const {
  if (!held_.empty() && !has_update()) return base::Time{};
  return std::min(connection_->next_due(), answer_by_);
}

void Session::receive(const pb::ServerMessage& message, base::Time now) {
  using Message = pb::ServerMessage;
  const Message::BodyCase kind = message.body_case();
  if (kind == Message::kRefusal) refused(message.refusal(), now);
  if (kind == Message::kJoined) joined(message.joined());
  if (kind == Message::kPause) {
    // A server that was stalled can only say so afterwards, and says both at once.
    const bool was_unseen = paused_ && !message.pause().paused() && paused_at_ == now;
    if (was_unseen)
      notice_ = base::tr("The server was held up. Nothing is lost, and no clock ran.");
    paused_ = message.pause().paused();
    paused_at_ = now;
    said_ready_ = named_swap_ = false;
    answer_by_ = base::kNever;
    stop_clocks(now);
  }
  if (kind == Message::kAnnouncement) chat_.add(decode(message.announcement()));
  if (kind == Message::kListing) {
    listing_ = decode(message.listing());
    arrived();
  }
  if (!seating_) return;

  if (kind == Message::kUpdate) updated(message.update(), now);
  if (kind == Message::kChat && has_roster_) chat_.add(decode(message.chat()));
  if (kind == Message::kChat && !has_roster_) chat_.add_if_new(decode(message.chat()));
  if (kind == Message::kPointed) pointed(message.pointed(), now);
  if (kind == Message::kNewCodes) recoded(message.new_codes());
  if (kind == Message::kOwnDeck) deck_ = message.own_deck().deck();
  if (kind == Message::kRecord) recorded(message.record());
  if (kind == Message::kRoster) listed_seats(decode(message.roster(), now));
}

void Session::pointed(const pb::Pointed& pointed, base::Time now) {
  if (pointed.seat() >= std::min<std::size_t>(roster_.seats.size(), UINT8_MAX)) return;
  const auto seat = static_cast<game::Seat>(pointed.seat());
  if (chat_.is_muted(roster_.at(seat).person)) return;
  std::erase_if(pointers_, [&](const Pointer& each) { return each.seat == seat; });
  pointers_.push_back(
      {.seat = seat, .place = Place{pointed.place()}, .at = now, .serial = ++pointers_heard_});
}

void Session::listed_seats(Roster roster) {
  // Being ready for a game of a series that has now ended is no offer of a rematch.
  if (std::exchange(roster_, std::move(roster)).stage == wire::Stage::Interval &&
      roster_.stage == wire::Stage::Over) {
    said_ready_ = false;
  }
  has_roster_ = true;
  if (roster_.stage == wire::Stage::Playing) {
    said_ready_ = false;
    sees_hands_late_ = !seating_->seat && !roster_.is_cooperative() &&
                       seating_->settings.spectators == wire::Spectators::SeeHands &&
                       std::ranges::all_of(roster_.seats, &Roster::Seat::shows_hand);
  }
  if (player_.ready_at_once && !said_ready_ && can_act() && seating_->seat &&
      roster_.stage == wire::Stage::Gathering) {
    get_ready_at_once();
  }
}

std::size_t Session::records_expected() const {
  return roster_.series ? roster_.series->games.size() : 1;
}

void Session::recorded(const pb::SignedRecord& record) {
  if (records_seen_++ != records_.size() || records_.size() >= records_expected()) return;
  const auto games_ago = static_cast<std::uint32_t>(records_expected() - records_seen_);
  records_.push_back({match::to_file(record), witness_->judge(record, *server(), games_ago)});
}

std::span<const CheckedRecord> Session::records() const {
  return std::span(records_).first(records_.size() < records_expected() ? 0 : records_.size());
}

const CheckedRecord* Session::record() const {
  const std::span<const CheckedRecord> all = records();
  using enum match::Verdict::Kind;
  for (const match::Verdict::Kind kind : {Failed, CannotVerify}) {
    const auto found =
        std::ranges::find(all, kind, [](const CheckedRecord& each) { return each.verdict.kind; });
    if (found != all.end()) return &*found;
  }
  return all.empty() ? nullptr : &all.back();
}

void Session::refused(const pb::Refusal& refusal, base::Time now) {
  const Code::Code code = refusal.code();
  if (code == Code::BAD_DECK) said_ready_ = false;
  if (is_passing_trouble(code)) {
    lost(refusal_text(refusal), now);
  } else if (code == Code::WRONG_PASSWORD && gives_a_password(request_)) {
    fail({.text = base::tr("That is not the table's password."), .kind = kind_of(code)});
  } else if (!online_ || !seating_ || code < Code::UNKNOWN_REQUEST) {
    fail({.text = refusal_text(refusal), .kind = kind_of(code)});
  } else if (code == Code::NO_SUCH_OPTION) {
    fail({.text = base::tr("The server refused an option that it had offered.")});
  } else if (code == Code::BAD_DECK && player_.ready_at_once && !is_under_way(roster_.stage)) {
    fail({.text = refusal_text(refusal)});
  } else if (!has_crossed(code)) {
    notice_ = refusal_text(refusal);
  }
}

void Session::joined(const pb::Joined& joined) {
  std::optional<Seating> seating = decode(joined);
  if (!seating || !server()) {
    fail({.text = base::tr("The server named a table that cannot exist.")});
    return;
  }
  if (seating_ && seating_->games_before != seating->games_before) records_.clear();
  records_seen_ = 0;
  seating_ = std::move(seating);
  witness_->saw(joined);
  has_roster_ = said_ready_ = named_swap_ = false;
  chat_.expect_repeats();
  pointers_.clear();
  drop_updates();
  arrived();
  aim_to_come_back();
}

void Session::recoded(const pb::NewCodes& codes) {
  const std::optional<wire::TableCode> code = wire::TableCode::parse(codes.code());
  const std::optional<wire::TableCode> watch_code = wire::TableCode::parse(codes.watch_code());
  if (!(seating_->seat ? code : watch_code)) return;
  seating_->code = code;
  seating_->watch_code = watch_code;
  aim_to_come_back();
  if (own_seat().is_host)
    notice_ = base::tr("The table has a new invite. The old one no longer works.");
}

void Session::aim_to_come_back() {
  const auto* asked = std::get_if<JoinRequest>(&request_);
  request_ = JoinRequest{.code = seating_->seat ? *seating_->code : *seating_->watch_code,
                         .role = seating_->seat ? Role::Player : Role::Spectator,
                         .password = asked ? asked->password : "",
                         .seat = seating_->seat};
}

void Session::updated(const pb::Update& update, base::Time now) {
  witness_->saw(update);
  // The next roster may lag, though not in a series.
  if (update.has_outcome() && !roster_.series) roster_.stage = wire::Stage::Over;
  clocks_ = decode_clocks(update, now);
  if (paused_) stop_clocks(now);
  updates_.emplace_back(decode(update), update.ByteSizeLong());
  updates_.back().first.clocks = clocks_;
  queued_bytes_ += updates_.back().second;
  if (updates_.size() > kMaxQueuedUpdates || queued_bytes_ > kMaxQueuedBytes) {
    abandon(base::tr("The server sends more than can be shown."));
  } else if (update.whole_log() && can_act() && seating_->seat && !update.has_outcome() &&
             update.order() == pb::ASK_IF_ABLE && player_.order != wire::Order::AskIfAble) {
    send(SetOrder{player_.order});
  }
}

void Session::arrived() {
  online_ = may_come_back_ = true;
  answer_by_ = base::kNever;
  lost_at_.reset();
  connection_->reset_back_off();
}

// A table that was asked for and never heard of is not asked for again, or there might be two.
void Session::lost(std::string why, base::Time now) {
  if (!lost_at_) lost_at_ = now;
  if (!may_come_back_ || now - *lost_at_ >= player_.patience) {
    fail({.text = std::move(why)});
    return;
  }
  online_ = paused_ = false;
  answer_by_ = base::kNever;
  trouble_ = std::move(why);
  connection_->dial_again(now);
}

void Session::fail(Failure failure) {
  if (!failure_) failure_ = std::move(failure);
  online_ = false;
  answer_by_ = base::kNever;
  connection_->hang_up();
}

void Session::abandon(std::string why) {
  drop_updates();
  fail({.text = std::move(why)});
}

void Session::stop_clocks(base::Time now) {
  for (GameClock& clock : clocks_) clock = {.left = clock.left_at(now)};
}

void Session::drop_updates() {
  updates_.clear();
  queued_bytes_ = 0;
}

Update Session::take_update() {
  auto [update, size] = std::move(updates_.front());
  updates_.pop_front();
  queued_bytes_ -= size;
  return std::move(update);
}

const std::optional<wire::Fingerprint>& Session::server() const { return connection_->server(); }

Roster::Seat Session::own_seat() const {
  return seating_ && seating_->seat ? roster_.at(*seating_->seat) : Roster::Seat{};
}

std::optional<wire::Invite> Session::invite(const wire::Address& address, Role role) const {
  if (!seating_) return std::nullopt;
  const auto& code = role == Role::Player ? seating_->code : seating_->watch_code;
  return code ? std::optional(wire::Invite{address, *code, *server(), role}) : std::nullopt;
}

std::optional<base::Time> Session::claimable_at() const {
  if (!can_act() || !seating_ || !seating_->seat) return std::nullopt;
  const auto found =
      std::ranges::find_if(roster_.seats, [side = own_seat().side](const auto& each) {
        return each.side != side && each.claimable_at;
      });
  return found == roster_.seats.end() ? std::nullopt : found->claimable_at;
}

}  // namespace client
