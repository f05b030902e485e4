// Chat, and asking for a move back.

#include <gmock/gmock.h>

#include "common/games/invaders/text/take_back_text.hpp"
#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace invaders;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> heard_by(VirtualClient& listener) {
  std::vector<std::string> lines;
  lines.reserve(listener.session().chat().lines().size());
  for (const ChatLine& line : listener.session().chat().lines()) {
    lines.push_back(line.name + ": " + line.text);
  }
  return lines;
}

class Talking : public testing::Test, public TableForTwo {
 protected:
  Talking() { begin(); }
};

TEST_F(Talking, SpectatorsAreNotHeardByPlayersDuringAMatch) {
  VirtualClient cy(server, "Cy");
  cy.start(ada.invite(Role::Spectator));
  wait();
  send(ada, Say{"100%s ##luck"});
  send(cy, Say{"Play the Kraken"});
  EXPECT_THAT(heard_by(bob), ElementsAre("Ada: 100%s ##luck"));
  EXPECT_THAT(heard_by(cy), ElementsAre("Ada: 100%s ##luck", "Cy: Play the Kraken"));
  EXPECT_EQ(cy.session().chat().lines().back().role, Role::Spectator);
}

TEST_F(Talking, ComingBackBringsEachMissedLineOnce) {
  send(ada, Say{"Hello"});
  send(ada, Say{"Hello?"});
  server.cut(*bob.route);
  send(ada, Say{"Hello?"});
  EXPECT_THAT(heard_by(bob), ElementsAre("Ada: Hello", "Ada: Hello?", "Ada: Hello?"));
  bob.restart();
  wait();
  EXPECT_EQ(heard_by(bob), heard_by(ada));
}

TEST_F(Talking, MuteIsPrivateAndOutlastsALine) {
  const wire::PersonId her = ada.session().seating()->person;
  bob.route->on_request = [](pb::ClientMessage& /*message*/) { ADD_FAILURE(); };
  send(bob, Mute{her});
  bob.route->on_request = nullptr;
  ada.restart();
  server.cut(*bob.route);
  wait();
  send(ada, Say{"Hurry up"});
  const Chat& chat = bob.session().chat();
  EXPECT_TRUE(chat.is_muted(chat.lines().at(0).person));
  EXPECT_EQ(chat.heard(), 0);

  send(bob, Mute{her});
  send(ada, Say{"Sorry"});
  EXPECT_EQ(chat.heard(), 1);
}

TEST(Chat, KeepsOnlyTheNewestLines) {
  Chat chat;
  for (std::size_t line = 0; line <= Chat::kMaxLines; ++line) {
    chat.add({.text = std::to_string(line)});
  }
  EXPECT_EQ(chat.lines().size(), Chat::kMaxLines);
  EXPECT_EQ(chat.lines().front().text, "1");
}

class TakingBack : public Talking {};

TEST_F(TakingBack, TheWarningNamesWhatWasSeenAndTheMoveRepeatsItsResult) {
  ASSERT_TRUE(play_until(
      [&] { return ada.is_asked() && ada.table().offer(Option::Kind::EndTurn) != nullptr; }));
  const View before = ada.table().view;
  choose(ada, Option::Kind::EndTurn);
  const View after = bob.table().view;
  const int drawn = after.hand_size[Side::Mankind] - before.hand_size[Side::Mankind];
  ASSERT_GT(drawn, 0);

  send(ada, AskTakeBack{});
  EXPECT_FALSE(ada.table().must_consent());
  bob.restart();
  wait();
  ASSERT_TRUE(bob.table().must_consent());
  const InvadersModel::TakeBack request = *bob.table().take_back;
  EXPECT_THAT(request.warning,
              HasSubstr("You would put back " + base::counted(drawn, "drawn card")));

  send(bob, ReplyTakeBack{.id = request.id, .allow = true});
  EXPECT_TRUE(ada.table().view == before);
  EXPECT_EQ(bob.table().log.back().text, take_back_line(Side::Invader).text);
  choose(ada, Option::Kind::EndTurn);
  EXPECT_TRUE(bob.table().view == after);
  play_out();
  EXPECT_EQ(verdict_of(ada), "verified");
  EXPECT_EQ(verdict_of(bob), "verified");
}

TEST_F(TakingBack, ARefusalChangesNothing) {
  choose(bob, Option::pick(Zone::Africa));
  const View before = bob.table().view;
  send(bob, AskTakeBack{});
  send(ada, ReplyTakeBack{.id = ada.table().take_back.value().id, .allow = false});
  EXPECT_FALSE(ada.table().take_back || bob.table().take_back);
  EXPECT_TRUE(bob.table().view == before);
}

}  // namespace
}  // namespace client
