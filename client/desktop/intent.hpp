#pragma once

// What a screen returns when the player asks for something. Screens do nothing themselves.

#include <cstdint>
#include <filesystem>
#include <variant>

#include "client/core/requests.hpp"
#include "client/core/settings.hpp"
#include "common/invaders/rules/option.hpp"

namespace desktop {

enum class Page : std::uint8_t {
  Home,
  Learn,
  Solo,
  Find,
  Host,
  Join,
  Watch,
  Rules,
  MarsRules,
  AliensRules,
  Cards,
  Decks,
  History,
  Settings
};

enum class Box : std::uint8_t { Invaders, Mars, Aliens };  // which game is on the table

// In the menus.
struct GoTo {
  Page page{};
};
struct Submit {};  // the form on the current page
struct ShowTables {};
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
  invaders::Side side{};
};
struct LearnByPlaying {  // a game with dice, which no script could follow
  Box box{};
};
struct OpenReplay {
  std::filesystem::path file;
};
struct CopyPath {
  std::filesystem::path file;
};
struct ChooseDeck {};  // also in a waiting room
struct PickCardSet {};
struct UseCardSet {
  std::filesystem::path file;  // empty: the bundled set
};
struct ChangeSettings {
  client::Settings settings;
};

// At a table.
struct Choose {
  invaders::Option option;
};
struct Answer {  // the same, by its place among the offers
  game::OptionIndex option{};
};
struct Skip {};  // the animation, or whatever lies over the screen
struct SeeCards {};
struct NextGame {};  // of a series, by way of any swap
struct AskForHint {};
struct Tell {
  client::Command command;
};
struct CopyInvite {
  wire::Role role{};
};
struct Leave {};     // gives up the seat, unless a match is on
struct StepAway {};  // keeps it

// In a lesson, and in a replay.
struct ReadOn {};
enum class Wind : std::uint8_t { TurnBack, StepBack, RunOrPause, StepOn, TurnOn };
struct Seek {
  std::size_t step = 0;
};
struct TakeVantage {
  game::Viewer vantage;
};

struct Quit {};

using Intent =
    std::variant<GoTo, Submit, ShowTables, PickTable, Continue, Forget, Learn, LearnByPlaying,
                 OpenReplay, CopyPath, ChooseDeck, PickCardSet, UseCardSet, ChangeSettings, Choose,
                 Answer, Skip, SeeCards, NextGame, AskForHint, Tell, CopyInvite, Leave, StepAway,
                 ReadOn, Wind, Seek, TakeVantage, Quit>;

}  // namespace desktop
