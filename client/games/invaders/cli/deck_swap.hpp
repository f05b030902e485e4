#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/cli/deck_swap.hpp"
#include "client/games/invaders/model/table_decks.hpp"

namespace cli {

// I14.3.
class InvadersSwap final : public DeckSwap {
 public:
  bool is_due(const Session& session, const MatchModel& table) const override;
  std::string bots_deck(const Session& session, const MatchModel& table,
                        game::Random& random) const override;
  base::Result<std::string> finished_deck(const Session& session, const MatchModel& table) override;
  std::optional<std::string> obey(std::string_view verb, std::string_view words,
                                  const Session& session, const MatchModel& table) override;

 private:
  base::Result<void> change(std::string_view verb, std::string_view words);
  std::string progress() const;

  std::optional<client::DeckEditor> swap_;
};

}  // namespace cli
