#include "client/cli/club/page_commands.hpp"

#include <ranges>

#include "client/cli/club/tournament_commands.hpp"
#include "client/cli/replay.hpp"
#include "client/club/club_pages.hpp"
#include "client/club/public_replay.hpp"

namespace cli {
namespace {

constexpr int kLinesOfAList = 10;

Json json_of(const club::Player& player) {
  Json ratings = Json::object();
  for (const club::Rating& each : player.ratings()) {
    ratings[each.game()] = {{"rating", each.rating()},
                            {"deviation", each.deviation()},
                            {"games", each.games()},
                            {"provisional", each.provisional()}};
  }
  return {{"handle", player.handle()},
          {"online", player.online()},
          {"playing", player.playing()},
          {"moderator", player.moderator()},
          {"ratings", ratings}};
}

Json json_of(const club::Profile::Tally& tally) {
  return {{"wins", tally.wins()}, {"draws", tally.draws()}, {"losses", tally.losses()}};
}

Json json_of(const club::ChatLine& line) {
  return {{"from", line.handle()}, {"chat", line.text()}};
}

Json json_of(const club::FinishedGame& game) {
  Json seats = Json::array();
  for (const pb::Roster::Seat& each : game.seats())
    seats.push_back({{"side", each.side()}, {"name", each.name()}});
  return {{"ended", game.ended()}, {"seats", seats}, {"replays", game.replays()}};
}

Json json_of(const club::Profile::SideRecord& record) {
  Json object{{"game", record.game()}, {"side", record.side()}};
  object.update(json_of(record.tally()));
  return object;
}

Json json_of(const club::Profile::Game& game) {
  return {{"ended", game.ended()},
          {"game", game.game()},
          {"side", game.side()},
          {"opponent", game.opponent()},
          {"winner", game.outcome().has_winner() ? Json(game.outcome().winner()) : Json()},
          {"rating", game.has_rating() ? Json(game.rating()) : Json()},
          {"replays", game.replays()}};
}

Json json_list(const auto& items) {
  Json list = Json::array();
  for (const auto& each : items) list.push_back(json_of(each));
  return list;
}

std::string line_of(const club::Player& player) {
  std::string text = fmt::format("{:<20}  {:<12}", player.handle(), client::presence_text(player));
  for (const club::Rating& each : player.ratings())
    text += fmt::format("  {} {}", client::game_title(each.game()), client::rating_text(each));
  return std::string(base::trimmed(text));
}

std::string line_of(const club::ChatLine& line) {
  return fmt::format("<{}> {}", line.handle(), line.text());
}

std::string line_of(const club::FinishedGame& game) {
  return fmt::format("{}  {}  {}", client::date_text(game.ended()),
                     client::players_text(game.seats()), fmt::join(game.replays(), " "));
}

std::string line_of(const club::Profile::SideRecord& record) {
  return tr("{}: {}", client::side_label(record.side()), client::tally_text(record.tally()));
}

std::string line_of(const club::Profile::Game& game) {
  return fmt::format("{}  {}  {}  {}", client::date_text(game.ended()),
                     client::past_game_text(game), client::rating_change_text(game),
                     fmt::join(game.replays(), " "));
}

std::string line_of(const club::Tournament& tournament) { return tournament_line(tournament); }

void print_section(const std::string& title, auto&& items) {
  if (std::ranges::empty(items)) return;
  say("\n{}", title);
  for (const auto& each : items) say("  {}", line_of(each));
}

auto first_few(const auto& items) { return items | std::views::take(kLinesOfAList); }

}  // namespace

CommandResult show_club(ConsoleClub& visit, client::GameId game) {
  const auto answer = visit.ask(club_request::overview(client::known_game(game).name));
  if (!answer) return std::unexpected(answer.error());
  const club::Overview& page = answer->overview();
  const std::optional<wire::Invite> featured =
      visit.client().invite(page.featured().watch_code(), wire::Role::Spectator);
  if (visit.is_json()) {
    Json tournaments = Json::array();
    for (const club::Tournament& each : page.tournaments())
      tournaments.push_back(tournament_json(each));
    say_json({{"name", visit.client().account().club_name()},
              {"members", page.members()},
              {"online", json_list(page.people())},
              {"friends", json_list(page.followed())},
              {"ladder", json_list(page.ladder())},
              {"tournaments", tournaments},
              {"featured", featured ? Json(featured->text()) : Json()},
              {"finished", json_list(page.finished())},
              {"chat", json_list(page.chat())},
              {"web_link", or_null(visit.client().link("club"))}});
    return {};
  }
  say("{}. {}", visit.client().name(),
      tr("{} of {} members online", page.online(), page.members()));
  if (const auto link = visit.client().link("club")) say("{}", *link);
  if (featured)
    say("\n{}\n  {}\n  {}", tr("On now"), client::players_text(page.featured().seats()),
        featured->text());
  print_section(tr("Friends"), page.followed());
  print_section(tr("Online"), page.people());
  print_section(tr("Ladder"), first_few(page.ladder()));
  print_section(tr("Tournaments"), page.tournaments());
  print_section(tr("Replays"), first_few(page.finished()));
  print_section(tr("Chat"),
                page.chat() | std::views::drop(std::max(0, page.chat_size() - kLinesOfAList)));
  return {};
}

CommandResult list_players(ConsoleClub& visit) {
  constexpr std::size_t kMostPlayers = 200'000;
  std::vector<club::Player> all;
  for (bool has_more = true; has_more && all.size() < kMostPlayers;) {
    const auto answer =
        visit.ask(club_request::players_after(all.empty() ? "" : all.back().handle()));
    if (!answer) return std::unexpected(answer.error());
    const auto& page = answer->players().players();
    all.insert(all.end(), page.begin(), page.end());
    has_more = answer->players().more() && !page.empty();
  }
  std::ranges::sort(all, {},
                    [](const club::Player& each) { return base::lower_case(each.handle()); });
  if (visit.is_json()) {
    say_json({{"players", json_list(all)}});
    return {};
  }
  for (const club::Player& each : all) say("{}", line_of(each));
  say("{}",
      tr("{} of {} members online", std::ranges::count_if(all, &club::Player::online), all.size()));
  return {};
}

CommandResult show_profile(ConsoleClub& visit, const std::string& handle) {
  const auto answer = visit.ask(club_request::profile(handle));
  if (!answer) return std::unexpected(answer.error());
  const club::Profile& profile = answer->profile();
  if (visit.is_json()) {
    Json object = json_of(profile.player());
    object.update({{"joined", profile.joined()},
                   {"sides", json_list(profile.sides())},
                   {"against_you", json_of(profile.against_you())},
                   {"games", json_list(profile.games())}});
    say_json(object);
    return {};
  }
  say("{}", line_of(profile.player()));
  if (profile.has_against_you())
    say("{}", tr("{}: {}", tr("Against you"), client::tally_text(profile.against_you())));
  print_section(tr("Rated games by side"), profile.sides());
  print_section(tr("Recent games"), profile.games());
  return {};
}

CommandResult show_public_replay(ConsoleClub& visit, const std::string& name) {
  const auto answer = visit.ask(club_request::replay(base::lower_case(name)));
  if (!answer) return std::unexpected(answer.error());
  const base::Result<match::OpenRecord> record = client::opened(answer->replay());
  return record ? print_record(*record, visit.seat().format) : std::unexpected(record.error());
}

CommandResult chat(ConsoleClub& visit, const std::string& text) {
  if (!text.empty()) return visit.order(club_request::say(text), {{"chat", text}}, tr("Done."));
  const std::string_view game = client::known_game(client::GameId::Headline).name;
  if (const auto allowed = visit.ask(club_request::overview(game)); !allowed)
    return std::unexpected(allowed.error());
  client::ClubPages pages(visit.client());
  pages.want_overview_of(game);
  for (std::uint64_t printed = 0;;) {
    pages.poll(base::Clock::now());
    const base::Time due = pages.next_due();
    const auto has_news = [&] {
      visit.print_any_announcement();
      return pages.next_due() != due;
    };
    if (CommandResult waited = visit.wait_until(has_news, due); !waited) return waited;
    for (const club::ChatLine& line : pages.chat()) {
      if (line.number() > printed) visit.print(json_of(line), line_of(line));
      printed = std::max(printed, line.number());
    }
  }
}

}  // namespace cli
