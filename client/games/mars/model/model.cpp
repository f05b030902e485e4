#include "client/games/mars/model/model.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/log_update.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/following.hpp"
#include "common/games/mars/rules/seats.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/prompt_text.hpp"
#include "common/games/mars/wire/codec.hpp"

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

MarsModel::MarsModel(Mars rules, const Setup& setup) : ModelOf(std::move(rules)) {
  view.board.field = opening_field(content(), setup);
}

base::Result<void> MarsModel::read_game(const Update& update) {
  const base::Result<View> next =
      has_broken_down(update) ? view : MarsCodec::decode_view(game, update.view);
  if (!next) return std::unexpected(next.error());
  if (next->board.field.setup != field().setup) return base::failure("the scenario has changed");

  base::Result<void> valid;
  std::optional<PerSide<Hand>> hands;
  if (!update.seat_views.empty()) hands = noting(valid, read_hands(game, update.seat_views));
  Narrator narrator{.game = game,
                    .field = update.whole_log ? opening_field(content(), field().setup) : field()};
  if (valid) valid = apply_update(*this, *next, update, narrator);
  if (valid) open_hands = hands;
  return valid;
}

base::Result<void> MarsModel::add_to_log(const std::vector<Happening>& happenings) {
  Narrator narrator{.game = game, .field = field()};
  base::Result<LogUpdate<Narrator>> added = read_log(narrator, happenings);
  if (!added) return std::unexpected(added.error());
  view.board.field = narrator.field;
  append_log(*this, std::move(*added));
  return {};
}

bool MarsModel::is_by_the_rules() const {
  if (!same_rules || !briefing) return false;
  const Decision open = decision(Position(content(), view.board), view.hand, view.draft);
  return open.prompt == briefing->prompt &&
         std::ranges::equal(open.options, briefing->offers, {}, {}, &Offer::option);
}

bool MarsModel::foresee(game::OptionIndex answer) {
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

std::string MarsModel::text_of(Option option) const {
  return option_text(content(), view, briefing.value().prompt, option);
}

std::optional<Side> MarsModel::winner() const {
  return outcome && outcome->winner ? kSideCodes.find(*outcome->winner) : std::nullopt;
}

game::Viewer MarsModel::seat() const {
  return view.viewer ? game::Viewer(seat_of(field().setup, *view.viewer)) : game::kSpectator;
}

bool MarsModel::deserves_a_look() const {
  using enum SeenEvent::Kind;
  return std::ranges::any_of(latest_events, [&](const SeenEvent& event) {
    const bool move = event.kind == Moved || event.kind == Shot || event.kind == Attacked ||
                      event.kind == Played || event.kind == Triggered;
    return move && event.side != view.side();
  });
}

std::string MarsModel::open_hands_text() const {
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

std::optional<game::Level> MarsModel::safe_level(game::Level wanted) const {
  return is_by_the_rules() ? std::optional(wanted) : std::nullopt;
}

MatchModel::Test MarsModel::same_move_test(game::OptionIndex /*answer*/) const {
  return [](const MatchModel& model) {
    const View& later = model.as<MarsModel>()->view;
    return !later.draft.empty() || later.board.flow.activation.has_value();
  };
}

std::string MarsModel::offer_text(game::OptionIndex offer) const {
  return text_of(option_at(offer));
}

}  // namespace client
