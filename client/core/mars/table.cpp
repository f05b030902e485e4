#include "client/core/mars/table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/story.hpp"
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

struct Narrator {
  using Codec = MarsCodec;
  using Event = SeenEvent;
  using Line = LogLine;

  const Mars& game;
  Field field;  // a take-back is not undone in it, so it is only good for names

  std::size_t seats() const { return seat_count(field.setup); }
  std::vector<Line> narrate(std::span<const Event> events) {
    std::vector<Line> lines;
    for (const Event& event : events) {
      follow(game.content(), field, event);
      if (auto line = mars::narrate(game.content(), field, event))
        lines.push_back(std::move(*line));
    }
    return lines;
  }
  Line take_back_line(game::Seat asker) const {
    return mars::take_back_line(player_at(field.setup, asker).side);
  }
  static std::string warning(game::Seat /*asker*/, std::span<const Event> undone) {
    return take_back_warning(undone);
  }
};

base::Result<PerSide<Hand>> read_hands(const Mars& game, const std::vector<std::string>& views) {
  PerSide<Hand> hands;
  for (const std::string& bytes : views) {
    const base::Result<View> view = MarsCodec::decode_view(game, bytes);
    if (!view) return std::unexpected(view.error());
    if (view->viewer) hands[view->viewer->side] = view->hand;
  }
  return hands;
}

}  // namespace

std::string encode_setup(const Setup& setup) { return MarsCodec::encode(setup); }

MarsTable::MarsTable(Mars rules, const Setup& setup)
    : game(std::move(rules)), view{.board = {.field = opening_field(content(), setup)}} {}

base::Result<MarsTable> MarsTable::open(const Seating& seating) {
  const base::Result<Setup> setup = MarsCodec::decode_setup(seating.settings.setup);
  if (!setup) return std::unexpected(setup.error());
  const base::Result<void> is_seated = check_seat(seating.seat, seat_count(*setup));
  if (!is_seated) return std::unexpected(is_seated.error());
  const bool is_bundled = seating.content == bundled_content()->source;
  const base::Result<Mars> rules = is_bundled ? Mars() : MarsCodec::load(seating.content);
  if (!rules) return std::unexpected(rules.error());

  MarsTable table(*rules, *setup);
  table.is_custom = !is_bundled;
  table.same_rules = seating.rules == Mars::kRulesVersion;
  return table;
}

base::Result<void> MarsTable::read_game(const Update& update) {
  const base::Result<View> next =
      has_broken_down(update) ? view : MarsCodec::decode_view(game, update.view);
  if (!next) return std::unexpected(next.error());
  if (next->board.field.setup != field().setup) return base::failure("the scenario has changed");

  base::Result<void> valid;
  std::optional<PerSide<Hand>> hands;
  if (!update.seat_views.empty()) hands = noting(valid, read_hands(game, update.seat_views));
  Narrator narrator{.game = game,
                    .field = update.whole_log ? opening_field(content(), field().setup) : field()};
  if (valid) valid = move_on(*this, *next, update, narrator);
  if (valid) open_hands = hands;
  return valid;
}

base::Result<void> MarsTable::add_to_log(const std::vector<Happening>& happenings) {
  Narrator narrator{.game = game, .field = field()};
  base::Result<Story<Narrator>> story = read_story(narrator, happenings);
  if (!story) return std::unexpected(story.error());
  view.board.field = narrator.field;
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
