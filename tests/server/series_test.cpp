// I14.3 at a table.

#include <gmock/gmock.h>

#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "tests/server/series_party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::Side;
using testing::ElementsAre;
using Message = pb::ServerMessage;
using Roster = pb::Roster;

// Each is checked on the way.
std::vector<pb::Record> records_of(const Person& person, const TestLobby& lobby) {
  std::vector<pb::Record> records;
  for (const Message& message : person->inbox) {
    if (!message.has_record()) continue;
    EXPECT_EQ(match::verify(message.record(), lobby.games).cause, "");
    records.push_back(match::open(message.record()).value().record);
  }
  return records;
}

auto is_game(std::uint32_t number) { return testing::Property(&pb::Record::series_game, number); }

class BestOfThree : public testing::Test {
 protected:
  TestLobby lobby;
  SeriesParty party{lobby};
  Person& ada = party.invader;
  Person& bob = party.mankind;
};

TEST_F(BestOfThree, TwoWinsEndItAndOnlyThenComeTheRecords) {
  party.goes_to_next_game(bob, 3);
  EXPECT_EQ(party.stage(), Roster::PLAYING);
  EXPECT_EQ(ada->joined().seat(), 0);
  bob.comes_back();
  EXPECT_EQ(ada.count(Message::kRecord) + bob.count(Message::kRecord), 0);

  bob.sends(concede());
  EXPECT_EQ(party.stage(), Roster::OVER);
  EXPECT_EQ(party.result(), "invader: conceded");
  EXPECT_THAT(records_of(bob, lobby), ElementsAre(is_game(1), is_game(2)));
  EXPECT_EQ(party.spectator.count(Message::kRecord), 0);
  EXPECT_EQ(party.spectator->roster().series().games_size(), 2);
}

TEST_F(BestOfThree, OneWinEachBringsASecondSwapAndAThirdGame) {
  party.goes_to_next_game(bob, 3);
  party.goes_to_next_game(ada, 10);
  party.plays_to_the_end();
  const std::vector<pb::Record> records = records_of(ada, lobby);
  ASSERT_THAT(records, ElementsAre(is_game(1), is_game(2), is_game(3)));
  EXPECT_EQ(party.result(), ada.result());
  EXPECT_EQ(records[2].players(1).deck(),
            wire::InvadersCodec::encode(changed_deck(Side::Mankind, 13)));
  EXPECT_NE(records[1].server_seed(), records[2].server_seed());
}

TEST_F(BestOfThree, OnlyTheLoserNamesTheNumberAndOnlyOnceAndWithinTheLimit) {
  EXPECT_EQ(bob.sends(name_swap(3)), Code::MATCH_IN_PROGRESS);
  bob.sends(concede());
  EXPECT_EQ(party.stage(), Roster::INTERVAL);
  EXPECT_EQ(party.series().namer(), 1);
  EXPECT_EQ(brings(ada, changed_deck(Side::Invader, 0)), Code::SWAP_NOT_NAMED);
  EXPECT_EQ(ada.sends(name_swap(3)), Code::NOT_YOUR_DECISION);
  EXPECT_EQ(party.spectator.sends(name_swap(3)), Code::NOT_A_PLAYER);
  const int most = static_cast<int>(party.series().largest_swap());
  EXPECT_EQ(bob.sends(name_swap(most + 1)), Code::BAD_SWAP_SIZE);
  EXPECT_EQ(bob.sends(name_swap(256 + 3)), Code::BAD_SWAP_SIZE);
  EXPECT_EQ(bob.sends(name_swap(most)), kAccepted);
  EXPECT_EQ(bob.sends(name_swap(3)), Code::NOT_YOUR_DECISION);
  EXPECT_EQ(party.spectator->roster().series().swap(), most);
}

