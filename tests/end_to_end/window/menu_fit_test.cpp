// Every menu, in a full window and as a phone has it: no word is cut short, and a finger has room.

#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/end_to_end/club/club_member.hpp"
#include "tests/end_to_end/hosted_server.hpp"
#include "tests/end_to_end/window/studio.hpp"
#include "tests/end_to_end/window/window_support.hpp"

namespace end_to_end {
namespace {

struct Layout {
  std::string language;
  bool is_compact = false;

  std::string name() const { return language + (is_compact ? "_compact" : "_full"); }
};

class MenuFitting : public testing::TestWithParam<Layout> {
 protected:
  MenuFitting() {
    if (GetParam().is_compact) screen.resize(kPhoneLikeWidth, kPhoneLikeHeight);
  }
  void TearDown() override { EXPECT_THAT(faults, testing::IsEmpty()); }

  void note_faults(const std::string& place) {
    for (const char* kind : {"clipped", "cramped"}) {
      for (const std::string& text : screen.texts_of(kind))
        faults.insert(fmt::format("{}: {} {}", place, kind, text));
    }
  }

  // From its top to its end.
  void look_at(const std::string& place) {
    int pages = 0;
    do {
      screen.photograph(fmt::format("{}_{}_{}", GetParam().name(), place, pages));
      note_faults(place);
      ASSERT_LT(++pages, 12) << place;
    } while (screen.scroll_down());
  }

  void click(std::initializer_list<const char*> names) {
    for (const char* name : names) {
      const auto comes_into_view = [&] {
        return screen.shows(name) || (screen.scroll_down() && screen.shows(name));
      };
      support::eventually(comes_into_view);
      screen.click(name);
    }
  }

  void visit(const char* control, const std::string& place, const char* way_back = nullptr) {
    click({control});
    look_at(place);
    if (way_back != nullptr) click({way_back});
  }

  // A compact stage has a button for each of the panels that a full one shows together.
  void open_panel(const char* control) {
    if (GetParam().is_compact) click({control});
  }
  void visit_panel(const char* control, const std::string& place) {
    if (GetParam().is_compact) visit(control, place);
  }

  void read_card(const char* card, const std::string& place) {
    if (GetParam().is_compact) {
      visit(card, place, "close");
    } else {
      screen.point_at(card);
      look_at(place);
    }
  }

  HostedServer server{"club.name = 'Thursday Gamers'"};
  Screen screen{fmt::format("text_size = '{}'\nlanguage = '{}'\nserver = '{}'\n",
                            GetParam().is_compact ? "largest" : "normal", GetParam().language,
                            server.address())};
  std::set<std::string> faults;
};

TEST_P(MenuFitting, Pages) {
  screen.text_of("solo");
  look_at("home");
  visit("settings", "settings", "back");
  visit("rules", "rules");
  visit("library:cards", "cards");
  read_card("gallery_card", "card");
  visit("library:controls", "controls", "close");
  visit("learn", "learn");
  visit("mars_rules", "mars_rules", "close");
  click({"back", "decks"});
  look_at("decks");
  visit("import", "import", "close");
  visit("new:mankind", "builder");
  read_card("pool_card", "builder_card");
  click({"back", "close"});
  visit("join", "join");
  visit("submit", "join_error", "back");
  for (const std::string game : {"aliens", "mars", "invaders"}) {
    click({"solo", ("game:" + game).c_str()});
    look_at("solo_" + game);
    if (game != "invaders") {
      click({"back", "solo"});
      visit("scenarios", "scenarios_" + game, "close");
    }
    click({"back", "host"});
    look_at("host_" + game);
    click({"back"});
  }
  click({"solo"});
  visit("card_set", "card_set", "close");
}

TEST_P(MenuFitting, ATableFromItsWaitingRoomToItsAnalysis) {
  click({"host", "venue:server", "clock:20+5", "submit"});
  screen.text_of("terms");
  visit("change_table", "change_table", "close");
  visit("seat_bot", "seat_bot", "level:easy");
  look_at("waiting_room");
  click({"ready"});
  play_until(screen, [&] { return screen.shows("option:end_turn"); });
  look_at("table");
  visit("pile:invader", "pile", "close");
  visit_panel("sidebar", "sidebar");
  visit("tab:chat", "chat");
  visit("menu", "menu");
  visit("concede", "concede", "accept");
  screen.text_of("replay");
  look_at("result");
  visit("replay", "replay");
  visit_panel("sidebar", "replay_sidebar");
  click({"analyse"});
  screen.text_of("chances");
  look_at("analysis");
  click({"close", "leave", "accept"});
  visit("history", "history", "close");
  click({"learn"});
  visit("puzzles", "puzzle");
}

TEST_P(MenuFitting, TheClub) {
  const ClubMember bob("Bob", server.address());
  bob.gets("tournament create", {"Cup"});
  bob.gets("tournament join", {"1"});
  visit("find", "club");
  visit_panel("part:new_game", "club_new_game");
  click({"sign_in"});
  screen.type("handle", "Ada");
  look_at("sign_in");
  click({"apply"});
  screen.text_of("secret");
  look_at("phrase");
  click({"close"});
  visit_panel("part:tables", "club_tables");
  open_panel("part:chat");
  screen.type("club_chat", "Hello");
  screen.press("Return");
  screen.text_of("club_line");
  look_at("club_chat");
  visit_panel("part:people", "club_people");
  screen.type("search", "Bob");
  screen.press("Return");
  screen.text_of("profile");
  look_at("profile");
  visit("challenge", "challenge", "close");
  visit_panel("part:record", "record");
  click({"back"});
  visit_panel("part:tournaments", "club_tournaments");
  visit("new_tournament", "new_tournament", "close");
  click({"tournament:open", "enter"});
  screen.text_of("withdraw");
  look_at("tournament");
  bob.gets("tournament start", {"1"});
  screen.text_of("tournament:play");
  look_at("tournament_begun");
  visit_panel("part:standings", "standings");
  visit_panel("part:rounds", "rounds");
  click({"back"});
  visit_panel("part:games", "club_games");
  visit("account", "account");
  visit("add_device", "add_device", "close");
  for (const std::string part : {"notifications", "data", "blocked", "invite"})
    visit_panel(("part:" + part).c_str(), "account_" + part);
}

INSTANTIATE_TEST_SUITE_P(Window, MenuFitting,
                         testing::Values(Layout{"en", true}, Layout{"de", true}, Layout{"en"},
                                         Layout{"de"}),
                         [](const auto& each) { return each.param.name(); });

}  // namespace
}  // namespace end_to_end
