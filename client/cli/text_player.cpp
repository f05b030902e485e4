#include "client/cli/text_player.hpp"

#include <charconv>
#include <ostream>

#include "client/cli/table_text.hpp"
#include "client/core/wording.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace invaders;
using client::TableModel;

const Offer* offer_numbered(const Briefing& briefing, std::string_view word) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  const bool valid = error == std::errc() && end == word.end();
  return valid && number >= 1 && number <= briefing.offers.size() ? &briefing.offers[number - 1]
                                                                  : nullptr;
}

}  // namespace

void TextPlayer::ask(const TableModel& table, const std::vector<client::GameClock>& clocks) {
  const std::pair question(table.view, *table.briefing);
  if (asked_ == question) return;
  asked_ = question;
  waiting_ = false;
  losing_.reset();
  if (table.briefing->prompt == Prompt::Main) out_ << table_text(table);
  if (clocks.size() == kSides.size() && !table.view.draft) {
    const base::Time now = base::Clock::now();
    out_ << tr("Time left: Invader {}, Mankind {}.", client::time_text(clocks[0].left_at(now)),
               client::time_text(clocks[1].left_at(now)))
         << '\n';
  }
  out_ << question_with_options(table) << std::flush;
}

// A response window is usually over too soon to be worth a line.
void TextPlayer::wait(const TableModel& table) {
  const std::optional<Ask> ask = table.view.board.asking;
  if (!ask || table.view.is_asked()) return;
  asked_.reset();
  if (ask->prompt == Prompt::Cancel || ask->prompt == Prompt::Prevent) return;
  if (std::exchange(waiting_, true)) return;
  out_ << waiting_text(table.cards(), table.view) << '\n' << std::flush;
}

bool TextPlayer::look_up(const TableModel& table, std::string_view line) {
  const std::optional<std::string> text = cli::look_up(table, line);
  out_ << text.value_or("") << std::flush;
  return text.has_value();
}

std::optional<Option> TextPlayer::read(const TableModel& table, std::string_view line) {
  const Briefing& briefing = *table.briefing;
  const std::string word = base::lower_case(base::trimmed(line));
  const std::optional<Option> doubted = std::exchange(losing_, std::nullopt);
  const Offer* offer = offer_numbered(briefing, word);
  if ((doubted && word == "yes") || (offer && (!offer->loses || briefing.offers.size() == 1))) {
    asked_.reset();
    return offer ? offer->option : doubted;
  }

  if (offer) {
    losing_ = offer->option;
    // Translators: "yes", like all that is typed, stays English.
    out_ << tr("That loses the game. Type yes to do it anyway, or another number.") << '\n';
  } else if (word.empty() || word == "table") {
    out_ << (word.empty() ? "" : table_text(table)) << question_with_options(table);
  } else if (!look_up(table, line)) {
    out_ << tr("Type a number from 1 to {}, 'table', or /help.", briefing.offers.size()) << '\n';
  }
  out_.flush();
  return std::nullopt;
}

}  // namespace cli
