#include "client/ui/app/history_reader.hpp"

#include "client/core/identity.hpp"

namespace ui {

base::Result<void> HistoryReader::start(const client::Profile& profile,
                                        std::function<void()> wake) {
  const base::Result<crypto::PlayerKey> key = client::load_identity(profile.identity());
  const auto read = std::make_shared<std::promise<client::History>>();
  history_.reset();
  coming_ = read->get_future();
  worker_.post([read, wake = std::move(wake), folder = profile.replays(),
                own = key ? key->public_key() : crypto::PublicKey{}] {
    read->set_value(client::read_history(folder, own));
    wake();
  });
  if (!key) return std::unexpected(key.error());
  return {};
}

const std::optional<client::History>& HistoryReader::poll() {
  if (coming_.valid() && coming_.wait_for(base::Duration()) == std::future_status::ready)
    history_ = coming_.get();
  return history_;
}

}  // namespace ui
