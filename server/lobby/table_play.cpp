// A table's match: beginning it, taking its requests, and passing its news on.

#include <algorithm>
#include <functional>

#include <spdlog/spdlog.h>

#include "common/match/record.hpp"
#include "server/lobby/table.hpp"

namespace server {
namespace {

using Code = pb::Refusal;
using Request = pb::ClientMessage;
using game::Seat;
using wire::Stage;

// Bounds the journal, and how much of it a restart must replay.
constexpr std::chrono::minutes kJournalKept{1};

}  // namespace

Handled Table::handle_in_match(Seat seat, const Request& message) {
  if (stage() == Stage::Gathering) return refuse(Code::NOT_STARTED);
  if (stage() == Stage::Over) return refuse(Code::MATCH_OVER);
  if (stage() == Stage::Interval) return handle_between_games(seat, message);
  const base::Time now = house_.now;
  switch (message.body_case()) {
    case Request::kAnswer: return answer(seat, message.answer());
    case Request::kSetOrder:
      if (!pb::Order_IsValid(message.set_order().order())) return refuse(Code::UNKNOWN_REQUEST);
      match_->set_order(seat, static_cast<wire::Order>(message.set_order().order()), now);
      return {};
    case Request::kAskTakeBack: return match_->ask_take_back(seat, now);
    case Request::kReplyTakeBack:
      return match_->reply_take_back(seat, wire::TakeBackId{message.reply_take_back().id()},
                                     message.reply_take_back().allow(), now);
    case Request::kConcede: concede(seat); return {};
    case Request::kClaim: return claim(seat);
    case Request::kPoint: send_pointer(seat, message.point()); return {};
    case Request::kSetCover: return set_cover(seat, message.set_cover());
    case Request::kNameSwap: return refuse(Code::MATCH_IN_PROGRESS);
    default: return refuse(Code::UNKNOWN_REQUEST);
  }
}

Handled Table::answer(Seat seat, const pb::Answer& request) {
  Handled taken = match_->answer(seat, wire::DecisionId{request.decision_id()},
                                 game::OptionIndex{request.option()}, house_.now);
  // Whoever plays on has thought better of giving up.
  if (taken && std::exchange(chair(seat).concedes, false)) changed();
  return taken;
}

void Table::concede(Seat seat) {
  if (is_cooperative()) {
    concede_together(seat);
  } else {
    match_->forfeit(seat, game::kConceded, house_.now);
  }
}

void Table::answer_for_bot(const BotTurn& turn, std::optional<game::OptionIndex> option) {
  if (stage() != Stage::Playing || turn.decision != match_->decision(turn.seat)) return;
  if (!bots_may_play()) {
    chair(turn.seat).thinking_about.reset();
    return;
  }
  const auto give = match_->is_covered(turn.seat) ? &Match::answer_in_cover : &Match::answer;
  if (!option || !std::invoke(give, *match_, turn.seat, turn.decision, *option, house_.now)) {
    throw std::logic_error("a bot chose no option");
  }
}

bool Table::may_begin() const {
  return stage() != Stage::Playing && std::ranges::all_of(chairs_, [&](const Chair& each) {
           return each.is_ready() && (!each.is_away() || is_by_correspondence());
         });
}

void Table::begin() {
  const Stage before = stage();
  choose_bots_decks();
  hand_delay_.reset();
  match_.reset();
  earlier_matches_holds_ += std::exchange(clock_holds_, 0);
  if (before != Stage::Interval && terms_.settings.best_of == wire::BestOf::Three) {
    series_.emplace(terms_.ruleset);
  }
  // A built deck is for one side, and a series keeps its sides (I14.3).
  const bool may_swap_sides = terms_.ruleset->deck_rules() == nullptr && !is_cooperative();
  if (before != Stage::Gathering) welcome_to_next_game(before == Stage::Over && may_swap_sides);
  for (Chair& each : chairs_) {
    each.covered_from = base::kNever;
    each.concedes = false;
  }
  match_.emplace(terms_.ruleset, head_of_next_game(), house_.secrets, house_.now);
  idle_since_ = house_.now;
  changed();
  spdlog::info("table {}: the match begins", std::to_underlying(id_));
}

void Table::welcome_to_next_game(bool swap_sides) {
  ++games_before_;
  if (swap_sides) std::ranges::rotate(chairs_, chairs_.begin() + std::ssize(chairs_) / 2);
  for (const Seat seat : all_seats()) {
    const Chair& held = chair(seat);
    if (held.connection) welcome(*held.connection, seat, held.key, held.wishes);
  }
  for (const Visitor& each : spectators_) {
    welcome(each.connection, game::kSpectator, each.key, each.wishes);
  }
}

// Uses up the seed, and the players' randomness.
pb::Record Table::head_of_next_game() {
  const match::Ruleset& ruleset = *terms_.ruleset;
  const game::Seed seed = std::exchange(next_seed_, crypto::draw_bytes(house_.secrets));
  pb::Record head;
  head.set_format(match::kRecordFormat);
  head.set_game(std::string(ruleset.name()));
  head.set_rules_version(std::to_underlying(ruleset.version()));
  head.set_setup(terms_.settings.setup);
  wire::write(terms_.settings.clock, *head.mutable_clock());
  head.set_commitment(base::string_of(match::commitment_to(seed)));
  head.set_server_seed(base::string_of(seed));
  if (series_) head.set_series_game(series_->begin_game());
  for (const Seat seat : all_seats()) {
    pb::Record::Player& player = *head.add_players();
    player.set_side(std::string(ruleset.sides()[std::to_underlying(seat)]));
    player.set_name(chair(seat).name);
    player.set_deck(chair(seat).deck);
    if (chair(seat).holder == Holder::Bot) continue;
    player.set_key(base::string_of(chair(seat).key.bytes));
    player.set_randomness(base::string_of(*std::exchange(chair(seat).randomness, std::nullopt)));
  }
  return head;
}

void Table::settle() {
  if (closed_) return;
  follow_series();
  if (may_begin()) begin();
  follow_covers();
  if (match_) {
    const auto waits = [&](Seat seat) { return is_waiting_for(seat); };
    match_->set_clocks_stopped(std::ranges::any_of(all_seats(), waits), house_.now);
    for (const Seat seat : all_seats()) {
      match_->set_time_provisional(seat, chair(seat).connection && chair(seat).line_is_ours,
                                   house_.now);
    }
  }
  if (roster_at_ <= house_.now) send_roster();
  if (match_) publish();
  if (std::exchange(records_due_, false)) hand_out_records();
  if (roster_at_ <= house_.now || is_stalled() != shown_as_stalled_) send_roster();
  if (save_at_ <= house_.now) save();
}

void Table::publish() {
  Match::News news = match_->take_news();
  if (news.must_save) {
    save_at_ = house_.now;
  } else if (!news.journal.empty()) {
    house_.writes.push_back(
        {.kind = Write::Kind::Append, .table = id_, .bytes = std::move(news.journal)});
    save_by(house_.now + kJournalKept);
  }
  // Nobody hears of this until it is on the disk, and that wait is not theirs to pay for.
  private_steps_ = news.has_a_move() ? 0 : private_steps_ + news.log.entries_size();
  const bool is_excused_step =
      !news.log.entries().empty() && private_steps_ <= kPrivateStepsExcused;
  if (match_->has_clocks() && (news.for_everyone || is_excused_step)) {
    ++clock_holds_;
    match_->hold_clocks(house_.now);
    house_.out.clocks_to_release.push_back(id_);
  }
  if (news.has_a_move()) idle_since_ = house_.now;
  house_.answers +=
      static_cast<std::uint64_t>(std::ranges::count_if(news.log.entries(), match::is_answer));

  for (const Seat seat : all_seats()) {
    if (!chair(seat).connection || !news.reaches(seat)) continue;
    send_update(seat, match_->update(seat, news.log, house_.now));
  }
  show_spectators(news);
  wake_bots();

  if (const std::optional<game::Outcome>& outcome = match_->outcome(); outcome && news.must_save) {
    spdlog::info("table {}: won by {} ({})", std::to_underlying(id_),
                 outcome->winner.value_or("nobody"), outcome->reason);
    idle_since_ = roster_at_ = house_.now;
    records_due_ = records_due_ || !series_;
  }
}

void Table::release_clocks() {
  if (earlier_matches_holds_ > 0) {
    --earlier_matches_holds_;
  } else {
    --clock_holds_;
    match_->release_clocks(house_.now);
  }
}

void Table::show_spectators(const Match::News& news) {
  const base::Time now = house_.now;
  const bool begins =
      !news.log.entries().empty() && news.log.entries(0).kind() == pb::Entry::OPENING;
  const bool shows_hands = begins && terms_.settings.spectators == wire::Spectators::SeeHands &&
                           std::ranges::all_of(chairs_, &Chair::shows_hand);
  if (news.reaches(game::kSpectator) && (!spectators_.empty() || hand_delay_ || shows_hands)) {
    pb::Update update = match_->update(game::kSpectator, news.log, now);
    if (hand_delay_) {
      match_->add_hands(update);
      hand_delay_->hold(update, match_->turn().value_or(game::TurnNumber{}), now);
    } else {
      if (shows_hands) open_hands(update);
      send_spectators_update(shows_hands ? hand_delay_->shown() : std::move(update));
    }
  }
  if (!hand_delay_) return;
  for (pb::Update& update : hand_delay_->release(match_->turn(), now)) {
    send_spectators_update(std::move(update));
  }
}

void Table::open_hands(pb::Update first) {
  hand_delay_.emplace(std::move(first),
                      is_cooperative() ? HandDelay::Kind::Live : HandDelay::Kind::Delayed);
}

void Table::wake_bots() {
  if (!bots_may_play()) return;
  for (const Seat seat : all_seats()) {
    Chair& held = chair(seat);
    const bool is_bot = held.holder == Holder::Bot;
    if ((!is_bot && !match_->is_covered(seat)) || !match_->waits_for(seat)) continue;
    const wire::DecisionId decision = match_->decision(seat);
    if (std::exchange(held.thinking_about, decision) == decision) continue;
    const game::Level level = is_bot ? held.level : game::Level(game::Level::Normal);
    house_.out.thoughts.push_back(
        {.turn = {id_, seat, decision}, .level = level, .thought = match_->think(seat, level)});
  }
}

// A fault in a game's code costs that one match, and no other.
void Table::break_down(std::string_view fault) {
  spdlog::error("table {}: {}", std::to_underlying(id_), fault);
  if (!match_) {
    close();
    return;
  }
  if (stage() == Stage::Interval && !series_->awaits_result()) {
    series_->make_void(game::kServerFault);
    series_changed();
  }
  match_->break_down(house_.now);
  // A rematch that began now would run the game's code with nothing to catch a second fault.
  for (Chair& each : chairs_) each.randomness.reset();
  settle();
}

}  // namespace server
