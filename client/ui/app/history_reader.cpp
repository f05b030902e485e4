#include "client/ui/app/history_reader.hpp"

#include "client/core/identity.hpp"

namespace ui {

base::Result<void> HistoryReader::start(const client::Profile& profile,
                                        std::function<void()> wake) {
  const base::Result<crypto::PlayerKey> key = client::load_identity(profile.identity());
  const auto read = std::make_shared<std::promise<client::History>>();
  history_.reset();
  coming_ = read->get_future();
  worker_.post_steps([read, wake = std::move(wake), folder = profile.replays(),
                      own = key ? key->public_key() : crypto::PublicKey{},
                      history = std::optional<client::History>(), next = std::size_t{0}]() mutable {
    if (!history) history = client::list_history(folder);
    if (next < history->matches.size()) {
      client::read_details(history->matches[next++], own);
      return true;
    }
    read->set_value(std::move(*history));
    wake();
    return false;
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
