#include "client/core/invaders/table.hpp"

#include <fmt/format.h>

#include "client/core/story.hpp"
#include "client/core/visit.hpp"
#include "common/invaders/rules/drafting.hpp"
#include "common/invaders/rules/following.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/take_back_text.hpp"
#include "common/wire/invaders_codec.hpp"

namespace client {
namespace {

using namespace invaders;
using wire::InvadersCodec;

struct Narrator {
  using Codec = InvadersCodec;
  using Event = SeenEvent;
  using Line = LogLine;

  const Invaders& game;

  static std::size_t seats() { return kSides.size(); }
  std::vector<Line> narrate(std::span<const Event> events) const {
    return invaders::narrate(game.cards(), events);
  }
  static Line take_back_line(game::Seat asker) { return invaders::take_back_line(side_at(asker)); }
  std::string warning(game::Seat asker, std::span<const Event> undone) const {
    return take_back_warning(game.cards(), side_at(asker), undone);
  }
};

base::Result<PerSide<Pile>> read_hands(const Invaders& game,
                                       const std::vector<std::string>& views) {
  if (views.size() != kSides.size()) return base::failure("there are not two hands");
  PerSide<Pile> hands;
  for (const Side side : kSides) {
    const auto sight = InvadersCodec::decode_view(game, views[std::to_underlying(side)]);
    if (!sight) return std::unexpected(sight.error());
    hands[side] = sight->view.hand;
  }
  return hands;
}

}  // namespace

const Offer* InvadersTable::offer(Option option) const {
  if (!briefing) return nullptr;
  const auto found = std::ranges::find(briefing->offers, option, &Offer::option);
  return found == briefing->offers.end() ? nullptr : &*found;
}

const Barred* InvadersTable::barred(Option action) const {
  if (!briefing) return nullptr;
  const auto found = std::ranges::find(briefing->barred, action, &Barred::action);
  return found == briefing->barred.end() ? nullptr : &*found;
}

std::optional<Side> InvadersTable::winner() const {
  return outcome && outcome->winner ? kSideCodes.find(*outcome->winner) : std::nullopt;
}

base::Result<InvadersTable> InvadersTable::open(const Seating& seating) {
  if (seating.game != Invaders::kName) return base::failure("That table has no decks.");
  const base::Result<void> is_seated = check_seat(seating.seat, kSides.size());
  if (!is_seated) return std::unexpected(is_seated.error());

  static const Invaders bundled;  // it cannot change, and takes milliseconds to read
  const bool is_bundled = seating.content == bundled.cards().source;
  const base::Result<Invaders> rules = is_bundled ? bundled : InvadersCodec::load(seating.content);
  if (!rules) return std::unexpected(rules.error());

  InvadersTable table(*rules);
  table.setup = InvadersCodec::decode_setup(seating.settings.setup).value_or(Setup{});
  table.is_custom = !is_bundled;
  table.same_rules = seating.rules == Invaders::kRulesVersion;
  return table;
}

base::Result<void> InvadersTable::read_game(const Update& update) {
  const auto sight = has_broken_down(update) ? InvadersCodec::Sight{view, tally}
                                             : InvadersCodec::decode_view(game, update.view);
  if (!sight) return std::unexpected(sight.error());

  base::Result<void> valid;
  std::optional<PerSide<Pile>> hands;
  if (!update.seat_views.empty()) hands = noting(valid, read_hands(game, update.seat_views));
  Narrator narrator{game};
  if (valid) valid = move_on(*this, sight->view, update, narrator);
  if (!valid) return valid;

  if (update.whole_log) retrace_course(update);
  course.note(view);
  tally = sight->tally;
  open_hands = hands;
  return {};
}

void InvadersTable::retrace_course(const Update& whole) {
  std::vector<const std::string*> standing;
  auto undone = whole.undone_events.begin();
  for (const Happening& happening : whole.log) {
    if (const auto* event = std::get_if<std::string>(&happening)) {
      standing.push_back(event);
    } else if (undone != whole.undone_events.end()) {
      standing.resize(standing.size() - std::min<std::size_t>(*undone++, standing.size()));
    }
  }
  View then = opening_view(setup, view.viewer);
  course = {};
  course.note(then);
  for (const std::string* bytes : standing) {
    const auto event = InvadersCodec::decode_event(game, *bytes).value_or(std::nullopt);
    if (event) follow(cards(), then, *event);
    course.note(then);
  }
}

void InvadersTable::show(const View& next, std::vector<SeenEvent> events) {
  std::vector<LogLine> lines = narrate(cards(), events);
  add_story(*this, Story<Narrator>{.lines = std::move(lines), .events = std::move(events)});
  view = next;
  course.note(view);
  tally = tally_of(cards(), view);
  ++updates;
}

base::Result<void> InvadersTable::add_to_log(const std::vector<Happening>& happenings) {
  Narrator narrator{game};
  base::Result<Story<Narrator>> story = read_story(narrator, happenings);
  if (!story) return std::unexpected(story.error());
  add_story(*this, std::move(*story));
  for (const SeenEvent& event : latest_events) {
    if (event.kind != SeenEvent::Kind::TurnBegan) continue;
    view.board.turn.round = static_cast<std::int16_t>(event.total);
  }
  return {};
}

// A draft changes nothing but itself, so any state that fits the view gives the same next step.
bool InvadersTable::foresee(game::OptionIndex answer) {
  if (!same_rules || brief(cards(), view) != briefing) return false;
  const Option option = briefing->offers.at(std::to_underlying(answer)).option;

  game::FastRandom random(0);
  State state = sample(cards(), view, random);
  std::vector<Event> events;
  apply(cards(), state, option, random, game::EventSink(events));
  if (!events.empty() || state.board != view.board) {
    if (view.draft) add_to_draft(*view.draft, option);
    return false;
  }
  view.draft = state.draft;
  briefing = brief(cards(), view);
  return true;
}

std::optional<game::OptionIndex> InvadersTable::bots_answer(
    game::Level level, game::Random& random, const game::Interrupt& interrupt) const {
  return index_in(briefing, game.choose(level, view, random, interrupt));
}

game::Viewer InvadersTable::seat() const {
  return view.viewer ? game::Viewer(seat_of(*view.viewer)) : game::kSpectator;
}

bool InvadersTable::ends_on_a_take_back() const {
  return !log.empty() && log.back().tone == LogLine::Tone::TakeBack;
}

bool InvadersTable::deserves_a_look() const {
  using enum SeenEvent::Kind;
  return std::ranges::any_of(latest_events, [&](const SeenEvent& event) {
    const bool move = event.kind == Played || event.kind == Used || event.kind == Activated ||
                      event.kind == PlotActionTaken || event.kind == Entered ||
                      event.kind == Destroyed || event.kind == TurnBegan;
    return move && event.side != view.viewer;
  });
}

std::string InvadersTable::open_hands_text() const {
  if (!open_hands) return "";
  std::vector<std::string> hands;
  for (const Side side : kSides) {
    std::vector<std::string> labels;
    for (const CardId card : (*open_hands)[side]) labels.push_back(cards()[card].label);
    if (labels.empty()) labels.push_back(tr("nothing"));
    hands.push_back(
        tr("{} holds: {}.", kSideLabels[side], fmt::format("{}", fmt::join(labels, ", "))));
  }
  return fmt::format("{}", fmt::join(hands, " "));
}

void choose(Visit& visit, Option option) {
  const auto* table = visit.table_as<InvadersTable>();
  if (table == nullptr) return;
  if (const auto index = index_in(table->briefing, option)) visit.answer(*index);
}

}  // namespace client
