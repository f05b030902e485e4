#include "client/core/history.hpp"

#include <ranges>

#include "client/core/folders.hpp"
#include "common/base/files.hpp"
#include "common/match/record.hpp"

namespace client {
namespace {

namespace fs = std::filesystem;
using namespace invaders;

// Only the record's head: checking every move of every match would take seconds.
base::Result<void> read_head(History::Match& out, const crypto::PublicKey& own_key) {
  const base::Result<std::string> file = base::read_file(out.file, match::kMaxRecordBytes);
  if (!file) return std::unexpected(file.error());
  const base::Result<pb::SignedRecord> sealed = match::from_file(*file);
  if (!sealed) return std::unexpected(sealed.error());
  pb::Record record;
  if (!record.ParseFromString(sealed->record()) ||
      std::cmp_not_equal(record.players_size(), kSides.size())) {
    return base::failure("the record is damaged");
  }
  for (const Side side : kSides) {
    const pb::Record::Player& player = record.players(std::to_underlying(side));
    out.players[side] = Replay::Player::of(player.name(), player.key());
    if (crypto::PublicKey::from(player.key()) == own_key) {
      out.own = out.own ? std::nullopt : std::optional(side);
    }
  }
  const game::Outcome outcome = match::read(record.outcome());
  out.winner = kSideCodes.find(outcome.winner.value_or(""));
  out.reason = outcome.reason;
  out.series_game = record.series_game();
  return {};
}

}  // namespace

History::Score History::score_as(Side side) const {
  Score score;
  for (const Match& match : matches) {
    if (match.own == side && match.winner) ++(match.winner == side ? score.won : score.lost);
  }
  return score;
}

History read_history(const fs::path& folder, const crypto::PublicKey& own_key) {
  History history;
  for (const fs::path& file : newest_files(folder, {".replay"}, History::kMaxListed)) {
    std::error_code unreadable;
    const auto saved = std::chrono::file_clock::to_sys(fs::last_write_time(file, unreadable));
    history.matches.push_back({.file = file, .saved = saved});
  }
  for (History::Match& match : history.matches) {
    if (const base::Result<void> read = read_head(match, own_key); !read)
      match.damage = read.error();
  }
  return history;
}

}  // namespace client
