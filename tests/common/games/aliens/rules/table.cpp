#include "tests/common/games/aliens/rules/table.hpp"

#include <ranges>
#include <stdexcept>

#include <fmt/format.h>

#include "tests/common/games/aliens/rules/drawing.hpp"

namespace aliens::test {
namespace {

constexpr int kMostChoices = 20'000;

template <class Result>
Result each(const std::vector<Event>& events, auto&& part) {
  Result parts;
  parts.reserve(events.size());
  for (const Event& event : events) parts.push_back(std::invoke(part, event));
  return parts;
}

}  // namespace

// The middle of the face's share of all numbers, nudged off those that a shuffle would reject.
std::uint32_t LoadedDie::next() {
  if (faces.empty() && seeded) return seeded->next();
  if (faces.empty()) faces.push_back(usual);
  const Die die = faces.front();
  faces.pop_front();
  return static_cast<std::uint32_t>(((2LL * die.face - 1) << 31U) / die.faces) + 12'345;
}

Table::Table(const Layout& layout)
    : layout_(layout), content_(content_for(layout)), state_(lay_out(content_, layout)) {
  rolls(layout.dice);
  run_on(content_, state_, die_, game::EventSink(log_));
  check();
}

Table::Table(Content content, NewGame game) : content_(std::move(content)) {
  die_.seeded.emplace(game.seed);
  state_ = start(content_, {.players = small(game.players), .mission = game.mission}, die_,
                 game::EventSink(log_));
  check();
}

Table::~Table() {
  if (std::uncaught_exceptions() == 0 && !die_.faces.empty()) {
    ADD_FAILURE() << die_.faces.size() << " of the dice were never rolled";
  }
}

void Table::check() const {
  if (const auto broken = broken_invariant(content_, state_)) {
    throw std::logic_error(std::string(*broken));
  }
}

Foe Table::operator[](char enemy) const {
  const EnemyId id = enemy_drawn(layout_, enemy);
  Foe foe{.id = id,
          .square = square_name(field()[id].square),
          .breed = field()[id].breed,
          .tokens = field()[id].tokens};
  for (const Event& event : log_) {
    if (event.enemy != id || foe.is_gone) continue;
    if (event.kind == Happened::EnemyStepped) foe.path.push_back(square_name(event.square));
    foe.is_gone = event.kind == Happened::Slain || event.kind == Happened::EnemyLeft ||
                  event.kind == Happened::QuarryFound;
  }
  return foe;
}

char Table::letter_of(EnemyId enemy) const {
  const std::vector<Drawing::Mark> marks = Drawing(layout_.map).marks(kEnemyLetters);
  return small(enemy) < marks.size() ? marks[small(enemy)].letter : '?';
}

Table& Table::rolls(const std::vector<Die>& faces) {
  die_.faces.insert(die_.faces.end(), faces.begin(), faces.end());
  return *this;
}

void Table::always_rolls(Die face) {
  die_.usual = face;
  die_.seeded.reset();
}

Table& Table::chooses(Option option) {
  if (!offers(option)) {
    throw std::logic_error(fmt::format("option {} ({}, {}) is not offered at prompt {}",
                                       small(option.kind()), option.subject(), option.detail(),
                                       result() ? -1 : small(decision(position()).prompt)));
  }
  if (++choices_ > kMostChoices) throw std::logic_error("the game goes round in circles");
  apply(content_, state_, option, die_, game::EventSink(log_));
  check();
  return *this;
}

Table& Table::plays(Name name, Name character) {
  return chooses({Do::Play, card(name), (*this)[character].id()});
}

Table& Table::idles() {
  if (result()) throw std::logic_error("the game is over");
  if (offers(Do::Pass)) return passes();
  return offers(Do::Done) ? is_done() : chooses(options().front());
}

Table& Table::waits_for(Prompt wanted) {
  while (prompt() != wanted) idles();
  return *this;
}

Table& Table::waits_for(Phase phase) {
  while (field().phase < phase) idles();
  return *this;
}

Table& Table::finishes_round() {
  for (const int round = field().round; std::cmp_equal(field().round, round) && !field().ending;) {
    idles();
  }
  return *this;
}

std::optional<Prompt> Table::prompt() const {
  const std::optional<Ask>& ask = flow().asking;
  return ask ? std::optional(ask->prompt) : std::nullopt;
}

int Table::asked() const {
  const std::optional<Ask>& ask = flow().asking;
  return ask ? small(ask->task.seat) : -1;
}

bool Table::offers(Option option) const { return std::ranges::count(options(), option) > 0; }

bool Table::offers(Do kind) const { return std::ranges::count(options(), kind, &Option::kind) > 0; }

bool Table::may_play(Name name) const {
  return std::ranges::any_of(
      options(), [&](Option it) { return it.kind() == Do::Play && it.card() == card(name); });
}

Names Table::candidates() const {
  Names names;
  for (const Option option : options()) {
    if (option.kind() == Do::Pick) names.push_back(content_[option.character()].name);
  }
  std::ranges::sort(names);
  return names;
}

Offer Table::offer(Option option) const {
  const std::vector<Offer> all = brief(content_, state_.board).offers;
  const auto found = std::ranges::find(all, option, &Offer::option);
  if (found == all.end()) throw std::logic_error("the option is not in the briefing");
  return *found;
}

Names Table::hand(int seat) const {
  return names_of(field().endurance.hands[static_cast<Seat>(seat)]);
}

Names Table::names_of(const Pile& pile) const {
  Names names;
  names.reserve(pile.size());
  for (const CardId id : std::views::reverse(pile)) names.push_back(content_[id].name);
  return names;
}

Names Table::names_of(const Hand& cards) const {
  Names names;
  for (const CardId id : cards.kinds()) names.insert(names.end(), cards[id], content_[id].name);
  std::ranges::sort(names);
  return names;
}

Names Table::squares_of(Breed breed) const {
  Names names;
  for (const Square square : position().map().floor()) {
    for (const EnemyId enemy : position().enemies_at(square)) {
      if (field()[enemy].breed == breed) names.push_back(square_name(square));
    }
  }
  return names;
}

std::vector<Event> Table::events(Happened kind) const {
  std::vector<Event> found;
  std::ranges::copy_if(log_, std::back_inserter(found),
                       [&](const Event& event) { return event.kind == kind; });
  return found;
}

Names Table::who(Happened kind) const {
  return each<Names>(events(kind), [&](const Event& it) { return content_[it.character].name; });
}

std::string Table::which(Happened kind) const {
  return each<std::string>(events(kind), [&](const Event& it) { return letter_of(it.enemy); });
}

Names Table::where(Happened kind) const {
  return each<Names>(events(kind), [](const Event& it) { return square_name(it.square); });
}

Numbers Table::amounts(Happened kind) const { return each<Numbers>(events(kind), &Event::amount); }

Numbers Table::seats(Happened kind) const {
  return each<Numbers>(events(kind), [](const Event& it) { return small(it.seat); });
}

std::vector<Happened> Table::order_of(const std::vector<Happened>& kinds) const {
  auto story = each<Story>(log_, &Event::kind);
  std::erase_if(story, [&](Happened kind) { return std::ranges::count(kinds, kind) == 0; });
  return story;
}

}  // namespace aliens::test
