#include "client/core/mars/table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/mars/rules/decision.hpp"
#include "common/mars/rules/following.hpp"
#include "common/mars/rules/seats.hpp"
#include "common/mars/text/names.hpp"
#include "common/mars/text/prompt_text.hpp"
#include "common/wire/mars_codec.hpp"

namespace client {
namespace {

using namespace mars;
using wire::MarsCodec;

base::Result<Player> player_in(const Setup& setup, game::Seat seat) {
  if (std::to_underlying(seat) >= seat_count(setup)) return base::failure("there is no such seat");
  return player_at(setup, seat);
}

struct Story {
  Field field;  // a take-back is not undone in it, so it is only good for names
  std::vector<LogLine> lines;
  std::vector<SeenEvent> events;  // since the last take-back in it
  bool took_back = false;
};

base::Result<Story> read_story(const Mars& game, const Field& before,
                               const std::vector<Happening>& happenings) {
  Story story{.field = before};
  for (const Happening& happening : happenings) {
    if (const auto* seat = std::get_if<game::Seat>(&happening)) {
      const base::Result<mars::Player> asker = player_in(before.setup, *seat);
      if (!asker) return std::unexpected(asker.error());
      story.events.clear();
      story.took_back = true;
      story.lines.push_back(take_back_line(asker->side));
      continue;
    }
    const auto event = MarsCodec::decode_event(game, std::get<std::string>(happening));
    if (!event) return std::unexpected(event.error());
    if (!*event) continue;
    story.events.push_back(**event);
    follow(game.content(), story.field, **event);
    if (auto line = narrate(game.content(), story.field, **event)) {
      story.lines.push_back(std::move(*line));
    }
  }
  return story;
}

void add_story(MarsTable& table, Story story) {
  for (LogLine& line : story.lines) {
    if (table.log.size() < kMaxLogLines) table.log.push_back(std::move(line));
  }
  table.has_jumped = story.took_back;
  table.latest_events = std::move(story.events);
}

base::Result<PerSide<Hand>> read_hands(const Mars& game, const std::vector<std::string>& views) {
  PerSide<Hand> hands;
  for (const std::string& bytes : views) {
    const base::Result<View> view = MarsCodec::decode_view(game, bytes);
    if (!view) return std::unexpected(view.error());
    if (view->viewer) hands[view->viewer->side] = view->hand;
  }
  return hands;
}

base::Result<Table::TakeBack> read_take_back(const Mars& game, const Field& field,
                                             const Update::TakeBack& in) {
  const base::Result<mars::Player> asker = player_in(field.setup, in.seat);
  if (!asker) return std::unexpected(asker.error());
  const base::Result<Story> undone = read_story(game, field, in.undone);
  if (!undone) return std::unexpected(undone.error());
  return Table::TakeBack{in.id, in.seat, take_back_warning(undone->events)};
}

}  // namespace

std::string encode_setup(const Setup& setup) { return MarsCodec::encode(setup); }

MarsTable::MarsTable(Mars rules, const Setup& setup)
    : game(std::move(rules)), view{.board = {.field = opening_field(content(), setup)}} {}

base::Result<MarsTable> MarsTable::open(const Seating& seating) {
  const base::Result<Setup> setup = MarsCodec::decode_setup(seating.settings.setup);
  if (!setup) return std::unexpected(setup.error());
  if (seating.seat && !player_in(*setup, *seating.seat)) {
    return base::failure("there is no such seat");
  }
  const bool is_bundled = seating.content == bundled_content()->source;
  const base::Result<Mars> rules = is_bundled ? Mars() : MarsCodec::load(seating.content);
  if (!rules) return std::unexpected(rules.error());

  MarsTable table(*rules, *setup);
  table.is_custom = !is_bundled;
  table.same_rules = seating.rules == Mars::kRulesVersion;
  return table;
}

base::Result<void> MarsTable::read_game(const Update& update) {
  const bool broke_down = update.view.empty() && update.outcome && !update.decision;
  const base::Result<View> next = broke_down ? view : MarsCodec::decode_view(game, update.view);
  if (!next) return std::unexpected(next.error());
  if (next->board.field.setup != field().setup) return base::failure("the scenario has changed");

  base::Result<void> valid;
  const Field before = update.whole_log ? opening_field(content(), field().setup) : field();
  std::optional<Story> story = noting(valid, read_story(game, before, update.log));
  std::optional<Briefing> asked;
  std::optional<PerSide<Hand>> hands;
  std::optional<TakeBack> request;
  if (update.decision) {
    asked = noting(valid, MarsCodec::decode_briefing(game, *next, update.briefing));
  }
  if (!update.seat_views.empty()) hands = noting(valid, read_hands(game, update.seat_views));
  if (update.take_back) request = noting(valid, read_take_back(game, field(), *update.take_back));
  if (!valid) return valid;

  if (update.whole_log) log.clear();
  add_story(*this, std::move(*story));
  if (update.whole_log) latest_events.clear();  // they are old news
  has_jumped = has_jumped || update.whole_log;
  view = *next;
  briefing = std::move(asked);
  open_hands = hands;
  take_back = std::move(request);
  return {};
}

base::Result<void> MarsTable::add_to_log(const std::vector<Happening>& happenings) {
  base::Result<Story> story = read_story(game, field(), happenings);
  if (!story) return std::unexpected(story.error());
  view.board.field = story->field;
  add_story(*this, std::move(*story));
  return {};
}

bool MarsTable::is_by_the_rules() const {
  if (!same_rules || !briefing) return false;
  const Decision open = decision(Position(content(), view.board), view.hand, view.draft);
  return open.prompt == briefing->prompt &&
         std::ranges::equal(open.options, briefing->offers, {}, {}, &Offer::option);
}

bool MarsTable::foresee(game::OptionIndex answer) {
  if (!is_by_the_rules()) return false;
  const Option option = briefing->offers.at(std::to_underlying(answer)).option;
  Draft draft = view.draft;
  if (option == Option::Kind::Back) {
    draft.pop_back();
  } else {
    draft.push_back(option);
    if (!next_step(Position(content(), view.board), draft)) return false;
  }
  view.draft = draft;
  briefing = brief(content(), view);
  return true;
}

std::optional<game::OptionIndex> MarsTable::bots_answer(game::Level level, game::Random& random,
                                                        const game::Interrupt& interrupt) const {
  if (!is_by_the_rules()) return std::nullopt;
  return index_in(briefing, game.choose(level, view, random, interrupt));
}

std::optional<Option> MarsTable::advice() const {
  game::FastRandom same_every_time(0);
  const auto answer = bots_answer(game::Level::Normal, same_every_time, {});
  if (!answer) return std::nullopt;
  return briefing->offers[std::to_underlying(*answer)].option;
}

const Offer* MarsTable::offer(Option option) const {
  const std::optional<game::OptionIndex> index = index_in(briefing, option);
  return index ? &briefing->offers[std::to_underlying(*index)] : nullptr;
}

std::string MarsTable::text_of(Option option) const {
  return option_text(content(), view, briefing.value().prompt, option);
}

std::optional<Side> MarsTable::winner() const {
  return outcome && outcome->winner ? kSideCodes.find(*outcome->winner) : std::nullopt;
}

game::Viewer MarsTable::seat() const {
  return view.viewer ? game::Viewer(seat_of(field().setup, *view.viewer)) : game::kSpectator;
}

bool MarsTable::ends_on_a_take_back() const {
  return !log.empty() && log.back().tone == LogLine::Tone::TakeBack;
}

bool MarsTable::deserves_a_look() const {
  using enum SeenEvent::Kind;
  return std::ranges::any_of(latest_events, [&](const SeenEvent& event) {
    const bool move = event.kind == Moved || event.kind == Shot || event.kind == Attacked ||
                      event.kind == Played || event.kind == Triggered;
    return move && event.side != view.side();
  });
}

std::string MarsTable::open_hands_text() const {
  if (!open_hands) return "";
  std::vector<std::string> hands;
  for (const Side side : kSides) {
    std::vector<std::string> names;
    for (const CardId card : (*open_hands)[side]) names.push_back(content()[card].faces[side].name);
    if (names.empty()) names.push_back(tr("nothing"));
    hands.push_back(tr("{}: {}", kSideLabels[side], fmt::format("{}.", fmt::join(names, ", "))));
  }
  return fmt::format("{}", fmt::join(hands, " "));
}

}  // namespace client
