#include "common/games/mars/wire/codec.hpp"
#include "common/games/mars/wire/reader.hpp"

namespace wire {
namespace {

using namespace mars;
namespace msg = pb::mars;

class ViewReader : public MarsReader {
 public:
  using MarsReader::MarsReader;
  using MarsReader::read;

  View read(const msg::View& in) {
    View view{.board = {read(in.field()), read(in.flow())}};
    if (in.has_viewer()) view.viewer = read(in.viewer());
    for (const std::uint32_t each : in.hand()) add(view.hand, card(each));
    for (const msg::Option& step : in.draft())
      add(view.draft, read(step, view.board.field.rows.size()));
    return view;
  }

 private:
  Player read(const msg::Player& in) {
    const Player player{side(in.side()), in.second() ? Partner::Second : Partner::First};
    require(!in.second() || setup_.teams[player.side]);
    return player;
  }

  Terrain read(const msg::Terrain& in) {
    const auto walls = [&](std::uint64_t right, std::uint64_t above) {
      const Walls read{Squares::of_bits(right), Squares::of_bits(above)};
      require(!read.meets({whole_column(kBoardWidth), whole_row(kBoardWidth)}));
      return read;
    };
    return {walls(in.solid_right(), in.solid_above()), walls(in.low_right(), in.low_above()),
            Squares::of_bits(in.scenery())};
  }

  void read_figures(const msg::Field& in, Field& field) {
    field.those[Whereabouts::Unused] = Figures::first(kMaxFigures);
    for (std::uint32_t index = 0; const msg::Figure& each : in.figures()) {
      const FigureId id = figure(index++);
      field.put(id, up_to(Whereabouts::Gone, each.whereabouts()));
      field.figures[id] = {.profile = profile(each.profile()),
                           .square = square(each.square()),
                           .heroic_points = count(each.heroic_points()),
                           .has_blaster = each.has_blaster(),
                           .has_freeze_pistol = each.has_freeze_pistol()};
    }
    field.unchosen = figures(in.unchosen());
    field.handed_over = figures(in.handed_over());
    field.marked = figures(in.marked());
    field.rattled = figures(in.rattled());
  }

  void read_holdings(const msg::Field::Holdings& in, Side whose, Field& field) {
    field.forces[whose] = figures(in.force());
    field.counters.face_up[whose] = Squares::of_bits(in.counters());
    field.counters.revealed[whose] = count(in.revealed());
    field.counters.collected[whose] = count(in.collected());
    field.zones[whose] = ZoneSet::of_bits(count(in.zones()));
    field.hand_sizes[whose] = count(in.hand_size(), kHandSize);
    field.victory_points[whose] = count(in.victory_points());
  }

  Field read(const msg::Field& in) {
    setup_ = {within<ScenarioId>(in.setup().scenario(), 1, kScenarioCount),
              {{in.setup().martian_team(), in.setup().human_team()}}};
    Field field{.setup = setup_, .terrain = read(in.terrain()), .is_oriented = in.oriented()};
    read_figures(in, field);
    field.counters.face_down = Squares::of_bits(in.face_down());
    if (require(in.sides_size() == 2)) {
      for (const Side each : kSides) read_holdings(in.sides(std::to_underlying(each)), each, field);
    }
    for (const auto& each : in.markers())
      add(field.markers, Marker{card(each.card()), square(each.square())});
    if (in.has_loot_carrier()) field.loot_carrier = figure(in.loot_carrier());
    if (in.has_loot_dropped()) field.loot_dropped = square(in.loot_dropped());
    for (std::uint32_t index = 0; const std::uint32_t each : in.discards()) {
      field.discards[card(index++)] = count(each);
    }
    for (const auto& each : in.rows()) {
      add(field.rows, Row{side(each.side()), card(each.card()), count(each.cards()), each.fresh()});
    }
    field.round = count(in.round(), kLastRound);
    if (in.has_turn()) field.turn = side(in.turn());
    return field;
  }

