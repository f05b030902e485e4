// The records of a table's games: to its players, and to the store.

#include "common/match/record.hpp"
#include "server/lobby/table.hpp"

namespace server {

std::vector<Table::SealedRecord> Table::sealed_records() const {
  constexpr std::size_t kNameBytes = 8;
  const std::size_t content_bytes = match::content_field(terms_.ruleset->content()).size();
  std::vector<SealedRecord> all;
  for (pb::Record& record : series_ ? series_->records() : std::vector{match_->record()}) {
    SealedRecord& sealed = all.emplace_back();
    sealed.name = crypto::to_hex(record.commitment().substr(0, kNameBytes));
    sealed.less_content = match::sign(std::move(record), house_.key);
    std::string& bytes = *sealed.less_content.mutable_record();
    bytes.resize(bytes.size() - content_bytes);
  }
  return all;
}

void Table::send_records(const Chair& to, const std::vector<SealedRecord>& records) {
  if (!to.connection) return;
  for (const SealedRecord& each : records) {
    pb::ServerMessage message;
    if (to.wishes.knows(content_digest_)) {
      *message.mutable_record_less_content() = each.less_content;
    } else {
      *message.mutable_record() = each.less_content;
      match::put_back(terms_.ruleset->content(), *message.mutable_record());
    }
    house_.send(*to.connection, frame_of(message));
  }
}

void Table::hand_out_records() {
  const std::vector<SealedRecord> records = sealed_records();
  for (const Chair& each : chairs_) send_records(each, records);
  if (house_.limits.records_kept == std::chrono::days(0)) return;
  for (const SealedRecord& each : records) {
    house_.writes.push_back({.kind = Write::Kind::Archive,
                             .table = id_,
                             .bytes = each.less_content.SerializeAsString(),
                             .name = each.name});
  }
}

}  // namespace server
