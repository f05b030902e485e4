// Commits, a full store, and crashes.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::Option;
using testing::ElementsAre;
using Verdict = match::Verdict::Kind;
using wire::Stage;

class Commits : public testing::Test {
 protected:
  TestLobby lobby;
  Party party{lobby, {.clock = wire::ClockRule::timed(10min, 0s)}};
};

TEST_F(Commits, NobodySeesAnAnswersResultBeforeItIsCommitted) {
  lobby.slow_store = true;
  const std::size_t before = lobby.messages_sent();
  party.opens();
  party.invader.sends(say("and nothing overtakes it"));
  lobby.wait(Lobby::kStall - 1ms);
  EXPECT_EQ(lobby.messages_sent(), before);
  lobby.finish_commit();
  EXPECT_TRUE(party.invader.is_asked());
  EXPECT_TRUE(party.invader->inbox.back().has_chat());
}

TEST_F(Commits, NobodyIsGivenTheCodeOfATableThatACrashCouldLose) {
  const Person host(lobby, "Cy", browse());
  lobby.slow_store = true;
  host.sends(create_table());
  EXPECT_EQ(host.count(pb::ServerMessage::kJoined), 0);
  lobby.finish_commit();
  EXPECT_EQ(host.count(pb::ServerMessage::kJoined), 1);
}

TEST_F(Commits, AnswersThatArriveDuringOneShareTheNext) {
  const std::array others{Party(lobby), Party(lobby), Party(lobby)};
  lobby.slow_store = true;
  party.opens();
  for (const Party& each : others) each.opens();
  lobby.finish_commit();
  EXPECT_TRUE(party.invader.is_asked());
  for (const Party& each : others) EXPECT_FALSE(each.invader.is_asked());
  lobby.finish_commit();
  for (const Party& each : others) EXPECT_TRUE(each.invader.is_asked());
}

TEST_F(Commits, AnswersThatAreGatheredWaitForOneCommitAndNoMore) {
  const std::array others{Party(lobby), Party(lobby)};
  lobby.slow_store = true;
  party.opens();
  others[0].opens();
  lobby.itself().gather_writes();
  lobby.finish_commit();
  EXPECT_TRUE(party.invader.is_asked());
  others[1].opens();
  lobby.carry_out(lobby.itself().commit_gathered_writes(lobby.now()));
  for (const Party& each : others) EXPECT_FALSE(each.invader.is_asked());
  lobby.finish_commit();
  for (const Party& each : others) EXPECT_TRUE(each.invader.is_asked());
}

TEST_F(Commits, AnAnswerThatACrashOvertookIsAskedForAgain) {
  lobby.slow_store = true;
  party.opens();
  lobby.slow_store = false;
  lobby.crash();
  party.comes_back();
  EXPECT_TRUE(party.mankind.is_asked());
}

TEST_F(Commits, StoppingSavesWhatWasStillWaiting) {
  const Party other(lobby);
  lobby.slow_store = true;
  other.opens();
  party.opens();
  lobby.slow_store = false;
  lobby.restart();
  party.comes_back();
  EXPECT_TRUE(party.invader.is_asked());
  for (const auto& [id, table] : lobby.store.tables) EXPECT_EQ(table.journal, "");
}

TEST_F(Commits, AJournalIsFoldedIntoItsTableWithinAMinute) {
  party.opens();
  const StoredTable& table = lobby.store.tables.begin()->second;
  EXPECT_NE(table.journal, "");
  lobby.wait(1min);
  EXPECT_EQ(table.journal, "");
}

// The store fills up as Mankind gives the first answer.
class FullStore : public Commits {
 protected:
  void fill() {
    lobby.store.full = true;
    party.opens();
  }
  void make_room() {
    lobby.store.full = false;
    lobby.wait(Lobby::kRetryInterval);
  }
};

TEST_F(FullStore, PausesPlayWithAMessageAndLosesNothing) {
  fill();
  lobby.wait(1h);
  for (const Person* person : {&party.invader, &party.mankind, &party.spectator}) {
    EXPECT_THAT(person->pauses(), ElementsAre(true));
    EXPECT_EQ((*person)->updates().size(), 1);
  }
  EXPECT_EQ(party.invader.sends(concede()), Code::PAUSED);

  make_room();
  EXPECT_THAT(party.spectator.pauses(), ElementsAre(true, false));
  EXPECT_TRUE(party.invader.is_asked());
  const std::vector<std::string> log = party.invader.log();
  lobby.crash();
  party.comes_back();
  EXPECT_EQ(party.invader.log(), log);
  party.plays_to_the_end();
  EXPECT_EQ(party.invader.verdict(), Verdict::Verified);
}

TEST_F(FullStore, StopsTheClocks) {
  fill();
  lobby.wait(1h);
  make_room();
  EXPECT_EQ(party.invader->update().clocks().at(0).left_ms(), base::to_ms(10min));
  lobby.wait(10min - 1ms);
  EXPECT_FALSE(party.is_over());
  lobby.wait(1ms);
  EXPECT_EQ(party.invader.result(), "mankind: out_of_time");
}

