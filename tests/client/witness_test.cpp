// A server that cheats Bob, and signs its record all the same.

#include <list>

#include <gmock/gmock.h>

#include "common/match/record.hpp"
#include "proto/invaders.pb.h"
#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace invaders;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

auto fails_with(const char* cause) { return AllOf(StartsWith("failed"), HasSubstr(cause)); }

class Witnessing : public testing::Test, public TableForTwo {
 protected:
  void change_updates(const std::function<void(pb::Update&)>& change) {
    bob.route->on_reply = [=](pb::ServerMessage& message) {
      if (message.has_update()) change(*message.mutable_update());
    };
  }
  void change_record(const crypto::ServerKey& key, const std::function<void(pb::Record&)>& change) {
    bob.route->on_reply = [=](pb::ServerMessage& message) {
      if (!message.has_record()) return;
      pb::Record record = match::open(message.record()).value().record;
      change(record);
      *message.mutable_record() = match::sign(record, key);
    };
  }
  // The commitment that Bob is shown is not the one that the server will use.
  void show_false_commitment() {
    bob.route->on_reply = [this](pb::ServerMessage& message) {
      if (!message.has_roster()) return;
      true_commitment_ = std::exchange(*message.mutable_roster()->mutable_commitment(), "false");
    };
    bob.route->on_request = [this](pb::ClientMessage& message) {
      if (message.has_ready()) message.mutable_ready()->set_commitment(true_commitment_);
    };
  }
  void play_a_while() {
    ASSERT_TRUE(play_until([&] { return ada.table().view.board.turn.round == 2; }));
  }
  // Ada is not cheated, so her check shows that the record itself is sound.
  std::string verdict() {
    play_out();
    EXPECT_EQ(verdict_of(ada), "verified");
    return verdict_of(bob);
  }

 private:
  std::string true_commitment_;
};

TEST_F(Witnessing, AnHonestServerPasses) {
  begin();
  EXPECT_EQ(verdict(), "verified");
  EXPECT_EQ(bob.session().record()->verdict.signer, server.key().fingerprint());
}

TEST_F(Witnessing, ItPassesForAClientRestartedDuringTheMatchOrAfterIt) {
  begin();
  play_a_while();
  bob.restart();
  EXPECT_EQ(verdict(), "verified");
  bob.restart();
  wait();
  EXPECT_EQ(verdict_of(bob), "verified");
}

TEST_F(Witnessing, ItPassesIfAnotherWindowPlayedMeanwhile) {
  begin();
  bob.route->blocked = true;
  server.cut(*bob.route);
  VirtualClient laptop(server, "Bob");
  laptop.start(bob.session().request());
  wait();
  choose(laptop, Option::pick(Zone::Africa));
  laptop.stop();
  bob.route->blocked = false;
  EXPECT_EQ(verdict(), "verified");
}

TEST_F(Witnessing, ItPassesIfARestartedClientSaysReadyAgain) {
  ada.player.ready_at_once.reset();
  begin();
  bob.restart();
  wait();
  send(bob, Ready{});
  send(ada, Ready{});
  EXPECT_EQ(verdict(), "verified");
}

TEST_F(Witnessing, ItPassesIfARematchIsOfferedBeforeTheOldMatchHasArrived) {
  begin();
  send(ada, Concede{});
  bob.route->on_reply = [&](const pb::ServerMessage& message) {
    if (!message.has_update() || !message.update().has_outcome()) return;
    bob.table_client().catch_up(server.now());
    bob.session().send(Ready{});
  };
  bob.restart();
  wait();
  EXPECT_EQ(verdict_of(bob), "verified");
  bob.route->on_reply = nullptr;
  send(ada, Ready{});
  ASSERT_FALSE(bob.has_outcome());
  EXPECT_EQ(verdict(), "verified");
}

TEST_F(Witnessing, ASeedChosenAfterTheRandomness) {
  show_false_commitment();
  begin();
  EXPECT_THAT(verdict(), fails_with("randomness that you gave"));
}

TEST_F(Witnessing, TheSameFoundByARestartedClient) {
  show_false_commitment();
  begin();
  bob.restart();
  EXPECT_THAT(verdict(), fails_with("randomness that you gave"));
}

TEST_F(Witnessing, ASecondCommitmentToGetASecondDraw) {
  show_false_commitment();
  bob.route->on_request = nullptr;
  begin();
  bob.route->on_reply = nullptr;
  server.cut(*bob.route);
  EXPECT_THAT(verdict(), fails_with("changed its commitment"));
}

TEST_F(Witnessing, IgnoredRandomness) {
  bob.route->on_request = [](pb::ClientMessage& message) {
    if (message.has_ready()) message.mutable_ready()->set_randomness(std::string(32, 'x'));
  };
  begin();
  EXPECT_THAT(verdict(), fails_with("randomness that you gave"));
}

