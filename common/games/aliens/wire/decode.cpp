// Everything that a server sends but views.

#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "common/games/aliens/wire/reader.hpp"

namespace wire {
namespace {

using namespace aliens;
namespace msg = pb::aliens;

Offer read_offer(AliensReader& reader, const msg::Offer& in) {
  Offer offer{.option = {reader.up_to(Do::Embark, in.kind()),
                         reader.within<std::uint16_t>(in.subject(), 0, UINT16_MAX),
                         reader.count(in.detail())},
              .exhausts = reader.count(in.exhausts(), kMaxAmount),
              .sentry_shots = reader.count(in.sentry_shots())};
  if (in.has_needs()) offer.needs = reader.count(in.needs(), kDieFaces);
  return offer;
}

}  // namespace

base::Result<Setup> read_setup(const msg::Setup& in) {
  if (in.players() > kMaxPlayers)
    return base::failure("Aliens is for 1 to {} players", kMaxPlayers);
  if (in.mission() > kMaxMissions) return base::failure("there is no mission {}", in.mission());
  Setup setup{.players = small(std::max(1U, in.players())),
              .mission = static_cast<MissionId>(std::max(1U, in.mission())),
              .asks_ties = in.asks_ties(),
              .is_gentle = in.gentle()};
  if (in.campaign()) setup.mission.reset();
  return setup;
}

base::Result<Setup> AliensDecoder::decode_setup(const std::string& bytes) {
  msg::Setup in;
  if (!in.ParseFromString(bytes)) return base::failure("the set-up could not be read");
  return read_setup(in);
}

base::Result<Briefing> AliensDecoder::decode_briefing(const Game& game, const View& view,
                                                      const std::string& bytes) {
  msg::Briefing in;
  const std::optional<Ask>& ask = view.board.flow.asking;
  if (!in.ParseFromString(bytes) || !ask || !view.is_asked() || in.offers().empty() ||
      in.offers_size() > kMaxOffers) {
    return base::failure("a decision could not be read");
  }
  const Position position(game.content(), view.board);
  AliensReader reader(game.content());
  Briefing briefing{.prompt = reader.prompt(in.prompt())};
  reader.require(briefing.prompt == ask->prompt);
  briefing.offers.reserve(static_cast<std::size_t>(in.offers_size()));
  for (const msg::Offer& each : in.offers()) {
    briefing.offers.push_back(read_offer(reader, each));
    reader.require(fits(position, *ask, briefing.offers.back().option));
  }
  if (!reader.ok()) return base::failure("a decision has a value that is out of range");
  return briefing;
}

base::Result<std::optional<Event>> AliensDecoder::decode_event(const Game& game,
                                                               const std::string& bytes) {
  msg::Event in;
  if (!in.ParseFromString(bytes)) return base::failure("an event could not be read");
  if (!msg::Event::Kind_IsValid(in.kind())) return std::nullopt;
  AliensReader reader(game.content());
  Event event{.kind = static_cast<Happened>(in.kind()),
              .seat = reader.below<Seat>(in.seat(), kMaxPlayers),
              .character = reader.character(in.character()),
              .enemy = reader.enemy(in.enemy()),
              .square = reader.square(in.square()),
              .amount = reader.count(in.amount()),
              .other = reader.count(in.other(), kDieFaces),
              .index = reader.count(in.index(), kMaxDoors - 1),
              .slot = reader.slot(in.slot()),
              .card = reader.card(in.card()),
              .tracker = reader.tracker_card(in.tracker_card()),
              .mission = reader.mission(std::max(1U, in.mission())),
              .breed = reader.breed(in.breed()),
              .facing = reader.facing(in.facing()),
              .phase = reader.phase(in.phase()),
              .ending = reader.ending(in.ending())};
  if (event.kind == Happened::Rolled || event.kind == Happened::RollChanged) {
    event.roll = reader.read(in.roll());
  }
  if (!reader.ok()) return base::failure("an event has a value that is out of range");
  return event;
}

}  // namespace wire
