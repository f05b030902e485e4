#include "client/games/invaders/cli/player.hpp"

#include <ostream>

#include "client/core/wording.hpp"
#include "client/games/invaders/cli/table_text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/prompt_text.hpp"

namespace cli {
namespace {

using namespace invaders;
using client::InvadersModel;

// Translators: what stands before each colon is typed, and stays as it is.
constexpr Phrase kHelp(
    "table, zones, hand, strategies, piles: describe that\n"
    "ways: how near each way of winning is\n"
    "why: why the other moves are not offered\n"
    "card NAME, rules WORD: look it up\n"
    "/deck: your built deck, and what is left in your pool\n"
    "/swap NUMBER, /out CARD, /in CARD, /deck FILE, /ready: between the games of a series");

const InvadersModel& table_of(const client::TableClient& table_client) {
  return *table_client.model_as<InvadersModel>();
}

}  // namespace

void InvadersPlayer::ask(const InvadersModel& table, const std::vector<client::GameClock>& clocks) {
  const std::pair question(table.view, *table.briefing);
  if (asked_ == question) return;
  asked_ = question;
  waiting_ = false;
  losing_.reset();
  if (table.briefing->prompt == Prompt::Main) out() << table_text(table);
  if (clocks.size() == kSides.size() && !table.view.draft) {
    const base::Time now = base::Clock::now();
    out() << tr("Time left: Invader {}, Mankind {}.", client::time_text(clocks[0].left_at(now)),
                client::time_text(clocks[1].left_at(now)))
          << '\n';
  }
  out() << question_with_options(table) << std::flush;
}

// A response window is usually over too soon to be worth a line.
void InvadersPlayer::wait(const InvadersModel& table) {
  const std::optional<Ask> ask = table.view.board.asking;
  if (!ask || table.view.is_asked()) return;
  asked_.reset();
  if (ask->prompt == Prompt::Cancel || ask->prompt == Prompt::Prevent) return;
  if (std::exchange(waiting_, true)) return;
  out() << waiting_text(table.cards(), table.view) << '\n' << std::flush;
}

std::optional<std::string> InvadersPlayer::reply_to(const client::MatchModel& table,
                                                    std::string_view line) {
  return cli::look_up(*table.as<InvadersModel>(), line);
}

std::optional<game::OptionIndex> InvadersPlayer::read_answer(const client::MatchModel& model,
                                                             std::string_view line) {
  const InvadersModel& table = *model.as<InvadersModel>();
  const Briefing& briefing = *table.briefing;
  const std::string word = base::lower_case(base::trimmed(line));
  const std::optional<Option> unconfirmed = std::exchange(losing_, std::nullopt);
  const std::optional<game::OptionIndex> index = option_numbered(word, briefing.offers.size());
  const Offer* offer = index ? &briefing.offers[std::to_underlying(*index)] : nullptr;
  if ((unconfirmed && word == "yes") || (offer && (!offer->loses || briefing.offers.size() == 1))) {
    asked_.reset();
    return offer ? index : table.index_of(*unconfirmed);
  }

  if (offer) {
    losing_ = offer->option;
    // Translators: "yes", like all that is typed, stays English.
    out() << tr("That loses the game. Type yes to do it anyway, or another number.") << '\n';
  } else if (word.empty() || word == "table") {
    out() << (word.empty() ? "" : table_text(table)) << question_with_options(table);
  } else if (!look_up(table, line)) {
    out() << tr("Type a number from 1 to {}, 'table', or /help.", briefing.offers.size()) << '\n';
  }
  out().flush();
  return std::nullopt;
}

void InvadersPlayer::prompt(const client::TableClient& table_client) {
  if (table_client.is_asking()) {
    ask(table_of(table_client), table_client.session().clocks());
  } else if (table_client.table()->seat()) {
    wait(table_of(table_client));
  }
}

std::string InvadersPlayer::help() const { return std::string(kHelp); }

}  // namespace cli
