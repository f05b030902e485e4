// A client that asks to be sent less can make of it exactly what any other is sent.

#include <gmock/gmock.h>

#include "common/games/all_games.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "common/wire/patch.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

std::string_view bundled() { return match::all_games().front()->content(); }

Guest& arrive_thriftily(TestLobby& lobby, const std::string& name,
                        const pb::ClientMessage& request) {
  pb::ClientMessage greeting = hello(name);
  greeting.mutable_hello()->set_takes_patches(true);
  greeting.mutable_hello()->set_takes_briefing_patches(true);
  greeting.mutable_hello()->add_known_contents("not a digest");
  greeting.mutable_hello()->add_known_contents(base::string_of(match::content_digest(bundled())));
  Guest& guest = lobby.connect();
  lobby.send(guest, greeting);
  lobby.send(guest, identify(key_of(name), guest.inbox.at(0).welcome(), lobby.key().fingerprint()));
  lobby.send(guest, request);
  return guest;
}

std::string last_view_of(const Guest& guest) {
  std::string view;
  for (const pb::Update& each : guest.updates()) {
    view = each.has_view_patch() ? wire::patched(view, each.view_patch()).value() : each.view();
  }
  return view;
}

TEST(SendingLess, SpectatorsWhoCameAtAnyTimeShareEachPatch) {
  TestLobby lobby;
  Party party(lobby);
  std::vector<const Guest*> watchers;
  while (!party.is_over() && watchers.size() < 8) {
    watchers.push_back(&arrive_thriftily(lobby, "Sue", watch_table(party.code())));
    party.plays(7);
    for (const Guest* each : watchers) {
      ASSERT_EQ(last_view_of(*each), party.spectator->update().view());
    }
  }
  EXPECT_TRUE(watchers.front()->update().has_view_patch());
  EXPECT_FALSE(party.spectator->update().has_view_patch());
}

// By the rule in the manual.
std::string last_briefing_of(const Guest& guest) {
  std::string last;
  std::string last_long;
  for (const pb::Update& each : guest.updates()) {
    const pb::Decision& decision = each.decision();
    last = decision.has_briefing_patch()
               ? wire::patched(last_long, decision.briefing_patch()).value()
               : decision.briefing();
    if (last.size() >= 64) last_long = last;
  }
  return last;
}

TEST(SendingLess, ALongBriefingIsPatchedButNeverAgainstAnEarlierConnections) {
  using Codec = wire::InvadersCodec;
  TestLobby lobby;
  const Person host(lobby, "Ada", create_table("invader", "random"));
  host.gets_ready();
  host.sends(set_order(pb::ALWAYS_ASK));
  const invaders::Invaders& game = bundled_game();
  game::FastRandom whim(1);
  int patches = 0;
  for (int connection = 0; connection < 3; ++connection) {
    Guest& ada = arrive_thriftily(lobby, "Ada", come_back(host->joined()));
    for (int step = 0; step < 12; ++step) {
      const invaders::View view = Codec::decode_view(game, last_view_of(ada)).value().view;
      ASSERT_EQ(last_briefing_of(ada), Codec::encode_briefing(game, view));
      patches += ada.update().decision().has_briefing_patch() ? 1 : 0;
      const std::size_t option = whim.below(brief(game.cards(), view).offers.size());
      lobby.send(ada, answer(ada.update().decision().id(), static_cast<std::uint32_t>(option)));
    }
  }
  EXPECT_GT(patches, 3);
}

TEST(SendingLess, AKnownCardSetIsLeftOutOfTheTableAndTheRecord) {
  TestLobby lobby;
  const Party party(lobby, {}, wire::Stage::Over);
  const std::string name = "Ada";
  const pb::ClientMessage request = come_back(party.invader->joined());
  const Guest& ada = arrive_thriftily(lobby, name, request);
  EXPECT_EQ(ada.joined().content(), "");
  pb::SignedRecord record = ada.newest(pb::ServerMessage::kRecordLessContent).record_less_content();
  match::put_back(bundled(), record);
  EXPECT_EQ(match::to_file(record), match::to_file(party.mankind.record()));
}

TEST(SendingLess, AnyOtherCardSetIsSentWhole) {
  TestLobby lobby;
  pb::ClientMessage request = create_table();
  request.mutable_create_table()->set_content(std::string(bundled()) + "\n# changed\n");
  EXPECT_THAT(arrive_thriftily(lobby, "Ada", request).joined().content(),
              testing::EndsWith("changed\n"));
}

}  // namespace
}  // namespace server
