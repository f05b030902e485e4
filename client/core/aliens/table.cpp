#include "client/core/aliens/table.hpp"

#include <algorithm>

#include "client/core/story.hpp"
#include "common/aliens/rules/following.hpp"
#include "common/wire/aliens_checks.hpp"
#include "common/wire/aliens_codec.hpp"

namespace client {
namespace {

using namespace aliens;
using wire::AliensCodec;

// As the first event will leave it, so that there is a map to show from the start.
Field opening_field(const Content& content, const Setup& setup) {
  Field field{.setup = setup};
  follow(content, field,
         {.kind = Happened::MissionBegan,
          .mission = setup.mission.value_or(content.missions_of(Role::Campaign).front())});
  return field;
}

struct Narrator {
  using Codec = AliensCodec;
  using Event = aliens::Event;
  using Line = LogLine;

  const Aliens& game;
  // A take-back is not undone in it, so even an honest server's events may not fit it after one.
  Field field;
  bool has_skipped = false;

  std::size_t seats() const { return field.setup.players; }
  std::vector<Line> narrate(std::span<const Event> events) {
    std::vector<Line> lines;
    for (const Event& event : events) {
      if (!wire::fits(game.content(), field, event)) {
        has_skipped = true;
        continue;
      }
      follow(game.content(), field, event);
      if (auto line = aliens::narrate(game.content(), field, event)) {
        lines.push_back(std::move(*line));
      }
    }
    return lines;
  }
  static Line take_back_line(Seat asker) { return aliens::take_back_line(asker); }
  static std::string warning(Seat /*asker*/, std::span<const Event> undone) {
    return take_back_warning(undone);
  }
};

// Whoever shows the latest events follows them from the field before, so they are kept only if
// that is safe and comes out right.
void settle_events(AliensTable& table, const Narrator& narrator) {
  table.has_jumped = table.has_jumped || narrator.has_skipped || narrator.field != table.field();
  if (table.has_jumped) table.latest_events.clear();
}

}  // namespace

std::string encode_setup(const Setup& setup) { return AliensCodec::encode(setup); }

AliensTable::AliensTable(Aliens rules, const Setup& setup)
    : game(std::move(rules)), view{.board = {.field = opening_field(content(), setup)}} {}

base::Result<AliensTable> AliensTable::open(const Seating& seating) {
  const base::Result<Setup> setup = AliensCodec::decode_setup(seating.settings.setup);
  if (!setup) return std::unexpected(setup.error());
  const base::Result<Aliens> rules = AliensCodec::load(seating.content);
  if (!rules) return std::unexpected(rules.error());
  base::Result<void> valid = rules->check_setup(*setup);
  if (valid) valid = check_seat(seating.seat, setup->players);
  if (!valid) return std::unexpected(valid.error());

  AliensTable table(*rules, *setup);
  table.is_custom = AliensCodec::is_custom(*rules);
  table.same_rules = seating.rules == Aliens::kRulesVersion;
  return table;
}

base::Result<void> AliensTable::read_game(const Update& update) {
  const base::Result<View> next =
      has_broken_down(update) ? view : AliensCodec::decode_view(game, update.view);
  if (!next) return std::unexpected(next.error());
  if (next->board.field.setup != field().setup) return base::failure("the set-up has changed");

  const bool was_asked = view.is_asked();
  Narrator narrator{.game = game,
                    .field = update.whole_log ? opening_field(content(), field().setup) : field()};
  const base::Result<void> moved = move_on(*this, *next, update, narrator);
  if (!moved) return moved;
  settle_events(*this, narrator);
  follows_own_answer_ = was_asked;
  return {};
}

base::Result<void> AliensTable::add_to_log(const std::vector<Happening>& happenings) {
  Narrator narrator{.game = game, .field = field()};
  base::Result<Story<Narrator>> story = read_story(narrator, happenings);
  if (!story) return std::unexpected(story.error());
  view.board = {.field = narrator.field};
  add_story(*this, std::move(*story));
  settle_events(*this, narrator);
  return {};
}

bool AliensTable::is_by_the_rules() const {
  return same_rules && briefing &&
         std::ranges::equal(decision(position()).options, briefing->offers, {}, {}, &Offer::option);
}

// Every answer is seen by the whole table, so there are no private steps.
bool AliensTable::foresee(game::OptionIndex /*answer*/) { return false; }

std::optional<game::OptionIndex> AliensTable::bots_answer(game::Level level, game::Random& random,
                                                          const game::Interrupt& interrupt) const {
  if (!is_by_the_rules()) return std::nullopt;
  if (level.skill() == game::Level::Skill::Hard && !wire::can_be_played_on(content(), view.board)) {
    level = game::Level::Normal;
  }
  return index_in(briefing, game.choose(level, view, random, interrupt));
}

std::optional<Option> AliensTable::advice() const {
  game::FastRandom same_every_time(0);
  const auto answer = bots_answer(game::Level::Normal, same_every_time, {});
  if (!answer || !briefing) return std::nullopt;
  return briefing->offers[std::to_underlying(*answer)].option;
}

const Offer* AliensTable::offer(Option option) const {
  const std::optional<game::OptionIndex> index = index_in(briefing, option);
  return index && briefing ? &briefing->offers[std::to_underlying(*index)] : nullptr;
}

bool AliensTable::has_won() const { return view.viewer && outcome && outcome->winner == kMarines; }

bool AliensTable::ends_on_a_take_back() const {
  return !log.empty() && log.back().tone == LogLine::Tone::TakeBack;
}

bool AliensTable::deserves_a_look() const {
  return std::ranges::any_of(latest_events, [&](const Event& event) {
    switch (event.kind) {
      case Happened::Stepped:
      case Happened::Fired:
      case Happened::Rolled:
      case Happened::Played: return !follows_own_answer_;
      case Happened::EnemyStepped:
      case Happened::Struck:
      case Happened::TrackerDrawn:
      case Happened::MissionEnded: return true;
      default: return false;
    }
  });
}

}  // namespace client
