#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "common/games/aliens/wire/reader.hpp"

namespace wire {
namespace {

using namespace aliens;
namespace msg = pb::aliens;
using Numbers = google::protobuf::RepeatedField<std::uint32_t>;

class ViewReader : public AliensReader {
 public:
  ViewReader(const Content& of, const Setup& setup) : AliensReader(of), setup_(setup) {}
  using AliensReader::read;

  View read(const msg::View& in) {
    View view{.board = {.field = read_field(in)}};
    read_flow(in, view.board);
    read_members(in, view.board);
    if (in.has_viewer()) view.viewer = seat(in.viewer());
    return view;
  }

 private:
  Seat seat(std::uint32_t number) { return below<Seat>(number, setup_.players); }

  Hand read_cards(const Numbers& in) {
    Hand cards;
    if (!require(std::cmp_less_equal(in.size(), kMaxDeck))) return cards;
    for (const std::uint32_t each : in) ++cards[card(each)];
    return cards;
  }

  Member read(const msg::Member& in) {
    Member member{.status = up_to(Status::Captured, in.status()),
                  .square = square(in.square()),
                  .dial = within<std::uint8_t>(in.dial(), 1, kDieFaces),
                  .is_down = in.down(),
                  .is_facehugged = in.facehugged(),
                  .has_activated = in.activated()};
    if (in.has_player()) member.player = seat(in.player());
    if (!require(in.cards_size() == kCardSlots.count())) return member;
    for (const Slot each : kCardSlots) {
      const int held = in.cards(std::to_underlying(each));
      if (held != -1) member.cards[each] = card(held);
    }
    return member;
  }

  void read_members(const msg::View& in, Board& board) {
    if (!require(in.members_size() == content().character_ids().count())) return;
    for (const CharacterId id : content().character_ids()) {
      const msg::Member& member = in.members(std::to_underlying(id));
      board.field.members[id] = read(member);
      board.flow.pending[id] = subset(member.pending(), kAllSlots);
    }
  }

  void read_enemies(const msg::View& in, Field& field) {
    for (const msg::Enemy& each : in.enemies()) {
      const EnemyId id = enemy(each.id());
      require(!field.present.contains(id));
      field.present.add(id);
      field.enemies[id] = {.breed = breed(each.breed()),
                           .tokens = count(each.tokens(), kMaxTokens),
                           .square = square(each.square())};
    }
    for (const std::uint32_t each : in.unfound()) add(field.unfound, blip(each));
    field.haste = count(in.haste(), kMaxAmount);
    field.frenzy = count(in.frenzy(), kMaxAmount);
  }

  void read_fittings(const msg::View& in, Field& field) {
    field.barricaded = subset(in.barricaded(), content()[field.mission].map.doors());
    for (const msg::Entrance& each : in.entrances()) {
      add(field.entrances, Entrance{.square = square(each.square()),
                                    .is_tunnel = each.tunnel(),
                                    .is_barricaded = each.barricaded()});
    }
    for (const msg::Prop& each : in.props()) {
      add(field.props, Prop{.kind = up_to(Prop::Kind::Cocoon, each.kind()),
                            .is_done = each.done(),
                            .square = square(each.square())});
    }
    for (const msg::Sentry& each : in.sentries()) {
      add(field.sentries,
          Sentry{.square = square(each.square()),
                 .facing = facing(each.facing()),
                 .ammunition = within<std::uint16_t>(each.ammunition(), 0, kSentryAmmunition)});
    }
  }

  Endurance read_endurance(const msg::View& in) {
    Endurance endurance{.deck = count(in.deck(), kMaxDeck),
                        .exhausted = count(in.exhausted(), kMaxDeck),
                        .discards = read_cards(in.discards()),
                        .removed = read_cards(in.removed())};
    endurance.above_reshuffle = count(in.above_reshuffle(), endurance.deck);
    if (in.has_revealed()) endurance.revealed = card(in.revealed());
    for (const std::uint32_t each : in.resolving()) add(endurance.resolving, card(each));
    if (!require(in.hands_size() == setup_.seats().count())) return endurance;
    for (const Seat each : setup_.seats()) {
      endurance.hands[each] = read_cards(in.hands(std::to_underlying(each)).cards());
    }
    return endurance;
  }

