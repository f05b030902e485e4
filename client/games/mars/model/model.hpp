#pragma once

#include <optional>
#include <vector>

#include "client/core/model_of.hpp"
#include "common/games/mars/mars.hpp"
#include "common/games/mars/rules/briefing.hpp"
#include "common/games/mars/text/log_text.hpp"

namespace client {

class MarsModel final : public ModelOf<mars::Mars, mars::Briefing, mars::LogLine> {
 public:
  MarsModel(mars::Mars rules, const mars::Setup& setup);

  std::optional<mars::PerSide<mars::Hand>> open_hands;  // for a spectator, on a delay

  const mars::Field& field() const { return view.board.field; }
  const mars::Scenario& scenario() const { return content()[field().setup.scenario]; }
  std::string text_of(mars::Option option) const;  // one that is on offer
  std::optional<mars::Side> winner() const;

  base::Result<void> add_to_log(const std::vector<Happening>& happenings) override;
  bool foresee(game::OptionIndex answer) override;
  Test same_move_test(game::OptionIndex answer) const override;
  std::string offer_text(game::OptionIndex offer) const override;
  game::Viewer seat() const override;
  bool has_won() const override { return view.viewer && winner() == view.side(); }
  int round() const override { return field().round; }
  bool deserves_a_look() const override;
  std::string open_hands_text() const override;

 private:
  base::Result<void> read_game(const Update& update) override;
  std::optional<game::Level> safe_level(game::Level wanted) const override;
  // Only then may the rules be asked about it: a server could have sent anything.
  bool is_by_the_rules() const;
};

}  // namespace client
