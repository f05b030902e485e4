// A table's way into the store, and back.

#include <ranges>

#include <spdlog/spdlog.h>

#include "server/lobby/table.hpp"

namespace server {
namespace {

// Even an idle table is saved this often, so that restarts cannot keep it alive for ever.
constexpr std::chrono::hours kLongestUnsaved{1};

}  // namespace

void Table::save() {
  pb::SavedTable out;
  out.set_game(std::string(terms_.ruleset->name()));
  wire::write(terms_.settings, *out.mutable_settings());
  out.set_address(terms_.address);
  out.set_custom_content(terms_.custom_content);
  door_.save(out);
  for (const Chair& each : chairs_) {
    pb::SavedTable::Chair& written = *out.add_chairs();
    written.set_holder(static_cast<pb::Roster::Seat::Holder>(each.holder));
    written.set_name(each.name);
    written.set_key(base::string_of(each.key.bytes));
    written.set_host(each.is_host);
    if (each.randomness) written.set_randomness(base::string_of(*each.randomness));
    written.set_show_hand(each.shows_hand);
    written.set_deck(each.deck);
    written.set_address(each.address);
    written.set_concedes(each.concedes);
  }
  out.mutable_chat()->Add(chat_.begin(), chat_.end());
  out.set_next_seed(base::string_of(next_seed_));
  out.set_match_number(games_before_);
  out.set_idle_ms(base::to_ms(house_.now - idle_since_));
  if (series_) *out.mutable_series() = series_->saved();
  if (match_) {
    match_->save(*out.mutable_match(), house_.now);
    out.mutable_match()->set_open_hands(hand_delay_.has_value());
  }

  Write write{.kind = Write::Kind::Save, .table = id_, .bytes = out.SerializeAsString()};
  if (!std::exchange(is_stored_, true)) {
    write.kind = Write::Kind::Open;
    write.content = terms_.ruleset->content();
    write.name = door_.code().text();
    write.second_name = door_.watch_code().text();
  }
  house_.writes.push_back(std::move(write));
  save_at_ = house_.now + kLongestUnsaved;
}

// Other servers find a table by its codes.
void Table::save_codes() {
  const auto former = door_.former_codes() | std::views::transform(&wire::TableCode::text);
  house_.writes.push_back({.kind = Write::Kind::Recode,
                           .table = id_,
                           .bytes = fmt::format("{}", fmt::join(former, " ")),
                           .name = door_.code().text(),
                           .second_name = door_.watch_code().text()});
}

void Table::reinstate(SetAsideId was) {
  is_stored_ = false;
  save();
  save_codes();
  house_.writes.push_back({.kind = Write::Kind::Reinstate,
                           .table = id_,
                           .name = std::to_string(std::to_underlying(was))});
}

base::Result<void> Table::restore_chairs(const pb::SavedTable& saved) {
  if (saved.chairs_size() != std::ssize(chairs_)) {
    return base::failure("its seats do not fit its game");
  }
  for (const game::Seat seat : all_seats()) {
    const pb::SavedTable::Chair& in = saved.chairs(std::to_underlying(seat));
    const std::optional<crypto::PublicKey> key = crypto::PublicKey::from(in.key());
    const base::Result<game::Level> level = game::Level::parse(in.name());
    if (!key || in.holder() < 0 || in.holder() > pb::Roster::Seat::GONE ||
        (in.holder() == pb::Roster::Seat::BOT && !level)) {
      return base::failure("a seat could not be read");
    }
    chair(seat) = {.holder = static_cast<Holder>(in.holder()),
                   .name = in.holder() == pb::Roster::Seat::PERSON
                               ? name_for({.name = in.name()}, wire::Role::Player)
                               : in.name(),
                   .key = *key,
                   .address = in.address(),
                   .away_since = house_.now,
                   .is_excused = saved.has_match(),
                   .is_host = in.host(),
                   .randomness = base::bytes_from<sizeof(crypto::Digest)>(in.randomness()),
                   .shows_hand = in.show_hand(),
                   .deck = in.deck(),
                   .level = level.value_or(game::Level{}),
                   .concedes = in.concedes()};
  }
  return {};
}

base::Result<std::unique_ptr<Table>> Table::restore(House& house, TableId id, Terms terms,
                                                    const pb::SavedTable& saved,
                                                    const std::string& journal) {
  const std::optional<Door> door = Door::restore(saved);
  const auto seed = base::bytes_from<sizeof(game::Seed)>(saved.next_seed());
  if (!door || !seed) return base::failure("its codes or its seed could not be read");
  auto table = std::make_unique<Table>(house, id, std::move(terms), *door);
  if (const auto seated = table->restore_chairs(saved); !seated) {
    return std::unexpected(seated.error());
  }
  table->chat_.assign(saved.chat().begin(), saved.chat().end());
  table->next_seed_ = *seed;
  table->games_before_ = saved.match_number();
  table->is_stored_ = true;
  if (journal.empty()) {
    table->idle_since_ -= base::from_ms(saved.idle_ms());
    table->save_at_ += kLongestUnsaved;
  }
  if (!saved.has_match()) return table;

  if (saved.has_series()) table->series_.emplace(table->terms_.ruleset, saved.series());
  base::Result<Match> match =
      Match::resume(table->terms_.ruleset, saved.match(), journal, house.secrets, house.now);
  if (!match) return std::unexpected(match.error());
  table->match_ = std::move(*match);
  if (!journal.empty() && table->match_->has_dropped_answers()) {
    spdlog::warn("table {}: its last answers no longer apply, and are dropped",
                 std::to_underlying(id));
  }
  if (saved.match().open_hands()) {
    table->open_hands(table->match_->catch_up(game::kSpectator, house.now));
  }
  return table;
}

}  // namespace server
