#include "client/core/invaders/table.hpp"

#include <fmt/format.h>

#include "client/core/visit.hpp"
#include "common/invaders/rules/drafting.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/take_back_text.hpp"
#include "common/wire/invaders_codec.hpp"

namespace client {
namespace {

using namespace invaders;
using wire::InvadersCodec;

base::Result<Side> side_in(game::Seat seat) {
  if (std::to_underlying(seat) >= kSides.size()) return base::failure("there is no such seat");
  return side_at(seat);
}

struct Story {
  std::vector<LogLine> lines;
  std::vector<SeenEvent> events;  // since the last take-back in it
  bool took_back = false;
};

base::Result<Story> read_story(const Invaders& game, const std::vector<Happening>& happenings) {
  Story story;
  const auto narrate_events = [&] {
    std::ranges::move(narrate(game.cards(), story.events), std::back_inserter(story.lines));
  };
  for (const Happening& happening : happenings) {
    if (const auto* bytes = std::get_if<std::string>(&happening)) {
      const auto event = InvadersCodec::decode_event(game, *bytes);
      if (!event) return std::unexpected(event.error());
      if (*event) story.events.push_back(**event);
      continue;
    }
    const base::Result<Side> side = side_in(std::get<game::Seat>(happening));
    if (!side) return std::unexpected(side.error());
    narrate_events();
    story.events.clear();
    story.took_back = true;
    story.lines.push_back(take_back_line(*side));
  }
  narrate_events();
  return story;
}

void add_story(InvadersTable& model, Story story) {
  for (LogLine& line : story.lines) {
    if (model.log.size() < kMaxLogLines) model.log.push_back(std::move(line));
  }
  model.has_jumped = story.took_back;
  model.latest_events = std::move(story.events);
}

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

base::Result<Table::TakeBack> read_take_back(const Invaders& game, const Update::TakeBack& in) {
  const base::Result<Side> asker = side_in(in.seat);
  if (!asker) return std::unexpected(asker.error());
  const base::Result<Story> undone = read_story(game, in.undone);
  if (!undone) return std::unexpected(undone.error());
  return Table::TakeBack{in.id, in.seat, take_back_warning(game.cards(), *asker, undone->events)};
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
  if (seating.seat && !side_in(*seating.seat)) return base::failure("there is no such seat");

  static const Invaders bundled;  // it cannot change, and takes milliseconds to read
  const bool is_bundled = seating.content == bundled.cards().source;
  const base::Result<Invaders> rules = is_bundled ? bundled : InvadersCodec::load(seating.content);
  if (!rules) return std::unexpected(rules.error());

  InvadersTable table(*rules);
  table.is_custom = !is_bundled;
  table.same_rules = seating.rules == Invaders::kRulesVersion;
  return table;
}

base::Result<void> InvadersTable::read_game(const Update& update) {
  const bool broke_down = update.view.empty() && update.outcome && !update.decision;
  const auto sight = broke_down ? InvadersCodec::Sight{view, tally}
                                : InvadersCodec::decode_view(game, update.view);
  if (!sight) return std::unexpected(sight.error());

  base::Result<void> valid;
  std::optional<Briefing> asked;
  std::optional<PerSide<Pile>> hands;
  std::optional<TakeBack> request;
  std::optional<Story> story = noting(valid, read_story(game, update.log));
  if (update.decision) {
    asked = noting(valid, InvadersCodec::decode_briefing(game, sight->view, update.briefing));
  }
  if (!update.seat_views.empty()) hands = noting(valid, read_hands(game, update.seat_views));
  if (update.take_back) request = noting(valid, read_take_back(game, *update.take_back));
  if (!valid) return valid;

  if (update.whole_log) log.clear();
  add_story(*this, std::move(*story));
  if (update.whole_log) latest_events.clear();  // they are old news
  has_jumped = has_jumped || update.whole_log;
  view = sight->view;
  course.note(view);
  tally = sight->tally;
  briefing = std::move(asked);
  open_hands = hands;
  take_back = std::move(request);
  return {};
}

void InvadersTable::show(const View& next, std::vector<SeenEvent> events) {
  std::vector<LogLine> lines = narrate(cards(), events);
  add_story(*this, {.lines = std::move(lines), .events = std::move(events)});
  view = next;
  course.note(view);
  tally = tally_of(cards(), view);
  ++updates;
}

base::Result<void> InvadersTable::add_to_log(const std::vector<Happening>& happenings) {
  base::Result<Story> story = read_story(game, happenings);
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
