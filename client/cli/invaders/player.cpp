#include "client/cli/invaders/player.hpp"

#include <ostream>

#include "client/cli/invaders/table_text.hpp"
#include "client/core/wording.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace invaders;
using client::InvadersTable;

// Translators: what stands before each colon is typed, and stays as it is.
constexpr Phrase kHelp(
    "table, zones, hand, strategies, piles: describe that\n"
    "ways: how near each way of winning is\n"
    "why: why the other moves are not offered\n"
    "card NAME, rules WORD: look it up\n"
    "/deck: your built deck, and what is left in your pool\n"
    "/swap NUMBER, /out CARD, /in CARD, /deck FILE, /ready: between the games of a series");

const InvadersTable& table_of(const client::Visit& visit) {
  return *visit.table_as<InvadersTable>();
}

}  // namespace

void InvadersPlayer::ask(const InvadersTable& table, const std::vector<client::GameClock>& clocks) {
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
void InvadersPlayer::wait(const InvadersTable& table) {
  const std::optional<Ask> ask = table.view.board.asking;
  if (!ask || table.view.is_asked()) return;
  asked_.reset();
  if (ask->prompt == Prompt::Cancel || ask->prompt == Prompt::Prevent) return;
  if (std::exchange(waiting_, true)) return;
  out_ << waiting_text(table.cards(), table.view) << '\n' << std::flush;
}

bool InvadersPlayer::look_up(const client::Table& table, std::string_view line) {
  const std::optional<std::string> text = cli::look_up(*table.as<InvadersTable>(), line);
  out_ << text.value_or("") << std::flush;
  return text.has_value();
}

std::optional<Option> InvadersPlayer::read(const InvadersTable& table, std::string_view line) {
  const Briefing& briefing = *table.briefing;
  const std::string word = base::lower_case(base::trimmed(line));
  const std::optional<Option> doubted = std::exchange(losing_, std::nullopt);
  const std::optional<game::OptionIndex> index = option_numbered(word, briefing.offers.size());
  const Offer* offer = index ? &briefing.offers[std::to_underlying(*index)] : nullptr;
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

void InvadersPlayer::prompt(const client::Visit& visit) {
  if (visit.is_asking()) {
    ask(table_of(visit), visit.session().clocks());
  } else if (visit.table()->seat()) {
    wait(table_of(visit));
  }
}

void InvadersPlayer::answer(client::Visit& visit, std::string_view line) {
  const std::optional<Option> option = read(table_of(visit), line);
  if (!option) return;
  adviser_.note_choice(visit, *option);
  choose(visit, *option);
  hint_shown_ = false;
}

base::Result<void> InvadersPlayer::ask_for_a_hint(const client::Visit& visit) {
  hint_shown_ = false;
  return adviser_.ask(visit);
}

std::optional<std::string> InvadersPlayer::take_hint(const client::Visit& visit) {
  const std::optional<client::Hint>& hint = adviser_.hint();
  if (std::exchange(hint_shown_, hint.has_value()) || !hint) return std::nullopt;
  const auto index =
      hint->option ? client::index_in(table_of(visit).briefing, *hint->option) : std::nullopt;
  return index ? numbered_hint(hint->text, *index) : hint->text;
}

std::string InvadersPlayer::help() const { return std::string(kHelp); }

}  // namespace cli
