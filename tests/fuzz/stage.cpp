#include "tests/fuzz/stage.hpp"

#include <ranges>
#include <set>

#include "common/games/all_games.hpp"
#include "proto/invaders.pb.h"
#include "tests/fuzz/fields.hpp"

namespace fuzz {
namespace {

using Message = pb::ServerMessage;

constexpr std::size_t kMaxSteps = 100;
constexpr std::uint64_t kKeys = 4;

// Small enough for a short script to run into.
server::Limits tight_limits() {
  return {.connections = 4,
          .tables = 3,
          .custom_tables = 1,
          .spectators_per_table = 2,
          .tables_listed = 1,
          .wrong_passwords_a_minute = 2,
          .chat = {.messages_per_second = 1, .burst = 3},
          .password_cost = {.passes = 1, .memory_bytes = 8192}};
}

const crypto::ServerKey& server_key() {
  static const crypto::ServerKey key = crypto::ServerKey::generate();
  return key;
}

}  // namespace

const match::Registry& games() {
  static const match::Registry games = match::all_games();
  return games;
}

Stage::Stage() : lobby_(tight_limits(), games(), server_key()) {}

void Stage::perform(const Script& script) {
  for (const Step& step : script | std::views::take(kMaxSteps)) perform(step);
}

void Stage::perform(const Step& step) {
  using enum Step::Kind;
  Actor& actor = actors_[step.actor % actors_.size()];
  const bool connected = actor.line != nullptr && !actor.line->closed;
  switch (step.kind) {
    case Request:
      if (connected) lobby_.send_bytes(*actor.line, filled_in(*actor.line, step.bytes));
      break;
    case Raw:
      if (connected) lobby_.send_bytes(*actor.line, step.bytes);
      break;
    case Greet:
      actor.name = fmt::format("Player {}", step.amount % kKeys);
      take_line(actor, lobby_.greet(actor.name));
      break;
    case Connect: take_line(actor, lobby_.connect()); break;
    case ComeBack: come_back(actor); break;
    case Drop:
      if (connected) lobby_.disconnect(*actor.line);
      break;
    case Play: play(step.amount); break;
    case Wait: wait(step.amount); break;
    case Crash: lobby_.crash(); break;
    case Restart:
      lobby_.store.full = false;
      lobby_.restart();
      break;
    case FillStore: lobby_.store.full = !lobby_.store.full; break;
    case SlowStore: lobby_.slow_store = !lobby_.slow_store; [[fallthrough]];
    case Commit: lobby_.finish_commit(); break;
  }
}

// The older line stays open, as one that has gone dead does.
void Stage::take_line(Actor& actor, Guest& line) {
  actor.line = &line;
  lines_.push_back(&line);
}

void Stage::come_back(Actor& actor) {
  if (!actor.line) return;
  const pb::Joined& before = actor.line->newest(Message::kJoined).joined();
  take_line(actor, lobby_.greet(actor.name));
  lobby_.send(*actor.line, server::come_back(before));
}

// A short code, or a person, is taken as a place in a list, and an id as a distance from the right
// one.
std::string Stage::filled_in(const Guest& from, const std::string& request) const {
  pb::ClientMessage message;
  if (!message.ParseFromString(request)) return request;
  const pb::Update& update = from.newest(Message::kUpdate).update();
  const std::vector<const Message*> seatings = sent(Message::kJoined);
  const auto seating = [&](std::uint64_t place) -> const pb::Joined& {
    return seatings.empty() ? pb::Joined::default_instance()
                            : seatings[place % seatings.size()]->joined();
  };

  if (message.has_join_table() && message.join_table().code().size() < 8) {
    const std::size_t place = message.join_table().code().size();
    message.mutable_join_table()->set_code(place % 2 == 0 ? seating(place / 2).code()
                                                          : seating(place / 2).watch_code());
  } else if (message.has_remove()) {
    message.mutable_remove()->set_person(seating(message.remove().person()).person());
  } else if (message.has_ready() && message.ready().commitment().empty()) {
    message.mutable_ready()->set_commitment(from.roster().commitment());
  } else if (message.has_answer()) {
    message.mutable_answer()->set_decision_id(update.decision().id() +
                                              message.answer().decision_id());
  } else if (message.has_reply_take_back()) {
    message.mutable_reply_take_back()->set_id(update.take_back().id() +
                                              message.reply_take_back().id());
  }
  return message.SerializeAsString();
}

void Stage::play(std::uint64_t answers) {
  game::FastRandom random(answers);
  for (; answers > 0 && answers_left_ > 0; --answers, --answers_left_) {
    if (answer_one(random)) continue;
    lobby_.wait(std::chrono::seconds(5));  // for a pass by standing order
    if (!answer_one(random)) return;
  }
}

bool Stage::answer_one(game::Random& random) {
  for (const Actor& actor : actors_) {
    if (!actor.line || actor.line->closed) continue;
    const pb::Decision& decision = actor.line->newest(Message::kUpdate).update().decision();
    const auto offers = std::ranges::count(
        read_fields(decision.briefing()).value_or(Fields()),
        std::uint32_t{pb::invaders::Briefing::kOffersFieldNumber}, &Field::number);
    if (offers == 0) continue;
    const std::size_t option = random.below(static_cast<std::size_t>(offers));
    const pb::ClientMessage answer =
        server::answer(decision.id(), static_cast<std::uint32_t>(option));
    if (lobby_.send(*actor.line, answer) == pb::Refusal::UNSPECIFIED) return true;
  }
  return false;
}

// An idle table is saved every hour and a full store is tried every second, so to go through weeks
// of that would only be slow.
void Stage::wait(std::uint64_t power) {
  const base::Duration time = base::from_ms(std::uint64_t{1} << std::min<std::uint64_t>(power, 32));
  const base::Duration in_steps =
      lobby_.store.full ? std::chrono::seconds(10) : std::chrono::hours(1);
  lobby_.wait(std::min(time, in_steps));
  if (time > in_steps) lobby_.jump(time - in_steps);
}

std::vector<const Message*> Stage::sent(Message::BodyCase kind) const {
  std::vector<const Message*> found;
  for (const Guest* line : lines_) {
    for (const Message& message : line->inbox) {
      if (message.body_case() == kind) found.push_back(&message);
    }
  }
  return found;
}

std::vector<pb::SignedRecord> Stage::records() const {
  std::set<std::string_view> seen;
  std::vector<pb::SignedRecord> records;
  for (const Message* message : sent(Message::kRecord)) {
    if (seen.insert(message->record().record()).second) records.push_back(message->record());
  }
  return records;
}

}  // namespace fuzz
