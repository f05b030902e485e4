#pragma once

#include "common/games/aliens/content/content.hpp"
#include "common/games/aliens/rules/flow.hpp"
#include "common/wire/checker.hpp"
#include "proto/aliens.pb.h"

namespace wire {

// The small parts of Aliens' messages.
class AliensReader : public Checker {
 public:
  explicit AliensReader(const aliens::Content& content) : content_(content) {}

  std::uint8_t count(std::uint32_t number, int most = UINT8_MAX) {
    return within<std::uint8_t>(number, 0, most);
  }
  template <class Id>
  Id below(std::int64_t number, std::size_t size) {
    return within<Id>(number, 0, static_cast<std::int64_t>(size) - 1);
  }
  template <class Id>
  base::IdSet<Id> subset(std::uint64_t bits, base::IdSet<Id> all) {
    const base::IdSet<Id> known = base::IdSet<Id>::of_bits(bits) & all;
    require(known.bits() == bits);
    return known;
  }

  aliens::CharacterId character(std::uint32_t number) {
    return below<aliens::CharacterId>(number, content_.characters.size());
  }
  aliens::CardId card(std::int64_t number) {
    return below<aliens::CardId>(number, content_.cards.size());
  }
  aliens::TrackerId tracker_card(std::uint32_t number) {
    return below<aliens::TrackerId>(number, content_.tracker_cards.size());
  }
  aliens::MissionId mission(std::uint32_t number) {
    return within<aliens::MissionId>(number, 1, std::ssize(content_.missions));
  }
  aliens::EnemyId enemy(std::uint32_t number) {
    return below<aliens::EnemyId>(number, aliens::kMaxEnemies);
  }
  aliens::Square square(std::uint32_t number) {
    return below<aliens::Square>(number, aliens::kSquares);
  }
  aliens::BlipValue blip(std::uint32_t number) {
    return within<aliens::BlipValue>(number, 0, aliens::kMaxAmount);
  }
  aliens::Slot slot(std::int64_t number) { return up_to(aliens::Slot::SecondAbility, number); }
  aliens::Breed breed(int number) { return up_to(aliens::Breed::MissionBlip, number); }
  aliens::Direction facing(std::int64_t number) { return up_to(aliens::Direction::West, number); }
  aliens::Phase phase(int number) { return up_to(aliens::Phase::Debrief, number); }
  aliens::Ending ending(int number) { return up_to(aliens::Ending::TimeUp, number); }
  aliens::Check check(int number) { return up_to(aliens::Check::Defense, number); }
  aliens::Prompt prompt(int number) { return up_to(aliens::Prompt::Arrival, number); }

  aliens::Roll read(const pb::aliens::Roll& in) {
    return {.check = check(in.check()),
            .character = character(in.character()),
            .needs = count(in.needs(), aliens::kDieFaces),
            .die = within<std::uint8_t>(in.die(), 1, aliens::kDieFaces),
            .modifier = within<std::int8_t>(in.modifier(), INT8_MIN, INT8_MAX),
            .is_rerolled = in.rerolled()};
  }

 protected:
  const aliens::Content& content() const { return content_; }

 private:
  const aliens::Content& content_;
};

base::Result<aliens::Setup> read_setup(const pb::aliens::Setup& in);

}  // namespace wire
