// Everything that a server sends but views.

#include "common/games/mars/wire/codec.hpp"
#include "common/games/mars/wire/reader.hpp"

namespace wire {
namespace {

using namespace mars;
namespace msg = pb::mars;

Forecast read_forecast(MarsReader& reader, const msg::Briefing::Forecast& in) {
  const auto chance = [&](float value) {
    return reader.require(value >= 0 && value <= 1) ? value : 0;
  };
  Forecast forecast{.target = reader.figure(in.target()),
                    .attack = reader.read(in.attack()),
                    .defence = reader.read(in.defence()),
                    .is_fought_back = in.fought_back(),
                    .kills = chance(in.kills()),
                    .rattles = chance(in.rattles()),
                    .backfires = chance(in.backfires())};
  if (in.has_sight()) forecast.sight = reader.up_to(Sight::Clear, in.sight());
  return forecast;
}

Roll read_roll(MarsReader& reader, const msg::Event::Roll& in) {
  Roll roll{.pool = reader.read(in.pool()), .successes = reader.count(in.successes())};
  for (const std::uint32_t face : in.faces()) {
    reader.add(roll.faces, reader.within<std::uint8_t>(face, 1, kDieFaces));
  }
  return roll;
}

}  // namespace

Option MarsReader::read(const msg::Option& in, std::size_t rows) {
  using Kind = Option::Kind;
  const Kind kind = up_to(Kind::Choose, in.kind());
  const std::uint32_t subject = in.subject();
  switch (kind) {
    case Kind::Select:
    case Kind::Pick:
    case Kind::Fight: return {kind, figure(subject)};
    case Kind::Shoot:
    case Kind::Aim: return {kind, figure(subject), weapon(in.detail())};
    case Kind::Move:
    case Kind::Cover:
    case Kind::Point: return {kind, square(subject)};
    case Kind::Use: return {kind, up_to(Skill::FixinStuff, subject)};
    case Kind::Play:
    case Kind::Discard: return {kind, card(subject)};
    case Kind::Trigger:
    case Kind::Extend: return {kind, below<RowId>(subject, rows)};
    case Kind::Along:
      return {kind, within<int>(subject, 1, kBoardWidth), up_to(Line::Axis::Column, in.detail())};
    case Kind::Towards: return {kind, up_to(Direction::DownRight, subject)};
    case Kind::Piece: return {kind, square(subject), up_to(Spot::Part::Above, in.detail())};
    case Kind::Orient: return {kind, count(subject, 3)};
    case Kind::Choose: return {kind, profile(subject)};
    default: return kind;
  }
}

base::Result<Setup> MarsDecoder::decode_setup(const std::string& bytes) {
  msg::Setup in;
  if (!in.ParseFromString(bytes)) return base::failure("the set-up could not be read");
  if (in.scenario() > kScenarioCount)
    return base::failure("the scenarios are 1 to {}", kScenarioCount);
  return Setup{.scenario = static_cast<ScenarioId>(std::max(1U, in.scenario())),
               .teams = {{in.martian_team(), in.human_team()}}};
}

base::Result<Briefing> MarsDecoder::decode_briefing(const Game& game, const View& view,
                                                    const std::string& bytes) {
  msg::Briefing in;
  MarsReader reader(game.content());
  if (!in.ParseFromString(bytes) || !view.is_asked() || in.offers().empty() ||
      std::cmp_greater(in.offers_size(), Options::capacity())) {
    return base::failure("a decision could not be read");
  }
  Briefing briefing{.prompt = reader.prompt(in.prompt())};
  for (const msg::Briefing::Offer& each : in.offers()) {
    Offer& offer =
        briefing.offers.emplace_back(reader.read(each.option(), view.board.field.rows.size()));
    if (!reader.require(std::cmp_less_equal(each.forecasts_size(), kMaxForecasts))) break;
    for (const auto& forecast : each.forecasts())
      offer.forecasts.push_back(read_forecast(reader, forecast));
  }
  if (!reader.ok()) return base::failure("a decision has a value that is out of range");
  return briefing;
}

base::Result<std::optional<SeenEvent>> MarsDecoder::decode_event(const Game& game,
                                                                 const std::string& bytes) {
  msg::Event in;
  if (!in.ParseFromString(bytes)) return base::failure("an event could not be read");
  if (!msg::Event::Kind_IsValid(in.kind())) return std::nullopt;
  MarsReader reader(game.content());
  SeenEvent event{.kind = from_proto<SeenEvent::Kind>(in.kind()).value(),
                  .side = reader.side(in.side()),
                  .figure = reader.figure(in.figure()),
                  .target = reader.figure(in.target()),
                  .square = reader.square(in.square()),
                  .amount = reader.count(in.amount()),
                  .row = RowId{reader.count(in.row(), kMaxSupportCards)},
                  .test = reader.up_to(Test::Survive, in.test()),
                  .skill = reader.up_to(Skill::FixinStuff, in.skill()),
                  .weapon = reader.weapon(in.weapon()),
                  .profile = reader.profile(in.profile()),
                  .zone = reader.up_to(Zone::D, in.zone()),
                  .from = reader.read(in.from()),
                  .to = reader.read(in.to()),
                  .squares = Squares::of_bits(in.squares())};
  if (in.has_card()) event.card = reader.card(in.card());
  if (in.has_roll()) event.roll = read_roll(reader, in.roll());
  if (!reader.ok()) return base::failure("an event has a value that is out of range");
  return event;
}

}  // namespace wire
