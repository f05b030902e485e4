#pragma once

#include <span>

#include "common/games/aliens/bot/shortlist.hpp"
#include "common/games/aliens/content/load.hpp"
#include "common/games/aliens/rules/rules.hpp"
#include "common/games/aliens/rules/view.hpp"

namespace aliens {

// Every seat plays for the first. The rules play the second.
inline constexpr std::string_view kMarines = "marines";
inline constexpr std::string_view kAliens = "aliens";
// The reason for a win that ends a campaign. The others are kEndingCodes.
inline constexpr std::string_view kCampaignComplete = "campaign_complete";

// Aliens as a game::Game: the rules and the bots, bound to their content.
class Aliens {
 public:
  using Setup = aliens::Setup;
  using State = aliens::State;
  using Option = aliens::Option;
  using Event = aliens::Event;
  using SeenEvent = aliens::Event;
  using View = aliens::View;

  static constexpr std::string_view kName = "aliens";
  static constexpr game::RulesVersion kRulesVersion{2};

  explicit Aliens(SharedContent content = bundled_content()) : content_(std::move(content)) {}

  const Content& content() const { return *content_; }
  static constexpr auto* kLoad = &load_content;
  static constexpr auto* kLoadFile = &load_content_file;

  static std::span<const std::string_view> sides(const Setup& setup);
  base::Result<void> check_setup(const Setup& setup) const {
    return aliens::check_setup(content(), setup);
  }
  State start(const Setup& setup, game::Random& random, game::EventSink<Event> events) const {
    return aliens::start(content(), setup, random, events);
  }
  Decision decision(const State& state, game::Seat seat) const;
  static bool is_back(Option option) { return option == Do::Back; }
  static bool is_pass(Option option) { return option == Do::Pass; }
  static game::TurnNumber turn(const State& state) {
    return game::TurnNumber{state.board.flow.turns};
  }
  static int round(const State& state) { return state.board.field.round; }
  void apply(State& state, game::Seat /*seat*/, Option option, game::Random& random,
             game::EventSink<Event> events) const {
    aliens::apply(content(), state, option, random, events);
  }
  static View view(const State& state, game::Viewer viewer) { return {state.board, viewer}; }
  static SeenEvent redact(const Event& event, game::Viewer /*viewer*/) { return event; }
  static View open_hand(const View& view) { return view; }

  State sample(const View& view, game::Random& random) const {
    return aliens::sample(content(), view.board, random);
  }
  std::optional<std::string_view> broken_invariant(const State& state) const {
    return aliens::broken_invariant(content(), state);
  }

  // None: that level answers this decision with no search.
  static std::optional<game::SearchPlan> search_plan(game::Level level, const View& view);
  Option choose(game::Level level, const View& view, game::Random& random,
                const game::Interrupt& interrupt = {}) const;
  Shortlist shortlist(const State& state, game::Seat seat) const;
  float prospects(const State& state, game::Seat /*seat*/) const {
    return aliens::prospects(Position(content(), state.board));
  }
  static std::optional<game::Outcome> outcome(const State& state);

 private:
  SharedContent content_;
};

static_assert(game::Game<Aliens>);

}  // namespace aliens
