#include "client/core/table_model.hpp"

#include "common/invaders/rules/drafting.hpp"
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

void add_story(TableModel& model, Story story) {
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

base::Result<TableModel::TakeBack> read_take_back(const Invaders& game,
                                                  const Update::TakeBack& in) {
  const base::Result<Side> asker = side_in(in.seat);
  if (!asker) return std::unexpected(asker.error());
  const base::Result<Story> undone = read_story(game, in.undone);
  if (!undone) return std::unexpected(undone.error());
  return TableModel::TakeBack{.id = in.id, .asker = *asker, .undone = undone->events};
}

// Reads what may be absent, and notes the first mistake.
template <class T>
std::optional<T> noting(base::Result<void>& verdict, base::Result<T> read) {
  if (read) return std::move(*read);
  if (verdict) verdict = std::unexpected(read.error());
  return std::nullopt;
}

}  // namespace

const Offer* TableModel::offer(Option option) const {
  if (!briefing) return nullptr;
  const auto found = std::ranges::find(briefing->offers, option, &Offer::option);
  return found == briefing->offers.end() ? nullptr : &*found;
}

const Barred* TableModel::barred(Option action) const {
  if (!briefing) return nullptr;
  const auto found = std::ranges::find(briefing->barred, action, &Barred::action);
  return found == briefing->barred.end() ? nullptr : &*found;
}

std::optional<Side> TableModel::winner() const {
  return outcome && outcome->winner ? kSideCodes.find(*outcome->winner) : std::nullopt;
}

base::Result<TableModel> open_table(const Seating& seating) {
  if (seating.game != Invaders::kName) {
    return base::failure("that table plays '{}', which this client does not know", seating.game);
  }
  if (seating.seat && !side_in(*seating.seat)) return base::failure("there is no such seat");
  static const Invaders bundled;  // it cannot change, and takes milliseconds to read
  TableModel model{.game = bundled, .same_rules = seating.rules == Invaders::kRulesVersion};
  if (seating.content == model.cards().source) return model;
  const base::Result<Invaders> custom = InvadersCodec::load(seating.content);
  if (!custom) return std::unexpected(custom.error());
  model.game = *custom;
  model.custom_cards = true;
  return model;
}

base::Result<void> take_in(TableModel& model, const Update& update) {
  const Invaders& game = model.game;
  const bool broke_down = update.view.empty() && update.outcome && !update.decision;
  const auto sight = broke_down ? InvadersCodec::Sight{model.view, model.tally}
                                : InvadersCodec::decode_view(game, update.view);
  if (!sight) return std::unexpected(sight.error());

  base::Result<void> valid;
  std::optional<Briefing> briefing;
  std::optional<PerSide<Pile>> hands;
  std::optional<TableModel::TakeBack> take_back;
  std::optional<Story> story = noting(valid, read_story(game, update.log));
  if (update.decision) {
    briefing = noting(valid, InvadersCodec::decode_briefing(game, sight->view, update.briefing));
  }
  if (!update.seat_views.empty()) hands = noting(valid, read_hands(game, update.seat_views));
  if (update.take_back) take_back = noting(valid, read_take_back(game, *update.take_back));
  if (!valid) return valid;

  if (update.whole_log) model.log.clear();
  add_story(model, std::move(*story));
  if (update.whole_log) model.latest_events.clear();  // they are old news
  model.has_jumped = model.has_jumped || update.whole_log;
  model.view = sight->view;
  model.course.note(model.view);
  model.tally = sight->tally;
  model.briefing = std::move(briefing);
  model.open_hands = hands;
  model.order = update.order;
  model.take_back = std::move(take_back);
  model.outcome = update.outcome;
  ++model.updates;
  return {};
}

void show(TableModel& model, const View& view, std::vector<SeenEvent> events) {
  std::vector<LogLine> lines = narrate(model.cards(), events);
  add_story(model, {.lines = std::move(lines), .events = std::move(events)});
  model.view = view;
  model.course.note(view);
  model.tally = tally_of(model.cards(), view);
  ++model.updates;
}

base::Result<void> add_to_log(TableModel& model, const std::vector<Happening>& happenings) {
  base::Result<Story> story = read_story(model.game, happenings);
  if (!story) return std::unexpected(story.error());
  add_story(model, std::move(*story));
  return {};
}

// A draft changes nothing but itself, so any state that fits the view gives the same next step.
bool foresee(TableModel& model, Option option) {
  const CardSet& set = model.cards();
  if (!model.same_rules || brief(set, model.view) != model.briefing) return false;
  game::FastRandom random(0);
  State state = sample(set, model.view, random);
  std::vector<Event> events;
  apply(set, state, option, random, game::EventSink(events));
  if (!events.empty() || state.board != model.view.board) {
    if (model.view.draft) add_to_draft(*model.view.draft, option);
    return false;
  }
  model.view.draft = state.draft;
  model.briefing = brief(set, model.view);
  return true;
}

}  // namespace client
