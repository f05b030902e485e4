#pragma once

#include <functional>

#include "client/cli/console.hpp"
#include "client/cli/printing.hpp"
#include "client/club/club_client.hpp"
#include "client/club/club_text.hpp"
#include "client/club/requests.hpp"
#include "client/links/tcp/network.hpp"

namespace cli {

namespace club = client::club;
namespace club_request = client::club_request;
using namespace base::words;
using CommandResult = base::Result<void>;

// The time that one command spends in a club. Here each request waits for its reply.
class ConsoleClub {
 public:
  using Command = std::function<CommandResult(ConsoleClub&)>;

  static CommandResult run(const std::string& server, const SeatFlags& seat,
                           const Command& command);

  client::ClubClient& client() { return *client_; }
  const SeatFlags& seat() const { return seat_; }
  bool is_json() const { return seat_.format == Format::Json; }

  client::ClubClient::Answer ask(club::Request request);
  // Asks, and if it is done, prints one or the other.
  CommandResult order(club::Request request, const Json& object, const std::string& text);
  void print(const Json& object, const std::string& text) const;
  // For the commands that stay and listen. In the output of any other it would be in the way.
  void print_any_announcement();
  CommandResult require_member() const;

  // It fails if the connection does, for good.
  CommandResult wait_until(const std::function<bool()>& holds, base::Time deadline = base::kNever);

 private:
  explicit ConsoleClub(SeatFlags seat) : seat_(std::move(seat)) {}

  SeatFlags seat_;
  Console console_;
  client::Network network_{[this] { console_.wake(); }};
  std::optional<client::ClubClient> client_;
};

}  // namespace cli
