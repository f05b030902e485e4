#include "tests/common/games/mars/rules/table.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

namespace mars {

void PrintTo(Square square, std::ostream* out) {
  *out << fmt::format("({},{})", column_of(square), row_of(square));
}
void PrintTo(Side side, std::ostream* out) { *out << kSideCodes[side]; }
void PrintTo(Pool pool, std::ostream* out) {
  *out << fmt::format("{} dice at {}+", pool.dice, std::to_underlying(pool.needs));
}

}  // namespace mars

namespace mars::test {
namespace {

Squares squares_in(const Options& options, Step step) {
  Squares squares;
  for (const Option option : options) {
    if (option.kind() == step) squares.add(option.square());
  }
  return squares;
}

Names figures_in(const Table& table, const Options& options, Step step) {
  Names names;
  for (const Option option : options) {
    if (option.kind() == step) names.push_back(table.name_of(option.figure()));
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::uint32_t LoadedDie::next() {
  if (faces.empty() && seeded) return seeded->next();
  if (faces.empty() && ++unscripted_ > 10'000) throw std::logic_error("a die is rolled for ever");
  if (faces.empty()) faces.push_back(2);
  const auto face = static_cast<std::uint32_t>(faces.front());
  faces.pop_front();
  return ((face - 1) << 29U) + 12'345;  // off the round numbers that a shuffle would reject
}

bool Actor::is_acting() const {
  const Flow& flow = table_.state().board.flow;
  if (step_of(table_.state().draft, Step::Select) == Option(Step::Select, id_)) return true;
  return flow.charger == id_ || (flow.activation && flow.activation->figure == id_);
}

Actor Actor::does(Option option) const {
  Team& team = table_.team(table_.position().side_of(id_));
  if (!is_acting()) team.chooses({Step::Select, id_});
  team.chooses(option);
  return *this;
}

Actor Actor::shoots(Name target, Weapon weapon) const {
  return does({Step::Shoot, table_[target].id(), weapon});
}
Actor Actor::aims_at(Name target) const { return does({Step::Aim, table_[target].id()}); }
Actor Actor::fights(Name target) const { return does({Step::Fight, table_[target].id()}); }

Options Actor::options() const {
  const Team& team = table_.team(table_.position().side_of(id_));
  if (is_acting()) return team.options();
  const Option select(Step::Select, id_);
  return team.can(select) ? decision(table_.position(), {}, {select}).options : Options{};
}

Squares Actor::squares(Step step) const { return squares_in(options(), step); }
Names Actor::targets(Step step) const { return figures_in(table_, options(), step); }
Square Actor::square() const { return table_.field().figures[id_].square; }
Whereabouts Actor::whereabouts() const { return table_.field().whereabouts(id_); }
bool Actor::is_rattled() const { return table_.field().rattled.contains(id_); }
bool Actor::is_marked() const { return table_.field().marked.contains(id_); }
int Actor::heroic_points() const { return table_.field().figures[id_].heroic_points; }

std::vector<Roll> Actor::rolls() const {
  std::vector<Roll> own;
  for (const SeenEvent& event : table_.events(Happened::Rolled)) {
    if (event.figure == id_) own.push_back(event.roll);
  }
  return own;
}

Pool Actor::pool() const {
  const std::vector<Roll> own = rolls();
  return own.empty() ? Pool{} : own.back().pool;
}

Team& Team::chooses(Option option) {
  if (!can(option)) {
    const std::optional<Ask> ask = table_.asking();
    throw std::logic_error(fmt::format(
        "option {} ({}) is not offered to the {}, at prompt {} for {}",
        std::to_underlying(option.kind()), option.subject(), kSideCodes[side_],
        ask ? std::to_underlying(ask->prompt) : -1, ask ? kSideCodes[ask->player.side] : "nobody"));
  }
  table_.take(option);
  table_.settle();
  return *this;
}

Team& Team::picks(Name figure) { return chooses({Step::Pick, table_[figure].id()}); }

std::optional<Prompt> Team::prompt() const {
  const std::optional<Ask> ask = table_.asking();
  if (!ask || ask->player.side != side_) return std::nullopt;
  return decision(table_.content(), table_.state(), ask->player).prompt;
}

Options Team::options() const { return prompt() ? table_.options() : Options{}; }
Names Team::figures(Step step) const { return figures_in(table_, options(), step); }
Squares Team::squares(Step step) const { return squares_in(options(), step); }
int Team::points() const { return table_.field().victory_points[side_]; }

std::vector<Forecast> Team::forecasts(Option option) const {
  const View view = view_of(table_.state(), table_.asking().value().player);
  for (const Offer& offer : brief(table_.content(), view).offers) {
    if (offer.option == option) return offer.forecasts;
  }
  throw std::logic_error("that option is not offered");
}

Names Team::hand() const {
  Names names;
  for (const CardId card : table_.state().hands[side_]) {
    names.push_back(table_.content()[card].faces[side_].name);
  }
  return names;
}

Table::Table(const Layout& layout)
    : content_(content_for(layout)), state_(lay_out(content_, layout)) {
  run_on(content_, state_, die_, game::EventSink(log_));
  settle();
}

Table::Table(NewGame game) : content_(*bundled_content()) {
  seeds(game.seed);
  state_ = start(content_, {static_cast<ScenarioId>(game.scenario), game.teams}, die_,
                 game::EventSink(log_));
}

Table::~Table() {
  if (std::uncaught_exceptions() == 0 && !die_.faces.empty()) {
    ADD_FAILURE() << die_.faces.size() << " scripted dice were never rolled";
  }
}

Actor Table::operator[](Name figure) {
  for (const FigureId id : Figures::first(kMaxFigures) - field().those[Whereabouts::Unused]) {
    if (name_of(id) == figure) return {*this, id};
  }
  throw std::logic_error("there is no figure called " + figure);
}

std::string Table::name_of(FigureId id) const {
  const ProfileId profile = field().figures[id].profile;
  const Figures before = Figures::first(std::to_underlying(id)).where([&](FigureId other) {
    return field().figures[other].profile == profile;
  });
  const std::string& name = content_[profile].name;
  return before.empty() ? name : fmt::format("{} {}", name, before.count() + 1);
}

void Table::rolls(const std::vector<int>& faces) {
  die_.faces.insert(die_.faces.end(), faces.begin(), faces.end());
}

void Table::sets_up() {
  while (field().round == 0) {
    const Options open = options();
    team(asking()->player.side).chooses(open.contains(Step::DeployRest) ? open.back() : open[0]);
  }
}

bool Table::idles() {
  constexpr base::IdSet<Prompt> kRoutine{Prompt::Turn, Prompt::Act, Prompt::Discard};
  const std::optional<Ask> ask = asking();
  if (!ask || !kRoutine.contains(ask->prompt)) return false;
  const Options open = options();
  const auto* found = std::ranges::find_if(open, [](Option option) {
    return option == Step::Done || option == Step::EndTurn || option == Step::PassRound;
  });
  team(ask->player.side).chooses(found == open.end() ? open[0] : *found);
  return true;
}

void Table::finishes_turn() {
  const int turns = state_.board.flow.turns;
  while (std::cmp_equal(state_.board.flow.turns, turns) && idles()) {
  }
}

void Table::finishes_round() {
  const int round = field().round;
  while (std::cmp_equal(field().round, round) && idles()) {
  }
}

std::vector<SeenEvent> Table::events(Happened kind, std::optional<Side> viewer) const {
  std::vector<SeenEvent> seen;
  for (const Event& event : log_) {
    if (event.open.kind == kind) seen.push_back(redact(event, viewer));
  }
  return seen;
}

Options Table::options() const {
  return asking() ? decision(content_, state_, asking()->player).options : Options{};
}

void Table::take(Option option) { apply(content_, state_, option, die_, game::EventSink(log_)); }

// A window for a card in which nothing can be played is passed without the test's saying so.
void Table::settle() {
  for (;;) {
    if (const auto flaw = broken_invariant(content_, state_)) {
      throw std::logic_error(std::string(*flaw));
    }
    if (options() != Options{Step::Pass}) return;
    take(Step::Pass);
  }
}

}  // namespace mars::test
