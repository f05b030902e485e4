// Real clients through a series.

#include <gmock/gmock.h>

#include "client/core/replay.hpp"
#include "client/core/wording.hpp"
#include "client/games/invaders/model/table_decks.hpp"
#include "common/games/invaders/decks/examples.hpp"
#include "common/match/record.hpp"
#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace invaders;
using namespace std::chrono_literals;
using testing::HasSubstr;
using Duty = Session::Duty;

std::string example_for(Side side) {
  const std::vector<NamedDeck> examples = example_decks(*bundled_card_set());
  return canonical_text(*bundled_card_set(),
                        std::ranges::find(examples, side, &NamedDeck::side)->cards);
}

void give_list(VirtualClient& player, const std::string& list) {
  player.player.deck = [list](const Seating& seating) {
    return deck_for(seating, {list, "deck.txt"});
  };
}

class InASeries : public testing::Test, public TableForTwo {
 protected:
  InASeries() {
    give_list(ada, example_for(Side::Invader));
    give_list(bob, example_for(Side::Mankind));
    request.settings = {.setup = encode_setup(kPlotStart, kStandardDeckSize),
                        .best_of = wire::BestOf::Three};
  }

  void swap_cards(VirtualClient& player) {
    ASSERT_EQ(player.session().duty(), Duty::GetReady);
    const NamedDeck deck = begin_swap(player.session(), player.table()).value().deck();
    const game::SwapSize cards = player.session().roster().series.value().swap.value();
    send(player, Ready{.deck = encode_deck(player.table().game.bots_swap(
                           seat_of(deck.side), deck.cards, cards, bot_random))});
  }

  void swap_and_go_on() {
    send(ada.session().duty() == Duty::NameSwap ? ada : bob, NameSwap{game::SwapSize{4}});
    swap_cards(ada);
    swap_cards(bob);
  }

  HostRequest request = host_as(Side::Invader);
};

TEST_F(InASeries, EveryGameIsPlayedOutCheckedAndReplayable) {
  begin(request);
  for (play_out(); ada.table_client().is_between_games(); play_out()) {
    EXPECT_EQ(verdict_of(ada), "no record");
    swap_and_go_on();
  }
  const Roster::Series series = ada.session().roster().series.value();
  EXPECT_EQ(series.wins(series.outcome.value().winner.value()), 2);
  EXPECT_EQ(verdict_of(ada), "verified");
  EXPECT_EQ(verdict_of(bob), "verified");
  ASSERT_EQ(ada.session().records().size(), series.games.size());
  const Replay last = Replay::from_bytes(ada.session().records().back().file).value();
  EXPECT_EQ(
      last.table_at(last.last_step(), seat_of(Side::Invader))->as<InvadersModel>()->view.deck_size,
      ada.table().view.deck_size);
}

TEST_F(InASeries, EachIsToldTheirOwnDuty) {
  begin(request);
  send(bob, Concede{});
  EXPECT_EQ(ada.session().duty(), Duty::None);
  EXPECT_EQ(series_text(ada.session()), "Bob names the number of cards to swap.");
  EXPECT_EQ(score_text(ada.session().roster()), "Invader 1 – 0 Mankind");
  send(bob, LeaveForGood{});
  EXPECT_FALSE(bob.session().has_left());
  send(bob, NameSwap{game::SwapSize{4}});
  swap_cards(bob);
  EXPECT_EQ(bob.session().duty(), Duty::None);
  EXPECT_EQ(series_text(ada.session()), "Each player swaps 4 cards, in secret.");
}

TEST_F(InASeries, ASwapThatIsLostOrRefusedIsAskedForAgain) {
  begin(request);
  send(bob, Concede{});
  bob.route->delay = 1s;
  bob.session().send(NameSwap{game::SwapSize{4}});
  EXPECT_EQ(bob.session().duty(), Duty::None);
  server.cut(*bob.route);
  server.run_for(30s);
  ASSERT_EQ(bob.session().duty(), Duty::NameSwap);
  send(bob, NameSwap{game::SwapSize{4}});
  send(bob, Ready{});
  EXPECT_THAT(bob.session().take_notice().value_or(""), HasSubstr("Exactly 4 cards"));
  swap_cards(bob);
}

TEST_F(InASeries, ARestartedClientGetsItsDeckBackAndStillChecksEveryGame) {
  begin(request);
  send(bob, Concede{});
  server.restart(VirtualServer::Ending::Killed);
  bob.restart();
  wait();
  EXPECT_EQ(canonical_text(bob.table().cards(), own_deck(bob.session(), bob.table()).value().cards),
            example_for(Side::Mankind));
  swap_and_go_on();
  bob.restart();
  wait();
  send(bob, Concede{});
  EXPECT_EQ(bob.session().records().size(), 2);
  EXPECT_EQ(verdict_of(bob), "verified");
  EXPECT_EQ(verdict_of(ada), "verified");
}

TEST_F(InASeries, AnEarlierGamesFalseRecordIsCaught) {
  bob.route->on_reply = [&](pb::ServerMessage& message) {
    if (!message.has_record()) return;
    pb::Record record = match::open(message.record()).value().record;
    if (record.series_game() == 1) record.mutable_outcome()->set_winner("mankind");
    *message.mutable_record() = match::sign(record, server.key());
  };
  begin(request);
  send(bob, Concede{});
  swap_and_go_on();
  send(bob, Concede{});
  EXPECT_THAT(verdict_of(bob), HasSubstr("another result"));
}

TEST_F(InASeries, AServerThatDealsAnotherDeckIsCaught) {
  bob.route->on_request = [](pb::ClientMessage& message) {
    if (message.has_ready()) message.mutable_ready()->clear_deck();
  };
  request.settings.best_of = wire::BestOf::One;
  begin(request);
  send(bob, Concede{});
  EXPECT_THAT(verdict_of(bob), HasSubstr("another deck"));
  EXPECT_EQ(verdict_of(ada), "verified");
}

TEST_F(InASeries, ASlowSpectatorSeesEachGameToItsEnd) {
  begin(request);
  VirtualClient sam(server, "Sam");
  sam.pace = 1h;
  std::set<std::uint32_t> ends_seen;
  sam.on_step = [&] {
    if (sam.has_outcome()) ends_seen.insert(sam.session().seating()->games_before);
  };
  sam.start(ada.invite(Role::Spectator));
  ASSERT_TRUE(play_until([&] { return ada.table().view.board.turn.round == 2; }));
  send(bob, Concede{});
  swap_and_go_on();
  send(bob, Concede{});
  server.run_for(48h);
  EXPECT_THAT(ends_seen, testing::ElementsAre(0, 1));
}

TEST_F(InASeries, AGuestWhoseDeckWillNotDoIsToldWhyAndFreesTheSeat) {
  give_list(bob, example_for(Side::Mankind) + "Barricades");
  begin(request);
  EXPECT_EQ(bob.failure(), "deck.txt: The deck has 71 cards, and decks at this table have 70.");
  EXPECT_TRUE(ada.session().roster().has(Roster::Holder::Nobody));
}

}  // namespace
}  // namespace client
