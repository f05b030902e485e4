#pragma once

#include <cstdint>
#include <string>

namespace client {

// Why a session cannot go on.
struct Failure {
  enum class Kind : std::uint8_t {
    Other,
    SeatEnded,     // the server has said so
    SeatNotFound,  // which it may yet be, as when a table that was set aside is resumed
    Password,
  };

  std::string text;
  Kind kind = Kind::Other;
};

}  // namespace client
