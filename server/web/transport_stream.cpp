#include "server/web/transport_stream.hpp"

namespace server::web {

std::size_t TransportStream::take_unread(net::asio::mutable_buffer room) {
  const std::size_t size = net::asio::buffer_copy(room, net::asio::buffer(unread_));
  unread_.erase(0, size);
  if (unread_.empty()) unread_.shrink_to_fit();
  return size;
}

void TransportStream::read_into(net::asio::mutable_buffer room, Done done) {
  if (!unread_.empty()) {
    net::asio::post(executor_, [this, size = take_unread(room), done = std::move(done)] {
      socket_.in_turn([size, done] { done({}, size); });
    });
    return;
  }
  transport_->read([this, room, done = std::move(done)](net::Transport::Received received) {
    if (received) {
      unread_ = std::move(*received);
      done({}, take_unread(room));
    } else if (received.error() == net::Transport::Ending::HungUp) {
      done(net::asio::error::eof, 0);
    } else {
      done(net::asio::error::connection_reset, 0);
    }
  });
}

void TransportStream::write(std::string bytes, Done done) {
  const auto kept = std::make_shared<const std::string>(std::move(bytes));
  transport_->write(*kept, [kept, done = std::move(done)](bool succeeded) {
    succeeded ? done({}, kept->size()) : done(net::asio::error::broken_pipe, 0);
  });
}

}  // namespace server::web
