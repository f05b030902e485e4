#include "client/core/wording.hpp"
#include "client/ui/game/scenario_page.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/screens/table_fields.hpp"

namespace ui {
namespace {

void pick_own_side(Canvas& canvas, Rect& area, client::GameId game, std::string& side) {
  std::vector<Choice<std::string>> sides;
  for (const std::string_view code : client::known_game(game).playable_sides())
    sides.push_back({std::string(code), fmt::format("play:{}", code), client::side_label(code)});
  pick_one(canvas, labelled(canvas, area, tr("Your side")), side, sides);
}

// Each is as wide as its label needs, since there may be ten numbers and a word.
void pick_variant(Canvas& canvas, Rect& area, client::Variants& variants) {
  constexpr float kGap = 6;
  Rect row = labelled(canvas, area, variants.label);
  const auto width_for = [&](const std::string& label) {
    return canvas.touch_size(canvas.width_of(label, Font::Body));
  };
  float spare = row.w + kGap;
  for (const auto& each : variants.all) spare -= width_for(each.label) + kGap;
  for (std::size_t index = 0; index < variants.all.size(); ++index) {
    const client::Variants::Variant& each = variants.all[index];
    const float width = width_for(each.label) + spare / times(variants.all.size());
    if (button(canvas, row.cut_left(width, kGap), fmt::format("{}:{}", variants.word, each.word),
               each.label, index == variants.current ? Look::Selected : Look::Plain)) {
      variants.current = index;
    }
  }
}

void pick_password(Canvas& canvas, Rect& area, bool has_one, TableDraft& draft) {
  Rect row =
      labelled(canvas, area, has_one ? tr("A new password") : tr("Password, if you want one"));
  const Rect removal = has_one ? row.cut_right(row.w / 2 - 8, 16).inset(0, 7) : Rect{};
  text_field(canvas, row,
             {.name = "password",
              .hint = has_one && !draft.removes_password ? tr("Unchanged") : "",
              .max_length = wire::kMaxPasswordLength,
              .secret = true},
             draft.password);
  if (!draft.password.empty()) draft.removes_password = false;
  if (has_one) tick_box(canvas, removal, "no_password", tr("No password"), draft.removes_password);
  if (draft.removes_password) draft.password.clear();
}

base::Result<client::ChangeTable> change_from(const TableDraft& draft) {
  const base::Result<wire::ClockRule> clock = draft.clock.rule();
  if (!clock) return std::unexpected(clock.error());
  client::ChangeTable change{.listed = draft.settings.listed,
                             .clock = *clock,
                             .spectators = draft.settings.spectators,
                             .best_of = draft.settings.best_of,
                             .side = draft.side,
                             .hand_delay = draft.settings.hand_delay};
  if (!draft.variants.all.empty()) change.setup = draft.variants.all[draft.variants.current].setup;
  if (!draft.password.empty() || draft.removes_password) change.password = draft.password;
  return change;
}

}  // namespace

TableDraft draft_of(const client::Session& session) {
  const client::Seating& seating = *session.seating();
  const client::GameId game = client::game_id(seating.game).value();
  TableDraft draft{.settings = seating.settings,
                   .clock = choice_of(seating.settings.clock),
                   .variants = client::known_game(game).variants(seating),
                   .side = session.own_seat().side};
  if (const auto scenarios = game_ui(game).scenarios)
    draft.scenarios = scenarios(seating, draft.variants);
  return draft;
}

std::optional<Intent> draw_table_dialog(Canvas& canvas, const SessionContext& room) {
  const client::Seating& seating = *room.session.seating();
  const client::GameId game = client::game_id(seating.game).value();
  TableDraft& draft = *room.ui.changing_table;
  const bool has_rivals = !client::known_game(game).is_cooperative();
  const auto body = [&](Rect& area) {
    draw_heading(canvas, area, tr("Change the table"));
    if (has_rivals && !client::takes_decks(seating)) pick_own_side(canvas, area, game, draft.side);
    if (!draft.variants.all.empty()) pick_variant(canvas, area, draft.variants);
    if (draft.variants.current < draft.scenarios.size())
      draw_scenario_summary(canvas, area, draft.scenarios[draft.variants.current]);
    if (has_rivals) {
      pick_clock(canvas, area, draft.clock);
      pick_length(canvas, labelled(canvas, area, tr("Length")), draft.settings.best_of);
    }
    pick_spectators(canvas, area, game, draft.settings);
    pick_password(canvas, area, seating.has_password, draft);
    // Whether a window answers its network is settled when its server starts.
    if (!room.hosted_here)
      pick_listing(canvas, area, tr("Anyone on the server"), draft.settings.listed);
    draw_note(canvas, area, tr("Everyone will have to say ready again."));
  };
  const std::optional<Reply> reply = form_dialog(
      canvas, {.name = "change_table", .accept = tr("Change"), .error = draft.error, .width = 800},
      body);
  if (reply == Reply::Decline) room.ui.changing_table.reset();
  if (reply != Reply::Accept) return std::nullopt;

  const base::Result<client::ChangeTable> change = change_from(draft);
  if (!change || !room.session.can_act()) {
    draft.error = change ? tr("That cannot be done until the server is back.")
                         : base::capitalised(change.error()) + ".";
    return std::nullopt;
  }
  room.ui.changing_table.reset();
  return SendCommand{*change};
}

}  // namespace ui