  Turn read(const msg::Flow::Turn& in) {
    Turn turn{.side = side(in.side()),
              .is_open = in.open(),
              .began_ready = in.began_ready(),
              .activations = count(in.activations(), 2),
              .plays = count(in.plays(), 2),
              .activated = figures(in.activated()),
              .spenders = figures(in.spenders()),
              .borrowed = count(in.borrowed())};
    if (in.has_bound()) turn.bound = figure(in.bound());
    return turn;
  }

  Activation read(const msg::Flow::Activation& in) {
    Activation activation{.figure = figure(in.figure()),
                          .stage = up_to(Stage::Spent, in.stage()),
                          .has_moved = in.has_moved(),
                          .has_just_missed = in.has_just_missed()};
    if (in.has_bought()) activation.bought = up_to(Stage::Step, in.bought());
    return activation;
  }

  Walk read(const msg::Flow::Walk& in) {
    Walk walk{.figure = figure(in.figure()), .may_tinker = in.may_tinker()};
    for (const std::uint32_t each : in.path()) add(walk.path, square(each));
    return walk;
  }

  Volley read(const msg::Flow::Volley& in) {
    Volley volley{.shooter = figure(in.shooter()),
                  .square = square(in.square()),
                  .weapon = weapon(in.weapon()),
                  .is_aimed = in.aimed(),
                  .waiting = figures(in.waiting()),
                  .has_killed = in.has_killed()};
    if (in.has_first_target()) volley.first_target = figure(in.first_target());
    return volley;
  }

  Duel read(const msg::Flow::Duel& in) {
    return {.attacker = figure(in.attacker()),
            .defender = figure(in.defender()),
            .step = up_to(Duel::Step::Roll, in.step()),
            .moved_in = in.moved_in(),
            .fights_back = in.fights_back(),
            .boosts = {{count(in.martian_boost(), kMaxPool), count(in.human_boost(), kMaxPool)}}};
  }

  void read_work(const msg::Flow& in, Flow& flow) {
    for (const auto& each : in.orders())
      add(flow.orders, Orders{figures(each.eligible()), count(each.left())});
    if (in.has_activation()) flow.activation = read(in.activation());
    flow.flung = figures(in.flung());
    flow.flung_squares = count(in.flung_squares(), kBoardWidth);
    if (in.has_walk()) flow.walk = read(in.walk());
    if (in.has_charger()) flow.charger = figure(in.charger());
    if (in.has_volley()) flow.volley = read(in.volley());
    if (in.has_duel()) flow.duel = read(in.duel());
  }

  Flow read(const msg::Flow& in) {
    Flow flow{.phase = up_to(Phase::Dividing, in.phase()),
              .allowance = count(in.allowance()),
              .turns = within<std::uint16_t>(in.turns(), 0, INT16_MAX),
              .leader = side(in.leader()),
              .affected = figures(in.affected()),
              .turn = read(in.turn())};
    if (!require(in.sides_size() == 2 && std::cmp_equal(in.kills_size(), kMaxAwards))) return flow;
    for (const Side each : kSides) {
      const msg::Flow::Standing& standing = in.sides(std::to_underlying(each));
      require(!standing.second_is_captain() || setup_.teams[each]);
      flow.captains[each] = standing.second_is_captain() ? Partner::Second : Partner::First;
      flow.passed[each] = standing.passed();
    }
    if (in.has_first_spent()) flow.first_spent = side(in.first_spent());
    read_work(in, flow);
    std::ranges::transform(in.kills(), flow.kills.begin(),
                           [&](std::uint32_t each) { return count(each); });
    if (in.has_asking()) flow.asking = {read(in.asking().player()), prompt(in.asking().prompt())};
    if (in.has_result()) flow.result = {.ending = up_to(Ending::RoundLimit, in.result().ending())};
    if (in.result().has_winner()) flow.result->winner = side(in.result().winner());
    return flow;
  }

  Setup setup_;
};

}  // namespace

base::Result<View> MarsViewDecoder::decode_view(const Game& game, const std::string& bytes) {
  msg::View in;
  if (!in.ParseFromString(bytes)) return base::failure("the view could not be read");
  ViewReader reader(game.content());
  const View view = reader.read(in);
  if (!reader.ok()) return base::failure("the view has a value that is out of range");
  if (const auto flaw = broken_invariant(game.content(), view)) return base::failure("{}", *flaw);
  return view;
}

}  // namespace wire
