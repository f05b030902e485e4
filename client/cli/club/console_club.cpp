#include "client/cli/club/console_club.hpp"

#include "client/cli/seat_options.hpp"
#include "client/club/club_link.hpp"

namespace cli {

CommandResult ConsoleClub::run(const std::string& server, const SeatFlags& seat,
                               const Command& command) {
  constexpr std::chrono::seconds kTimeToEnter{20};
  const base::Result<wire::Address> address = reachable(client::ClubLink::server_in(server));
  if (!address) return std::unexpected(address.error());
  const base::Result<ProfileOptions> options = options_for(seat);
  if (!options) return std::unexpected(options.error());

  ConsoleClub visit(seat);
  const client::ClubClient& client =
      visit.client_.emplace(visit.network_.links_to({*address}, known_servers(seat)), *address,
                            options->player, base::Clock::now());
  const auto has_entered = [&] { return client.has_entered(); };
  if (CommandResult waited = visit.wait_until(has_entered, base::Clock::now() + kTimeToEnter);
      !waited)
    return waited;
  if (!has_entered())
    return std::unexpected(
        client.trouble().value_or(tr("The server does not answer. Is it an Invaders server?")));
  return command(visit);
}

CommandResult ConsoleClub::wait_until(const std::function<bool()>& holds, base::Time deadline) {
  for (;; console_.wait_until(std::min(client_->next_due(), deadline), false)) {
    client_->poll(base::Clock::now());
    if (holds() || base::Clock::now() >= deadline) return {};
    if (client_->failure()) return std::unexpected(client_->failure()->text);
  }
}

client::ClubClient::Answer ConsoleClub::ask(club::Request request) {
  if (const CommandResult back = wait_until([&] { return client_->is_online(); }); !back)
    return std::unexpected(back.error());
  std::optional<client::ClubClient::Answer> answer;
  client_->ask(std::move(request), [&](const auto& given) { answer = given; });
  std::ignore = wait_until([&] { return answer.has_value(); });  // a failure is an answer too
  return answer.value();
}

CommandResult ConsoleClub::order(club::Request request, const Json& object,
                                 const std::string& text) {
  const client::ClubClient::Answer answer = ask(std::move(request));
  if (!answer) return std::unexpected(answer.error());
  print(object, text);
  return {};
}

void ConsoleClub::print(const Json& object, const std::string& text) const {
  say("{}", is_json() ? object.dump() : text);
}

void ConsoleClub::print_any_announcement() {
  if (const auto text = client_->take_announcement()) print_announcement(*text, seat_.format);
}

CommandResult ConsoleClub::require_member() const {
  if (client_->is_member()) return {};
  return base::failure(
      "you are a guest at {0}. Pick a handle with: invaders-cli register {0} HANDLE",
      client_->address().text());
}

}  // namespace cli
