#pragma once

#include "server/table/admission.hpp"

namespace server {

// Before a quick match: sends away whoever is not ready in time, and puts whoever is left alone
// back in the queue.
class ReadyCheck {
 public:
  ReadyCheck(TableState& table, Admission& admission) : table_(table), admission_(admission) {}

  void follow_seats();
  base::Time next_due() const { return due_; }
  void tick();

 private:
  void set_queued(std::optional<game::Seat> seat);

  TableState& table_;
  Admission& admission_;
  base::Time due_ = base::kNever;
  std::vector<Visitor> paired_;  // by seat, while all are taken
  std::optional<ConnectionId> queued_;
};

}  // namespace server
