// A server that sends what no honest one would.

#include <gmock/gmock.h>

#include "proto/invaders.pb.h"
#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;
namespace msg = pb::invaders;

constexpr const char* kNonsense = "\xff\xff\xff";

class ABadServer : public testing::Test, public TableForTwo {
 protected:
  ABadServer() {
    bob.route->on_reply = [this](const pb::ServerMessage& heard) {
      honest_[heard.body_case()] = heard;
    };
    begin();
    bob.route->on_reply = nullptr;
  }

  // The last of its kind that Bob was sent, to be spoilt.
  pb::ServerMessage honest(pb::ServerMessage::BodyCase kind) const { return honest_.at(kind); }

  pb::ServerMessage message;

 private:
  std::map<pb::ServerMessage::BodyCase, pb::ServerMessage> honest_;
};

template <class Message>
void edit(std::string& bytes, const std::function<void(Message&)>& change) {
  Message message;
  message.ParseFromString(bytes);
  change(message);
  bytes = message.SerializeAsString();
}

struct Flaw {
  std::string name;
  std::function<void(pb::Update&)> make;
};

Flaw in_view(const char* name, const std::function<void(msg::View&)>& change) {
  return {name, [=](pb::Update& update) { edit(*update.mutable_view(), change); }};
}
Flaw in_briefing(const char* name, const std::function<void(msg::Briefing&)>& change) {
  return {name, [=](pb::Update& update) {
            edit(*update.mutable_decision()->mutable_briefing(), change);
          }};
}
Flaw in_event(const char* name, const std::function<void(msg::Event&)>& change) {
  return {name, [=](pb::Update& update) { edit(*update.add_log()->mutable_event(), change); }};
}

