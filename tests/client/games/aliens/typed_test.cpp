// The text client at a table of Aliens.

#include <sstream>

#include <gmock/gmock.h>

#include "client/core/hint_provider.hpp"
#include "client/games/aliens/cli/card_reference.hpp"
#include "client/games/aliens/cli/map_text.hpp"
#include "client/games/aliens/cli/menu.hpp"
#include "client/games/aliens/cli/player.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "tests/client/table_for_two.hpp"
#include "tests/support/files.hpp"
#include "tests/support/patterns.hpp"

namespace client {
namespace {

using aliens::Do;
using aliens::Offer;
using aliens::square_name;
using support::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// Ada types, and a bot answers for Bob.
class TypedMission : public testing::Test, protected TableForTwo {
 protected:
  const AliensModel& table() { return *ada.table_client().model_as<AliensModel>(); }

  void begin_with(std::uint8_t mission) {
    const aliens::Setup setup{.players = 2, .mission = aliens::MissionId{mission}};
    begin({.game = "aliens", .settings = {.setup = wire::AliensCodec::encode(setup)}});
  }

  // Bots play both seats until Ada has such an offer.
  Offer play_until_offered(const std::function<bool(const Offer&)>& is_wanted) {
    while (!ada.has_outcome()) {
      if (ada.is_asked()) {
        const std::vector<Offer>& offers = table().briefing->offers;
        const auto found = std::ranges::find_if(offers, is_wanted);
        if (found != offers.end()) return *found;
      }
      TableClient& table_client = asked().table_client();
      if (!table_client.is_asking()) break;
      table_client.answer(
          table_client.table()->bots_answer(game::Level::Normal, bot_random, {}).value());
      wait();
    }
    throw std::logic_error("it was never offered");
  }
  Offer play_until_offered(Do kind) {
    return play_until_offered([&](const Offer& offer) { return offer.option.kind() == kind; });
  }

  std::string reply_to(std::string_view line) {
    out.str("");
    if (const auto option = typist.read_answer(table(), line)) ada.table_client().answer(*option);
    wait();
    return out.str();
  }
  std::string prompt() {
    out.str("");
    typist.follow(ada.table_client());
    typist.prompt(ada.table_client());
    return out.str();
  }
  aliens::CharacterId actor() { return table().view.board.flow.activation.value().character; }

