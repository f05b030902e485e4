#pragma once

#include <optional>

#include "client/cli/commands.hpp"
#include "client/cli/step.hpp"
#include "client/core/table_client.hpp"

namespace cli {

// A seat that --bot plays. It claims any win and allows any take-back, so that a script is never
// left waiting.
class BotSeat {
 public:
  BotSeat(client::TableClient& client, game::Level level, std::chrono::milliseconds pace)
      : client_(client), level_(level), pace_(pace) {}

  base::Result<Step> play(base::Time now);
  base::Time next_due() const { return client_.is_asking() ? answer_at_ : base::kNever; }

 private:
  client::TableClient& client_;
  game::Level level_;
  std::chrono::milliseconds pace_;
  game::SecureRandom random_;
  base::Time answer_at_ = base::kNever;
  std::optional<wire::TakeBackId> allowed_;
  bool has_claimed_ = false;
};

}  // namespace cli