std::vector<Flaw> flaws() {
  using Update = pb::Update;
  return {
      {"UnreadableView", [](Update& update) { update.set_view(kNonsense); }},
      {"NoView", [](Update& update) { update.clear_view(); }},
      in_view("UnknownCard", [](msg::View& view) { view.add_hand()->set_card(60'000); }),
      in_view("MissingZone", [](msg::View& view) { view.mutable_zones()->RemoveLast(); }),
      in_view("HugeDeck", [](msg::View& view) { view.mutable_piles(0)->set_deck_size(1 << 30); }),
      in_view("EmptyFrame", [](msg::View& view) { view.add_pending(); }),
      in_view("DraftOfNothing", [](msg::View& view) { view.mutable_draft(); }),
      in_view("NobodyAsked", [](msg::View& view) { view.clear_asking(); }),
      {"UnreadableBriefing",
       [](Update& update) { update.mutable_decision()->set_briefing(kNonsense); }},
      in_briefing("NoOptions", [](msg::Briefing& briefing) { briefing.clear_offers(); }),
      in_briefing("OtherPrompt", [](msg::Briefing& brief) { brief.set_prompt(msg::PROMPT_PAY); }),
      in_briefing(
          "FourthZone",
          [](msg::Briefing& brief) { brief.mutable_offers(0)->mutable_option()->set_subject(3); }),
      {"UnreadableEvent", [](Update& update) { update.add_log()->set_event(kNonsense); }},
      in_event("EventOfUnknownCard", [](msg::Event& event) { event.set_card(60'000); }),
      in_event("EventOfHugeAmount", [](msg::Event& event) { event.set_amount(INT32_MIN); }),
      {"ThirdSeatInTheLog", [](Update& update) { update.add_log()->set_taken_back_by(256); }},
      {"ThirdSeatAsks", [](Update& update) { update.mutable_take_back()->set_seat(2); }},
      {"UnreadableTakeBack",
       [](Update& update) { update.mutable_take_back()->add_undone()->set_event(kNonsense); }},
      {"OneSeatView", [](Update& update) { update.add_seat_views(update.view()); }},
      {"UnreadableSeatView",
       [](Update& update) {
         update.add_seat_views(update.view());
         update.add_seat_views(kNonsense);
       }},
  };
}

class AFlawedUpdate : public ABadServer, public testing::WithParamInterface<Flaw> {};

TEST_P(AFlawedUpdate, EndsTheVisitAndKeepsTheLastGoodTable) {
  message = honest(pb::ServerMessage::kUpdate);
  tell(bob, message);
  ASSERT_TRUE(bob.is_asked());

  const InvadersModel before = bob.table();
  GetParam().make(*message.mutable_update());
  tell(bob, message);
  EXPECT_THAT(bob.failure(), HasSubstr("something impossible"));
  EXPECT_FALSE(bob.is_asked());
  EXPECT_TRUE(bob.table().view == before.view);
  EXPECT_EQ(bob.table().log.size(), before.log.size());
}

INSTANTIATE_TEST_SUITE_P(Flaws, AFlawedUpdate, testing::ValuesIn(flaws()),
                         [](const auto& test) { return test.param.name; });

TEST_F(ABadServer, WhatALaterVersionAddsIsSkipped) {
  server.send_as_server(*bob.route, std::string("\xfa\x01\x00", 3));  // field 31
  message = honest(pb::ServerMessage::kUpdate);
  message.mutable_update()->add_log();
  message.mutable_update()->add_log()->set_event("\x08\x7f");  // kind 127
  message.mutable_update()->set_order(static_cast<pb::Order>(9));
  tell(bob, message);
  EXPECT_TRUE(bob.is_asked());
  EXPECT_EQ(bob.table().order, wire::Order::AskIfAble);
}

TEST_F(ABadServer, IsNotDialledAgainAfterAnUnreadableMessage) {
  server.send_as_server(*bob.route, kNonsense);
  server.run_for(1min);
  EXPECT_THAT(bob.failure(), HasSubstr("cannot be read"));
  EXPECT_EQ(bob.route->dialled.size(), 1);
}

TEST_F(ABadServer, GetsNoSecondSignatureOnOneLine) {
  bob.route->on_request = [](pb::ClientMessage& /*request*/) { ADD_FAILURE(); };
  tell(bob, honest(pb::ServerMessage::kWelcome));
  EXPECT_THAT(bob.failure(), HasSubstr("cannot be read"));
}

TEST_F(ABadServer, AnImpossibleSeatingIsRefused) {
  const auto failure_after = [&](const std::function<void(pb::Joined&)>& change) {
    bob.route->on_reply = [&](pb::ServerMessage& reply) {
      if (reply.has_joined()) change(*reply.mutable_joined());
    };
    bob.start(ada.invite());
    wait();
    return bob.failure();
  };
  using Joined = pb::Joined;
  EXPECT_THAT(failure_after([](Joined& in) { in.set_code("x"); }), HasSubstr("cannot exist"));
  EXPECT_THAT(failure_after([](Joined& in) { in.set_seat(2); }), HasSubstr("no such seat"));
  EXPECT_THAT(failure_after([](Joined& in) { in.set_game("\x1bgo"); }), HasSubstr("plays '?go'"));
  EXPECT_THAT(failure_after([](Joined& in) { in.set_content("["); }), HasSubstr("the card set"));
}

TEST_F(ABadServer, ARosterIsBoundedAndSafeToPrint) {
  pb::Roster& roster = *message.mutable_roster();
  roster.set_stage(static_cast<pb::Roster::Stage>(7));
  roster.set_spectators(UINT32_MAX);
  roster.add_seats()->set_name("\x1b[2Jx");
  roster.add_seats()->set_holder(static_cast<pb::Roster::Seat::Holder>(-1));
  for (int each = 0; each < 2000; ++each) roster.add_seats()->set_name(std::string(500, 'a'));
  tell(bob, message);

  const Roster& shown = bob.session().roster();
  EXPECT_EQ(shown.stage, wire::Stage::Gathering);
  EXPECT_GT(shown.spectators, 0);
  EXPECT_EQ(shown.seats.size(), 1000);
  EXPECT_EQ(shown.seats[0].name, "?[2Jx");
  EXPECT_EQ(shown.seats[1].holder, Roster::Holder::Person);
  EXPECT_LT(shown.seats[2].name.size(), 100);

  roster.clear_seats();
  tell(bob, message);
  EXPECT_EQ(bob.session().own_seat().holder, Roster::Holder::Nobody);
}

TEST_F(ABadServer, TablesThatMakeNoSenseAreLeftOutOfAListing) {
  pb::Listing& listing = *message.mutable_listing();
  listing.add_tables()->set_code("short");
  for (int each = 0; each < 2; ++each) listing.add_tables()->set_code(ada.invite().code.text());
  listing.mutable_tables(1)->mutable_settings()->mutable_clock()->set_kind(pb::ClockRule::PER_MOVE);
  listing.mutable_tables(2)->set_game("a\nb");
  tell(bob, message);
  ASSERT_EQ(bob.session().listing().value().tables.size(), 1);
  EXPECT_EQ(bob.session().listing()->tables[0].game, "a?b");
  EXPECT_EQ(bob.session().listing()->left_out, 2);
}

TEST_F(ABadServer, ChatRefusalsAndOutcomesAreSafeToPrint) {
  message.mutable_chat()->set_name("\r");
  message.mutable_chat()->set_text("\a" + std::string(100'000, 'a'));
  tell(bob, message);
  const ChatLine& line = bob.session().chat().lines().at(0);
  EXPECT_EQ(line.name + line.text.substr(0, 2), "??a");
  EXPECT_LE(line.text.size(), 4 * wire::kMaxChatLength);

  message.mutable_refusal()->set_code(pb::Refusal::BAD_CONTENT);
  message.mutable_refusal()->set_argument("{}\x1b");
  tell(bob, message);
  EXPECT_EQ(bob.session().take_notice(), "The server refused the card set: {}?");

  message = honest(pb::ServerMessage::kUpdate);
  message.mutable_update()->mutable_outcome()->set_winner("\x1b");
  message.mutable_update()->add_clocks()->set_left_ms(UINT64_MAX);
  tell(bob, message);
  EXPECT_EQ(bob.table().outcome.value().winner, "?");
  EXPECT_EQ(bob.table().winner(), std::nullopt);
  EXPECT_GT(bob.session().clocks().at(0).left, 0s);
}

TEST_F(ABadServer, ARecordOfNonsenseFails) {
  message.mutable_record()->set_record(kNonsense);
  message.mutable_record()->set_server_key(server.key().der());
  message.mutable_record()->set_signature(server.key().sign(crypto::digest("record", {kNonsense})));
  tell(bob, message);
  EXPECT_THAT(verdict_of(bob), StartsWith("failed: the record is damaged"));
}

TEST_F(ABadServer, AFloodOfUpdatesEndsTheVisit) {
  message.mutable_update();
  for (std::size_t each = 0; each < UpdateQueue::kMaxUpdates; ++each) {
    server.send_as_server(*bob.route, message.SerializeAsString());
  }
  tell(bob, message);
  EXPECT_THAT(bob.failure(), HasSubstr("more than can be shown"));
}

TEST_F(ABadServer, SoDoAFewHugeOnes) {
  message.mutable_update()->set_view(std::string(UpdateQueue::kMaxBytes / 16, 'a'));
  for (int each = 0; each < 16; ++each) {
    server.send_as_server(*bob.route, message.SerializeAsString());
  }
  wait();
  EXPECT_THAT(bob.failure(), HasSubstr("more than can be shown"));
}

TEST_F(ABadServer, AnEndlessLogIsCutShort) {
  message = honest(pb::ServerMessage::kUpdate);
  for (std::size_t each = 0; each <= kMaxLogLines; ++each) {
    message.mutable_update()->add_log()->set_taken_back_by(0);
  }
  tell(bob, message);
  EXPECT_EQ(bob.table().log.size(), kMaxLogLines);
}

}  // namespace
}  // namespace client
