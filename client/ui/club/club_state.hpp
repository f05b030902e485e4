#pragma once

#include <list>
#include <variant>

#include "client/club/club_link.hpp"
#include "client/club/requests.hpp"
#include "client/ui/chrome/intent.hpp"
#include "client/ui/chrome/table_draft.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {

namespace club = client::club;
namespace club_request = client::club_request;

// Where the player is in the club, with what has been typed and scrolled there.

struct FrontPage {
  enum class Tab : std::uint8_t { People, Ladder, Replays };

  std::size_t part = 0;  // that a compact stage shows
  Tab tab = Tab::People;
  std::string searched;
  std::string typed_chat;
  bool keeps_chat_focus = false;
  std::size_t games_scrolled = 0;
  std::size_t tables_scrolled = 0;
  std::size_t tournaments_scrolled = 0;
  std::size_t tab_scrolled = 0;
  std::size_t chat_scrolled = 0;  // back from the newest
};

struct ProfilePage {
  std::string handle;
  std::size_t part = 0;
  std::size_t scrolled = 0;
};

struct TournamentPage {
  client::TournamentId id{};
  std::optional<int> round;  // from 1; none: the newest
  std::size_t part = 0;
  std::size_t standings_scrolled = 0;
  std::size_t boards_scrolled = 0;
};

struct AccountPage {
  std::size_t part = 0;
  std::size_t devices_scrolled = 0;
  std::size_t blocked_scrolled = 0;
};

using ClubPage = std::variant<ProfilePage, TournamentPage, AccountPage>;

struct SignInDialog {
  enum class Way : std::uint8_t { Handle, LinkCode, Phrase };

  Way way = Way::Handle;
  std::string handle;
  std::string invite;
  std::string code;
  std::string phrase;
  bool wants_focus = true;
};

struct SecretDialog {
  std::string title;
  std::string secret;
  std::string advice;
  std::optional<std::string> link;  // for a QR code
};

struct ChallengeDialog {
  std::string handle;
  ClockChoice clock{wire::ClockRule::timed(std::chrono::minutes(20), std::chrono::seconds(5))};
  bool is_rated = true;
  bool is_public = true;
};

struct TournamentDialog {
  std::string name;
  club::TournamentPlan::System system = club::TournamentPlan::SWISS;
  ClockChoice clock{wire::ClockRule::timed(std::chrono::minutes(20), std::chrono::seconds(5))};
  std::string rounds;
  std::string starts;
  wire::TableSettings tables{.rated = true};
  bool has_registered_decks = false;
  bool wants_focus = true;
};

struct DecksDialog {
  struct Deck {
    std::string name;
    std::string encoded;
  };
  struct Side {
    std::string code;
    std::vector<Deck> legal;
    std::size_t picked = 0;
  };

  client::TournamentId tournament{};
  std::vector<Side> sides;
};

struct CorrectionDialog {
  client::TournamentId tournament{};
  int round = 0;
  int board = 0;
  std::string first;
  std::string second;
};

struct ConfirmDialog {
  Question question;
  club::Request request;
};

using ClubDialog = std::variant<SignInDialog, SecretDialog, ChallengeDialog, TournamentDialog,
                                DecksDialog, CorrectionDialog, ConfirmDialog>;

struct ClubState {
  FrontPage front;
  std::list<ClubPage>
      pages;  // opened from it, the last on top; one may open another as it is drawn
  std::optional<ClubDialog> dialog;
  std::string error;
  std::string notice;
  bool is_asking = false;
  std::optional<Intent> outcome;  // of a request, for the next frame to return
};

}  // namespace ui
