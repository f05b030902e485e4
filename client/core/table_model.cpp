#include "client/core/table_model.hpp"

#include "common/wire/invaders_codec.hpp"

namespace client {

using namespace invaders;
using wire::InvadersCodec;

const Offer* TableModel::offer(Option option) const {
  if (!briefing) return nullptr;
  const auto found = std::ranges::find(briefing->offers, option, &Offer::option);
  return found == briefing->offers.end() ? nullptr : &*found;
}

const Barred* TableModel::barred(Option action) const {
  if (!briefing) return nullptr;
  const auto found = std::ranges::find(briefing->barred, action, &Barred::action);
  return found == briefing->barred.end() ? nullptr : &*found;
}

std::optional<Side> TableModel::winner() const {
  return outcome && outcome->winner ? kSideCodes.find(*outcome->winner) : std::nullopt;
}

base::Result<TableModel> open_table(const Seating& seating) {
  if (seating.game != Invaders::kName) {
    return base::failure("that table plays '{}', which this client does not know", seating.game);
  }
  const Invaders bundled;
  if (seating.content == bundled.cards().source) return TableModel{.game = bundled};
  const base::Result<Invaders> custom = InvadersCodec::load(seating.content);
  if (!custom) return std::unexpected(custom.error());
  return TableModel{.game = *custom, .custom_cards = true};
}

base::Result<void> take_in(TableModel& model, const Update& update) {
  const auto sight = InvadersCodec::decode_view(model.game, update.view);
  if (!sight) return std::unexpected(sight.error());

  std::optional<Briefing> briefing;
  if (update.decision) {
    const auto decoded = InvadersCodec::decode_briefing(model.game, sight->view, update.briefing);
    if (!decoded) return std::unexpected(decoded.error());
    briefing = *decoded;
  }
  std::vector<SeenEvent> events;
  for (const std::string& bytes : update.events) {
    const auto event = InvadersCodec::decode_event(model.game, bytes);
    if (!event) return std::unexpected(event.error());
    if (*event) events.push_back(**event);
  }

  for (LogLine& line : narrate(model.cards(), events)) {
    if (model.log.size() < kMaxLogLines) model.log.push_back(std::move(line));
  }
  for (const SeenEvent& event : events) {
    using enum SeenEvent::Kind;
    if (event.kind == Played || event.kind == Used) model.last_played = event.card;
  }
  model.view = sight->view;
  model.tally = sight->tally;
  model.briefing = std::move(briefing);
  model.latest_events = std::move(events);
  model.outcome = update.outcome;
  ++model.updates;
  return {};
}

}  // namespace client
