#pragma once

#include <optional>
#include <vector>

#include "client/core/model_of.hpp"
#include "common/games/aliens/aliens.hpp"
#include "common/games/aliens/rules/briefing.hpp"
#include "common/games/aliens/text/log_text.hpp"

namespace client {

class AliensModel final : public ModelOf<aliens::Aliens, aliens::Briefing, aliens::LogLine> {
 public:
  AliensModel(aliens::Aliens rules, const aliens::Setup& setup);

  const aliens::Field& field() const { return view.board.field; }
  aliens::Position position() const { return {content(), view.board}; }

  // What `hard` would answer, if there is a question.
  std::optional<aliens::Option> advice() const;

  base::Result<void> add_to_log(const std::vector<Happening>& happenings) override;
  bool foresee(game::OptionIndex answer) override;
  Test same_move_test(game::OptionIndex answer) const override;
  std::string offer_text(game::OptionIndex offer) const override;
  game::Viewer seat() const override { return view.viewer; }
  bool has_won() const override;
  int round() const override { return field().round; }
  bool deserves_a_look() const override;
  std::string open_hands_text() const override { return {}; }  // all are open anyway

 private:
  base::Result<void> read_game(const Update& update) override;
  std::optional<game::Level> safe_level(game::Level wanted) const override;
  // Only then may the bots be asked about it: a server could have sent anything.
  bool is_by_the_rules() const;

  bool follows_own_answer_ = false;  // the latest update
};

}  // namespace client
