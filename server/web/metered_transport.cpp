#include "server/web/metered_transport.hpp"

namespace server::web {

MeteredTransport::MeteredTransport(std::shared_ptr<net::Transport> inner, net::FairShares& shares,
                                   const net::Origin& origin)
    : inner_(std::move(inner)),
      share_(shares, origin, net::FairShares::Socket::Counted, [this] { close(); }) {}

void MeteredTransport::in_turn(std::function<void()> task) {
  const auto self = shared_from_this();  // the task may let go of it
  if (!share_.has_turn()) {
    share_.await_turn([self, task = std::move(task)] { self->in_turn(task); });
    return;
  }
  const base::Time began = base::Clock::now();
  task();
  share_.charge(base::Clock::now() - began);
}

void MeteredTransport::read(OnRead on_read) {
  inner_->read([this, on_read = std::move(on_read)](Received received) {
    in_turn([on_read, received = std::move(received)] { on_read(received); });
  });
}

// Each layer above may hold a copy.
void MeteredTransport::write(std::string_view bytes, OnWritten on_written) {
  share_.set_buffered(2 * bytes.size());
  inner_->write(bytes, [this, on_written = std::move(on_written)](bool succeeded) {
    share_.set_buffered(0);
    in_turn([on_written, succeeded] { on_written(succeeded); });
  });
}

}  // namespace server::web
