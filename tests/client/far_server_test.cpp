// Playing on a server that is a quarter of a second away, there and back.

#include <set>

#include <gmock/gmock.h>

#include "common/games/invaders/wire/codec.hpp"
#include "common/match/record.hpp"
#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using namespace invaders;
using Kind = Option::Kind;

constexpr std::chrono::milliseconds kOneWay{125};

// Ada, who answers the moment that she is asked, and notes each step that needed no waiting.
class HastyPlayer : public TableForTwo {
 public:
  struct Shown {
    View view;
    Tally tally;
    Briefing briefing;
  };

  HastyPlayer(std::uint64_t seed, Side side) : TableForTwo(seed) {
    ada.route->delay = kOneWay;
    ada.route->on_request = [this](const pb::ClientMessage& message) {
      last_answered_ = wire::DecisionId{message.answer().decision_id()};
    };
    ada.route->on_reply = [this](const pb::ServerMessage& message) { compare(message.update()); };
    ada.on_step = [this] {
      while (ada.is_asked()) answer();
    };
    ada.start(solo_as(side));
  }

  std::vector<bool> instant;  // for each answer
  std::set<Kind> instant_kinds;
  std::map<wire::DecisionId, Shown> unconfirmed;

 private:
  void answer() {
    const InvadersModel& table = ada.table();
    const Option option = any_option(table, bot_random);
    client::choose(ada.table_client(), option);
    instant.push_back(ada.is_asked());
    if (!ada.is_asked()) return;
    instant_kinds.insert(option.kind());
    unconfirmed[base::successor(last_answered_)] = {table.view, table.tally, *table.briefing};
  }

  void compare(const pb::Update& update) {
    const auto shown = unconfirmed.extract(wire::DecisionId{update.decision().id()});
    if (!shown) return;
    const Invaders& game = ada.table().game;
    const auto [view, tally] = wire::InvadersCodec::decode_view(game, update.view()).value();
    EXPECT_TRUE(shown.mapped().view == view);
    EXPECT_TRUE(shown.mapped().tally == tally);
    EXPECT_TRUE(shown.mapped().briefing ==
                wire::InvadersCodec::decode_briefing(game, view, update.decision().briefing()));
  }

  wire::DecisionId last_answered_{};
};

// For each answer that the player gave, whether nobody else could tell.
std::vector<bool> private_steps(VirtualClient& player) {
  const std::string& file = record_of(player).file;
  const pb::Log log = match::open(match::from_file(file).value()).value().log;
  std::vector<bool> steps;
  for (const pb::Entry& entry : log.entries()) {
    if (entry.kind() != pb::Entry::ANSWER) continue;
    if (match::seat_in(entry) == player.session().seating()->seat) {
      steps.push_back(!entry.announced());
    }
  }
  return steps;
}

TEST(AFarServer, EveryPrivateStepIsShownAtOnceAndProvesRight) {
  std::set<Kind> kinds;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    HastyPlayer game(seed, kSides[seed % 2]);
    game.server.run_for(1h);
    ASSERT_EQ(verdict_of(game.ada), "verified") << "seed " << seed;
    EXPECT_EQ(game.instant, private_steps(game.ada)) << "seed " << seed;
    EXPECT_TRUE(game.unconfirmed.empty()) << "seed " << seed;
    kinds.merge(game.instant_kinds);
  }
  EXPECT_THAT(kinds, testing::IsSupersetOf({Kind::Play, Kind::Use, Kind::Strategy, Kind::Zone,
                                            Kind::Target, Kind::Discard, Kind::Back}));
}

class FarFromTheServer : public testing::Test, public TableForTwo {
 protected:
  // Until Ada could play a card at this prompt.
  std::optional<Option> reach(Prompt prompt) {
    std::optional<Option> card;
    play_until([&] {
      if (!ada.is_asked() || ada.table().briefing->prompt != prompt) return false;
      for (const Offer& offer : ada.table().briefing->offers) {
        if (offer.option.kind() == Kind::Play) card = offer.option;
      }
      return card.has_value();
    });
    return card;
  }
};

TEST_F(FarFromTheServer, LateRepliesNeverPutTheTableBack) {
  ada.route->delay = kOneWay;
  begin();
  const Option card = reach(Prompt::Main).value();
  for (int times = 0; times < 3; ++times) {
    client::choose(ada.table_client(), card);
    server.run_for(20ms);
    client::choose(ada.table_client(), Kind::Back);
    server.run_for(20ms);
  }
  int steps = 0;
  ada.on_step = [&] {
    ++steps;
    EXPECT_TRUE(ada.is_asked() && !ada.table().view.draft);
  };
  wait();
  EXPECT_EQ(steps, 6);
}

TEST_F(FarFromTheServer, UnderOtherRulesNothingIsGuessed) {
  ada.route->on_reply = [](pb::ServerMessage& message) {
    if (message.has_joined()) message.mutable_joined()->set_rules_version(999);
  };
  begin();
  client::choose(ada.table_client(), reach(Prompt::Main).value());
  EXPECT_FALSE(ada.is_asked());
  wait();
  EXPECT_TRUE(ada.is_asked() && ada.table().view.draft);
}

// The pass would otherwise open a new decision under the very number that the second step quotes.
TEST_F(FarFromTheServer, StepsThatCrossAStandingOrderAreAllDropped) {
  ada.route->delay = kOneWay;
  ada.start(solo_as(Side::Invader));
  const Option card = reach(Prompt::Cancel).value();
  std::vector<std::uint64_t> answered;
  ada.route->on_request = [&](const pb::ClientMessage& message) {
    if (message.has_answer()) answered.push_back(message.answer().decision_id());
  };
  ada.route->on_reply = [&](const pb::ServerMessage& message) {
    EXPECT_NE(message.update().decision().id(), answered.back());
  };
  ada.session().send(SetOrder{wire::Order::PassThisTurn});
  client::choose(ada.table_client(), card);
  client::choose(ada.table_client(), Kind::Back);
  ASSERT_EQ(answered.size(), 2);
  wait();
  EXPECT_TRUE(ada.is_asked());
}

}  // namespace
}  // namespace client
