#include "client/core/replay.hpp"

#include "common/base/files.hpp"
#include "common/invaders/rules/following.hpp"
#include "common/match/record.hpp"
#include "common/wire/invaders_codec.hpp"

namespace client {
namespace {

using namespace invaders;
using wire::InvadersCodec;

base::Result<void> add_events(const Invaders& game, const pb::Entry& entry,
                              std::vector<Event>& events) {
  for (const pb::Entry::Event& noted : entry.events()) {
    const auto open = InvadersCodec::decode_event(game, noted.open());
    const auto own = noted.privately().empty()
                         ? open
                         : InvadersCodec::decode_event(game, noted.privately(0).event());
    if (!open || !own) {
      return base::failure("the record's log is damaged");
    }
    if (events.size() == Replay::kMaxEvents) {
      return base::failure("the record has over {} events", Replay::kMaxEvents);
    }
    if (!*open || !*own) continue;  // of a kind from a later version
    events.push_back({.open = **open, .secret = (*open)->card ? std::nullopt : (*own)->card});
  }
  return {};
}

}  // namespace

Replay::Player Replay::Player::of(std::string_view name, std::string_view key) {
  return {.name = base::printable(name.substr(0, 4 * wire::kMaxNameLength)), .is_bot = key.empty()};
}

base::Result<Replay> Replay::from_bytes(std::string_view file) {
  const base::Result<pb::SignedRecord> sealed = match::from_file(file);
  if (!sealed) return std::unexpected(sealed.error());
  const base::Result<match::OpenRecord> opened = match::open(*sealed);
  if (!opened) return std::unexpected(opened.error());
  const pb::Record& record = opened->record;
  const base::Result<TableModel> opening =
      open_table({.game = base::printable(record.game()), .content = record.content()});
  if (!opening) return std::unexpected(opening.error());
  const base::Result<Setup> setup = InvadersCodec::decode_setup(record.setup());
  if (!setup || std::cmp_not_equal(record.players_size(), kSides.size()) ||
      opened->log.entries().empty()) {
    return base::failure("the record is damaged");
  }

  Replay replay(*opening);
  replay.setup_ = *setup;
  replay.outcome_ = match::read(record.outcome());
  for (const Side side : kSides) {
    const pb::Record::Player& player = record.players(std::to_underlying(side));
    replay.players_[side] = Player::of(player.name(), player.key());
  }
  std::vector<const pb::Entry*> entries = match::standing_answers(opened->log);
  entries.insert(entries.begin(), &opened->log.entries(0));
  for (const pb::Entry* entry : entries) {
    const base::Result<void> added = add_events(opening->game, *entry, replay.events_);
    if (!added) return std::unexpected(added.error());
    if (replay.ends_.empty() || replay.events_.size() > replay.ends_.back()) {
      replay.ends_.push_back(replay.events_.size());
    }
  }
  replay.verdict_ = match::verify(*sealed, match::all_games());
  // One that is signed and still fails is evidence, and is shown with its verdict.
  if (!replay.verdict_.signer) return std::unexpected(replay.verdict_.cause);
  return replay;
}

base::Result<Replay> Replay::read(const std::filesystem::path& path) {
  const base::Result<std::string> file = base::read_file(path, match::kMaxRecordBytes);
  if (!file) return std::unexpected(file.error());
  base::Result<Replay> replay = from_bytes(*file);
  if (replay) return replay;
  return base::failure("{} cannot be shown: {}", base::printable(path.filename().string()),
                       replay.error());
}

std::span<const Event> Replay::events_of(std::size_t step) const {
  return std::span(events_).first(ends_[step]).subspan(step == 0 ? 0 : ends_[step - 1]);
}

bool Replay::begins_a_turn(std::size_t step) const {
  return std::ranges::any_of(events_of(step), [](const Event& event) {
    return event.open.kind == SeenEvent::Kind::TurnBegan;
  });
}

std::size_t Replay::turn_after(std::size_t step) const {
  while (step < last_step() && !begins_a_turn(step + 1)) ++step;
  return std::min(step + 1, last_step());
}

std::size_t Replay::turn_before(std::size_t step) const {
  while (step > 0 && !begins_a_turn(step - 1)) --step;
  return step == 0 ? 0 : step - 1;
}

TableModel Replay::table_at(std::size_t step, Vantage vantage) const {
  TableModel table = opening_;
  const CardSet& set = table.cards();
  PerSide<View> views;
  for (const Side side : kSides) views[side] = opening_view(setup_, side);
  table.course.note(views[Side::Invader]);

  std::vector<SeenEvent> seen;
  for (const Event& event : std::span(events_).first(ends_[step])) {
    for (const Side side : kSides) follow(set, views[side], redact(event, side));
    table.course.note(views[Side::Invader]);
    seen.push_back(redact(event, vantage.value_or(event.open.side)));
  }
  const bool settled = step == last_step() ||
                       begins_afresh(set, events_of(step + 1).front().open) ||
                       events_of(step + 1).front().open.kind == SeenEvent::Kind::PlotActionTaken;
  table.view = views[vantage.value_or(Side::Mankind)];
  if (settled) discard_spent_cards(table.view);
  if (!vantage) {
    table.open_hands = {{views[Side::Invader].hand, views[Side::Mankind].hand}};
    table.view.viewer.reset();
    table.view.hand = {};
  }
  table.tally = tally_of(set, table.view);
  table.log = narrate(set, seen);
  table.latest_events.assign(seen.end() - std::ssize(events_of(step)), seen.end());
  if (step == last_step()) table.outcome = outcome_;
  return table;
}

}  // namespace client