TEST_F(BestOfThree, EachMustSwapExactlyThatManyInEitherOrder) {
  bob.sends(concede());
  bob.sends(name_swap(4));
  for (const int cards : {0, 3, 5})
    EXPECT_EQ(brings(ada, changed_deck(Side::Invader, cards)), Code::BAD_DECK);
  EXPECT_EQ(brings(ada, changed_deck(Side::Invader, 4, 1)), Code::BAD_DECK);
  EXPECT_EQ(brings(bob, changed_deck(Side::Mankind, 4)), kAccepted);
  EXPECT_EQ(brings(bob, changed_deck(Side::Mankind, 8)), Code::DECK_IS_FINAL);
  EXPECT_EQ(party.stage(), Roster::INTERVAL);
  EXPECT_EQ(brings(ada, changed_deck(Side::Invader, 4)), kAccepted);
  EXPECT_TRUE(bob.is_asked());
}

TEST_F(BestOfThree, ItOutlivesACrashAtEveryStep) {
  const auto crash = [&] {
    lobby.crash();
    party.comes_back();
  };
  party.plays(30);
  crash();
  bob.sends(concede());
  crash();
  ASSERT_EQ(bob.sends(name_swap(5)), kAccepted);
  crash();
  EXPECT_EQ(deck_of(ada), changed_deck(Side::Invader, 0));
  ASSERT_EQ(brings(ada, changed_deck(Side::Invader, 5)), kAccepted);
  crash();
  EXPECT_EQ(deck_of(ada), changed_deck(Side::Invader, 5));
  ASSERT_EQ(brings(bob, changed_deck(Side::Mankind, 5)), kAccepted);
  party.plays(30);
  crash();
  bob.sends(concede());
  crash();
  EXPECT_EQ(party.result(), "invader: conceded");
  EXPECT_THAT(records_of(ada, lobby), ElementsAre(is_game(1), is_game(2)));
}

TEST_F(BestOfThree, ATakeBackDealsTheSameDecksAgain) {
  party.goes_to_next_game(bob, 3);
  party.opens();
  const invaders::View dealt = ada.view();
  bob.sends(ask_take_back());
  ASSERT_EQ(ada.sends(allow_take_back(ada->update().take_back().id())), kAccepted);
  party.opens();
  EXPECT_EQ(ada.view(), dealt);
}

TEST_F(BestOfThree, BetweenGamesNobodyLeavesOrIsRemovedButEitherMayConcedeIt) {
  bob.sends(concede());
  EXPECT_EQ(bob.sends(leave()), Code::MATCH_IN_PROGRESS);
  EXPECT_EQ(ada.sends(remove_person(bob.id())), Code::MATCH_IN_PROGRESS);
  party.spectator.sends(say("she has three Krakens"));
  EXPECT_THAT(bob.chat(), testing::IsEmpty());
  EXPECT_EQ(ada.sends(concede()), Code::MATCH_OVER) << "it crossed Bob's";
  EXPECT_EQ(ada.sends(concede_series()), kAccepted);
  EXPECT_EQ(party.result(), "mankind: conceded");
  EXPECT_THAT(records_of(bob, lobby), ElementsAre(is_game(1)));
}

TEST_F(BestOfThree, AClaimDuringAGameTakesTheSeries) {
  bob.drops();
  lobby.wait(2min);
  EXPECT_EQ(ada.sends(claim()), kAccepted);
  EXPECT_EQ(party.result(), "invader: forfeit");
}