TEST_F(FullStore, StopsTheCountdownOfAPlayerWhoCannotGetBackIn) {
  fill();
  party.mankind.drops();
  EXPECT_EQ(lobby.connect().refusal().code(), Code::CANNOT_SAVE);
  lobby.wait(1h);
  make_room();
  EXPECT_EQ(party.invader->roster().seats(1).holder(), Holder::AWAY);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
}

TEST_F(FullStore, AnAnswerThatWasRefusedIsAskedForAgain) {
  const Party other(lobby);
  fill();
  EXPECT_EQ(other.mankind.chooses(Option::pick(invaders::Zone::Africa)), Code::PAUSED);
  const std::size_t before = other.mankind->updates().size();
  make_room();
  EXPECT_EQ(other.mankind->updates().size(), before + 1);
  EXPECT_EQ(other.mankind.chooses(Option::pick(invaders::Zone::Africa)), kAccepted);
}

TEST_F(FullStore, TurnsAwayWhoeverIsNotAtATable) {
  const Person browser(lobby, "Bea", browse());
  fill();
  EXPECT_THAT(browser.pauses(), ElementsAre(true));
  EXPECT_EQ(browser.sends(create_table()), Code::CANNOT_SAVE);
  EXPECT_TRUE(browser->closed);
}

TEST_F(FullStore, LeavesNobodyWaitingForAWelcome) {
  lobby.slow_store = true;
  fill();
  Guest& newcomer = lobby.connect();
  lobby.send(newcomer, hello());
  lobby.finish_commit();
  EXPECT_EQ(newcomer.refusal().code(), Code::CANNOT_SAVE);
  EXPECT_TRUE(newcomer.closed);
}

TEST(Crashes, AGatheringTableKeepsItsSettingsCommitmentAndReadiness) {
  TestLobby lobby;
  Party party(lobby,
              {.listed = true,
               .clock = wire::ClockRule::timed(5min, 3s),
               .spectators = wire::Spectators::SeeHands},
              Stage::Gathering);
  party.invader.agrees_to_open_hands();
  const Person before = party.mankind;
  lobby.crash(24h);
  party.comes_back();
  EXPECT_EQ(party.mankind->joined().SerializeAsString(), before->joined().SerializeAsString());
  EXPECT_EQ(party.mankind->roster().SerializeAsString(), before->roster().SerializeAsString());
  party.mankind.gets_ready();
  EXPECT_TRUE(party.mankind.is_asked());
}

TEST(Crashes, AFinishedMatchKeepsItsRecordAndAnOfferOfARematch) {
  TestLobby lobby;
  Party party(lobby, {}, Stage::Over);
  party.invader.gets_ready();
  const std::string record = party.mankind.record().record();
  lobby.crash();
  party.comes_back();
  EXPECT_EQ(party.spectator.result(), "invader: conceded");
  EXPECT_EQ(party.mankind.record().record(), record);

  party.mankind.gets_ready();
  lobby.crash();
  party.comes_back();
  EXPECT_EQ(party.invader->joined().match_number(), 1);
  EXPECT_TRUE(party.invader.is_asked());
}

TEST(Crashes, EveryStepOfAMatchComesBackAsItWas) {
  TestLobby lobby;
  Party party(lobby);
  for (int step = 0; !party.is_over() && !testing::Test::HasFailure(); ++step) {
    party.plays();
    const Party before = party;
    step % 2 == 0 ? lobby.crash() : lobby.restart();
    party.comes_back();
    for (const auto who : {&Party::invader, &Party::mankind, &Party::spectator}) {
      const pb::Update now = (party.*who)->update();
      const pb::Update then = (before.*who)->update();
      EXPECT_EQ(now.view(), then.view());
      EXPECT_EQ(now.decision().briefing(), then.decision().briefing());
      EXPECT_EQ(now.answers(), then.answers());
      EXPECT_EQ((party.*who).log(), (before.*who).log());
    }
  }
  EXPECT_EQ(party.invader.verdict(), Verdict::Verified);
}

TEST(Crashes, ABotKeepsItsCountOfIterations) {
  TestLobby lobby;
  lobby.slow_bots = true;
  Person solo(lobby, "Ada", create_table("invader", "hard:20"));
  solo.gets_ready();
  lobby.crash();
  solo.comes_back();
  EXPECT_EQ(solo->roster().seats(1).name(), "hard:20");
  ASSERT_EQ(lobby.thoughts().size(), 1);
  EXPECT_EQ(lobby.thoughts().front().level, game::Level(game::Iterations{20}));
}

TEST(Crashes, ABotThatWasThinkingThinksAgain) {
  TestLobby lobby;
  lobby.slow_bots = true;
  Person solo(lobby, "Ada", create_table("invader", "normal"));
  solo.gets_ready();
  ASSERT_FALSE(solo.is_asked());
  lobby.slow_bots = false;
  lobby.crash(24h);
  solo.comes_back();
  EXPECT_EQ(solo->roster().seats(1).name(), "normal");
  play_to_the_end(lobby, solo);
  EXPECT_EQ(solo.verdict(), Verdict::Verified);
}

}  // namespace
}  // namespace server
