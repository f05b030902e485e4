#include "client/core/replay.hpp"

#include "client/core/games.hpp"
#include "client/core/wording.hpp"
#include "common/base/language.hpp"
#include "common/games/all_games.hpp"
#include "common/match/record.hpp"
#include "common/platform/files.hpp"

namespace client {
namespace {

base::Result<void> add_events(const pb::Entry& entry, ReplayTimeline& timeline) {
  for (const pb::Entry::Event& noted : entry.events()) {
    if (timeline.size() == Replay::kMaxEvents) {
      return base::failure("the record has over {} events", Replay::kMaxEvents);
    }
    const std::string& own = noted.privately().empty() ? noted.open() : noted.privately(0).event();
    if (!timeline.add(noted.open(), own)) return base::failure("the record's log is damaged");
  }
  return {};
}

}  // namespace

Replay::Participant Replay::Participant::of(std::string_view side, std::string_view name,
                                            std::string_view key) {
  const auto safe = [](std::string_view text) {
    return base::printable(text.substr(0, 4 * wire::kMaxNameLength));
  };
  return {.side = safe(side), .name = safe(name), .is_bot = key.empty()};
}

base::Result<Replay> Replay::from_bytes(std::string_view file) {
  const base::Result<pb::SignedRecord> sealed = match::from_file(file);
  if (!sealed) return std::unexpected(sealed.error());
  return from_record(*sealed);
}

base::Result<Replay> Replay::from_record(const pb::SignedRecord& sealed) {
  const base::Result<match::OpenRecord> opened = match::open(sealed);
  if (!opened) return std::unexpected(opened.error());
  base::Result<Replay> replay = from_events(*opened, Secrets::Shown);
  if (!replay) return replay;
  const match::Verdict verdict = match::verify(sealed, match::all_games());
  // One that is signed and still fails is evidence, and is shown with its verdict.
  if (!verdict.signer) return std::unexpected(verdict.cause);
  replay->verdict_ = verdict;
  replay->sealed_ = std::make_shared<const pb::SignedRecord>(sealed);
  return replay;
}

base::Result<Replay> Replay::from_events(const match::OpenRecord& opened, Secrets secrets) {
  const pb::Record& record = opened.record;
  base::Result<std::unique_ptr<ReplayTimeline>> opening =
      open_timeline({.game = base::printable(record.game()),
                     .content = record.content(),
                     .settings = {.setup = record.setup()}});
  if (!opening) return std::unexpected(opening.error());
  ReplayTimeline& timeline = **opening;
  timeline.set_secrets(secrets);
  if (std::cmp_not_equal(record.players_size(), timeline.seats()) || opened.log.entries().empty()) {
    return base::failure("the record is damaged");
  }

  Replay replay;
  replay.game_id_ = client::game_id(base::printable(record.game())).value();
  replay.timeline_ = std::move(*opening);
  replay.outcome_ = match::read(record.outcome());
  for (const pb::Record::Player& player : record.players()) {
    replay.players_.push_back(Participant::of(player.side(), player.name(), player.key()));
    timeline.add_name(name_of(replay.players_.back()));
  }

  std::vector<const pb::Entry*> entries = match::standing_answers(opened.log);
  entries.insert(entries.begin(), &opened.log.entries(0));
  for (const pb::Entry* entry : entries) {
    const base::Result<void> added = add_events(*entry, timeline);
    if (!added) return std::unexpected(added.error());
    if (replay.ends_.empty() || timeline.size() > replay.ends_.back()) {
      replay.ends_.push_back(timeline.size());
    }
  }
  return replay;
}

base::Result<Replay> Replay::read(const std::filesystem::path& path) {
  const base::Result<std::string> file = platform::read_file(path, match::kMaxRecordBytes);
  if (!file) return std::unexpected(file.error());
  base::Result<Replay> replay = from_bytes(*file);
  if (replay) return replay;
  return base::failure("{} cannot be shown: {}", base::printable(path.filename().string()),
                       replay.error());
}

base::Result<std::shared_ptr<const Coach>> Replay::coach() const {
  const KnownGame& game = known_game(game_id_);
  if (!may_be_coached()) return std::unexpected(base::tr("there is no coach for {}", game.title));
  if (verdict_->kind != match::Verdict::Kind::Verified) {
    return std::unexpected(base::tr("the coach cannot follow this game: {}", verdict_->cause));
  }
  return game.coach(*sealed_);
}

bool Replay::begins_a_turn(std::size_t step) const {
  for (std::size_t event = begin_of(step); event < ends_[step]; ++event) {
    if (timeline_->begins_a_turn(event)) return true;
  }
  return false;
}

std::size_t Replay::turn_after(std::size_t step) const {
  while (step < last_step() && !begins_a_turn(step + 1)) ++step;
  return std::min(step + 1, last_step());
}

std::size_t Replay::turn_before(std::size_t step) const {
  while (step > 0 && !begins_a_turn(step - 1)) --step;
  return step == 0 ? 0 : step - 1;
}

std::unique_ptr<MatchModel> Replay::table_at(std::size_t step, game::Viewer vantage) const {
  std::unique_ptr<MatchModel> table = timeline_->table_at(begin_of(step), ends_[step], vantage);
  if (step == last_step()) table->outcome = outcome_;
  return table;
}

}  // namespace client
