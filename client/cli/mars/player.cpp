#include "client/cli/mars/player.hpp"

#include "client/cli/mars/table_text.hpp"
#include "client/core/wording.hpp"
#include "common/base/text.hpp"
#include "common/mars/text/names.hpp"
#include "common/mars/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace mars;
using client::MarsTable;

// Translators: what stands before each colon is typed, and stays as it is.
constexpr Phrase kHelp(
    "table, figures, hand, goals, town: describe that\n"
    "map: draw the town in letters\n"
    "square COLUMN ROW: what is there, and whom it can see\n"
    "figure NAME, card NAME, rules WORD: look it up");

const MarsTable& table_of(const client::Visit& visit) { return *visit.table_as<MarsTable>(); }

}  // namespace

void MarsPlayer::prompt(const client::Visit& visit) {
  const MarsTable& table = table_of(visit);
  if (!std::exchange(has_told_goals_, true) && table.seat()) out_ << goals_text(table);
  const std::optional<Ask>& asking = table.view.board.flow.asking;
  if (visit.is_asking()) {
    ask(table, visit.session());
  } else if (table.seat() && asking && !table.view.is_asked()) {
    asked_.reset();
    // A window for a card is usually over too soon to be worth a line.
    if (asking->prompt != Prompt::Boost && !std::exchange(waiting_, true)) {
      out_ << waiting_text(table.view) << '\n';
    }
  }
  out_.flush();
}

void MarsPlayer::ask(const MarsTable& table, const client::Session& session) {
  if (std::exchange(asked_, table.view) == table.view) return;
  waiting_ = false;
  const Turn& turn = table.view.board.flow.turn;
  if (table.briefing->prompt == Prompt::Turn && turn.activations + turn.plays == 0) {
    out_ << table_text(table);
    if (const std::size_t seat = std::to_underlying(*table.seat());
        seat < session.clocks().size()) {
      const base::Duration left = session.clocks()[seat].left_at(base::Clock::now());
      out_ << tr("Your time left: {}.", client::time_text(left)) << '\n';
    }
  }
  out_ << question_with_options(table);
}

bool MarsPlayer::look_up(const client::Table& table, std::string_view line) {
  const std::optional<std::string> text = cli::look_up(*table.as<MarsTable>(), line);
  out_ << text.value_or("") << std::flush;
  return text.has_value();
}

void MarsPlayer::answer(client::Visit& visit, std::string_view line) {
  const MarsTable& table = table_of(visit);
  const std::size_t offered = table.briefing->offers.size();
  if (const auto option = option_numbered(base::trimmed(line), offered)) {
    asked_.reset();
    visit.answer(*option);
  } else if (base::trimmed(line).empty()) {
    out_ << question_with_options(table);
  } else if (!look_up(table, line)) {
    out_ << tr("Type a number from 1 to {}, 'table', or /help.", offered) << '\n';
  }
  out_.flush();
}

base::Result<void> MarsPlayer::ask_for_a_hint(const client::Visit& visit) {
  if (const auto may = visit.may_ask_for_a_hint(); !may) return may;
  const MarsTable& table = table_of(visit);
  const std::optional<Option> option = table.advice();
  hint_ = option ? numbered_hint(tr("Hint: {}", table.text_of(*option)),
                                 *client::index_in(table.briefing, *option))
                 : tr("The computer has no hint for this.");
  return {};
}

std::string MarsPlayer::help() const { return std::string(kHelp); }

}  // namespace cli
