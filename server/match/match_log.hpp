#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/match/log.hpp"

namespace server {

// A match's log, kept encoded, which is several times smaller. It is indexed as it grows, so that
// nothing that a player can ask for has to decode all of a long one.
class MatchLog {
 public:
  // From this size on, what each viewer is told is kept ready.
  static constexpr std::size_t kLongBytes = std::size_t{64} * 1024;

  // Gives the entry as a piece of a pb::Log, which is valid until the next is added.
  std::string_view append(const pb::Entry& entry);

  const std::string& bytes() const { return bytes_; }  // a pb::Log
  std::size_t memory_bytes() const;

  // The answers that have not been taken back.
  std::size_t standing() const { return standing_.size(); }
  pb::Entry standing_answer(std::size_t index) const;
  std::optional<std::size_t> answers_to_undo(game::Seat seat) const;
  // Of the last so many.
  int moves_among_last(std::size_t answers, game::Seat seat) const;
  void tell_last(std::size_t answers, game::Viewer viewer, match::Happenings& out) const;

  // For each take-back, in order: how many of the events that stood until then it undid.
  std::span<const std::uint32_t> events_undone() const { return events_undone_; }
  // All that the viewer may know, as the encoding of an Update that has only a log.
  std::string told_to(game::Viewer viewer) const;

 private:
  struct Answer {
    std::uint32_t offset = 0;  // of its entry
    std::uint32_t size = 0;
    std::uint16_t events = 0;
    std::uint8_t seat_number = 0;
    bool is_own_choice : 1 = false;
    bool is_announced : 1 = false;

    std::uint32_t seat() const { return seat_number; }
    pb::Entry::Kind kind() const { return is_own_choice ? pb::Entry::ANSWER : pb::Entry::COVER; }
    bool announced() const { return is_announced; }
  };

  struct Told {
    game::Viewer viewer;
    std::string log;  // empty while the match is short
  };

  void index(const pb::Entry& entry, std::size_t size);
  void keep_told(const pb::Entry& entry);
  std::string tell_afresh(game::Viewer viewer) const;

  std::string bytes_;
  std::vector<Answer> standing_;
  std::vector<std::uint32_t> events_undone_;
  // Spectators first, and then each seat that has seen more than they have.
  std::vector<Told> told_{{.viewer = game::kSpectator}};
  bool is_long_ = false;
};

}  // namespace server
