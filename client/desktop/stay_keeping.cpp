// What a stay leaves in the profile.

#include <ctime>

#include <fmt/chrono.h>

#include "client/desktop/stay.hpp"

namespace desktop {

void Stay::keep_bookmark(base::Time now) {
  std::optional<client::Bookmark> bookmark = client::bookmark_for(visit_->session(), trip_.server);
  if (!folder_ || (!bookmark && !folder_->bookmark())) return;
  if (!bookmark) bookmark = folder_->bookmark();
  bookmark->listen = trip_.listen;
  bookmark->reopen = reopens_;
  const base::Result<void> kept = folder_->write(*bookmark);
  if (!kept) show_notice(tr("This game will not be under Your games: {}", kept.error()), now);
}

// Named by its content, so that coming back to a finished match saves no second copy that day.
void Stay::keep_record(base::Time now) {
  const std::span<const client::CheckedRecord> records = visit_->session().records();
  if (records.empty() || std::exchange(record_kept_, true)) return;
  for (const client::CheckedRecord& record : records) {
    const std::string mark = crypto::to_hex(base::string_of(crypto::digest("file", {record.file})));
    const std::filesystem::path file =
        profile_.replays() /
        fmt::format("{:%F}-{:.8}.replay", fmt::localtime(std::time(nullptr)), mark);
    const base::Result<void> kept = base::replace_file(file, record.file);
    replay_ = kept ? file : "";
    if (!kept) show_notice(tr("The record was not saved: {}", kept.error()), now);
  }
}

}  // namespace desktop
