#pragma once

#include <string>
#include <string_view>

#include "proto/session.pb.h"

namespace client {

// Asks a server to leave out what this client has already, and puts it back into each message.
class Expander {
 public:
  void begin(pb::Hello& hello);
  // False: the message leans on something that this client does not have.
  bool expand(pb::ServerMessage& message);

 private:
  bool expand_view(pb::Update& update);
  bool expand_briefing(pb::Decision& decision);

  std::string view_;
  std::string briefing_;      // the last long one
  std::string_view content_;  // of the table, if it is a bundled one
};

}  // namespace client
