// What the desktop client does that needs no window.

#include <gmock/gmock.h>

#include "client/assets/assets.hpp"
#include "client/games/invaders/table/card_face.hpp"
#include "client/ui/screens/connect_plan.hpp"
#include "client/ui/screens/form.hpp"
#include "client/ui/sound/music.hpp"
#include "common/games/invaders/cards/load.hpp"

namespace ui {
namespace {

using testing::HasSubstr;

class Forms : public testing::Test {
 protected:
  base::Result<ConnectPlan> submit(Page page) const {
    return plan_from(form, page, {}, own_address);
  }

  const std::string own_address = "own.example";
  Form form{{}, own_address};
};

TEST_F(Forms, PlayingTheComputerIsMarkedByTheLoopbackAddress) {
  const ConnectPlan plan = submit(Page::Solo).value();
  EXPECT_EQ(plan.listen, (wire::Address{"127.0.0.1", wire::kAnyPort}));
  EXPECT_EQ(std::get<client::HostRequest>(plan.request).opponent, game::Level::Normal);
}

TEST_F(Forms, TheComputersLevelIsKept) {
  form.level = game::Level::Hard;
  const ConnectPlan plan = submit(Page::Solo).value();
  EXPECT_EQ(std::get<client::HostRequest>(plan.request).opponent, game::Level::Hard);
  EXPECT_EQ(Form(plan.settings, own_address).level, game::Level::Hard);
}

TEST_F(Forms, ALocalHostListensEverywhereAndHandsOutItsOwnAddress) {
  form.port = " 7900 ";
  const ConnectPlan plan = submit(Page::Host).value();
  EXPECT_EQ(plan.address_to_open(), (wire::Address{"::", wire::Port{7900}}));
  EXPECT_EQ(plan.server, (wire::Address{own_address, wire::Port{7900}}));
}

TEST_F(Forms, AHostThatGivesItsLoopbackAddressIsKeptOffTheNetwork) {
  form.port = "7900";
  for (const char* address : {"127.0.0.1", "localhost"}) {
    form.address = address;
    EXPECT_EQ(submit(Page::Host)->address_to_open(),
              (wire::Address{"127.0.0.1", wire::Port{7900}}));
  }
  form.is_discoverable = true;
  EXPECT_EQ(submit(Page::Host).error(),
            "nobody on your network can reach localhost; give another address");
  EXPECT_EQ(submit(Page::Solo)->address_to_open(), std::nullopt);
}

TEST(SavedTable, OpensOnLoopbackAgainUnlessTheRouterIsAsked) {
  const wire::Port port{7900};
  client::Bookmark bookmark{
      .invite = wire::parse_invite("[::1]:7900/01abcdefghjkmnpq/" + std::string(32, 'a')).value(),
      .listen = wire::Address{"::", port}};
  EXPECT_EQ(plan_from(bookmark, {}).address_to_open(), (wire::Address{"::1", port}));
  bookmark.home.forwarding = wire::Forwarding::Automatic;
  EXPECT_EQ(plan_from(bookmark, {}).address_to_open(), bookmark.listen);
}

TEST_F(Forms, ThePortIsKeptAndSoIsAnAddressThatWasTyped) {
  form.port = "7900";
  const Form next_time = Form(submit(Page::Host)->settings, "moved.example");
  EXPECT_EQ(next_time.port, "7900");
  EXPECT_EQ(next_time.address, "moved.example");

  form.address = "den.local";
  EXPECT_EQ(Form(submit(Page::Host)->settings, own_address).address, "den.local");
}

TEST_F(Forms, TheRouterIsAskedOnlyByAChoiceThatIsMadeEachTime) {
  EXPECT_EQ(submit(Page::Host)->home, wire::HomeOptions{});
  form.guests = Guests::OnTheInternet;
  const ConnectPlan plan = submit(Page::Host).value();
  EXPECT_EQ(plan.home.forwarding, wire::Forwarding::Automatic);
  EXPECT_EQ(submit(Page::Solo)->home, wire::HomeOptions{});
  EXPECT_EQ(Form(plan.settings, own_address).guests, Guests::OnThisNetwork);
}

TEST_F(Forms, APublicAddressThatWasSavedIsStillForwardedByHand) {
  form = Form({.host_address = "club.example"}, own_address);
  const ConnectPlan plan = submit(Page::Host).value();
  EXPECT_EQ(plan.server.host, "club.example");
  EXPECT_EQ(plan.home.forwarding, wire::Forwarding::ByHand);
  EXPECT_EQ(plan.settings.host_address, "club.example");

  form.public_address = "192.168.1.20";
  EXPECT_THAT(submit(Page::Host).error(), HasSubstr("not a public address"));
}

TEST_F(Forms, ListingATableOnAServerDoesNotListOneAtHome) {
  const auto is_listed = [&] {
    return std::get<client::HostRequest>(submit(Page::Host)->request).settings.listed;
  };
  form.table.listed = true;
  EXPECT_FALSE(is_listed() || submit(Page::Host)->home.is_discoverable);
  form.is_discoverable = true;
  EXPECT_TRUE(is_listed() && submit(Page::Host)->home.is_discoverable);
}

TEST_F(Forms, HostingOnAServerListensNowhere) {
  form.venue = Venue::Server;
  form.server = "club.example";
  EXPECT_EQ(submit(Page::Host)->listen, std::nullopt);
  EXPECT_EQ(submit(Page::Host)->server, (wire::Address{"club.example", wire::kDefaultPort}));
}

TEST_F(Forms, OneInviteJoinsOrWatches) {
  form.invite = "invaders://club.example/0123456789abcdef/0123456789abcdef0123456789abcdef";
  EXPECT_EQ(submit(Page::Join)->fingerprint->text(), "0123456789abcdef0123456789abcdef");
  EXPECT_EQ(std::get<client::JoinRequest>(submit(Page::Join)->request).role, client::Role::Player);
  EXPECT_EQ(std::get<client::JoinRequest>(submit(Page::Watch)->request).role,
            client::Role::Spectator);
}

TEST_F(Forms, AnInviteToWatchWatchesFromEitherPage) {
  form.invite = "invaders://club.example/watch/0123456789abcdef/0123456789abcdef0123456789abcdef";
  EXPECT_EQ(std::get<client::JoinRequest>(submit(Page::Join)->request).role,
            client::Role::Spectator);
}

TEST_F(Forms, ATablesSettingsApplyOnlyWhereTheyAreShown) {
  form.table = {.listed = true, .clock = wire::ClockRule::per_move(std::chrono::days(3))};
  form.clock = {form.table.clock};
  form.password = "sesame";
  form.server = "club.example";
  const auto request = [&](Page page) {
    return std::get<client::HostRequest>(submit(page)->request);
  };
  EXPECT_EQ(request(Page::Solo).settings, wire::TableSettings{});
  EXPECT_EQ(request(Page::Solo).password, "");
  EXPECT_EQ(request(Page::Host).settings.clock, form.table.clock);
  EXPECT_FALSE(request(Page::Host).settings.listed);
  form.venue = Venue::Server;
  EXPECT_EQ(request(Page::Host).settings, form.table);
}

TEST_F(Forms, AnyClockCanBeTyped) {
  form.clock.typed = " 3 + 2";
  EXPECT_EQ(std::get<client::HostRequest>(submit(Page::Host)->request).settings.clock,
            wire::ClockRule::timed(std::chrono::minutes(3), std::chrono::seconds(2)));
  form.clock.typed = "20d";
  EXPECT_THAT(submit(Page::Host).error(), HasSubstr("1 to 14 days"));
  EXPECT_TRUE(submit(Page::Solo));
}

TEST_F(Forms, MistakesAreNamed) {
  EXPECT_THAT(submit(Page::Join).error(), HasSubstr("the invite is empty"));
  form.address = "0.0.0.0";
  EXPECT_THAT(submit(Page::Host).error(), HasSubstr("nobody can connect to 0.0.0.0"));
  form.address = "club.example:9000";
  EXPECT_THAT(submit(Page::Host).error(), HasSubstr("another port"));
  form.port = "http";
  EXPECT_THAT(submit(Page::Host).error(), HasSubstr("not a port"));
  form.name = " ";
  EXPECT_THAT(submit(Page::Solo).error(), HasSubstr("your name"));
}

TEST_F(Forms, TheLastFewServersAreKeptNewestFirst) {
  client::Settings settings;
  for (const char* server : {"a", "b", "c", "d", "e", "f", "g", "c"}) {
    form.server = server;
    settings = plan_from(form, Page::Find, settings, own_address)->settings;
  }
  EXPECT_THAT(settings.recent_servers,
              testing::ElementsAre("c:7845", "g:7845", "f:7845", "e:7845", "d:7845", "b:7845"));
}

TEST(Sounds, EachIsShortAndAudibleAndNeitherClipsNorClicks) {
  for (std::size_t index = 0; index < kSoundCount; ++index) {
    const std::vector<std::int16_t> samples = samples_of(static_cast<Sound>(index));
    const auto [low, high] = std::ranges::minmax(samples);
    EXPECT_LT(samples.size(), 2 * kSampleRate) << index;
    EXPECT_THAT(std::max(-low, +high), testing::AllOf(testing::Gt(2000), testing::Lt(INT16_MAX)))
        << index;
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 50) << index;
  }
}

TEST(Music, IsQuietAndNeverSilentAndHasNoClickWhereItLoops) {
  std::vector<std::int16_t> samples = music_samples();
  samples.push_back(samples.front());
  int steepest = 0;
  for (std::size_t index = 1; index < samples.size(); ++index)
    steepest = std::max(steepest, std::abs(samples[index] - samples[index - 1]));
  EXPECT_LT(steepest, 500);
  for (std::size_t second = 0; second < samples.size() / kSampleRate; ++second) {
    EXPECT_THAT(std::ranges::max(std::span(samples).subspan(second * kSampleRate, kSampleRate)),
                testing::AllOf(testing::Gt(500), testing::Lt(INT16_MAX / 8)));
  }
}

TEST(Art, EveryStrategyHasItsOwnPicture) {
  for (const invaders::Side side : invaders::kSides) {
    for (const invaders::Strategy strategy : strategies_of(side)) {
      EXPECT_EQ(
          std::ranges::count(assets::pictures(), picture_name(strategy), &base::EmbeddedFile::name),
          1);
    }
  }
}

TEST(Art, EveryBundledCardHasItsOwnPicture) {
  const invaders::SharedCardSet set = invaders::bundled_card_set();
  for (const invaders::Card& card : set->cards) {
    EXPECT_EQ(std::ranges::count(assets::pictures(), picture_name(card), &base::EmbeddedFile::name),
              1)
        << card.name;
  }
}

}  // namespace
}  // namespace ui