TEST_F(BestOfThree, SomebodyWhoStaysAwayBetweenGamesLosesIt) {
  ada.sends(concede());
  bob.drops();
  lobby.wait(119s);
  EXPECT_EQ(ada.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  lobby.wait(1s);
  EXPECT_EQ(ada.sends(claim()), kAccepted);
  EXPECT_EQ(party.result(), "invader: forfeit");
}

TEST_F(BestOfThree, SomebodyWhoAloneHoldsUpTheSwapLosesIt) {
  bob.sends(concede());
  bob.sends(name_swap(3));
  lobby.wait(1h);
  EXPECT_EQ(ada.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  brings(ada, changed_deck(Side::Invader, 3));
  EXPECT_EQ(ada.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  lobby.wait(30min);
  EXPECT_TRUE(ada->roster().seats(1).has_claim_in_ms());
  EXPECT_EQ(bob.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  EXPECT_EQ(ada.sends(claim()), kAccepted);
  EXPECT_FALSE(ada->roster().seats(0).ready()) << "that was no offer of a rematch";
}

TEST_F(BestOfThree, OneThatIsLeftAloneEndsWithNoResultAndStillGivesItsRecords) {
  bob.sends(concede());
  lobby.wait(Limits().idle_match);
  EXPECT_EQ(party.result(), "nobody: abandoned");
  EXPECT_THAT(records_of(ada, lobby), ElementsAre(is_game(1)));
}

TEST_F(BestOfThree, ARematchIsANewSeriesWithTheSameSidesAndTheFirstDecks) {
  party.goes_to_next_game(bob, 3);
  bob.sends(concede());
  EXPECT_EQ(brings(ada, changed_deck(Side::Invader, 20)), kAccepted);
  bob.gets_ready();
  EXPECT_EQ(ada->joined().seat(), 0);
  EXPECT_EQ(party.series().games_size(), 0);
  EXPECT_EQ(deck_of(bob), changed_deck(Side::Mankind, 0));
}

TEST(Series, WithStandardDecksThereIsNoSwapAndEachGameHasAFullClock) {
  TestLobby lobby;
  const Party party(lobby,
                    {.clock = wire::ClockRule::timed(1min, 0s), .best_of = wire::BestOf::Three});
  lobby.wait(1min);
  EXPECT_EQ(party.invader.result(), "invader: out_of_time");
  EXPECT_FALSE(party.invader->roster().series().has_namer());
  party.invader.gets_ready();
  party.mankind.gets_ready();
  EXPECT_EQ(party.mankind->joined().seat(), 1);
  EXPECT_EQ(party.mankind->update().clocks().at(1).left_ms(), 60'000);
}

TEST(Series, ByCorrespondenceTheSwapHasAMovesTime) {
  TestLobby lobby;
  wire::TableSettings settings = built_decks();
  settings.clock = wire::ClockRule::per_move(std::chrono::days(3));
  SeriesParty party(lobby, settings);
  party.mankind.sends(concede());
  party.mankind.drops();
  party.invader.drops();
  lobby.wait(71h);
  party.invader.comes_back();
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  lobby.wait(1h);
  EXPECT_EQ(party.invader.sends(claim()), kAccepted);
}

TEST(Series, ABotBringsALegalDeckNamesTheNumberAndSwaps) {
  TestLobby lobby;
  Person ada(lobby, "Ada", create_table_with(built_decks(90), "mankind", "random"));
  ASSERT_EQ(brings(ada, changed_deck(Side::Mankind, 0, 20)), kAccepted);
  for (play_to_the_end(lobby, ada); !ada.result().starts_with("mankind");
       play_to_the_end(lobby, ada)) {
    ada.sends(concede_series());
    ada.gets_ready();
  }
  lobby.crash();
  ada.comes_back();
  EXPECT_EQ(ada->roster().series().swap(), 5);
  ASSERT_EQ(brings(ada, changed_deck(Side::Mankind, 5, 20)), kAccepted);
  ada.sends(concede());
  ada.sends(concede_series());

  const std::vector<pb::Record> records = records_of(ada, lobby);
  const auto bots_deck = [&](std::size_t game) {
    return wire::InvadersCodec::decode_deck(bundled_game(), records.at(game).players(0).deck())
        .value();
  };
  EXPECT_TRUE(invaders::check_swap(bots_deck(0), bots_deck(1), 5));
}

}  // namespace
}  // namespace server
