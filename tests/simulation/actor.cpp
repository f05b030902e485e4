#include "tests/simulation/actor.hpp"

#include "common/games/invaders/wire/codec.hpp"

namespace simulation {
namespace {

using namespace std::chrono_literals;
using namespace client;

constexpr std::chrono::minutes kLongestCalm{3};

std::string bytes_of(const pb::Happening& happening) { return happening.SerializeAsString(); }

}  // namespace

Actor::Actor(World& world, const std::string& name, Request request)
    : client(world.server, name), world_(world), request_(std::move(request)) {
  client.player.ready_at_once = Ready{.show_hand = !world.one_in(5)};
  client.player.order = world.one_in(3) ? wire::Order::AlwaysAsk : wire::Order::AskIfAble;
  client.pace = world.one_in(3) ? 300ms : 0ms;
  client.route->delay = world.up_to(world.one_in(4) ? 1s : 100ms);
  client.route->on_request = [this](const pb::ClientMessage& message) { sent(message); };
  client.route->on_reply = [this](const pb::ServerMessage& message) { received(message); };
  client.on_step = [this] { step(); };
  client.start(request_);
  client.after(world.up_to(kLongestCalm), [this] { suffer(); });
}

void Actor::complain(std::string_view what) {
  world_.report.errors.push_back(fmt::format("{}: {}", client.player.name, what));
}

bool Actor::has_finished(std::uint32_t match_number) {
  if (!client.has_outcome()) return false;
  const Session& session = client.session();
  return session.seating()->games_before == match_number && !session.has_update() &&
         (session.record() != nullptr || !session.seating()->seat);
}

bool Actor::is_playing() {
  return client.is_running() && client.session().can_act() &&
         client.table_client().table() != nullptr && client.session().seating()->seat &&
         !client.has_outcome();
}

void Actor::play_again() {
  ++last_match_;
  step();
}

void Actor::sent(const pb::ClientMessage& message) {
  if (!message.has_answer()) return;
  world_.count("answers");
  answers_sent_.push_back(message);
  if (const wire::DecisionId id{message.answer().decision_id()}; id > last_asked_) {
    world_.count("answers sent ahead");
    foreseen_[id] = wire::InvadersCodec::encode(client.table().game, client.table().view);
  }
}

void Actor::received(const pb::ServerMessage& message) {
  if (message.has_update()) check(message.update());
  if (message.pause().paused()) world_.count("pauses seen");
  if (message.refusal().code() == pb::Refusal::STALE_DECISION)
    world_.count("stale answers refused");
  if (message.has_joined() && message.joined().match_number() != match_number_) {
    if (message.joined().match_number() < match_number_) complain("a rematch was lost");
    match_number_ = message.joined().match_number();
    log_.Clear();
    answers_seen_ = 0;
  }
}

void Actor::check(const pb::Update& update) {
  if (update.answers() < std::exchange(answers_seen_, update.answers())) {
    complain("an answer was lost after its result was seen");
  }
  if (update.whole_log()) {
    if (std::ranges::mismatch(log_, update.log(), {}, bytes_of, bytes_of).in1 != log_.end()) {
      complain("the log lost something that was seen");
    }
    log_.Clear();
    foreseen_.clear();
  }
  log_.MergeFrom(update.log());
  if (update.seat_views_size() > 0) world_.count("hands shown");

  if (!update.has_decision()) return;
  last_asked_ = wire::DecisionId{update.decision().id()};
  if (const auto meant = foreseen_.extract(*last_asked_);
      meant && meant.mapped() != update.view()) {
    complain("an answer that was sent ahead met another decision than it was meant for");
  }
}

void Actor::step() {
  if (!client.is_running()) return;
  const Session& session = client.session();
  if (session.seating()) request_ = session.request();
  if (session.failure()) {
    // Until it has had a place, a client leaves trying again to its user.
    if (session.seating() || session.failure()->kind != Failure::Kind::Other) {
      complain(session.failure()->text);
    }
    client.stop();
    client.after(1s, [this] { client.start(request_); });
    return;
  }
  const bool owes_ready = session.seating() && session.seating()->games_before < last_match_;
  if ((is_playing() || owes_ready) && !std::exchange(thinking_, true)) {
    client.after(world_.up_to(world_.one_in(2) ? 100ms : 2s), [this] { act(); });
  }
}

void Actor::act() {
  thinking_ = false;
  if (!client.is_running() || !client.session().seating()) return;
  Session& session = client.session();
  if (session.seating()->games_before < last_match_) session.send(*client.player.ready_at_once);
  if (!is_playing()) return;

  if (client.table().must_consent() && !world_.one_in(4)) {
    session.send(ReplyTakeBack{.id = client.table().take_back->id, .allow = !world_.one_in(4)});
  } else if (session.claimable_at().value_or(base::kNever) <= world_.server.now()) {
    session.send(Claim{});
  }
  do_something_else();
  if (client.is_asked()) choose();
  if (client.is_asked() || session.claimable_at()) step();
}

void Actor::do_something_else() {
  Session& session = client.session();
  if (world_.one_in(20)) session.send(SetOrder{static_cast<wire::Order>(world_.random.below(3))});
  if (world_.one_in(100)) session.send(AskTakeBack{});
  if (world_.one_in(200)) session.send(Say{"Hmm"});
  if (world_.one_in(4000)) session.send(Concede{});
  if (world_.one_in(30) && !answers_sent_.empty()) {
    world_.count("late answers");
    world_.server.send_as_client(*client.route,
                                 answers_sent_[world_.random.below(answers_sent_.size())]);
  }
}

void Actor::choose() {
  client::choose(client.table_client(), any_option(client.table(), world_.random));
  if (world_.one_in(30)) {
    world_.count("repeated answers");
    world_.server.send_as_client(*client.route, answers_sent_.back());
  }
}

void Actor::suffer() {
  client.after(world_.up_to(kLongestCalm), [this] { suffer(); });
  if (!client.is_running()) return;
  client.route->delay = world_.up_to(world_.one_in(4) ? 1s : 100ms);
  const bool restarts = world_.one_in(3);
  world_.count(restarts ? "restarted clients" : "dropped lines");
  if (!restarts || world_.one_in(2)) {
    world_.server.cut(*client.route, world_.up_to(5s), world_.up_to(15s));
  }
  if (!restarts) return;
  const bool stays_away = is_playing() && world_.one_in(6);
  client.stop();
  client.after(world_.up_to(stays_away ? 2min : 5s), [this] { client.start(request_); });
}

}  // namespace simulation
