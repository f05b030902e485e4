#include "client/games/aliens/model/model.hpp"

#include <algorithm>

#include "client/core/log_update.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"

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
  Names names;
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
      if (auto line = aliens::narrate(game.content(), field, event, names)) {
        lines.push_back(std::move(*line));
      }
    }
    return lines;
  }
  Line take_back_line(Seat asker) const { return aliens::take_back_line(asker, names); }
  static std::string warning(Seat /*asker*/, std::span<const Event> undone) {
    return take_back_warning(undone);
  }
};

// Whoever shows the latest events follows them from the field before, so they are kept only if
// that is safe and comes out right.
void settle_events(AliensModel& table, const Narrator& narrator) {
  table.has_jumped = table.has_jumped || narrator.has_skipped || narrator.field != table.field();
  if (table.has_jumped) table.latest_events.clear();
}

}  // namespace

AliensModel::AliensModel(Aliens rules, const Setup& setup) : ModelOf(std::move(rules)) {
  view.board.field = opening_field(content(), setup);
}

base::Result<void> AliensModel::read_game(const Update& update) {
  const base::Result<View> next =
      has_broken_down(update) ? view : AliensCodec::decode_view(game, update.view);
  if (!next) return std::unexpected(next.error());
  if (next->board.field.setup != field().setup) return base::failure("the set-up has changed");

  const bool was_asked = view.is_asked();
  Narrator narrator{.game = game,
                    .field = update.whole_log ? opening_field(content(), field().setup) : field(),
                    .names = player_names};
  const base::Result<void> moved = apply_update(*this, *next, update, narrator);
  if (!moved) return moved;
  settle_events(*this, narrator);
  follows_own_answer_ = was_asked;
  return {};
}

base::Result<void> AliensModel::add_to_log(const std::vector<Happening>& happenings) {
  Narrator narrator{.game = game, .field = field(), .names = player_names};
  base::Result<LogUpdate<Narrator>> added = read_log(narrator, happenings);
  if (!added) return std::unexpected(added.error());
  view.board = {.field = narrator.field};
  append_log(*this, std::move(*added));
  settle_events(*this, narrator);
  return {};
}

std::optional<Option> AliensModel::advice() const {
  game::FastRandom unused(0);  // this level makes no guesses
  const std::optional<game::OptionIndex> index = bots_answer(game::Level::Hard, unused, {});
  return index ? std::optional(option_at(*index)) : std::nullopt;
}

bool AliensModel::is_by_the_rules() const {
  return same_rules && briefing &&
         std::ranges::equal(decision(position()).options, briefing->offers, {}, {}, &Offer::option);
}

// Every answer is seen by the whole table, so there are no private steps.
bool AliensModel::foresee(game::OptionIndex /*answer*/) { return false; }

bool AliensModel::has_won() const { return view.viewer && outcome && outcome->winner == kMarines; }

bool AliensModel::deserves_a_look() const {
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

std::optional<game::Level> AliensModel::safe_level(game::Level wanted) const {
  if (!is_by_the_rules()) return std::nullopt;
  const bool searches = wanted.skill() == game::Level::Skill::Hard;
  return searches && !wire::can_be_played_on(content(), view.board) ? game::Level::Normal : wanted;
}

MatchModel::Test AliensModel::same_move_test(game::OptionIndex /*answer*/) const {
  return [](const MatchModel& later) {
    return later.as<AliensModel>()->view.board.flow.activation.has_value();
  };
}

std::string AliensModel::offer_text(game::OptionIndex offer) const {
  return option_text(position(), option_at(offer));
}

}  // namespace client
