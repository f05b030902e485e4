#include "common/net/tcp_transport.hpp"

#include <array>

#include <boost/asio/write.hpp>

namespace net {

namespace {

class TcpTransport final : public Transport {
 public:
  TcpTransport(tcp::socket socket, End end) : socket_(std::move(socket)) {
    // Left to itself, the system would hold megabytes for a peer that does not read.
    constexpr int kSendBufferBytes = 64 * 1024;
    std::ignore = socket_.set_option(tcp::no_delay(true), ignored_);
    std::ignore = socket_.non_blocking(true, ignored_);
    if (end == End::Server)
      std::ignore = socket_.set_option(tcp::socket::send_buffer_size(kSendBufferBytes), ignored_);
  }

  void read(OnRead on_read) override {
    socket_.async_read_some(
        asio::buffer(first_read_),
        [this, on_read = std::move(on_read)](boost::system::error_code error, std::size_t size) {
          if (!error) {
            on_read(take_read(size));
          } else {
            on_read(std::unexpected(error == asio::error::eof ? Ending::HungUp : Ending::Failed));
          }
        });
  }

  void write(std::string_view bytes, OnWritten on_written) override {
    asio::async_write(
        socket_, asio::buffer(bytes),
        [on_written = std::move(on_written)](boost::system::error_code error,
                                             std::size_t /*size*/) { on_written(!error); });
  }
  std::size_t write_at_once(std::string_view bytes) override {
    return socket_.write_some(asio::buffer(bytes), ignored_);
  }

  void finish_sending() override {
    std::ignore = socket_.shutdown(tcp::socket::shutdown_send, ignored_);
  }
  void close() override { std::ignore = socket_.close(ignored_); }

 private:
  // Most messages are tiny, so only a full buffer is followed by a larger read.
  std::string take_read(std::size_t size) {
    constexpr std::size_t kLargestRead = std::size_t{16} * 1024;
    std::string bytes(first_read_.data(), size);
    if (size == first_read_.size()) {
      bytes.resize(kLargestRead);
      bytes.resize(size + socket_.read_some(asio::buffer(bytes) + size, ignored_));
    }
    return bytes;
  }

  tcp::socket socket_;
  std::array<char, 256> first_read_{};
  boost::system::error_code ignored_;  // a dead socket shows itself to the reader
};

}  // namespace

std::shared_ptr<Transport> make_tcp_transport(tcp::socket socket, End end) {
  return std::make_shared<TcpTransport>(std::move(socket), end);
}

}  // namespace net
