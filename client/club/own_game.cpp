#include "client/club/own_game.hpp"

#include "client/core/messages.hpp"
#include "client/core/wording.hpp"
#include "common/game/seats.hpp"
#include "common/match/log.hpp"
#include "common/wire/enum_cast.hpp"

namespace client {

std::optional<OwnGame> OwnGame::from(const club::Agenda::Game& in, base::Time now) {
  const std::optional<wire::TableCode> code = wire::TableCode::parse(in.code());
  const std::optional<wire::Stage> stage = wire::from_proto<wire::Stage>(in.stage());
  if (!code || !stage || std::cmp_greater_equal(in.seat(), std::min(in.seats_size(), UINT8_MAX)))
    return std::nullopt;
  OwnGame out{.code = *code,
              .watch_code = wire::TableCode::parse(in.watch_code()),
              .seat = static_cast<game::Seat>(in.seat()),
              .game = in.game(),
              .settings = wire::read(in.settings()).value_or(wire::TableSettings{}),
              .roster = {.stage = *stage},
              .is_your_turn = in.your_turn(),
              .is_challenged = in.challenged()};
  for (const pb::Roster::Seat& each : in.seats()) out.roster.seats.push_back(decode(each, now));
  if (in.has_reservation()) out.reservation = decode(in.reservation());
  if (in.has_left_ms()) out.deadline = now + base::from_ms(in.left_ms());
  if (in.has_outcome()) out.outcome = match::read(in.outcome());
  return out;
}

std::vector<Roster::Seat> OwnGame::other_seats() const {
  std::vector<Roster::Seat> found;
  for (std::size_t index = 0; const Roster::Seat& each : roster.seats) {
    if (index++ != std::to_underlying(seat) && !each.name.empty()) found.push_back(each);
  }
  return found;
}

std::string OwnGame::others() const {
  std::vector<std::string> names;
  for (const Roster::Seat& other : other_seats()) names.push_back(marked_name(other));
  return base::every_one_of(names);
}

std::string OwnGame::headline() const {
  std::string side = side_label(roster.at(seat).side);
  if (others().empty()) return side;
  return roster.is_cooperative() ? tr("{} with {}", side, others())
                                 : tr("{} against {}", side, others());
}

std::string OwnGame::state_text(base::Time now) const {
  if (outcome && !outcome->winner) return tr("Over, with no winner");
  if (outcome) return outcome->winner == roster.at(seat).side ? tr("You won") : tr("You lost");
  std::string text = is_your_turn ? tr("Your turn") : tr("Their turn");
  if (roster.has(Roster::Holder::Nobody)) {
    text = tr("Waiting for a player");
  } else if (is_challenged) {
    text = tr("They challenge you");
  } else if (roster.stage == wire::Stage::Gathering) {
    text = is_your_turn ? tr("Waiting for you to be ready") : tr("Waiting for them to be ready");
  }
  return deadline ? text + " · " + tr("{} left", time_text(*deadline - now)) : text;
}

}  // namespace client
