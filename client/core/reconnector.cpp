#include "client/core/reconnector.hpp"

#include "client/core/connection.hpp"
#include "common/base/language.hpp"

namespace client {

Reconnector::Reconnector(std::unique_ptr<Connection> connection, base::Duration patience,
                         bool may_repeat)
    : connection_(std::move(connection)), patience_(patience), may_repeat_(may_repeat) {}

base::Time Reconnector::next_due() const { return std::min(connection_->next_due(), answer_by_); }

void Reconnector::answered() {
  is_online_ = may_repeat_ = true;
  stop_waiting();
  lost_at_.reset();
  trouble_.reset();
  connection_->reset_back_off();
}

void Reconnector::check_timeout(base::Time now) {
  if (now >= answer_by_)
    lost(base::tr("The server does not answer. Is it an Invaders server?"), now);
}

// A table that was asked for and never heard of is not asked for again, or there might be two.
void Reconnector::lost(std::string why, base::Time now) {
  if (!lost_at_) lost_at_ = now;
  if (!may_repeat_ || now - *lost_at_ >= patience_) {
    fail({.text = std::move(why)});
    return;
  }
  hang_up();
  trouble_ = std::move(why);
  connection_->reconnect(now);
}

void Reconnector::fail(Failure failure) {
  if (!failure_) failure_ = std::move(failure);
  hang_up();
}

void Reconnector::hang_up() {
  ++generation_;
  is_online_ = false;
  trouble_.reset();
  stop_waiting();
  connection_->hang_up();
}

}  // namespace client
