#include "tests/client/table_for_two.hpp"

#include <stdexcept>

namespace client {

void TableForTwo::begin(const HostRequest& request) {
  ada.start(request);
  wait();
  bob.start(ada.invite());
  wait();
}

void TableForTwo::choose(VirtualClient& player, invaders::Option option) {
  if (!player.is_asked() || !player.table().offer(option)) throw std::logic_error("not on offer");
  client::choose(player.table_client(), option);
  wait();
}

void TableForTwo::send(VirtualClient& from, const Command& command) {
  from.session().send(command);
  wait();
}

void TableForTwo::tell(VirtualClient& to, const pb::ServerMessage& message) {
  server.send_as_server(*to.route, message.SerializeAsString());
  wait();
}

bool TableForTwo::play_until(const std::function<bool()>& holds) {
  for (int step = 0; step < 5000; ++step) {
    if (holds()) return true;
    if (ada.has_outcome()) return false;
    if (asked().is_asked())
      client::choose(asked().table_client(), any_option(asked().table(), bot_random));
    wait();
  }
  throw std::logic_error("the match is stuck. " + ada.failure() + bob.failure());
}

void TableForTwo::play_out() {
  play_until([] { return false; });
  wait();
}

const CheckedRecord& record_of(VirtualClient& player) {
  if (player.session().record() == nullptr) throw std::logic_error("there is no record");
  return *player.session().record();
}

std::string verdict_of(VirtualClient& player) {
  const CheckedRecord* record = player.session().record();
  if (record == nullptr) return "no record";
  const std::string code(match::kVerdictCodes[record->verdict.kind]);
  return record->verdict.cause.empty() ? code : code + ": " + record->verdict.cause;
}

}  // namespace client
