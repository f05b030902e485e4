#pragma once

#include <vector>

#include "server/table/output.hpp"

namespace server {

// Holds back every message until all that was written before it is committed, so that nobody sees
// what a crash could undo. What is written during one commit is grouped into the next.
class CommitBarrier {
 public:
  // Gives what may be done at once.
  Output pass(Output output, std::vector<Write> writes);
  // Gives what had been waiting for the commit.
  Output committed();
  // While this is on, no commit begins.
  void set_gathering(bool is_gathering) { is_gathering_ = is_gathering; }

  const Batch& committing() const { return committing_; }
  // All that is not known to be committed.
  std::vector<Write> unsaved() const;

 private:
  void commit_waiting_writes(Output& output);

  Batch committing_;
  Output after_this_commit_;
  std::vector<Write> waiting_;
  Output after_the_next_;
  bool is_gathering_ = false;
};

}  // namespace server
