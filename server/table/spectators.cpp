#include "server/table/spectators.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

namespace server {

Handled Spectators::add(ClientInfo client) {
  if (table_.terms.settings.spectators == wire::Spectators::Barred)
    return refuse(Code::NO_SPECTATORS);
  if (all_.size() >= table_.limits().spectators_per_table) return refuse(Code::TOO_MANY_SPECTATORS);
  all_.push_back(std::move(client));
  spdlog::info("table {}: a spectator arrives", std::to_underlying(table_.id));
  note_change();
  return {};
}

void Spectators::remove(ConnectionId id) {
  std::erase_if(all_, [&](const ClientInfo& each) { return each.connection == id; });
  note_change();
}

std::optional<crypto::PublicKey> Spectators::expel(wire::PersonId person) {
  std::optional<crypto::PublicKey> key;
  std::erase_if(all_, [&](const ClientInfo& each) {
    if (table_.access.person(each.key) != person) return false;
    table_.context.dismiss(each.connection, Code::REMOVED);
    key = each.key;
    return true;
  });
  return key;
}

// A crowd arriving would otherwise cost a message to everyone for each of them.
void Spectators::note_change() {
  const std::chrono::seconds delay{all_.size() > kNamedInRoster ? 1 : 0};
  table_.roster_at = std::min(table_.roster_at, table_.now() + delay);
}

void Spectators::send(const wire::Frame& frame) {
  for (const ClientInfo& each : all_) table_.context.send(each.connection, frame);
}

// However many watch, it is encoded once in each of its two forms.
void Spectators::send_update(pb::Update update) {
  const wire::Frame whole = frame_of(update);
  last_view_.shorten(update);
  const wire::Frame patched = frame_of(std::move(update));
  for (const ClientInfo& each : all_) {
    table_.context.send(each.connection, each.options.takes_patches ? patched : whole);
  }
}

void Spectators::send_whole_match(ConnectionId id) {
  pb::Update update =
      hand_delay_ ? hand_delay_->shown() : table_.match->catch_up(game::kSpectator, table_.now());
  last_view_.add_holder_of(update.view());
  table_.context.send(id, frame_of(std::move(update)));
}

void Spectators::show(const Match::News& news) {
  const base::Time now = table_.now();
  const MatchState& match = table_.match->state();
  const bool begins =
      !news.log.entries().empty() && news.log.entries(0).kind() == pb::Entry::OPENING;
  const bool shows_hands = begins &&
                           table_.terms.settings.spectators == wire::Spectators::SeeHands &&
                           std::ranges::all_of(table_.seats, &Occupant::shows_hand);
  if (news.reaches(game::kSpectator) && (!all_.empty() || hand_delay_ || shows_hands)) {
    pb::Update update = update_for(match, game::kSpectator, news.log, now);
    if (hand_delay_) {
      add_hands(match, update);
      hand_delay_->hold(update, match.turn().value_or(game::TurnNumber{}), now);
    } else {
      if (shows_hands) open_hands(update);
      send_update(shows_hands ? hand_delay_->shown() : update);
    }
  }
  if (!hand_delay_) return;
  for (pb::Update& update : hand_delay_->release(match.turn(), now)) send_update(std::move(update));
}

void Spectators::open_hands(pb::Update first) {
  hand_delay_.emplace(std::move(first),
                      table_.is_cooperative() ? HandDelay::Kind::Live : HandDelay::Kind::Delayed);
}

base::Time Spectators::next_due() const {
  return hand_delay_ ? hand_delay_->next_due(table_.match->state().turn()) : base::kNever;
}

}  // namespace server
