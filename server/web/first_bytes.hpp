#pragma once

#include <cstdint>
#include <string_view>

namespace server::web {

enum class Protocol : std::uint8_t { NotYetKnown, Game, Http, Https };

// A browser's TLS is told from a game client's by its offer of HTTP/1.1 (ALPN), which takes the
// whole of the first record. Whatever is not HTTP is left for the game's TLS to turn away.
Protocol protocol_of(std::string_view first_bytes, bool serves_https);

}  // namespace server::web
