// Connections, time, and the store's ups and downs.

#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <ranges>

#include <spdlog/spdlog.h>

namespace server {
namespace {

using Code = pb::Refusal;

template <class T>
void put_first(std::vector<T>& list, const std::vector<T>& first) {
  list.insert(list.begin(), first.begin(), first.end());
}

}  // namespace

Lobby::Lobby(match::Registry games, const Limits& limits, crypto::ServerKey key,
             game::Random& secrets)
    : house_{.limits = limits, .key = std::move(key), .secrets = secrets},
      fingerprint_(house_.key.fingerprint()),
      tables_(house_, std::move(games)) {}

Output Lobby::resume(const std::vector<StoredTable>& stored, base::Time now) {
  catch_up(now);
  tables_.restore(stored);
  return finish();
}

std::vector<Write> Lobby::stopping(base::Time now) {
  catch_up(now);
  tables_.visit_all(&Table::save);
  finish();
  return gate_.unsaved();
}

// Whatever fell due comes first, so that no answer gets in after its clock has run out.
void Lobby::catch_up(base::Time now) {
  if (pause_) return;
  house_.now = now - time_paused_;
  tables_.tick();
  for (const ConnectionId id : house_.out.closes) forget(id);
}

Output Lobby::finish() {
  for (const ConnectionId id : house_.out.closes) forget(id);
  if (listing_due() <= house_.now) {
    refresh_listing();
    for (const ConnectionId id : browsers_) house_.send(id, listing_);
  }
  Output out = let_out(gate_.pass(std::exchange(house_.out, {}), std::exchange(house_.writes, {})));
  const Output first = std::exchange(ungated_, {});
  put_first(out.sends, first.sends);
  put_first(out.closes, first.closes);
  out.password_job = house_.passwords.begin_next();
  return out;
}

Output Lobby::let_out(Output output) {
  for (const TableId id : std::exchange(output.clocks_to_release, {})) tables_.release_clocks(id);
  if (output.commit) commit_stalls_at_ = house_.now + kStall;
  return output;
}

Output Lobby::connected(ConnectionId id, const std::string& address, base::Time now) {
  if (pause_) {
    turn_away_for_pause(id);
    return finish();
  }
  catch_up(now);
  const Guest newcomer{.chat = net::RateLimit(house_.limits.chat),
                       .pointing = net::RateLimit(house_.limits.pointing),
                       .visitor = {.connection = id}};
  Guest& guest = guests_.emplace(id, newcomer).first->second;
  if (const Handled counted = count_in(guest, address); !counted) {
    turn_down(id, counted.error());
  } else if (guests_.size() > house_.limits.connections) {
    turn_down(id, {.code = Code::SERVER_FULL});
  } else {
    first_request_by_.emplace_back(house_.now + house_.limits.time_to_first_request, id);
  }
  return finish();
}

Output Lobby::received(ConnectionId id, std::string_view payload, base::Time now) {
  catch_up(now);
  hear(id, payload);
  return finish();
}

void Lobby::hear(ConnectionId id, std::string_view payload) {
  const auto found = guests_.find(id);
  if (found == guests_.end()) return;
  Guest& guest = found->second;

  if (pause_ && guest.table) {
    // At the gate there would be no end to these.
    ungated_.sends.push_back({id, frame_of(Refusal{.code = Code::PAUSED})});
  } else if (pause_) {
    turn_away_for_pause(id);
  } else if (guest.held) {
    guest.held->emplace_back(payload);
    guest.held_bytes += sizeof(std::string) + payload.size();
    if (guest.held_bytes > kMaxHeldBytes) {
      turn_down(id, {Code::OVERSIZED_FRAME, std::to_string(kMaxHeldBytes)});
    }
  } else {
    pb::ClientMessage message;
    const bool parsed = message.ParseFromArray(payload.data(), static_cast<int>(payload.size()));
    const Handled handled = parsed ? handle(guest, message) : refuse(Code::MALFORMED_FRAME);
    if (!handled) turn_down(id, handled.error());
  }
}

Output Lobby::received_heartbeat(ConnectionId id, base::Time now) {
  const auto watched = guests_.find(id);
  if (pause_ || watched == guests_.end() || !watched->second.visitor.line_is_ours) return {};
  const std::optional<TableId> table = watched->second.table;
  catch_up(now);
  if (table) tables_.visit(*table, [&](Table& at) { at.hear_from(id); });
  return finish();
}

Output Lobby::received_oversized(ConnectionId id, base::Time now) {
  catch_up(now);
  turn_down(id, {Code::OVERSIZED_FRAME, std::to_string(wire::kMaxClientFrameBytes)});
  return finish();
}

Output Lobby::disconnected(ConnectionId id, base::Time now, Departure how) {
  catch_up(now);
  leave_table(id, how);
  forget(id);
  return finish();
}

Output Lobby::bot_chose(const BotTurn& turn, std::optional<game::OptionIndex> option,
                        base::Time now) {
  catch_up(now);
  tables_.visit(turn.table, [&](Table& table) { table.answer_for_bot(turn, option); });
  return finish();
}

Output Lobby::password_job_ended(const PasswordJob::Result& result, base::Time now) {
  catch_up(now);
  house_.passwords.finish(result);
  return finish();
}

Output Lobby::commit_ended(const base::Result<void>& result, base::Time now) {
  commit_stalls_at_ = base::kNever;
  if (!result) {
    if (!pause_) {
      spdlog::error("play is paused, since nothing can be saved: {}", result.error());
      begin_pause(now);
    }
    pause_->retry_at = now + kRetryInterval;
    return finish();
  }

  const std::optional<Pause> pause = std::exchange(pause_, std::nullopt);
  if (pause) time_paused_ += now - pause->since;
  house_.now = now - time_paused_;
  Output out = let_out(gate_.committed());
  if (pause) {
    spdlog::info("play goes on, since saving works again");
    announce_pause(false, out);
    go_on_after(now - pause->since);
  }
  return out;
}

Output Lobby::stalled(base::Duration length, base::Time now) {
  if (pause_) return {};
  time_paused_ += length;
  if (length < kStall) return {};
  spdlog::warn("this server stood still for {} ms, which no clock counts", base::to_ms(length));
  house_.now = now - time_paused_;
  announce_pause(true, ungated_);
  announce_pause(false, ungated_);
  go_on_after(length);
  return finish();
}

void Lobby::begin_pause(base::Time now) {
  house_.now = now - time_paused_;
  pause_ = {.since = now};
  announce_pause(true, ungated_);
  std::vector<ConnectionId> newcomers;
  for (const auto& [id, guest] : guests_) {
    if (!guest.has_asked) newcomers.push_back(id);
  }
  for (const ConnectionId id : newcomers) turn_away_for_pause(id);
}

void Lobby::go_on_after(base::Duration pause) {
  resumed_ = true;
  if (pause < kOutage) return;
  house_.outage_felt_until = house_.now + kOutage;
  tables_.visit_all(&Table::excuse_those_away);
}

void Lobby::announce_pause(bool paused, Output& out) const {
  pb::ServerMessage message;
  message.mutable_pause()->set_paused(paused);
  tell_everyone(frame_of(message), out);
}

void Lobby::tell_everyone(const wire::Frame& frame, Output& out) const {
  for (const auto& [id, guest] : guests_) {
    if (guest.has_asked && !guest.is_passed_on) out.sends.push_back({id, frame});
  }
}

void Lobby::turn_away_for_pause(ConnectionId id) {
  ungated_.sends.push_back({id, frame_of(Refusal{.code = Code::CANNOT_SAVE})});
  ungated_.closes.push_back(id);
  forget(id);
}

base::Time Lobby::next_due() const {
  if (pause_) return pause_->retry_at;
  if (resumed_) return house_.now;
  const base::Time loiterer =
      first_request_by_.empty() ? base::kNever : first_request_by_.front().first;
  const base::Time due = std::min({tables_.next_due(), listing_due(), loiterer, commit_stalls_at_});
  return due == base::kNever ? due : due + time_paused_;
}

Output Lobby::tick(base::Time now) {
  if (pause_) {
    if (now < pause_->retry_at) return {};
    pause_->retry_at = base::kNever;
    return {.commit = gate_.committing()};
  }
  catch_up(now);
  if (commit_stalls_at_ <= house_.now) {
    spdlog::error("play is paused, since the store does not answer");
    begin_pause(now);
    return finish();
  }
  // A request that was refused may have been an answer, and clocks were shown running.
  if (std::exchange(resumed_, false)) {
    for (const auto& [id, guest] : guests_) {
      if (guest.table) {
        tables_.visit(*guest.table, [&](Table& at) { at.send_everything_again(id); });
      }
    }
  }
  while (!first_request_by_.empty() && first_request_by_.front().first <= house_.now) {
    const auto guest = guests_.find(first_request_by_.front().second);
    first_request_by_.pop_front();
    if (guest == guests_.end() || guest->second.has_asked) continue;
    turn_down(guest->first,
              {Code::TOO_SLOW, std::to_string(house_.limits.time_to_first_request.count())});
  }
  return finish();
}

base::Time Lobby::listing_due() const {
  return house_.listing_changed && !browsers_.empty() ? listed_at_ + kListingInterval
                                                      : base::kNever;
}

void Lobby::refresh_listing() {
  pb::ServerMessage message;
  *message.mutable_listing() = whole_listing();
  listing_ = frame_of(message);
  listed_at_ = house_.now;
  house_.listing_changed = false;
}

void Lobby::turn_down(ConnectionId id, const Refusal& refusal) {
  house_.send(id, frame_of(refusal));
  if (!refusal.closes_connection()) return;
  house_.out.closes.push_back(id);
  leave_table(id);
}

void Lobby::leave_table(ConnectionId id, Departure how) {
  const auto guest = guests_.find(id);
  if (guest == guests_.end() || !guest->second.table) return;
  tables_.visit(*guest->second.table, [&](Table& table) { table.disconnect(id, how); });
}

// It counts even if it is refused, until it is forgotten.
Handled Lobby::count_in(Guest& guest, const std::string& address) {
  const std::optional<net::Subnet> parsed = net::Subnet::parse(address);
  guest.visitor.address = parsed ? parsed->text() : address;
  guest.origin = parsed ? parsed->customer().text() : address;
  if (++guests_by_origin_[guest.origin] > house_.limits.connections_per_address) {
    return refuse(Code::ADDRESS_FULL);
  }
  return house_.bans.admit(address);
}

void Lobby::count_out(const Guest& guest) {
  if (--guests_by_origin_[guest.origin] == 0) guests_by_origin_.erase(guest.origin);
}

void Lobby::forget(ConnectionId id) {
  const auto node = guests_.extract(id);
  if (node.empty()) return;
  count_out(node.mapped());
  if (node.mapped().held) house_.passwords.cancel(node.mapped().origin, id);
  stop_looking(id);
}

}  // namespace server
