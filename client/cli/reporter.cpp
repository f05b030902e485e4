#include "client/cli/reporter.hpp"

#include <fmt/format.h>

#include "client/cli/printing.hpp"
#include "client/core/games.hpp"
#include "client/core/wording.hpp"
#include "common/game/seats.hpp"

namespace cli {
namespace {

using namespace client;
using Holder = Roster::Holder;

std::string change_text(const Roster::Seat& was, const Roster::Seat& is, wire::Stage stage,
                        base::Time now) {
  if (is.holder == was.holder) {
    const bool withdraws = was.is_ready && !is.is_ready;
    if (withdraws && stage == wire::Stage::Gathering) return tr("{} is no longer ready.", is.name);
    if (withdraws && stage == wire::Stage::Over)
      return tr("{} withdraws the offer of a rematch.", is.name);
    const bool offers = stage == wire::Stage::Over && is.is_ready && !was.is_ready;
    return offers ? tr("{} offers a rematch.", is.name) : "";
  }
  switch (is.holder) {
    case Holder::Nobody:
    case Holder::Gone: return was.name.empty() ? "" : tr("{} has left.", name_of(was));
    case Holder::Away:
      if (!is.claimable_at) return tr("{} is away.", is.name);
      return tr("{} is away. The win can be claimed in {}.", is.name,
                time_text(*is.claimable_at - now));
    default:
      if (was.holder == Holder::Away) return tr("{} is back.", is.name);
      return tr_in("a person and a side", "{} plays {}.", marked_name(is), side_label(is.side));
  }
}

// At a cooperative table the log calls players by their numbers, and a bot may cover for them.
std::string partner_text(const Roster::Seat& was, const Roster::Seat& is, game::Seat seat,
                         wire::Stage stage, base::Time now) {
  const auto cover = [](const Roster::Seat& it) {
    return std::tuple(it.is_covered, it.covered_at.has_value(), it.may_be_covered, it.concedes);
  };
  std::string news = cover(was) == cover(is) ? "" : cover_text(is, now);
  if (!news.empty()) return news;
  if (was.is_covered && !is.is_covered && is_under_way(stage)) return tr("{} is back.", is.name);
  if (was.holder == Holder::Nobody && is.holder != Holder::Nobody) {
    return tr("{} is Player {}.", name_of(is), std::to_underlying(seat) + 1);
  }
  return change_text(was, is, stage, now);
}

std::string own_seat_text(const Roster& roster, game::Seat seat) {
  const Roster::Seat own = roster.at(seat);
  if (own.is_covered) return tr("A bot plays for you. Type /back to play on.");
  if (own.concedes) return tr("You want to give up, which takes every player.");
  if (!roster.is_cooperative() || roster.seats.size() == 1) {
    return tr("You play {}.", side_label(own.side));
  }
  return tr("You are Player {}.", std::to_underlying(seat) + 1);
}

// Who is being waited for, while no match is on.
std::string wait_text(const Session& session) {
  const Roster& roster = session.roster();
  if (!session.seating()) {
    const bool queued =
        session.can_act() && std::holds_alternative<QuickRequest>(session.request());
    return queued ? tr("Waiting for someone else to ask for a quick match.") : "";
  }
  if (roster.stage == wire::Stage::Over && session.own_seat().is_ready) {
    return tr("You have offered a rematch.");
  }
  if (roster.stage != wire::Stage::Gathering) return "";
  if (session.withholds_ready() && session.seating()->seat && !session.own_seat().is_ready)
    return tr("You are not ready. Type /ready to begin.");
  if (session.seating()->reservation && session.own_seat().is_ready)
    return tr("Waiting for your opponent to come.");
  if (!roster.has(Holder::Nobody)) return "";
  if (!session.own_seat().is_host) return tr("Waiting for another player.");
  return roster.is_cooperative()
             ? tr("Waiting for the rest of the squad, who join with: invaders-cli join INVITE")
             : tr("Waiting for an opponent, who joins with: invaders-cli join INVITE");
}

// The roster may still be that of the game before.
std::string next_game_text(const Session& session) {
  const std::optional<Roster::Series>& series = session.roster().series;
  if (series && !series->outcome && !series->games.empty()) {
    return tr("Game {} begins.", series->games.size() + 1);
  }
  const bool keeps_sides = session.roster().is_cooperative() || takes_decks(*session.seating());
  return keeps_sides ? tr("The rematch begins.") : tr("The rematch begins, with sides swapped.");
}

}  // namespace

void Reporter::notice(const std::string& text) const { say_as(format_, "notice", text); }

void Reporter::notice_change(std::string& last, const std::string& text) const {
  if (std::exchange(last, text) != text && !text.empty()) notice(text);
}

void Reporter::report(TableClient& table_client, base::Time now) {
  Session& session = table_client.session();
  report_invites(session);
  std::string line = session.is_paused() ? std::string(kPausedText) : "";
  if (session.trouble()) line = *session.trouble() + " " + tr("Trying again.");
  notice_change(line_, line);
  if (had_trouble_ && session.can_act()) notice(tr("Play goes on."));
  had_trouble_ = !line.empty() || (had_trouble_ && !session.can_act());

  if (const std::optional<std::string> refusal = session.take_notice()) notice(*refusal);
  if (session.seating() && session.seating()->games_before != games_before_) {
    games_before_ = session.seating()->games_before;
    log_lines_ = 0;
    game_reported_ = false;
    if (!roster_.seats.empty()) notice(next_game_text(session));
  }
  report_people(session, now);
  report_chat(session.chat());
  if (const MatchModel* table = table_client.table()) report_match(*table, session);
  report_series(table_client);
}

// Only what follows the game on show, which the roster may be ahead of.
void Reporter::report_series(const TableClient& table_client) {
  const Roster& roster = table_client.session().roster();
  const MatchModel* table = table_client.table();
  const bool game_over = table != nullptr && table->outcome && roster.series;
  if (game_over && !std::exchange(game_reported_, true)) {
    if (format_ == Format::Json) {
      say_json({{"game", roster.series->games.size()},
                {"result", json_of(*table->outcome, table->round())}});
    } else {
      say("{} {}.", result_text(*table->outcome), score_text(roster));
    }
  }
  notice_change(series_,
                table_client.is_between_games() ? series_text(table_client.session()) : "");
}

void Reporter::report_invites(const Session& session) {
  const std::optional<wire::Invite> to_play = session.invite(address_, Role::Player);
  if (!to_play || session.awaits_router()) return;
  const bool gains_watching =
      !std::exchange(may_be_watched_, session.seating()->watch_code.has_value()) &&
      session.seating()->watch_code;
  if (code_ == to_play->code && !gains_watching) return;
  const bool is_first = !std::exchange(code_, to_play->code);
  if (invites_ == Invites::WhenChanged && (is_first || !session.own_seat().is_host)) return;
  const std::optional<wire::Invite> to_watch = session.invite(address_, Role::Spectator);
  const std::optional<std::string> link = session.link(address_, Role::Player);
  const std::optional<std::string> watch_link = session.link(address_, Role::Spectator);
  if (format_ == Format::Json) {
    say_json({{"invite", to_play->text()},
              {"watch_invite", to_watch ? Json(to_watch->text()) : Json()},
              {"web_invite", link ? Json(*link) : Json()},
              {"web_watch_invite", watch_link ? Json(*watch_link) : Json()}});
    return;
  }
  say("{}", to_play->text());
  if (to_watch) say("{}", tr("For watching only: {}", to_watch->text()));
  if (link) say("{}", tr("To play in a browser: {}", *link));
  if (watch_link) say("{}", tr("To watch in a browser: {}", *watch_link));
}

void Reporter::report_people(const Session& session, base::Time now) {
  const Roster& roster = session.roster();
  // The table is then described afresh.
  if (std::exchange(changes_seen_, session.changes_seen()) != session.changes_seen())
    roster_.seats.clear();
  if (roster_.seats.empty() && !roster.seats.empty()) {
    notice(terms_text(*session.seating()) + ".");
  }
  for (const game::Seat seat : game::seats(roster.seats.size())) {
    const std::string change =
        roster.is_cooperative()
            ? partner_text(roster_.at(seat), roster.at(seat), seat, roster.stage, now)
            : change_text(roster_.at(seat), roster.at(seat), roster.stage, now);
    if (seat == session.seating()->seat) {
      notice_change(side_, own_seat_text(roster, seat));
    } else if (!change.empty()) {
      notice(change);
    }
  }
  for (const Roster::Spectator& each : roster.first_spectators) {
    const bool is_known =
        std::ranges::count(roster_.first_spectators, each.person, &Roster::Spectator::person) > 0;
    if (!is_known && session.seating()->seat)
      notice(tr("{} is watching.", marked_name(each.name, each.is_guest)));
  }
  // A player who holds up the start is reminded once the seats are full.
  if (roster_.has(Holder::Nobody) && !roster.has(Holder::Nobody)) wait_.clear();
  roster_ = roster;
  notice_change(wait_, wait_text(session));
  notice_change(delay_, session.sees_hands_late() ? delay_text(session.seating()->settings) : "");
  const bool may_claim = session.claimable_at().value_or(base::kNever) <= now;
  notice_change(claim_, may_claim ? tr("You may take the win, with /claim.") : "");
}

void Reporter::report_chat(const Chat& chat) {
  const std::size_t fresh = std::min(chat.added() - chat_lines_, chat.lines().size());
  chat_lines_ = chat.added();
  for (std::size_t index = chat.lines().size() - fresh; index < chat.lines().size(); ++index) {
    const ChatLine& line = chat.lines()[index];
    if (chat.is_muted(line.person)) continue;
    const bool watching = line.role == Role::Spectator;
    if (line.is_announcement) {
      print_announcement(line.text, format_);
    } else if (format_ == Format::Json) {
      say_json({{"chat", line.text},
                {"from", line.name},
                {"spectator", watching},
                {"guest", line.is_guest}});
    } else {
      say("[{}] <{}> {}", watching ? tr("watching") : tr("playing"),
          marked_name(line.name, line.is_guest), line.text);
    }
  }
}

void Reporter::report_match(const MatchModel& table, const Session& session) {
  notice_change(cards_, table.is_custom ? tr("Custom cards: {}", table.content_name()) : "");
  log_lines_ = std::min(log_lines_, table.log_size());
  while (log_lines_ < table.log_size()) say_as(format_, "log", table.log_text(log_lines_++));
  notice_change(dropped_, table.answers_dropped ? std::string(kAnswersDroppedText) : "");
  notice_change(hands_, table.open_hands_text());

  if (table.seat() && std::exchange(order_, table.order) != table.order) {
    notice(tr("Your standing order: {}.", kOrderLabels[table.order]));
  }

  std::string request;
  if (table.must_consent()) {
    const MatchModel::TakeBack& asked = *table.take_back;
    request = tr("{} asks to take a move back. {} Type /allow or /refuse.",
                 name_of(session.roster().at(asked.asker)), asked.warning);
  } else if (table.take_back) {
    request = tr("You have asked for a take-back.");
  } else if (!take_back_.empty()) {
    notice(tr("The request for a take-back is closed."));
  }
  notice_change(take_back_, request);
}

void Reporter::report_result(const TableClient& table_client) const {
  const MatchModel& table = *table_client.table();
  const Roster& roster = table_client.session().roster();
  if (const CheckedRecord* record = table_client.session().record()) {
    say_as(format_, "fair_play",
           format_ == Format::Json ? std::string(match::kVerdictCodes[record->verdict.kind])
                                   : verdict_text(record->verdict));
  }
  if (!roster.series || !roster.series->outcome) {
    print_result(*table.outcome, table.round(), format_);
  } else if (format_ == Format::Json) {
    Json result = json_of(*roster.series->outcome, table.round());
    for (const Roster::Seat& seat : roster.seats)
      result["wins"][seat.side] = roster.series->wins(seat.side);
    say_json(result);
  } else {
    say("{} {}", series_text(table_client.session()), reason_text(roster.series->outcome->reason));
  }
}

}  // namespace cli
