#include "client/core/history.hpp"

#include <ranges>
#include <set>

#include "client/core/folders.hpp"
#include "common/match/cooperative.hpp"
#include "common/match/record.hpp"
#include "common/platform/files.hpp"

namespace client {
namespace {

constexpr int kMaxPlayers = 8;

// Only the record's head: checking every move of every match would take seconds.
base::Result<void> read_head(History::Match& out, const crypto::PublicKey& own_key) {
  const base::Result<std::string> file = platform::read_file(out.file, match::kMaxRecordBytes);
  if (!file) return std::unexpected(file.error());
  const base::Result<pb::SignedRecord> sealed = match::from_file(*file);
  if (!sealed) return std::unexpected(sealed.error());
  pb::Record record;
  if (!record.ParseFromString(sealed->record()) || record.players().empty() ||
      record.players_size() > kMaxPlayers) {
    return base::failure("the record is damaged");
  }

  std::set<std::string> own_sides;
  for (const pb::Record::Player& player : record.players()) {
    out.players.push_back(Replay::Participant::of(player.side(), player.name(), player.key()));
    if (crypto::PublicKey::from(player.key()) == own_key) own_sides.insert(out.players.back().side);
  }
  if (own_sides.size() == 1) out.own = *own_sides.begin();
  out.game = record.game();
  out.setup = record.setup();
  out.content = hash_of_content(record.content());
  out.outcome = match::read(record.outcome());
  out.series_game = record.series_game();
  return {};
}

}  // namespace

ContentHash hash_of_content(std::string_view source) {
  return ContentHash{std::hash<std::string_view>()(source)};
}

History::Score History::score_as(std::string_view side) const {
  Score score;
  for (const Match& match : matches) {
    const std::optional<std::string>& winner = match.outcome.winner;
    const bool counts = winner || match.outcome.reason == match::kGivenUp;
    if (match.own == side && counts) ++(winner == side ? score.won : score.lost);
  }
  return score;
}

History list_history(const std::filesystem::path& folder) {
  History history;
  for (const std::filesystem::path& file : newest_files(folder, {".replay"}, History::kMaxListed)) {
    std::error_code unreadable;
    const auto saved = time_point_cast<std::chrono::system_clock::duration>(
        std::chrono::file_clock::to_sys(std::filesystem::last_write_time(file, unreadable)));
    history.matches.push_back({.file = file, .saved = saved});
  }
  return history;
}

void read_details(History::Match& match, const crypto::PublicKey& own_key) {
  if (const base::Result<void> read = read_head(match, own_key); !read) match.damage = read.error();
}

}  // namespace client
