#pragma once

#include <expected>
#include <string>

#include "common/wire/frame.hpp"
#include "proto/session.pb.h"

namespace server {

struct Refusal {
  pb::Refusal::Code code{};
  std::string argument;
};

// A request was either carried out, or refused with nothing changed.
using Handled = std::expected<void, Refusal>;

inline std::unexpected<Refusal> refuse(pb::Refusal::Code code, std::string argument = {}) {
  return std::unexpected(Refusal{.code = code, .argument = std::move(argument)});
}

inline wire::Frame frame_of(const pb::ServerMessage& message) {
  return wire::make_frame(message.SerializeAsString());
}

}  // namespace server
