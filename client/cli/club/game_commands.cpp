#include "client/cli/club/game_commands.hpp"

#include <fmt/ranges.h>

#include "client/cli/play.hpp"
#include "client/club/follower.hpp"
#include "client/core/bookmark.hpp"
#include "common/base/names.hpp"
#include "common/platform/notifications.hpp"

namespace cli {
namespace {

using client::OwnGame;

constexpr auto kStageWords =
    base::enum_names<wire::Stage>("gathering", "playing", "over", "interval");

std::vector<std::string> names_of_others(const OwnGame& game) {
  std::vector<std::string> names;
  for (const client::Roster::Seat& other : game.other_seats()) names.push_back(other.name);
  return names;
}

Json json_of(const client::ClubClient& client, const OwnGame& game) {
  const bool is_in_a_tournament = game.reservation && game.reservation->tournament;
  return {{"invite", client.invite_to(game).text()},
          {"game", game.game},
          {"your_turn", game.is_your_turn},
          {"deadline_ms",
           game.deadline ? Json(base::to_ms(*game.deadline - base::Clock::now())) : Json()},
          {"stage", kStageWords[game.roster.stage]},
          {"side", game.roster.at(game.seat).side},
          {"others", names_of_others(game)},
          {"rated", game.settings.rated},
          {"challenged", game.is_challenged},
          {"tournament", is_in_a_tournament ? Json(*game.reservation->tournament) : Json()},
          {"winner", game.outcome ? or_null(game.outcome->winner) : Json()}};
}

std::string text_of(const client::ClubClient& client, const OwnGame& game) {
  return fmt::format("{} · {}\n  {}{}\n  {}", game.headline(), game.state_text(base::Clock::now()),
                     game.reservation ? client::reservation_text(*game.reservation) + " · " : "",
                     client::terms_text(game.game, game.settings), client.invite_to(game).text());
}

base::Result<OwnGame> challenge_with(ConsoleClub& visit, const std::string& handle) {
  if (const CommandResult member = visit.require_member(); !member)
    return std::unexpected(member.error());
  std::vector<OwnGame> found = visit.client().games();
  std::erase_if(found, [&](const OwnGame& game) {
    const auto is_them = [&](const client::Roster::Seat& seat) {
      return base::look_of(seat.name) == base::look_of(handle);
    };
    return !game.is_an_open_challenge() ||
           (handle.empty() ? !game.is_challenged
                           : std::ranges::none_of(game.roster.seats, is_them));
  });
  if (found.size() == 1) return found.front();
  if (found.empty()) return base::failure("there is no such challenge; `games` lists yours");
  return base::failure("there are {} challenges; give the other member's handle", found.size());
}

}  // namespace

CommandResult take_seat(ConsoleClub& visit, const OwnGame& game, const SeatFlags& seat) {
  const wire::Invite invite = visit.client().invite_to(game);
  return go_to_table({.server = invite.addresses(),
                      .bookmark = client::bookmark_folder_for(seat.profile, game.code)},
                     invite.fingerprint, client::JoinRequest{.code = game.code, .seat = game.seat},
                     seat);
}

CommandResult list_games(ConsoleClub& visit) {
  if (CommandResult member = visit.require_member(); !member) return member;
  Json games = Json::array();
  for (const OwnGame& game : visit.client().games()) {
    games.push_back(json_of(visit.client(), game));
    if (!visit.is_json()) say("{}", text_of(visit.client(), game));
  }
  visit.print(
      {{"games", games}},
      tr("Games that wait for you: {} of {}",
         std::ranges::count_if(visit.client().games(), &OwnGame::is_your_turn), games.size()));
  return {};
}

CommandResult await_alerts(ConsoleClub& visit) {
  if (CommandResult listed = list_games(visit); !listed) return listed;
  return visit.wait_until([&] {
    visit.print_any_announcement();
    for (const auto& [title, game] : visit.client().take_alerts()) {
      visit.print({{"alert", title}, {"table", json_of(visit.client(), game)}},
                  tr("{}: {}", title, text_of(visit.client(), game)));
      if (Console::has_a_reader()) platform::show_notification(title, game.headline());
    }
    return false;
  });
}

CommandResult play_next(ConsoleClub& visit) {
  if (CommandResult member = visit.require_member(); !member) return member;
  for (const OwnGame& game : visit.client().games()) {
    if (game.is_your_turn && !game.is_challenged) return take_seat(visit, game, visit.seat());
  }
  return std::unexpected(std::ranges::any_of(visit.client().games(), &OwnGame::is_challenged)
                             ? tr("Only a challenge waits for you. `accept` takes it up.")
                             : tr("No game waits for you."));
}

CommandResult challenge(ConsoleClub& visit, const std::string& handle, const HostFlags& table,
                        Afterwards afterwards) {
  if (CommandResult member = visit.require_member(); !member) return member;
  const base::Result<client::HostRequest> request = table_asked_for(table, visit.seat());
  if (!request) return std::unexpected(request.error());
  const auto answer = visit.ask(club_request::challenge(handle, *request));
  if (!answer) return std::unexpected(answer.error());
  const std::optional<OwnGame> game = OwnGame::from(answer->table(), base::Clock::now());
  if (!game) return std::unexpected(tr("The server named a table that cannot exist."));
  visit.print(json_of(visit.client(), *game), tr("You have challenged {}.", game->others()));
  return afterwards == Afterwards::SitDown ? take_seat(visit, *game, visit.seat())
                                           : CommandResult();
}

CommandResult accept_challenge(ConsoleClub& visit, const std::string& handle) {
  const base::Result<OwnGame> game = challenge_with(visit, handle);
  return game ? take_seat(visit, *game, visit.seat()) : std::unexpected(game.error());
}

CommandResult decline_challenge(ConsoleClub& visit, const std::string& handle) {
  const base::Result<OwnGame> game = challenge_with(visit, handle);
  if (!game) return std::unexpected(game.error());
  const std::string whom = fmt::format("{}", fmt::join(names_of_others(*game), ", "));
  return visit.order(club_request::decline(game->code), {{"declined", whom}},
                     tr("The table has been closed."));
}

CommandResult follow(ConsoleClub& visit, const club::FindGame& whom) {
  SeatFlags seat = visit.seat();
  seat.goes_on_to_another = true;
  club::Request subject = club_request::overview(whom.game());
  if (whom.has_handle()) subject = club_request::profile(whom.handle());
  if (whom.has_tournament())
    subject = club_request::tournament(client::TournamentId{whom.tournament()});

  client::Follower follower(visit.client(), whom);
  for (bool has_said_so = false;;) {
    const auto known = visit.ask(subject);
    if (!known && visit.client().is_online()) return std::unexpected(known.error());
    if (known && known->tournament().stage() >= club::Tournament::FINISHED) return {};
    std::optional<wire::Invite> invite;
    const auto is_found = [&] {
      return (invite = follower.search(base::Clock::now())).has_value();
    };
    if (CommandResult waited =
            visit.wait_until(is_found, base::Clock::now() + client::Follower::kBetweenSearches);
        !waited)
      return waited;
    if (!invite && !std::exchange(has_said_so, true))
      say_as(seat.format, "notice", tr("Waiting for the next game…"));
    if (!invite) continue;
    has_said_so = false;
    const CommandResult watched =
        go_to_table({.server = invite->addresses()}, invite->fingerprint,
                    client::JoinRequest{.code = invite->code, .role = invite->role}, seat);
    if (!watched) std::cerr << watched.error() << '\n';
  }
}

}  // namespace cli
