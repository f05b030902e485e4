#include "client/cli/bot_seat.hpp"

#include "client/cli/interval.hpp"
#include "common/game/thinking_time.hpp"

namespace cli {

base::Result<Step> BotSeat::play(base::Time now) {
  client::Session& session = client_.session();
  const bool may_claim = session.claimable_at().value_or(base::kNever) <= now;
  if (!std::exchange(has_claimed_, may_claim) && may_claim) session.send(client::Claim{});

  const client::MatchModel* table = client_.table();
  if (client_.is_between_games()) {
    Interval(client_.game_id().value()).play_as_bot(session, *table, random_);
  } else if (table != nullptr && table->must_consent() &&
             std::exchange(allowed_, table->take_back->id) != table->take_back->id) {
    session.send(client::ReplyTakeBack{.id = *allowed_, .allow = true});
  }
  if (!client_.is_asking()) {
    answer_at_ = base::kNever;
    return Step::Idle;
  }

  if (answer_at_ == base::kNever) answer_at_ = now + pace_;
  if (now < answer_at_) return Step::Idle;
  answer_at_ = base::kNever;
  const std::optional<game::OptionIndex> option =
      table->bots_answer(level_, random_, game::when_thinking_time_is_up());
  if (!option) return base::failure("the server plays by other rules than this bot");
  client_.answer(*option);
  return Step::Acted;
}

}  // namespace cli
