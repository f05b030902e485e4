#pragma once

#include <span>

#include "common/games/mars/content/load.hpp"
#include "common/games/mars/network/shortlist.hpp"
#include "common/games/mars/rules/rules.hpp"
#include "common/games/mars/rules/seats.hpp"

namespace mars {

// Mars Attacks as a game::Game: the rules and the bots, bound to their content.
class Mars {
 public:
  using Setup = mars::Setup;
  using State = mars::State;
  using Option = mars::Option;
  using Event = mars::Event;
  using SeenEvent = mars::SeenEvent;
  using View = mars::View;

  static constexpr std::string_view kName = "mars";
  static constexpr game::RulesVersion kRulesVersion{2};

  explicit Mars(SharedContent content = bundled_content()) : content_(std::move(content)) {}

  const Content& content() const { return *content_; }
  static constexpr auto* kLoad = &load_content;
  static constexpr auto* kLoadFile = &load_content_file;

  static std::span<const std::string_view> sides(const Setup& setup);
  State start(const Setup& setup, game::Random& random, game::EventSink<Event> events) const {
    return mars::start(content(), setup, random, events);
  }
  Decision decision(const State& state, game::Seat seat) const {
    return mars::decision(content(), state, player_at(state.board.field.setup, seat));
  }
  static bool is_back(Option option) { return option == Option::Kind::Back; }
  static bool is_pass(Option option) { return option == Option::Kind::Pass; }
  static game::TurnNumber turn(const State& state) {
    return game::TurnNumber{state.board.flow.turns};
  }
  static int round(const State& state) { return state.board.field.round; }
  void apply(State& state, game::Seat /*seat*/, Option option, game::Random& random,
             game::EventSink<Event> events) const {
    mars::apply(content(), state, option, random, events);
  }
  static View view(const State& state, game::Viewer viewer) {
    const Setup& setup = state.board.field.setup;
    return view_of(state, viewer ? std::optional(player_at(setup, *viewer)) : std::nullopt);
  }
  static SeenEvent redact(const Event& event, game::Viewer viewer) {
    return mars::redact(
        event, viewer ? std::optional(player_at(event.table, *viewer).side) : std::nullopt);
  }
  static View open_hand(View view) {
    view.draft.clear();
    return view;
  }

  State sample(const View& view, game::Random& random) const {
    return mars::sample(content(), view, random);
  }
  std::optional<std::string_view> broken_invariant(const State& state) const {
    return mars::broken_invariant(content(), state);
  }

  // None: that level answers this decision with no search.
  static std::optional<game::SearchPlan> search_plan(game::Level level, const View& view);
  Option choose(game::Level level, const View& view, game::Random& random,
                const game::Interrupt& interrupt = {}) const;
  Shortlist shortlist(const State& state, game::Seat seat) const;
  float prospects(const State& state, game::Seat seat) const;
  static std::optional<game::Outcome> outcome(const State& state);

 private:
  SharedContent content_;
};

static_assert(game::Game<Mars>);

}  // namespace mars
