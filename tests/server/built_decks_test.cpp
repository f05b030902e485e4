// Tables that take built decks, and tables with their own cards.

#include <gmock/gmock.h>

#include "common/games/all_games.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "tests/server/series_party.hpp"
#include "tests/support/files.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::DeckList;
using invaders::Side;
using testing::HasSubstr;
using wire::BestOf;
using wire::InvadersCodec;
using wire::Stage;
using Message = pb::ServerMessage;

pb::ClientMessage create_table_with_cards(const std::string& toml,
                                          const wire::TableSettings& settings = {},
                                          const std::string& opponent = "") {
  pb::ClientMessage request = create_table_with(settings, "invader", opponent);
  request.mutable_create_table()->set_content("format = 1\nextends = 'bundled'\nname = 'Mine'\n" +
                                              toml);
  return request;
}

TEST(BuiltDecks, I14_1_BothMustHaveTheTablesSize_I14_2_WhichSetsTheMarker) {
  TestLobby lobby;
  const Party party(lobby, built_decks(81, BestOf::One), Stage::Gathering);
  EXPECT_EQ(brings(party.invader, changed_deck(Side::Invader, 0, 11)), kAccepted);
  EXPECT_EQ(brings(party.mankind, changed_deck(Side::Mankind, 0, 10)), Code::BAD_DECK);
  EXPECT_EQ(party.mankind->refusal().argument(),
            "The deck has 80 cards, and decks at this table have 81.");
  EXPECT_EQ(party.mankind.sends(ready(party.mankind->roster())), Code::BAD_DECK);
  EXPECT_FALSE(party.mankind->roster().seats(1).ready());

  EXPECT_EQ(brings(party.mankind, changed_deck(Side::Mankind, 0, 11)), kAccepted);
  EXPECT_EQ(party.spectator.view().board.plot, 12);
  EXPECT_EQ(party.spectator.view().deck_size, (invaders::PerSide<int>{{81, 81}}));
}

TEST(BuiltDecks, AnIllegalDeckIsRefusedWithItsCause) {
  TestLobby lobby;
  const Party party(lobby, built_decks(), Stage::Gathering);
  EXPECT_EQ(brings(party.invader, changed_deck(Side::Mankind, 0)), Code::BAD_DECK);
  EXPECT_THAT(party.invader->refusal().argument(), HasSubstr("belongs to the other side"));
  DeckList one_design;
  one_design.add(invaders::CardId{}, 70);
  EXPECT_EQ(brings(party.invader, one_design), Code::BAD_DECK);
  EXPECT_THAT(party.invader->refusal().argument(), HasSubstr("the pool only"));
  one_design.add(invaders::CardId{250});
  EXPECT_EQ(brings(party.invader, one_design), Code::BAD_DECK);
  EXPECT_THAT(party.invader->refusal().argument(), HasSubstr("not in the set"));
}

TEST(BuiltDecks, NeedTheTablesConsentAndAreFinalOnceReady) {
  TestLobby lobby;
  const Party standard(lobby, {}, Stage::Gathering);
  EXPECT_EQ(brings(standard.invader, changed_deck(Side::Invader, 3)), Code::STANDARD_DECKS_ONLY);
  const Party built(lobby, built_decks(), Stage::Gathering);
  EXPECT_EQ(brings(built.invader, changed_deck(Side::Invader, 3)), kAccepted);
  EXPECT_EQ(brings(built.invader, changed_deck(Side::Invader, 3)), kAccepted);
  EXPECT_EQ(brings(built.invader, changed_deck(Side::Invader, 4)), Code::DECK_IS_FINAL);
}

TEST(BuiltDecks, ASizeOrHandicapThatTheRulesOrTheSetForbidIsRefused) {
  TestLobby lobby;
  const auto refusal_of = [&](const pb::ClientMessage& request) {
    return lobby.arrive(request).refusal().argument();
  };
  EXPECT_THAT(refusal_of(create_table_with(built_decks(69))), HasSubstr("70 to 120"));
  EXPECT_THAT(refusal_of(create_table_with(built_decks(121))), HasSubstr("70 to 120"));
  EXPECT_THAT(refusal_of(create_table_with({.setup = InvadersCodec::encode(invaders::Setup{
                                                .plot_start = 10, .deck_size = 75})})),
              HasSubstr("I14.4"));
  pb::ClientMessage no_reserve = create_table_with(built_decks(71));
  no_reserve.mutable_create_table()->set_content(
      support::contents_of(support::source_path("tests/fixtures/card-set-format-1.toml")));
  EXPECT_THAT(refusal_of(no_reserve), HasSubstr("at most 70 cards"));
  EXPECT_EQ(lobby.table_count(), 0);
}

