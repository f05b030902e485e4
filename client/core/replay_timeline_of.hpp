#pragma once

// What every game's entry among the known games does alike.

#include "client/core/model_of.hpp"
#include "client/core/replay_timeline.hpp"
#include "common/wire/codec.hpp"

namespace client {

// A timeline whose tables are of this kind. A derived class says what they show.
template <class Kind>
class ReplayTimelineOf : public ReplayTimeline {
 public:
  using Game = Kind::Game;
  using Opening = Kind;

  ReplayTimelineOf(Kind opening, Game::Setup setup)
      : opening_(std::move(opening)), setup_(std::move(setup)) {}

  bool add(const std::string& open, const std::string& own) override {
    const auto to_all = wire::Codec<Game>::decode_event(opening_.game, open);
    const auto to_one = wire::Codec<Game>::decode_event(opening_.game, own);
    if (!to_all || !to_one) return false;
    if (!*to_all || !*to_one) return true;
    if constexpr (kHasSecrets) {
      events_.push_back(
          {.open = **to_all, .secret = (*to_all)->card ? std::nullopt : (*to_one)->card});
    } else {
      events_.push_back(**to_all);
    }
    return true;
  }

  std::size_t seats() const override { return opening_.game.sides(setup_).size(); }
  std::size_t size() const override { return events_.size(); }
  bool begins_a_turn(std::size_t event) const override {
    return Game::redact(events_[event], game::kSpectator).kind == Game::SeenEvent::Kind::TurnBegan;
  }

 protected:
  const Kind& opening() const { return opening_; }
  const Game::Setup& setup() const { return setup_; }
  const std::vector<typename Game::Event>& events() const { return events_; }

 private:
  static constexpr bool kHasSecrets = !std::same_as<typename Game::Event, typename Game::SeenEvent>;

  Kind opening_;
  Game::Setup setup_;
  std::vector<typename Game::Event> events_;
};

template <class Kind>
base::Result<std::unique_ptr<MatchModel>> open_model_as(const Seating& seating) {
  base::Result<Kind> table = opening_model<Kind>(seating);
  if (!table) return std::unexpected(table.error());
  return std::make_unique<Kind>(std::move(*table));
}

template <class Kind>
base::Result<std::unique_ptr<ReplayTimeline>> open_timeline_as(const Seating& seating) {
  auto opening = opening_model<typename Kind::Opening>(seating);
  if (!opening) return std::unexpected(opening.error());
  const auto setup = wire::Codec<typename Kind::Game>::decode_setup(seating.settings.setup);
  if (!setup) return base::failure("the record is damaged");
  return std::make_unique<Kind>(std::move(*opening), *setup);
}

}  // namespace client
