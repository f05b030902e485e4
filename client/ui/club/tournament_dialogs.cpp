#include "client/ui/club/club_dialogs.hpp"
#include "client/ui/screens/table_fields.hpp"
#include "common/base/numbers.hpp"
#include "common/game/deck_building.hpp"
#include "common/game/seats.hpp"
#include "common/platform/files.hpp"
#include "common/platform/user.hpp"

namespace ui {
namespace {

using Plan = club::TournamentPlan;

constexpr std::size_t kMaxDecksOffered = 200;

base::Result<Plan> plan_from(const TournamentDialog& dialog) {
  Plan plan;
  plan.set_name(dialog.name);
  plan.set_system(dialog.system);
  if (base::trimmed(dialog.name).empty()) return std::unexpected(tr("Give it a name."));
  if (const std::string_view typed = base::trimmed(dialog.rounds);
      !typed.empty() && dialog.system == Plan::SWISS) {
    const std::optional<std::uint8_t> rounds = base::parse_number<std::uint8_t>(typed);
    if (!rounds) return std::unexpected(tr("Give the rounds as a number."));
    plan.set_rounds(*rounds);
  }
  if (base::trimmed(dialog.starts).empty()) return plan;
  const std::optional<base::Date> starts =
      platform::parse_local_time(dialog.starts, base::date_now());
  if (!starts) return std::unexpected(tr("Give the start as 19:30, or as 2027-03-31 19:30."));
  plan.set_starts(base::number_of(*starts));
  return plan;
}

void pick_system(Canvas& canvas, Rect& area, TournamentDialog& dialog) {
  const Plan::System before = dialog.system;
  std::vector<Choice<Plan::System>> systems;
  for (const Plan::System each : {Plan::SWISS, Plan::KNOCKOUT, Plan::LEAGUE})
    systems.push_back(
        {each, "system:" + base::lower_case(Plan::System_Name(each)), client::system_text(each)});
  pick_one(canvas, labelled(canvas, area, tr("System")), dialog.system, systems);
  if (dialog.system == before) return;
  if (dialog.system == Plan::LEAGUE)
    dialog.clock = {wire::ClockRule::per_move(std::chrono::days(3))};
  if (before == Plan::LEAGUE) dialog.clock = TournamentDialog().clock;
}

void pick_times(Canvas& canvas, Rect& area, TournamentDialog& dialog) {
  Rect row = area;
  if (dialog.system == Plan::SWISS) {
    Rect rounds = row.cut_right(200, 12);
    text_field(canvas, labelled(canvas, rounds, tr_in("tournament", "Rounds")),
               {"rounds", tr("As needed"), 2}, dialog.rounds);
  }
  text_field(canvas, labelled(canvas, row, tr("Start: 19:30, or 2027-03-31 19:30")),
             {"starts", tr("When I say"), 20}, dialog.starts);
  area.cut_top(row.y - area.y);
}

std::vector<std::filesystem::path> deck_files(const client::Profile& profile) {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const auto& each : std::filesystem::directory_iterator(profile.decks(), missing))
    files.push_back(each.path());
  std::ranges::sort(files);
  files.resize(std::min(files.size(), kMaxDecksOffered));
  return files;
}

}  // namespace

