// Standing orders, and what they must not give away.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::Option;
using Window = Party::Window;

// A party at a response window, where both seats are always asked.
struct AtAWindow {
  explicit AtAWindow(Window window, const wire::TableSettings& settings = {})
      : party(lobby, settings), responder(&play_until(window)) {}

  Person& play_until(Window window) {
    party.plays_until(window);
    return party.invader.is_asked() ? party.invader : party.mankind;
  }
  Person& opponent() { return responder == &party.invader ? party.mankind : party.invader; }
  // How many answers the seat has given since the window opened.
  std::uint32_t passes() const { return (*responder)->update().answers() - answers_before; }
  base::Duration wait_for_the_pass() {
    const base::Time from = lobby.now();
    while (passes() == 0 && lobby.now() < from + 1min) lobby.wait(1ms);
    return lobby.now() - from;
  }

  TestLobby lobby;
  Party party;
  Person* responder;
  std::uint32_t answers_before = (*responder)->update().answers();
};

std::string bytes_sent_to(const Person& person) {
  std::string bytes;
  for (const pb::ServerMessage& message : person->inbox) {
    if (!message.has_record()) bytes += message.SerializeAsString();
  }
  return bytes;
}

TEST(Orders, ByDefaultNobodyIsAskedWithOnlyAPassToChoose) {
  TestLobby lobby;
  Party party(lobby);
  EXPECT_EQ(party.invader->update().order(), pb::ASK_IF_ABLE);
  for (; !party.is_over(); party.plays()) {
    if (!party.asked().is_asked()) continue;
    EXPECT_NE(party.asked().options(), std::vector<Option>{Option::Kind::Pass});
  }
  const pb::Log log = match::open(party.invader.record()).value().log;
  EXPECT_GT(std::ranges::count(log.entries(), pb::Entry::STANDING_ORDER, &pb::Entry::kind), 0);
  EXPECT_EQ(party.invader.verdict(), match::Verdict::Kind::Verified);
}

TEST(Orders, AskIfAblePassesAfterAShortPause) {
  AtAWindow at(Window::OnlyPass);
  at.responder->sends(set_order(pb::ASK_IF_ABLE));
  EXPECT_FALSE(at.responder->is_asked());
  const base::Duration pause = at.wait_for_the_pass();
  EXPECT_GE(pause, Match::kShortestPause);
  EXPECT_LE(pause, Match::kLongestPause);
}

TEST(Orders, ThePauseIsRandom) {
  std::set<base::Duration> pauses;
  for (int redraws = 0; redraws < 4; ++redraws) {
    AtAWindow at(Window::OnlyPass);
    for (int count = 0; count < redraws; ++count) at.lobby.greet();  // uses up random numbers
    at.responder->sends(set_order(pb::ASK_IF_ABLE));
    pauses.insert(at.wait_for_the_pass());
  }
  EXPECT_GT(pauses.size(), 2);
}

TEST(Orders, AskIfAbleWaitsForASeatThatCanRespond) {
  AtAWindow at(Window::CanRespond);
  at.responder->sends(set_order(pb::ASK_IF_ABLE));
  at.lobby.wait(1min);
  EXPECT_EQ(at.passes(), 0);
  EXPECT_TRUE(at.responder->is_asked());
}

TEST(Orders, AlwaysAskStopsAPassThatIsStillToCome) {
  AtAWindow at(Window::OnlyPass);
  at.responder->sends(set_order(pb::ASK_IF_ABLE));
  at.responder->sends(set_order(pb::ALWAYS_ASK));
  at.lobby.wait(1min);
  EXPECT_EQ(at.passes(), 0);
  EXPECT_EQ(at.responder->chooses(Option::Kind::Pass), kAccepted);
}

TEST(Orders, PassThisTurnPassesEvenIfAbleAndLapsesWithTheTurn) {
  AtAWindow at(Window::CanRespond);
  const invaders::Side side = at.responder->view().board.turn.side;
  at.responder->sends(set_order(pb::PASS_THIS_TURN));
  EXPECT_EQ((*at.responder)->update().order(), pb::PASS_THIS_TURN);
  EXPECT_LE(at.wait_for_the_pass(), Match::kLongestPause);

  while (!at.party.is_over() && at.responder->view().board.turn.side == side) at.party.plays();
  ASSERT_FALSE(at.party.is_over());
  EXPECT_EQ((*at.responder)->update().order(), pb::ALWAYS_ASK);
}

