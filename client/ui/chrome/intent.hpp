#pragma once

// What a screen returns when the player asks for something. Screens do nothing themselves.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <variant>

#include "client/core/games.hpp"
#include "client/core/requests.hpp"
#include "client/core/settings.hpp"

namespace client {
class Replay;
}

namespace ui {

enum class Page : std::uint8_t { Home, Learn, Solo, Find, Host, Join, Watch, History };

// One that a game draws itself, over the page that led to it.
enum class GamePage : std::uint8_t { Rules, Cards, Decks, DeckToBring, Scenarios };

// In the menus.
struct GoTo {
  Page page{};
};
struct OpenGamePage {
  client::GameId game{};
  GamePage page{};
};
// Leaves the table for that form, with this picked in it.
struct SetUpGame {
  Page page{};
  client::GameId game{};
  std::string setup;  // encoded
};
struct Submit {};      // the form on the current page
struct ShowTables {};  // of the server in that form
struct ShowNearbyTables {};
struct PickTable {
  wire::Invite invite;
  bool needs_password = false;
};
struct Continue {
  std::filesystem::path folder;
};
struct Forget {
  std::filesystem::path folder;
};
struct Learn {
  client::GameId game{};
  std::string_view side;  // of a lesson; empty: a first game with a guide
};
struct OpenReplay {
  std::filesystem::path file;
  bool at_analysis = false;
};
struct OpenPuzzles {
  client::GameId game{};
};
// Copies its path, or in a browser downloads it.
struct ShareFile {
  std::filesystem::path file;
};
struct PickContent {};
struct UseContent {
  std::filesystem::path file;  // empty: the bundled set
};
struct OpenSettings {};  // over whatever is shown
struct CloseSettings {};
struct ChangeSettings {
  client::Settings settings;
};

// With a club.
struct TakeSeat {
  wire::TableCode code;
  game::Seat seat{};
  bool is_ready = false;  // with no further click, if there is nothing to choose
};
struct DeclineChallenge {
  wire::TableCode code;
};
struct GoToWaitingGame {};  // the first of the player's that waits for them
// From game to game. With neither: the best that is on.
struct Follow {
  std::string handle;
  std::optional<client::TournamentId> tournament;
};
struct StopFollowing {};
struct OpenPublicReplay {
  std::shared_ptr<const client::Replay> replay;
};
struct PickAnotherServer {};

// At a table.
struct Answer {
  game::OptionIndex option{};
};
struct Skip {};  // the animation, or whatever lies over the screen
struct SeeCards {};
struct ChooseDeck {};
struct NextGame {};  // of a series, by way of any swap
struct AskForHint {};
struct SendCommand {
  client::Command command;
};
struct CopyInvite {
  wire::Role role{};
  bool as_link = true;  // if there is one
};
struct Leave {};     // gives up the seat, unless a match is on
struct StepAway {};  // keeps it

// In a lesson, and in a replay.
struct ReadOn {};
enum class Playback : std::uint8_t { TurnBack, StepBack, RunOrPause, StepOn, TurnOn };
struct Seek {
  std::size_t step = 0;
};
struct TakeVantage {
  game::Viewer vantage;
};

struct ShowAnalysis {};
struct PlayOn {};  // against the computer, from where the replay stands
struct TryBetterMove {
  client::MoveIndex move{};
};
struct GoToPuzzle {
  std::size_t index = 0;
};

struct Quit {};

using Intent =
    std::variant<GoTo, OpenGamePage, SetUpGame, Submit, ShowTables, ShowNearbyTables, PickTable,
                 Continue, Forget, Learn, OpenReplay, ShareFile, ChooseDeck, PickContent,
                 UseContent, OpenSettings, CloseSettings, ChangeSettings, TakeSeat,
                 DeclineChallenge, GoToWaitingGame, Follow, StopFollowing, OpenPublicReplay,
                 PickAnotherServer, Answer, Skip, SeeCards, NextGame, AskForHint, SendCommand,
                 CopyInvite, Leave, StepAway, ReadOn, Playback, Seek, TakeVantage, OpenPuzzles,
                 ShowAnalysis, PlayOn, TryBetterMove, GoToPuzzle, Quit>;

}  // namespace ui