void draw_dialog(ClubView& view, TournamentDialog& dialog) {
  Canvas& canvas = view.canvas;
  const auto built_decks = client::known_game(view.form.game_id).setup_for_built_decks;
  const auto has_decks = [&] { return built_decks != nullptr && dialog.has_registered_decks; };
  const auto body = [&](Rect& area) {
    text_field(
        canvas, labelled(canvas, area, tr("Name")),
        {"tournament_name", "", wire::kMaxTitleLength, std::exchange(dialog.wants_focus, false)},
        dialog.name);
    pick_system(canvas, area, dialog);
    pick_times(canvas, area, dialog);
    pick_clock(canvas, area, dialog.clock);
    pick_spectators(canvas, area, view.form.game_id, dialog.tables);
    tick_row(canvas, area, "rated", tr("Rated, with no take-backs"), dialog.tables.rated);
    if (built_decks != nullptr) {
      tick_row(canvas, area, "registered_decks", tr("Everyone registers a deck for each side"),
               dialog.has_registered_decks);
    }
    if (!has_decks()) view.form.menu().pick_variant(canvas, area, Page::Host);
  };
  if (!draw_club_dialog(view, tr("A new tournament"), tr("Open it for entries"), body)) return;

  const base::Result<Plan> plan = plan_from(dialog);
  if (!plan) view.session.state.error = plan.error();
  std::optional<client::HostRequest> tables = plan ? table_from(view, dialog.clock) : std::nullopt;
  if (!tables) return;
  wire::TableSettings settings = dialog.tables;
  settings.clock = tables->settings.clock;
  settings.setup = has_decks() ? built_decks() : tables->settings.setup;
  tables->settings = settings;
  view.session.ask(club_request::create_tournament(*plan, *tables),
                   [&session = view.session](const club::Reply& reply) {
                     session.open(TournamentPage{client::TournamentId{reply.tournament().id()}});
                   });
}

DecksDialog decks_dialog_for(const club::Tournament& tournament, const client::Profile& profile) {
  DecksDialog dialog{.tournament = client::TournamentId{tournament.id()}};
  for (const game::Seat seat :
       game::seats(static_cast<std::size_t>(std::min(tournament.sides_size(), 2)))) {
    const client::Seating seating = client::seating_in(tournament, seat);
    DecksDialog::Side& side = dialog.sides.emplace_back(tournament.sides(std::to_underlying(seat)));
    const auto offer = [&](const client::DeckText& text) {
      if (const auto deck = client::deck_for(seating, text))
        side.legal.push_back({text.origin, *deck});
    };
    offer({.origin = tr("The standard deck")});
    for (const std::filesystem::path& file : deck_files(profile)) {
      if (const auto list = platform::read_file(file, game::kMaxDeckListBytes))
        offer({*list, base::printable(file.stem().string())});
    }
  }
  return dialog;
}

void draw_dialog(ClubView& view, DecksDialog& dialog) {
  Canvas& canvas = view.canvas;
  std::vector<std::string> decks;
  const auto body = [&](Rect& area) {
    for (auto& [code, legal, picked] : dialog.sides) {
      const std::string label =
          legal.empty() ? tr("You have no deck of this size.")
                        : fmt::format("{} ({}/{})", base::excerpt(legal[picked].name, 40),
                                      picked + 1, legal.size());
      if (button(canvas, labelled(canvas, area, client::side_label(code)), "deck:" + code, label,
                 Look::Stepping) &&
          !legal.empty())
        picked = (picked + 1) % legal.size();
      decks.push_back(legal.empty() ? "" : legal[picked].encoded);
    }
    draw_note(canvas, area,
              tr("Click to go through your legal decks. You build them under Decks, on the first "
                 "page. Nobody else sees them until you play them."));
  };
  if (draw_club_dialog(view, tr("Register your decks"), tr("Enter"), body))
    view.session.ask(club_request::join_tournament(dialog.tournament, decks));
}

void draw_dialog(ClubView& view, const CorrectionDialog& dialog) {
  using club::Tournament;
  const std::vector<Choice<Tournament::Result>> results{
      {Tournament::FIRST_WINS, "result:first", tr("{} has won", dialog.first)},
      {Tournament::SECOND_WINS, "result:second", tr("{} has won", dialog.second)},
      {Tournament::DRAW, "result:draw", tr("It is a draw")},
      {Tournament::BOTH_FORFEIT, "result:neither", tr("Both have forfeited")},
      {Tournament::PENDING, "result:again", tr("It is to be played again")}};
  std::optional<Tournament::Result> picked;
  draw_club_dialog(view, tr("Correct the result"), "", [&](Rect& area) {
    for (const auto& [result, name, label] : results) {
      if (button(view.canvas, area.cut_top(44, 8), name, label)) picked = result;
    }
    draw_note(view.canvas, area,
              tr("This changes the standings, and no rating. A game that is still on ends unrated, "
                 "unless it is your own."));
  });
  if (picked)
    view.session.ask(club_request::correct(dialog.tournament, dialog.round, dialog.board, *picked));
}

}  // namespace ui
