#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/cli/looking_up.hpp"
#include "client/games/aliens/cli/map_text.hpp"
#include "client/games/aliens/model/model.hpp"

namespace cli {

// The open question, as it is put to a person. Every option has a number, but changes of kit and
// squares would run to hundreds, so they come last and are listed only on request.
class Menu {
 public:
  using Offers = std::vector<const aliens::Offer*>;

  explicit Menu(const client::AliensModel& table);  // it has no options if nothing is being asked

  std::string question() const;  // with the main options, and how to give the others
  std::string list(const Offers& offers) const;
  const Offers& all() const { return offers_; }
  Offers kit(const Query& whose) const;
  Marks marks() const;
  bool offers_a_move() const;

  // Those that a line such as "3", "done", "Hicks", "C7" or "Hicks C7" may mean.
  Offers meant_by(std::string_view line) const;
  game::OptionIndex place_of(aliens::Option option) const;  // in this menu; it is on offer

 private:
  Offers where(const std::function<bool(aliens::Option)>& holds) const;
  std::string ways_to_answer() const;

  aliens::Position position_;
  Offers offers_;
};

}  // namespace cli