TEST_F(Witnessing, ASubstitutedAnswer) {
  begin();
  bob.route->on_request = [](pb::ClientMessage& message) {
    message.mutable_answer()->set_option(0);
  };
  choose(bob, Option::pick(Zone::Africa));
  bob.route->on_request = nullptr;
  EXPECT_THAT(verdict(), fails_with("answer that you did not give"));
}

TEST_F(Witnessing, ASubstitutedAnswerHiddenByAFalseCount) {
  begin();
  change_updates([](pb::Update& update) { update.set_answers(0); });
  bob.route->on_request = [](pb::ClientMessage& message) {
    message.mutable_answer()->set_option(0);
  };
  choose(bob, Option::pick(Zone::Africa));
  bob.route->on_request = nullptr;
  EXPECT_THAT(verdict(), fails_with("never reaches"));
}

class AnAnswerMadeUp : public Witnessing, public testing::WithParamInterface<bool> {};

TEST_P(AnAnswerMadeUp, WhetherOrNotTheDecisionWasShown) {
  pb::ClientMessage forged;
  change_updates([&](pb::Update& update) {
    forged.mutable_answer()->set_decision_id(update.decision().id());
    if (!GetParam()) update.clear_decision();
  });
  begin();
  bob.route->on_reply = nullptr;
  server.send_as_client(*bob.route, forged);
  wait();
  EXPECT_THAT(verdict(), fails_with("answer that you did not give"));
}

INSTANTIATE_TEST_SUITE_P(Witnessing, AnAnswerMadeUp, testing::Bool());

TEST_F(Witnessing, AFalseView) {
  change_updates([](pb::Update& update) {
    pb::invaders::View view;
    view.ParseFromString(update.view());
    view.set_attack_drain(view.attack_drain() + 1);
    update.set_view(view.SerializeAsString());
  });
  begin();
  bob.route->on_reply = nullptr;
  EXPECT_THAT(verdict(), fails_with("never reaches"));
}

TEST_F(Witnessing, AnOptionWithheld) {
  change_updates([](pb::Update& update) {
    pb::invaders::Briefing briefing;
    briefing.ParseFromString(update.decision().briefing());
    briefing.mutable_offers()->RemoveLast();
    update.mutable_decision()->set_briefing(briefing.SerializeAsString());
  });
  begin();
  bob.route->on_reply = nullptr;
  EXPECT_THAT(verdict(), fails_with("never reaches"));
}

TEST_F(Witnessing, AnEventWithheld) {
  change_updates([](pb::Update& update) { update.mutable_log()->RemoveLast(); });
  begin();
  bob.route->on_reply = nullptr;
  EXPECT_THAT(verdict(), fails_with("other events"));
}

TEST_F(Witnessing, ALogPutRightDuringAReconnect) {
  change_updates([](pb::Update& update) { update.add_log()->set_taken_back_by(0); });
  begin();
  bob.route->on_reply = nullptr;
  play_a_while();
  server.cut(*bob.route);
  EXPECT_THAT(verdict(), fails_with("log changed while you were away"));
}

TEST_F(Witnessing, AnotherSigner) {
  change_record(crypto::ServerKey::generate(), [](pb::Record& /*record*/) {});
  begin();
  EXPECT_THAT(verdict(), fails_with("another server"));
}

TEST_F(Witnessing, AConcessionTurnedRound) {
  change_record(server.key(),
                [](pb::Record& record) { record.mutable_outcome()->set_winner("invader"); });
  begin();
  send(ada, Concede{});
  EXPECT_THAT(verdict(), fails_with("another result"));
}

TEST_F(Witnessing, RulesThatCannotBeChecked) {
  change_record(server.key(), [](pb::Record& record) { record.set_rules_version(999); });
  begin();
  EXPECT_THAT(verdict(), fails_with("other rules"));
}

TEST_F(Witnessing, AServerThatSaidItHadOtherRulesIsNotAccused) {
  change_record(server.key(), [](pb::Record& record) { record.set_rules_version(999); });
  bob.route->on_reply = [sign = bob.route->on_reply](pb::ServerMessage& message) {
    if (message.has_joined()) message.mutable_joined()->set_rules_version(999);
    sign(message);
  };
  begin();
  EXPECT_THAT(verdict(), StartsWith("cannot_verify"));
}

TEST(AQuickMatch, ThatIsMovedToAnotherTableIsStillVerified) {
  TableForTwo table;
  std::list<VirtualClient> idlers;
  for (VirtualClient* player : {&table.ada, &table.bob}) {
    VirtualClient& idler = idlers.emplace_back(table.server, "Eve");
    idler.player.ready_at_once.reset();
    idler.start(QuickRequest{.game = "invaders", .side = "invader"});
    player->start(QuickRequest{.game = "invaders"});
    table.wait();
  }
  table.server.run_for(std::chrono::seconds(20));
  EXPECT_THAT(idlers.front().failure(), testing::HasSubstr("within 20 seconds"));
  table.play_out();
  EXPECT_EQ(verdict_of(table.ada), "verified");
  EXPECT_EQ(verdict_of(table.bob), "verified");
}

}  // namespace
}  // namespace client
