#pragma once

#include <fmt/format.h>

#include "common/base/version.hpp"
#include "server/web/page_files.hpp"
#include "tests/support/files.hpp"

namespace server::web {

inline constexpr std::size_t kProgramBytes = 100'000;

// A page with the digest "abc", and a file that is no part of it.
inline void write_small_page(const support::TempDir& folder) {
  std::filesystem::create_directory(folder.path() / "abc");
  folder.write("version.txt", fmt::format("{} abc\n", base::version()));
  folder.write("index.html", R"(<html data-game-port="">)");
  folder.write("abc/main.js", "plain");
  folder.write("abc/main.js.gz", "zipped");
  folder.write("abc/program.wasm", std::string(kProgramBytes, 'w'));
  folder.write("notes.txt", "stray notes");
}

inline std::shared_ptr<const PageFiles> small_page() {
  const support::TempDir folder;
  write_small_page(folder);
  return std::make_shared<const PageFiles>(PageFiles::read(folder.path()).value());
}

inline constexpr std::string_view kWebSocketRequest =
    "GET /play?page=abc HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

enum class Opcode : std::uint8_t { Binary = 2, Close = 8, Ping = 9, Pong = 10 };

// As a client sends it, with a mask that changes nothing. The payload has at most 125 bytes.
inline std::string web_socket_frame(Opcode opcode, std::string_view payload) {
  std::string frame{static_cast<char>(0x80U | std::to_underlying(opcode)),
                    static_cast<char>(0x80U | payload.size()),
                    0,
                    0,
                    0,
                    0};
  return frame.append(payload);
}

}  // namespace server::web
