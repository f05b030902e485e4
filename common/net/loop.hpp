#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "common/base/result.hpp"
#include "common/net/channel.hpp"
#include "common/net/fair_shares.hpp"
#include "common/net/tls.hpp"
#include "common/net/transport.hpp"
#include "common/platform/worker.hpp"
#include "common/wire/address.hpp"
#include "common/wire/subnet.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio's name
}  // namespace boost::asio

namespace net {

inline constexpr std::chrono::seconds kConnectTimeout{10};

// An Asio event loop behind a header that does not include Asio. Every callback runs on the
// thread that calls run(). Only post() and stop() may be called from another while it runs.
class Loop {
 public:
  using Task = std::function<void()>;
  using SharedChannel = std::shared_ptr<Channel>;

  Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  void run();  // until stop()
  void stop();
  // The first SIGINT, SIGTERM or SIGHUP. Under nohup, SIGHUP stays ignored.
  void on_signal(Task task);

  void post(Task task);
  // There is one alarm, so this takes the place of any that has not yet rung.
  void set_alarm(Clock::time_point time, Task task);
  void every(Clock::duration period, Task task);

  // Gives the port, which the system picks if none is asked for. "::" takes IPv4 too.
  // A connection from one of the `proxies` must begin with a PROXY header, and no other may.
  std::expected<wire::Port, std::error_code> listen(const wire::Address& address,
                                                    std::vector<wire::Subnet> proxies,
                                                    std::function<void(Opened)> on_accept);
  SharedChannel channel_over(Opened opened, const Tls& tls);
  void connect(const wire::Address& address,
               std::function<void(std::expected<SharedChannel, std::error_code>)> on_done);

  const Traffic& traffic() const { return traffic_; }
  FairShares& shares() { return shares_; }  // of the connections that it accepts
  const FairShares& shares() const { return shares_; }
  platform::Worker& handshakes();
  boost::asio::io_context& context();  // for sources that use Asio

 private:
  struct Asio;

  Traffic traffic_;
  FairShares shares_{[this](Task task) { post(std::move(task)); }};
  std::vector<wire::Subnet> proxies_;
  std::unique_ptr<Asio> asio_;
};

}  // namespace net