  Tracker read_tracker(const msg::View& in) {
    Tracker tracker{.is_rebuilt = in.tracker_rebuilt()};
    if (!require(in.tracker_left_size() == kThreats.count() &&
                 std::cmp_less_equal(in.tracker_discards_size(), kMaxTrackerDeck))) {
      return tracker;
    }
    for (const Threat each : kThreats) {
      tracker.left[each] = count(in.tracker_left(std::to_underlying(each)), kMaxTrackerDeck);
    }
    if (in.has_next_threat()) tracker.next = up_to(Threat::High, in.next_threat());
    if (in.has_last_tracker_card()) tracker.last = tracker_card(in.last_tracker_card());
    for (const std::uint32_t each : in.tracker_discards()) ++tracker.discards[tracker_card(each)];
    return tracker;
  }

  Campaign read_campaign(const msg::View& in) {
    Campaign campaign{
        .missions_won = count(in.missions_won(), content().missions_of(Role::Campaign).count()),
        .has_resupplied = in.resupplied()};
    if (in.has_sought()) campaign.sought = character(in.sought());
    if (in.has_score()) campaign.score = count(in.score());
    return campaign;
  }

  Field read_field(const msg::View& in) {
    Field field{.setup = setup_,
                .campaign = read_campaign(in),
                .mission = mission(in.mission()),
                .round = count(in.round(), kLastRound),
                .phase = phase(in.phase()),
                .eliminated = subset(in.eliminated(), setup_.seats()),
                .endurance = read_endurance(in),
                .tracker = read_tracker(in)};
    require(setup_.is_campaign() || setup_.mission == field.mission);
    if (in.has_token()) field.token = seat(in.token());
    if (in.has_ending()) field.ending = ending(in.ending());
    read_enemies(in, field);
    read_fittings(in, field);
    return field;
  }

  Effect read(const msg::Effect& in) {
    Effect effect{.verb = up_to(Verb::Breach, in.verb()),
                  .amount = count(in.amount(), kMaxAmount),
                  .origin = up_to(Origin::Tunnel, in.origin())};
    if (in.has_on_reveal()) effect.on_reveal = up_to(CardKind::Hazard, in.on_reveal());
    if (in.has_check()) effect.check = check(in.check());
    return effect;
  }

  Task read(const msg::Task& in) {
    Task task{.job = up_to(Job::Attrition, in.job()),
              .seat = seat(in.seat()),
              .enemy = enemy(in.enemy()),
              .slot = slot(in.slot()),
              .index = count(in.index()),
              .count = count(in.count()),
              .square = square(in.square())};
    if (in.has_character()) task.character = character(in.character());
    if (in.has_effect()) task.effect = read(in.effect());
    return task;
  }

  Activation read(const msg::Activation& in) {
    return {.seat = seat(in.seat()),
            .character = character(in.character()),
            .actions = count(in.actions(), kMaxAmount),
            .steps = count(in.steps(), kMaxSpeed),
            .has_acted = in.has_acted(),
            .used = subset(in.used(), kAllSlots)};
  }

  void read_flow(const msg::View& in, Board& board) {
    Flow& flow = board.flow;
    if (in.has_question())
      flow.asking = {.prompt = prompt(in.prompt()), .task = read(in.question())};
    if (in.has_activation()) flow.activation = read(in.activation());
    if (in.has_roll()) flow.roll = read(in.roll());
    flow.holding = subset(in.holding(), setup_.seats());
    flow.waiting = subset(in.waiting(), board.field.present);
    flow.speed = count(in.speed());
    flow.unmoved = subset(in.unmoved(), board.field.present);
    flow.fired = subset(in.fired(), content().character_ids());
    flow.turns = in.turns();
    for (const msg::Task& each : in.agenda()) add(flow.tasks, read(each));
    if (in.has_result()) flow.result = ending(in.result());
  }

  Setup setup_;
};

}  // namespace

base::Result<View> AliensViewDecoder::decode_view(const Game& game, const std::string& bytes) {
  msg::View in;
  if (!in.ParseFromString(bytes)) return base::failure("the view could not be read");
  const base::Result<Setup> setup = read_setup(in.setup());
  if (!setup) return std::unexpected(setup.error());
  ViewReader reader(game.content(), *setup);
  View view = reader.read(in);
  if (!reader.ok()) return base::failure("the view has a value that is out of range");
  if (const auto flaw = flaw_in({game.content(), view.board})) return base::failure("{}", *flaw);
  return view;
}

}  // namespace wire
