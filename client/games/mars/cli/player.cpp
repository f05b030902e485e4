#include "client/games/mars/cli/player.hpp"

#include "client/core/wording.hpp"
#include "client/games/mars/cli/table_text.hpp"
#include "common/base/text.hpp"
#include "common/games/mars/text/names.hpp"
#include "common/games/mars/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace mars;
using client::MarsModel;

// Translators: what stands before each colon is typed, and stays as it is.
constexpr Phrase kHelp(
    "table, figures, hand, goals, town: describe that\n"
    "map: draw the town in letters\n"
    "square COLUMN ROW: what is there, and whom it can see\n"
    "figure NAME, card NAME, rules WORD: look it up");

const MarsModel& table_of(const client::TableClient& table_client) {
  return *table_client.model_as<MarsModel>();
}

}  // namespace

void MarsPlayer::prompt(const client::TableClient& table_client) {
  const MarsModel& table = table_of(table_client);
  if (!std::exchange(has_told_goals_, true) && table.seat()) out() << goals_text(table);
  const std::optional<Ask>& asking = table.view.board.flow.asking;
  if (table_client.is_asking()) {
    ask(table, table_client.session());
  } else if (table.seat() && asking && !table.view.is_asked()) {
    asked_.reset();
    // A window for a card is usually over too soon to be worth a line.
    if (asking->prompt != Prompt::Boost && !std::exchange(waiting_, true)) {
      out() << waiting_text(table.view) << '\n';
    }
  }
  out().flush();
}

void MarsPlayer::ask(const MarsModel& table, const client::Session& session) {
  if (std::exchange(asked_, table.view) == table.view) return;
  waiting_ = false;
  const Turn& turn = table.view.board.flow.turn;
  if (table.briefing->prompt == Prompt::Turn && turn.activations + turn.plays == 0) {
    out() << table_text(table);
    if (const std::size_t seat = std::to_underlying(*table.seat());
        seat < session.clocks().size()) {
      const base::Duration left = session.clocks()[seat].left_at(base::Clock::now());
      out() << tr("Your time left: {}.", client::time_text(left)) << '\n';
    }
  }
  out() << question_with_options(table);
}

std::optional<std::string> MarsPlayer::reply_to(const client::MatchModel& table,
                                                std::string_view line) {
  return cli::look_up(*table.as<MarsModel>(), line);
}

std::optional<game::OptionIndex> MarsPlayer::read_answer(const client::MatchModel& model,
                                                         std::string_view line) {
  const MarsModel& table = *model.as<MarsModel>();
  const std::size_t offered = table.briefing->offers.size();
  if (const auto option = option_numbered(base::trimmed(line), offered)) {
    asked_.reset();
    return option;
  }
  if (base::trimmed(line).empty()) {
    out() << question_with_options(table);
  } else if (!look_up(table, line)) {
    out() << tr("Type a number from 1 to {}, 'table', or /help.", offered) << '\n';
  }
  out().flush();
  return std::nullopt;
}

std::string MarsPlayer::help() const { return std::string(kHelp); }

}  // namespace cli