  std::ostringstream out;
  cli::AliensPlayer typist{out};
};

TEST_F(TypedMission, TellsTheMissionOnceAndPicksAHeroByName) {
  begin_with(1);
  EXPECT_THAT(prompt(), testing::AllOf(HasSubstr("Find Newt under"), HasSubstr("Hicks: Speed")));
  EXPECT_EQ(prompt(), "");
  EXPECT_EQ(reply_to(" HICKS\r"), "");
  EXPECT_EQ(table().log.back().text, "Ada now plays Hicks.");
  EXPECT_EQ(prompt(), "Player 2 is choosing a hero.\n");
}

TEST_F(TypedMission, ListsKitOnlyOnRequestAndPlacesByNameAndSquare) {
  begin_with(1);
  const aliens::Option place = play_until_offered(Do::Place).option;
  const std::string name = table().content()[place.character()].name;
  EXPECT_THAT(prompt(), testing::AllOf(HasSubstr("1. Ready\n"), Not(HasSubstr("\n2. "))));
  EXPECT_THAT(reply_to("kit " + name), ContainsRegex("[0-9]+\\. Take .* from " + name));
  EXPECT_EQ(reply_to(name + " " + square_name(place.square())), "");
  EXPECT_EQ(table().field()[place.character()].square, place.square());
}

TEST_F(TypedMission, MovesToATypedSquareWithoutListingThem) {
  begin_with(1);
  const aliens::Square square = play_until_offered(Do::Move).option.square();
  const aliens::CharacterId mover = actor();
  EXPECT_THAT(prompt(),
              testing::AllOf(HasSubstr("Endurance: "), HasSubstr("To move, type a square"),
                             HasSubstr(" o "), Not(HasSubstr("Move to"))));
  EXPECT_THAT(reply_to("options"), HasSubstr("Move to " + square_name(square)));
  EXPECT_THAT(reply_to("X1"), HasSubstr("not on offer"));
  EXPECT_EQ(reply_to(square_name(square)), "");
  EXPECT_EQ(table().field()[mover].square, square);
  EXPECT_THAT(prompt(), HasSubstr(" is now at " + square_name(square)));
}

TEST_F(TypedMission, TakesActionsByTheirNames) {
  begin_with(1);
  const aliens::Square square = play_until_offered(Do::Move).option.square();
  const aliens::CharacterId mover = actor();
  const int dial = table().field()[mover].dial;
  EXPECT_EQ(reply_to("Aim"), "");
  EXPECT_EQ(table().field()[mover].dial, dial + 1);
  EXPECT_EQ(reply_to("move " + square_name(square)), "");
  EXPECT_EQ(table().field()[mover].square, square);
}

TEST_F(TypedMission, DrawsNoMapUnaskedOnceItIsTurnedOff) {
  begin_with(1);
  reply_to("map off");
  play_until_offered(Do::Move);
  EXPECT_THAT(prompt(), Not(HasSubstr("+--")));
  EXPECT_THAT(reply_to("map"), HasSubstr("+--"));
}

TEST_F(TypedMission, AsksAgainBeforeAWalkIntoASentryGunsFire) {
  begin_with(7);
  const Offer risky = play_until_offered([](const Offer& it) { return it.sentry_shots > 0; });
  const aliens::Board before = table().view.board;
  EXPECT_THAT(prompt(), HasSubstr("x "));
  EXPECT_THAT(reply_to(square_name(risky.option.square())), HasSubstr("sentry gun"));
  EXPECT_EQ(table().view.board, before);
}

TEST_F(TypedMission, GivesTheOddsOfAShotAndAHintThatCanBeTyped) {
  begin_with(2);
  play_until_offered(Do::Attack);
  EXPECT_THAT(prompt(), ContainsRegex("Attack .* with .* \\([0-9]+% to hit, exhausts [0-9]\\)"));

  const game::OptionIndex hint = HintProvider::usual_bot(table())->finish({}).value();
  const std::string number = std::to_string(std::to_underlying(typist.place_of(table(), hint)) + 1);
  const cli::Menu::Offers meant = cli::Menu(table()).meant_by(number);
  ASSERT_EQ(meant.size(), 1);
  EXPECT_EQ(meant.front()->option, table().option_at(hint));
}

TEST_F(TypedMission, AnswersQuestionsAndRefusesWhatIsNoAnswer) {
  begin_with(1);
  play_until_offered(Do::Move);
  const aliens::Board before = table().view.board;
  EXPECT_THAT(reply_to("squad"), HasSubstr("(Hero of Player 2"));
  EXPECT_THAT(reply_to("enemies"), HasSubstr("Mission blip at "));
  EXPECT_THAT(reply_to("places"), HasSubstr("an exit"));
  EXPECT_THAT(reply_to("goals"), HasSubstr("Goal: Find Newt."));
  EXPECT_THAT(reply_to("card smart"), HasSubstr("Full Auto"));
  EXPECT_THAT(reply_to("rules barricade"), HasSubstr("roll your Tech"));
  EXPECT_THAT(reply_to("square " + square_name(table().field()[actor()].square)),
              HasSubstr("In sight: "));
  EXPECT_THAT(reply_to("square z30"), HasSubstr("Give a square from A1 to "));
  for (const char* line : {"0", "9999", "1x", "1 2", "hicks"}) {
    EXPECT_THAT(reply_to(line), HasSubstr("Type an option's number")) << line;
  }
  EXPECT_EQ(table().view.board, before);
}

TEST_F(TypedMission, ShowsEachPointerOnceAndNoneThatIsOffTheMap) {
  begin_with(1);
  const aliens::Square exit = table().position().mission().exits.front();
  const auto pointing = typist.command(table(), "/point " + square_name(exit));
  send(bob, pointing.value().value());
  EXPECT_THAT(prompt(), HasSubstr("Bob points at a square. " + square_name(exit) + ": an exit."));
  EXPECT_EQ(prompt(), "");
  for (const std::uint32_t place : {31U, 1U << 16U}) {
    send(bob, PointAt{Place{place}});
    EXPECT_EQ(prompt(), "");
  }
  EXPECT_FALSE(typist.command(table(), "/point Z99").value());
  EXPECT_FALSE(typist.command(table(), "/say A1"));
}

TEST_F(TypedMission, TheMapTellsOpenClosedAndBarricadedDoorsApart) {
  begin_with(1);
  aliens::Board board = table().view.board;
  const aliens::Position position(table().content(), board);
  board.field.present = {};
  const auto drawn = [&](char sign) { return std::ranges::count(cli::map_text(position), sign); };
  const auto closed = drawn('=');
  EXPECT_EQ(drawn('/') + drawn('#'), 0);

  aliens::Member& member = board.field.members[aliens::CharacterId{}];
  member = {.status = aliens::Status::OnBoard, .square = position.map()[aliens::DoorId{}].first};
  EXPECT_EQ(drawn('/') + drawn('='), closed);
  EXPECT_GT(drawn('/'), 0);
  board.field.barricaded = position.map().doors();
  EXPECT_EQ(drawn('#'), closed);
}

TEST(AliensCardReference, InTheDocsIsUpToDate) {
  EXPECT_TRUE(support::contents_of(support::source_path("docs/aliens-cards.md")) ==
              cli::card_reference(*aliens::bundled_content()))
      << "run: ./run cli cards list --game aliens --markdown > docs/aliens-cards.md";
}

}  // namespace
}  // namespace client