TEST(BuiltDecks, I2_3_NobodyElseIsToldAnythingOfAListOrASwap) {
  const auto told_to_others = [](int changed) {
    TestLobby lobby;
    const Party party(lobby, built_decks(), Stage::Gathering);
    const auto play_a_game = [&](int swapped) {
      brings(party.invader, changed_deck(Side::Invader, changed + swapped));
      brings(party.mankind, changed_deck(Side::Mankind, swapped));
    };
    play_a_game(0);
    party.mankind.sends(concede());
    party.mankind.sends(name_swap(3));
    play_a_game(3);
    EXPECT_EQ(party.mankind->joined().match_number(), 1);
    std::vector<std::string> told;
    for (const Person* each : {&party.mankind, &party.spectator}) {
      for (const Message& message : (*each)->inbox) told.push_back(message.SerializeAsString());
    }
    return told;
  };
  EXPECT_EQ(told_to_others(0), told_to_others(20));
}

TEST(BuiltDecks, SpectatorsWhoSeeHandsSeeNoList) {
  TestLobby lobby;
  wire::TableSettings settings = built_decks();
  settings.spectators = wire::Spectators::SeeHands;
  const SeriesParty party(lobby, settings);
  party.opens();
  party.mankind.sends(concede());
  const pb::Update last = party.spectator->update();
  ASSERT_EQ(last.seat_views_size(), 2);
  for (const std::string& bytes : last.seat_views()) {
    const invaders::View view = InvadersCodec::decode_view(bundled_game(), bytes).value().view;
    EXPECT_FALSE(view.hand.empty());
    EXPECT_FALSE(view.own_deck.has_value());
  }
}

TEST(BuiltDecks, ARecordWithAnIllegalDeckFailsItsCheck) {
  TestLobby lobby;
  const SeriesParty party(lobby, built_decks(70, BestOf::One));
  party.mankind.sends(concede());
  ASSERT_EQ(party.invader.verdict(), match::Verdict::Kind::Verified);
  pb::Record record = match::open(party.invader.record()).value().record;
  record.mutable_players(0)->set_deck(InvadersCodec::encode(changed_deck(Side::Invader, 0, 1)));
  EXPECT_EQ(match::verify(match::sign(record, lobby.key()), lobby.games).cause,
            "a player's deck is not legal");
}

TEST(OwnCards, AGuestIsSentTheWholeSetAndTheListSaysThatItIsCustom) {
  TestLobby lobby;
  const Person host(lobby, "Ada",
                    create_table_with_cards("values.africa_power = 4", {.listed = true}));
  EXPECT_TRUE(
      lobby.arrive(browse()).newest(Message::kListing).listing().tables().at(0).custom_content());
  const Person guest(lobby, "Bob", join_table(host->joined().code()));
  EXPECT_THAT(guest->joined().content(), testing::Not(HasSubstr("extends")));
  EXPECT_EQ(guest.rules().cards().values.zone_power[invaders::Zone::Africa], 4);
}

TEST(OwnCards, AServersOwnSetServesEveryTableAndTheyKeepItOnceItIsGone) {
  const auto file = support::source_path("tests/fixtures/card-set-extending-format-1.toml");
  TestLobby lobby({.custom_tables = 0}, match::all_games_with(file).value());
  Party party(lobby, {.listed = true});
  EXPECT_TRUE(
      lobby.arrive(browse()).newest(Message::kListing).listing().tables().at(0).custom_content());
  lobby.games = match::all_games();
  lobby.restart();
  party.comes_back();
  EXPECT_EQ(party.mankind.rules().cards().name, "Box – corrected");
  party.plays_to_the_end();
  EXPECT_EQ(party.mankind.verdict(), match::Verdict::Kind::Verified);
}

TEST(OwnCards, CardsThatLoopVoidTheirOwnMatchAndNoOther) {
  // Each copy brings back the last, and draws it or another.
  std::string toml = "remove = [";
  for (const invaders::Card& card : bundled_game().cards().cards) {
    if (card.deck == invaders::Deck::Invader || card.is_response())
      toml += fmt::format("\"{}\",\n", card.name);
  }
  toml += R"(]
[[card]]
name = "Again"
deck = "invader"
copies = 70
tags = ["Scourge"]
on_play = [{ do = "recycle", amount = 20 }, { do = "draw", amount = 1 }]
[[card]]
name = "Filler"
deck = "mankind"
copies = 10
tags = ["Tech"]
power = 0
)";
  TestLobby lobby;
  Party others(lobby);
  const Person looper(lobby, "Eve", create_table_with_cards(toml, {}, "random"));
  looper.gets_ready();
  // The first option is to play the card, or to confirm that.
  while (looper.is_asked())
    ASSERT_EQ(looper.sends(answer(looper->update().decision().id(), 0)), kAccepted);
  EXPECT_EQ(looper.result(), "nobody: too_many_actions");
  others.plays_to_the_end();
  EXPECT_EQ(others.invader.verdict(), match::Verdict::Kind::Verified);
}

}  // namespace
}  // namespace server
