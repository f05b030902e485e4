#include "client/ui/screens/table_fields.hpp"

#include <algorithm>

namespace ui {
namespace {

using wire::ClockRule;

std::vector<Choice<std::optional<ClockRule>>> usual_clocks() {
  using namespace std::chrono_literals;
  return {{ClockRule{}, "clock:none", tr_in("clock", "None")},
          {ClockRule::timed(10min, 5s), "clock:10+5", "10 + 5"},
          {ClockRule::timed(20min, 5s), "clock:20+5", "20 + 5"},
          {ClockRule::per_move(std::chrono::days(3)), "clock:3d", tr("3 days")}};
}

// Each click makes it longer, and then shortest again.
void pick_hand_delay(Canvas& canvas, Rect rect, std::chrono::minutes& delay) {
  using namespace std::chrono_literals;
  constexpr std::array kDelays{1min, 2min, 5min, 10min, wire::kLongestHandDelay};
  if (!button(canvas, rect, "hand_delay", tr("{} min delay", delay.count()), Look::Stepping))
    return;
  const std::span<const std::chrono::minutes> delays(kDelays);
  const auto longer = std::ranges::upper_bound(delays, delay);
  delay = longer == delays.end() ? kDelays.front() : *longer;
}

}  // namespace

ClockChoice choice_of(const ClockRule& clock) {
  const auto is_it = [&](const auto& usual) { return usual.value == clock; };
  if (std::ranges::any_of(usual_clocks(), is_it)) return {.picked = clock};
  return {.typed = wire::clock_code(clock)};
}

void pick_clock(Canvas& canvas, Rect& area, ClockChoice& clock) {
  constexpr std::size_t kMaxTypedLength = 16;
  Rect row = labelled(canvas, area, tr("Clock: minutes + seconds a move, or days a move"));
  const Rect field = row.cut_right(130, 8);
  std::optional<ClockRule> usual;
  if (base::trimmed(clock.typed).empty()) usual = clock.picked;
  pick_one(canvas, row, usual, usual_clocks());
  if (usual && (usual != clock.picked || !base::trimmed(clock.typed).empty())) clock = {*usual};
  text_field(canvas, field, {"clock", "15+10, 7d", kMaxTypedLength}, clock.typed);
}

void pick_spectators(Canvas& canvas, Rect& area, client::GameId game, wire::TableSettings& table) {
  using wire::Spectators;
  std::vector<Choice<Spectators>> audiences{
      {Spectators::Welcome, "spectators:welcome", tr("Welcome")},
      {Spectators::Barred, "spectators:barred", tr_in("spectators", "None")}};
  // A team's are open anyway.
  const bool may_show_hands = !client::known_game(game).is_cooperative() && !table.rated;
  if (may_show_hands) {
    audiences.push_back({Spectators::SeeHands, "spectators:hands", tr("May see hands")});
  } else if (table.spectators == Spectators::SeeHands) {
    table.spectators = Spectators::Welcome;
  }
  Rect row = labelled(canvas, area, tr("Spectators"));
  if (table.spectators == Spectators::SeeHands)
    pick_hand_delay(canvas, row.cut_right(row.column_width(4, 8), 8), table.hand_delay);
  pick_one(canvas, row, table.spectators, audiences);
}

void pick_listing(Canvas& canvas, Rect& area, const std::string& anyone, bool& is_listed) {
  pick_one<bool>(canvas, labelled(canvas, area, tr("Who can find it")), is_listed,
                 {{false, "listed:no", tr("Only with an invite")}, {true, "listed:yes", anyone}});
}

}  // namespace ui
