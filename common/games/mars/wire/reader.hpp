#pragma once

#include "common/games/mars/rules/dice.hpp"
#include "common/games/mars/rules/option.hpp"
#include "common/wire/checker.hpp"
#include "proto/mars.pb.h"

namespace wire {

// The small parts of Mars Attacks' messages.
class MarsReader : public Checker {
 public:
  explicit MarsReader(const mars::Content& content) : content_(content) {}

  std::uint8_t count(std::uint32_t number, int most = UINT8_MAX) {
    return within<std::uint8_t>(number, 0, most);
  }
  mars::Side side(int number) { return up_to(mars::Side::Humans, number); }
  mars::Weapon weapon(std::int64_t number) { return up_to(mars::Weapon::FreezePistol, number); }
  mars::Prompt prompt(int number) { return up_to(mars::Prompt::Divide, number); }
  mars::Square square(std::uint32_t number) {
    return below<mars::Square>(number, mars::kSquareCount);
  }
  mars::FigureId figure(std::uint32_t number) {
    return below<mars::FigureId>(number, mars::kMaxFigures);
  }
  mars::CardId card(std::uint32_t number) {
    return below<mars::CardId>(number, content_.cards.size());
  }
  mars::ProfileId profile(std::uint32_t number) {
    return below<mars::ProfileId>(number, content_.profiles.size());
  }
  mars::Figures figures(std::uint64_t bits) {
    const mars::Figures known =
        mars::Figures::of_bits(bits) & mars::Figures::first(mars::kMaxFigures);
    require(known.bits() == bits);
    return known;
  }

  mars::Spot read(const pb::mars::Spot& in) {
    return {square(in.square()), up_to(mars::Spot::Part::Above, in.part())};
  }
  mars::Pool read(const pb::mars::Pool& in) {
    return {count(in.dice(), mars::kMaxPool), within<mars::Needs>(in.needs(), 2, mars::kDieFaces),
            in.clumsy()};
  }
  // A row must be one of so many.
  mars::Option read(const pb::mars::Option& in, std::size_t rows);

 protected:
  const mars::Content& content() const { return content_; }

 private:
  template <class Id>
  Id below(std::uint32_t number, std::size_t size) {
    return within<Id>(number, 0, static_cast<std::int64_t>(size) - 1);
  }

  const mars::Content& content_;
};

}  // namespace wire
