#include "client/links/websocket/tls_link.hpp"

#include "common/base/language.hpp"
#include "common/wire/protocol.hpp"

namespace client {

TlsLink::TlsLink(std::unique_ptr<Pipe> pipe, Check is_trusted, base::Time now)
    : pipe_(std::move(pipe)),
      is_trusted_(std::move(is_trusted)),
      reader_(wire::kMaxServerFrameBytes),
      heard_at_(now),
      heartbeat_at_(now) {
  flush();
}

void TlsLink::poll(base::Time now) {
  if (!pipe_) return;
  if (const std::string bytes = pipe_->receive(); !bytes.empty()) {
    heard_at_ = now;
    receive(bytes);
  }
  if (!pipe_) return;
  if (pipe_->is_closed() || now - heard_at_ >= net::kClientsHeartbeat.silence) {
    fail(inbox_.server ? base::tr("The connection to the server was lost.")
                       : base::tr("The server cannot be reached. Check your connection."));
  } else if (inbox_.server && now - heartbeat_at_ >= net::kClientsHeartbeat.period / 2) {
    heartbeat_at_ = now;
    send("");
  }
}

void TlsLink::receive(std::string_view bytes) {
  // Received and not yet taken. An honest server never gets near it.
  constexpr std::size_t kMaxInboxBytes = 4 * wire::kMaxServerFrameBytes;
  std::string plain;
  const bool is_sound = tls_.receive(bytes, plain);
  if (!inbox_.server && tls_.is_secure()) {
    if (const base::Result<void> trusted = is_trusted_(tls_.server()); !trusted) {
      fail(trusted.error(), Retry::Useless);
      return;
    }
    inbox_.server = tls_.server();
  }
  flush();
  reader_.feed(plain);
  while (const std::optional<std::string_view> payload = reader_.next()) {
    if (payload->empty()) continue;
    inbox_.payloads.emplace_back(*payload);
    inbox_bytes_ += sizeof(std::string) + payload->size();
  }
  reader_.release_memory();
  if (reader_.oversized())
    fail(base::tr("The server sent a message that is too large."), Retry::Useless);
  if (inbox_bytes_ > kMaxInboxBytes)
    fail(base::tr("The server sends more than can be read."), Retry::Useless);
  if (!is_sound) fail(base::tr("The connection to the server was lost."));
}

void TlsLink::send(std::string payload) {
  if (!pipe_) return;
  unsent_ += *wire::make_frame(payload);
  flush();
}

void TlsLink::flush() {
  if (inbox_.server && !unsent_.empty()) tls_.send(std::exchange(unsent_, {}));
  if (tls_.output_bytes() > 0) pipe_->send(tls_.take_output());
}

void TlsLink::fail(std::string why, Retry retry) {
  if (!std::exchange(pipe_, nullptr)) return;
  inbox_.broken = std::move(why);
  inbox_.distrusted = retry == Retry::Useless;
}

Link::Arrivals TlsLink::take() {
  inbox_bytes_ = 0;
  return {.server = inbox_.server,
          .payloads = std::exchange(inbox_.payloads, {}),
          .broken = inbox_.broken,
          .distrusted = inbox_.distrusted};
}

}  // namespace client
