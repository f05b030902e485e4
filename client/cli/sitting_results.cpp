// A sitting once a game has ended: between the games of a series, and after the last.

#include "client/cli/sitting.hpp"
#include "client/cli/typed_commands.hpp"
#include "client/core/wording.hpp"

namespace cli {
namespace {

using base::tr;
using client::Session;

constexpr std::chrono::seconds kWaitForRecord{20};

std::filesystem::path numbered(std::filesystem::path file, std::size_t game) {
  return file.replace_filename(
      fmt::format("{}-{}{}", file.stem().string(), game, file.extension().string()));
}

}  // namespace

base::Result<Sitting::Step> Sitting::between_games(base::Time now) {
  Session& session = visit_.session();
  wake_at_ = base::kNever;
  if (flags_.bot) {
    claim_as_bot(now);
    Interval::play_as_bot(session, *visit_.table(), whim_);
    return Step::Idle;
  }
  reporter_.advise(Interval::advice(session, *visit_.table()));
  const std::optional<std::string> line = console_.peek_line();
  if (!line)
    return console_.has_ended() && session.duty() != Session::Duty::None ? input_ended()
                                                                         : Step::Idle;
  // A script's answers are for the next game.
  const bool early = !is_command(*line) || Interval::is_early(*line, session);
  return early && !Console::is_terminal() ? Step::Idle : obey(*line);
}

base::Result<Sitting::Step> Sitting::conclude(base::Time now) {
  if (concluded_) return linger();
  const Session& session = visit_.session();
  if (is_player() && session.record() == nullptr && !session.failure()) {
    if (!record_by_) record_by_ = now + kWaitForRecord;
    if (now < *record_by_) return Step::Idle;
  }
  concluded_ = true;
  record_by_.reset();
  wake_at_ = base::kNever;
  reporter_.report_result(visit_);
  if (const base::Result<void> kept = keep_record(); !kept) return std::unexpected(kept.error());

  if (rematch_to_offer_) carry_out(*std::exchange(rematch_to_offer_, std::nullopt));
  if (is_player() && is_attended() && !offered_rematch_) {
    reporter_.notice(tr("Type /rematch, or /leave."));
  }
  return linger();
}

base::Result<void> Sitting::keep_record() const {
  if (!is_player()) return {};
  const client::CheckedRecord* record = visit_.session().record();
  if (record == nullptr) return base::failure("the server sent no record of the match");
  const std::span<const client::CheckedRecord> all = visit_.session().records();
  for (std::size_t game = 1; game <= all.size() && !flags_.save.empty(); ++game) {
    const std::filesystem::path file =
        game == all.size() ? flags_.save : numbered(flags_.save, game);
    if (const auto saved = base::replace_file(file, all[game - 1].file); !saved) return saved;
  }
  if (record->verdict.kind != match::Verdict::Kind::Failed) return {};
  return std::unexpected(client::verdict_text(record->verdict));
}

// A spectator stays on while the players do. Of players, only a person does: at a terminal, or with
// a script that asks for a rematch.
Sitting::Step Sitting::linger() {
  using Holder = client::Roster::Holder;
  const Session& session = visit_.session();
  if (flags_.bot || session.failure() || session.roster().has(Holder::Gone) ||
      (!is_player() && (session.roster().has(Holder::Away) || session.trouble()))) {
    // A script reads the result from the last line.
    if (offered_rematch_ && flags_.format == Format::Json) reporter_.report_result(visit_);
    return Step::Done;
  }
  const std::optional<std::string> line = console_.peek_line();
  if (line && is_command(*line) && !offered_rematch_) return obey(*line);
  if (!is_attended()) return offered_rematch_ || !is_player() ? Step::Idle : Step::Done;
  if (line) return obey(*line);
  return console_.has_ended() ? Step::Done : Step::Idle;
}

}  // namespace cli
