#include "client/core/invaders/adviser.hpp"

#include "common/game/thinking_time.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace client {
namespace {

using namespace invaders;

Hint hint_from(std::future<Option> search, const InvadersTable& table) {
  try {
    return hint_at(table, search.get());
  } catch (const std::exception&) {
    return hint_at(table, std::nullopt);  // a fault in the bot must not end the player's game
  }
}

}  // namespace

Hint hint_at(const InvadersTable& table, std::optional<Option> option) {
  if (!option || table.offer(*option) == nullptr) {
    return {.text = base::tr("The computer has no hint for this.")};
  }
  return {option, base::tr("Hint: {}", option_text(table.cards(), table.view, *option))};
}

Option Adviser::hard_bot(const Invaders& game, const View& view, const game::Interrupt& interrupt) {
  game::FastRandom same_every_time(0);
  return game.choose(game::Level::Hard, view, same_every_time, interrupt);
}

base::Result<void> Adviser::ask(const Visit& visit) {
  if (const auto may = visit.may_ask_for_a_hint(); !may) return may;
  consider(*visit.table_as<InvadersTable>());
  return {};
}

void Adviser::note_choice(const Visit& visit, Option option) {
  if (!visit.is_asking()) return;
  const InvadersTable& table = *visit.table_as<InvadersTable>();
  const bool ends_move = option == Option::Kind::EndTurn || option == Option::Kind::Pass;
  followed_.reset();
  if (hint_ && hint_->option == option && !ends_move) {
    followed_ = {.whose_turn = table.view.board.turn.side,
                 .prompt = table.briefing->prompt,
                 .remaining = table.briefing->remaining};
  }
  drop_question();
}

void Adviser::catch_up(const Visit& visit) {
  if (!visit.has_hints()) followed_.reset();
  if (!visit.has_hints() || !visit.is_asking()) {
    drop_question();
    return;
  }
  const InvadersTable& table = *visit.table_as<InvadersTable>();
  if (question_ != table.view) drop_question();
  const std::optional<Step> last = std::exchange(followed_, std::nullopt);
  if (last && is_same_move(*last, table)) consider(table);
  if (is_thinking() && search_.wait_for(base::Duration::zero()) == std::future_status::ready) {
    take_answer(table);
  }
}

// A move goes on through its draft, and then through whatever it asks of its player as it resolves.
bool Adviser::is_same_move(const Step& last, const InvadersTable& table) {
  if (table.view.draft) return true;
  const Prompt prompt = table.briefing->prompt;
  if (prompt == last.prompt && last.remaining > 1) return true;
  const bool resolving = prompt == Prompt::MakeRoom || prompt == Prompt::Discard ||
                         prompt == Prompt::Zone || prompt == Prompt::Target ||
                         prompt == Prompt::Destination;
  return resolving && last.whose_turn == table.view.viewer &&
         table.view.board.turn.side == last.whose_turn;
}

void Adviser::consider(const InvadersTable& table) {
  if (question_ == table.view) return;
  drop_question();
  question_ = table.view;
  if (const auto known = std::ranges::find(given_, table.view, &Given::view);
      known != given_.end()) {
    hint_ = known->hint;
    return;
  }

  stop_search_ = {};
  const game::Interrupt interrupt = [stop = stop_search_.get_token(),
                                     time_is_up = game::when_thinking_time_is_up()] {
    return stop.stop_requested() || time_is_up();
  };
  const auto search = std::make_shared<std::packaged_task<Option()>>(
      [this, game = table.game, view = table.view, interrupt] {
        return bot_(game, view, interrupt);
      });
  search_ = search->get_future();
  worker_.post([this, search] {
    (*search)();
    wake_();
  });
}

void Adviser::take_answer(const InvadersTable& table) {
  hint_ = hint_from(std::move(search_), table);
  if (given_.size() == kMaxRemembered) given_.pop_front();
  given_.push_back({.view = table.view, .hint = *hint_});
}

void Adviser::drop_question() {
  stop_search_.request_stop();
  search_ = {};
  question_.reset();
  hint_.reset();
}

}  // namespace client
