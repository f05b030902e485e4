#pragma once

// Makes a Ruleset of any game.

#include <algorithm>
#include <vector>

#include "common/wire/codec.hpp"
#include "server/match/ruleset.hpp"

namespace server {

template <wire::WireGame G>
class PlayOf final : public Play {
 public:
  PlayOf(G game, const game::Seed& seed) : game_(std::move(game)), chance_(seed) {}

  std::size_t option_count(game::Seat seat) const override {
    return game_.decision(state_, seat).options.size();
  }
  void apply(game::Seat seat, game::OptionIndex option) override {
    const auto chosen = game_.decision(state_, seat).options[std::to_underlying(option)];
    game_.apply(state_, seat, chosen, chance_, game::EventSink(events_));
  }
  std::optional<game::Outcome> outcome() const override { return game_.outcome(state_); }

  std::string view(game::Viewer viewer) const override {
    return Codec::encode(game_, game_.view(state_, viewer));
  }
  std::string briefing(game::Seat seat) const override {
    return Codec::encode_briefing(game_, game_.view(state_, seat));
  }
  std::size_t event_count() const override { return events_.size(); }
  std::string event(std::size_t index, game::Viewer viewer) const override {
    return Codec::encode(game_.redact(events_[index], viewer));
  }

  BotThought think(game::Seat seat, game::Level level) override {
    return [game = game_, view = game_.view(state_, seat), level, whim = whims_.fork(),
            options = game_.decision(state_, seat).options]() mutable {
      const auto chosen = std::ranges::find(options, game.choose(level, view, whim));
      return static_cast<game::OptionIndex>(chosen - options.begin());
    };
  }

 private:
  using Codec = wire::Codec<G>;

  G game_;
  game::SecureRandom chance_;
  // Bots have a stream of their own, so that a match depends on its seed and answers alone.
  game::FastRandom whims_{chance_.next()};
  std::vector<typename G::Event> events_;
  G::State state_ = game_.start({}, chance_, game::EventSink(events_));
};

template <wire::WireGame G>
class RulesetOf final : public Ruleset {
 public:
  explicit RulesetOf(G game) : game_(std::move(game)) {}

  static base::Result<SharedRuleset> load(std::string_view content) {
    base::Result<G> game = wire::Codec<G>::load(content);
    if (!game) return std::unexpected(game.error());
    return std::make_shared<const RulesetOf>(std::move(*game));
  }

  std::string_view name() const override { return G::kName; }
  std::string_view content() const override { return wire::Codec<G>::content(game_); }
  std::span<const std::string_view> sides() const override { return game_.sides({}); }
  std::unique_ptr<Play> start(const game::Seed& seed) const override {
    return std::make_unique<PlayOf<G>>(game_, seed);
  }

 private:
  G game_;
};

}  // namespace server