TEST(Orders, PassThisTurnAnswersNothingButAWindow) {
  TestLobby lobby;
  const Party party(lobby);
  party.mankind.sends(set_order(pb::PASS_THIS_TURN));
  lobby.wait(1min);
  EXPECT_TRUE(party.mankind.is_asked());
}

TEST(Orders, OneOfNoKnownKindIsRefused) {
  TestLobby lobby;
  pb::ClientMessage unknown;
  ASSERT_TRUE(unknown.mutable_set_order()->ParseFromString("\x08\x09"));  // order: 9
  EXPECT_EQ(Party(lobby).mankind.sends(unknown), Code::UNKNOWN_REQUEST);
}

TEST(Orders, AStepSentAheadOfAPassDoesNotFitTheNextDecision) {
  AtAWindow at(Window::CanRespond);
  const std::uint64_t window = (*at.responder)->update().decision().id();
  at.responder->sends(set_order(pb::PASS_THIS_TURN));
  at.wait_for_the_pass();
  at.responder->sends(set_order(pb::ALWAYS_ASK));
  while (!at.responder->is_asked() && !at.party.is_over()) at.party.plays();
  EXPECT_EQ(at.responder->sends(answer(window + 1, 0)), Code::STALE_DECISION);
}

TEST(Orders, HoldWhileThePlayerIsAway) {
  AtAWindow at(Window::CanRespond);
  at.responder->sends(set_order(pb::PASS_THIS_TURN));
  at.responder->drops();
  at.lobby.wait(Match::kLongestPause);
  at.responder->comes_back();
  EXPECT_GT(at.passes(), 0);
}

TEST(Orders, EachHoldsAcrossACrash) {
  for (const pb::Order order : {pb::ASK_IF_ABLE, pb::ALWAYS_ASK, pb::PASS_THIS_TURN}) {
    for (const Window window : {Window::OnlyPass, Window::CanRespond}) {
      AtAWindow at(window);
      at.responder->sends(set_order(order));
      at.lobby.crash();
      at.responder->comes_back();
      EXPECT_EQ((*at.responder)->update().order(), order);
      at.lobby.wait(Match::kLongestPause);
      EXPECT_EQ(at.passes() > 0, order == pb::PASS_THIS_TURN ||
                                     (order == pb::ASK_IF_ABLE && window == Window::OnlyPass));
    }
  }
}

TEST(Orders, AgainstABotThereIsNoPause) {
  TestLobby lobby;
  const Person solo(lobby, "Ada", create_table("mankind", "random"));
  solo.gets_ready();
  for (game::FastRandom whim(1); solo.is_asked(); lobby.wait(0s)) play_a_step(solo, whim);
  const pb::Log log = match::open(solo.record()).value().log;
  EXPECT_GT(std::ranges::count(log.entries(), pb::Entry::STANDING_ORDER, &pb::Entry::kind), 0);
}

// One seat passes by order, and its twin by hand after just as long.
void expect_passes_look_alike(const std::function<void(const Person& opponent)>& meanwhile) {
  const wire::TableSettings timed{.clock = wire::ClockRule::timed(10min, 5s)};
  AtAWindow by_order(Window::OnlyPass, timed);
  AtAWindow by_hand(Window::OnlyPass, timed);
  by_order.responder->sends(set_order(pb::ASK_IF_ABLE));
  meanwhile(by_order.opponent());
  meanwhile(by_hand.opponent());
  by_hand.lobby.wait(by_order.wait_for_the_pass());
  ASSERT_EQ(by_hand.responder->chooses(Option::Kind::Pass), kAccepted);

  EXPECT_TRUE(bytes_sent_to(by_order.opponent()) == bytes_sent_to(by_hand.opponent()));
  EXPECT_TRUE(bytes_sent_to(by_order.party.spectator) == bytes_sent_to(by_hand.party.spectator));
}

TEST(Orders, OthersGetTheSameBytesWhetherAPassWasByHandOrByOrder) {
  expect_passes_look_alike([](const Person& /*opponent*/) {});
}

TEST(Orders, AskingForATakeBackDoesNotTellThemApart) {
  expect_passes_look_alike(
      [](const Person& opponent) { ASSERT_EQ(opponent.sends(ask_take_back()), kAccepted); });
}

}  // namespace
}  // namespace server
