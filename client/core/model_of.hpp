#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "client/core/log_update.hpp"
#include "client/core/match_model.hpp"
#include "common/game/content.hpp"
#include "common/game/words.hpp"
#include "common/wire/codec.hpp"

namespace client {

// NOLINTBEGIN(portability-template-virtual-member-function): each game's own source uses them all

// The part of a match's model that is the same for every game.
template <class G, class Briefing, class LogLine>
class ModelOf : public MatchModel {
 public:
  using Game = G;
  using Option = G::Option;
  using Offer = decltype(Briefing::offers)::value_type;

  G game;
  G::View view;
  std::optional<Briefing> briefing;  // while this viewer is being asked
  // Followed one by one, they lead from the view before to this one, unless the table has jumped.
  std::vector<typename G::SeenEvent> latest_events;
  std::vector<LogLine> log;

  const auto& content() const { return game.content(); }

  std::optional<game::OptionIndex> index_of(Option option) const {
    if (!briefing) return std::nullopt;
    const auto found = std::ranges::find(briefing->offers, option, &Offer::option);
    if (found == briefing->offers.end()) return std::nullopt;
    return static_cast<game::OptionIndex>(found - briefing->offers.begin());
  }
  const Offer* offer(Option option) const {
    const std::optional<game::OptionIndex> index = index_of(option);
    return index ? &briefing.value().offers[std::to_underlying(*index)] : nullptr;
  }
  Option option_at(game::OptionIndex index) const {
    return briefing.value().offers.at(std::to_underlying(index)).option;
  }

  std::optional<Option> hinted(const auto& hint) const {
    return briefing && hint && hint->option ? std::optional(option_at(*hint->option))
                                            : std::nullopt;
  }

  std::unique_ptr<game::Thought> think(game::Level level, game::FastRandom random) const final {
    const std::optional<game::Level> safe = briefing ? safe_level(level) : std::nullopt;
    // No real game offers nothing but going back, and a bot never does that.
    if (!safe || std::ranges::all_of(options(), G::is_back)) return nullptr;
    return std::make_unique<game::ThoughtOf<G>>(game, view, options(), *safe, std::move(random));
  }
  // The offers count too, since a server could send others with the same view.
  Test same_question_test() const final {
    return [then = view, offered = options()](const MatchModel& model) {
      const ModelOf& later = *model.as<ModelOf>();
      return later.view == then && later.options() == offered;
    };
  }

  const std::string& content_name() const final { return content().name; }
  std::size_t log_size() const final { return log.size(); }
  const std::string& log_text(std::size_t line) const final { return log[line].text; }
  bool ends_on_a_take_back() const final {
    return !log.empty() && log.back().tone == game::Tone::TakeBack;
  }

 protected:
  explicit ModelOf(G rules) : game(std::move(rules)) {}

 private:
  std::vector<Option> options() const {
    std::vector<Option> all;
    if (!briefing) return all;
    all.reserve(briefing->offers.size());
    for (const Offer& each : briefing->offers) all.push_back(each.option);
    return all;
  }

  // The level that may be asked about this view in place of the one wanted, if any may.
  virtual std::optional<game::Level> safe_level(game::Level wanted) const = 0;
};

// NOLINTEND(portability-template-virtual-member-function)

// The model of a table before its first update.
template <class Model>
base::Result<Model> opening_model(const Seating& seating) {
  using Game = Model::Game;
  const base::Result<typename Game::Setup> setup =
      wire::Codec<Game>::decode_setup(seating.settings.setup);
  if (!setup) return std::unexpected(setup.error());
  const base::Result<Game> rules = game::with_content<Game>(seating.content);
  if (!rules) return std::unexpected(rules.error());
  base::Result<void> valid = check_seat(seating.seat, Game::sides(*setup).size());
  if constexpr (requires { rules->check_setup(*setup); }) {
    if (valid) valid = rules->check_setup(*setup);
  }
  if (!valid) return std::unexpected(valid.error());

  Model model(*rules, *setup);
  model.is_custom = game::has_custom_content(*rules);
  model.same_rules = seating.rules == Game::kRulesVersion;
  return model;
}

}  // namespace client
