#include "tests/server/party.hpp"

#include <stdexcept>

#include "common/games/invaders/wire/codec.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::Option;
using wire::InvadersCodec;

// These throw, so that a test that has gone wrong stops there and does not play on for ever.
void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

// Lets standing orders pass until this holds.
void wait_until(TestLobby& lobby, const auto& holds) {
  for (const base::Time until = lobby.now() + 1min; !holds(); lobby.wait(100ms)) {
    require(lobby.now() < until, "nobody is asked anything");
  }
}

}  // namespace

void require_accepted(Code::Code code) {
  if (code != kAccepted) throw std::runtime_error("refused: " + Code::Code_Name(code));
}

const invaders::Invaders& bundled_game() {
  static const invaders::Invaders game;
  return game;
}

Person::Person(TestLobby& lobby, std::string name, const pb::ClientMessage& request,
               std::string address)
    : lobby_(&lobby),
      name_(std::move(name)),
      address_(std::move(address)),
      guest_(&lobby.arrive(request, name_, address_)) {}

Code::Code Person::sends(const pb::ClientMessage& message) const {
  require(!guest_->closed, "the connection is closed");
  return lobby_->send(*guest_, message);
}

void Person::gets_ready() const { require_accepted(sends(ready(guest_->roster()))); }

void Person::agrees_to_open_hands() const {
  pb::ClientMessage message = ready(guest_->roster());
  message.mutable_ready()->set_show_hand(true);
  require_accepted(sends(message));
}

Code::Code Person::chooses(Option option) const {
  const std::vector<Option> all = options();
  const auto index = static_cast<std::uint32_t>(std::ranges::find(all, option) - all.begin());
  require(index < all.size(), "that option was not offered");
  return sends(answer(guest_->update().decision().id(), index));
}

void Person::drops(Departure how) const { lobby_->disconnect(*guest_, how); }

void Person::comes_back() {
  const pb::Joined before = guest_->joined();
  guest_ = &lobby_->arrive(before.has_seat() ? come_back(before) : watch_table(before.watch_code()),
                           name_, address_);
}

invaders::Invaders Person::rules() const {
  const std::string content = guest_->newest(pb::ServerMessage::kJoined).joined().content();
  return content == bundled_game().cards().source ? bundled_game()
                                                  : InvadersCodec::load(content).value();
}

invaders::View Person::view() const {
  return InvadersCodec::decode_view(rules(), guest_->update().view()).value().view;
}

std::vector<Option> Person::options() const {
  require(is_asked(), "this seat is not asked anything");
  const invaders::Briefing briefing =
      InvadersCodec::decode_briefing(rules(), view(), guest_->update().decision().briefing())
          .value();
  std::vector<Option> all(briefing.offers.size());
  std::ranges::transform(briefing.offers, all.begin(), &invaders::Offer::option);
  return all;
}

std::vector<std::string> Person::log() const {
  std::vector<std::string> all;
  for (const pb::ServerMessage& message : guest_->inbox) {
    if (message.update().whole_log()) all.clear();
    for (const pb::Happening& each : message.update().log()) {
      all.push_back(each.SerializeAsString());
    }
  }
  return all;
}

std::vector<std::string> Person::chat() const {
  std::vector<std::string> lines;
  for (const pb::ServerMessage& message : guest_->inbox) {
    if (message.has_joined()) lines.clear();
    if (message.has_chat()) lines.push_back(message.chat().name() + ": " + message.chat().text());
  }
  return lines;
}

std::size_t Person::count(pb::ServerMessage::BodyCase kind) const {
  return static_cast<std::size_t>(
      std::ranges::count(guest_->inbox, kind, &pb::ServerMessage::body_case));
}

std::vector<bool> Person::pauses() const {
  std::vector<bool> all;
  for (const pb::ServerMessage& message : guest_->inbox) {
    if (message.has_pause()) all.push_back(message.pause().paused());
  }
  return all;
}

std::chrono::milliseconds Person::time_left(int seat) const {
  return std::chrono::milliseconds(guest_->update().clocks().at(seat).left_ms());
}

std::optional<std::chrono::milliseconds> Person::claim_in(int seat) const {
  const Holder shown = guest_->roster().seats().at(seat);
  if (!shown.has_claim_in_ms()) return std::nullopt;
  return std::chrono::milliseconds(shown.claim_in_ms());
}

std::string Person::result() const {
  const pb::Update update = guest_->update();
  if (!update.has_outcome()) return "";
  const pb::Outcome& outcome = update.outcome();
  return (outcome.has_winner() ? outcome.winner() : "nobody") + ": " + outcome.reason();
}

Party::Party(TestLobby& in, const wire::TableSettings& settings, wire::Stage stage)
    : lobby(in),
      invader(in, "Ada", create_table_with(settings)),
      mankind(in, "Bob", join_table(code())),
      spectator(in, "Sam", watch_table(invader->joined().watch_code())) {
  if (stage == wire::Stage::Gathering) return;
  invader.gets_ready();
  mankind.gets_ready();
  if (stage == wire::Stage::Over) require_accepted(mankind.sends(concede()));
}

void Party::comes_back() {
  for (Person* person : {&invader, &mankind, &spectator}) person->comes_back();
}

void Party::plays(int steps) {
  for (; steps > 0; --steps) {
    wait_until(lobby, [&] { return is_over() || asked().is_asked(); });
    if (is_over()) return;
    play_a_step(asked(), whim);
  }
}

void Party::plays_to_the_end() {
  while (!is_over()) plays();
}

void Party::opens() const {
  require_accepted(mankind.chooses(Option::pick(invaders::Zone::Eurasia)));
}

void Party::plays_until(Window window) {
  for (const Person* each : {&invader, &mankind}) {
    require_accepted(each->sends(set_order(pb::ALWAYS_ASK)));
  }
  for (;; plays()) {
    require(!is_over(), "the match ended with no such window");
    const std::vector<Option> all = asked().options();
    const bool may_pass = std::ranges::any_of(all, invaders::Invaders::is_pass);
    if (may_pass && (all.size() == 1) == (window == Window::OnlyPass)) return;
  }
}

void play_a_step(const Person& person, game::Random& whim) {
  require_accepted(person.chooses(person.rules().choose(game::Level::Random, person.view(), whim)));
}

void play_to_the_end(TestLobby& lobby, const Person& person) {
  for (game::FastRandom whim(1);; play_a_step(person, whim)) {
    wait_until(lobby, [&] { return person.is_asked() || !person.result().empty(); });
    if (!person.is_asked()) return;
  }
}

}  // namespace server
