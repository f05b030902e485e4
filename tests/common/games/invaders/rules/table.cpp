#include "tests/common/games/invaders/rules/table.hpp"

#include <exception>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/prompt_text.hpp"

namespace invaders {

void PrintTo(Zone zone, std::ostream* out) { *out << kZoneNames[zone].text(); }
void PrintTo(Ending ending, std::ostream* out) { *out << kEndingCodes[ending]; }

}  // namespace invaders

namespace invaders::test {
namespace {

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw std::logic_error(fmt::format(format, std::forward<Args>(args)...));
}

// A variant keeps every card's label and place, so the bundled set can name them all.
const std::string& label_of(CardId id) { return (*bundled())[id].label; }

Names labels_of(const auto& cards) {
  Names labels;
  for (const CardId id : cards) labels.push_back(label_of(id));
  return labels;
}

}  // namespace

Player& Player::plays(Name card, Payment payment) {
  payment_ = std::move(payment);
  return answers(Option::play(id_of(card)));
}

Player& Player::uses(Name card, Payment payment) {
  payment_ = std::move(payment);
  return answers(about(card, Option::use));
}

Player& Player::activates(Strategy strategy) { return answers(Option::activate(strategy)); }

Player& Player::places_hero(Zone zone) {
  if (prompt() != Prompt::PlaceHero) fail("No hero is to be placed. {}", table_.situation());
  return picks(zone);
}

Player& Player::chooses(Option option) {
  table_.take(side_, option);
  table_.pass_idle_windows();
  return *this;
}

Player& Player::answers(Option option) {
  chooses(option);
  while (prompt() == Prompt::Pay || prompt() == Prompt::Confirm) chooses(next_payment());
  const bool left_over = !payment_.discarding.empty() || payment_.discount != Discount::None;
  if (left_over && !table_.state_.draft) fail("The action did not take all of its payment.");
  return *this;
}

Option Player::next_payment() {
  switch (std::exchange(payment_.discount, Discount::None)) {
    case Discount::Discard: return Step::DiscountDiscard;
    case Discount::Drain: return Step::DiscountDrain;
    case Discount::None: break;
  }
  if (Names& named = payment_.discarding; !named.empty()) {
    const CardId card = id_of(named.front());
    named.erase(named.begin());
    return Option::discard(card);
  }
  for (const Option option : choice().options) {
    const auto is_it = [&](Name kept) { return option == Option::discard(id_of(kept)); };
    if (option == Step::Confirm) return option;
    if (option.kind() == Step::Discard && std::ranges::none_of(table_.kept_, is_it)) return option;
  }
  fail("No filler is left to pay with. {}", table_.situation());
}

// Of several copies in play, the oldest for which the option is offered.
Option Player::about(Name card, Option (*make)(PieceId)) const {
  for (const Piece& piece : table_.state_.board.pieces) {
    if (piece.card == id_of(card) && can(make(piece.id))) return make(piece.id);
  }
  return make(table_.piece(card).id);
}

Decision Player::choice() const { return decision(*table_.cards_, table_.state_, side_); }

std::optional<Prompt> Player::prompt() const {
  const Decision asked = choice();
  return asked.options.empty() ? std::nullopt : std::optional(asked.prompt);
}

bool Player::can_play(Name card) const {
  if (!table_.state_.hands[side_].contains(id_of(card))) fail("{} is not in the hand.", card);
  return can(Option::play(id_of(card)));
}

Names Player::targets() const {
  Names labels;
  for (const Piece& piece : table_.state_.board.pieces) {
    if (can(Option::pick(piece.id))) labels.push_back(label_of(piece.card));
  }
  return labels;
}

std::vector<Zone> Player::zones() const {
  std::vector<Zone> offered;
  for (const Zone zone : kZones) {
    if (can(Option::pick(zone))) offered.push_back(zone);
  }
  return offered;
}

View Player::view() const { return view_of(table_.state_, side_); }

Briefing Player::briefing() const { return brief(*table_.cards_, view()); }

Offer Player::offer(Option option) const {
  for (const Offer& each : briefing().offers) {
    if (each.option == option) return each;
  }
  fail("The briefing has no such offer. {}", table_.situation());
}

Names Player::hand() const { return labels_of(table_.state_.hands[side_]); }

Names Player::discards() const { return labels_of(table_.state_.board.discards[side_]); }

Names Player::column(Zone zone) const {
  Names labels;
  for (const Piece& piece : table_.state_.board.pieces) {
    if (piece.side == side_ && piece.zone == zone) labels.push_back(label_of(piece.card));
  }
  return labels;
}

int Player::deck_size() const { return table_.state_.decks[side_].count(); }

int Player::count(Happened kind) const {
  return static_cast<int>(std::ranges::count(table_.events(kind), side_, &SeenEvent::side));
}

Table::Table(const Layout& layout)
    : cards_(layout.cards), random_(0), state_(state_of(layout)), kept_(layout.hands) {
  check_invariants();
}

Table::Table(NewGame game)
    : cards_(bundled()),
      random_(game.seed),
      state_(start(*cards_, {}, random_, game::EventSink(log_))) {
  check_invariants();
}

Table::~Table() {
  const std::optional<Ask> asking = state_.board.asking;
  const bool at_rest = !asking || (asking->prompt == Prompt::Main && !state_.draft);
  if (!at_rest && std::uncaught_exceptions() == 0) {
    ADD_FAILURE() << "A prompt was left unanswered. " << situation();
  }
}

void Table::goes_round() {
  player(turn()).ends_turn();
  player(turn()).ends_turn();
}

const Piece& Table::piece(Name card) const {
  if (!in_play(card)) fail("{} is not in play.", card);
  return *std::ranges::find(state_.board.pieces, id_of(card), &Piece::card);
}

bool Table::in_play(Name card) const {
  return std::ranges::count(state_.board.pieces, id_of(card), &Piece::card) > 0;
}

int Table::surcharge_on(Name card) const {
  return cost_of(card).discard - (*cards_)[id_of(card)].cost.discard;
}

Names Table::lost_heroes() const { return labels_of(state_.board.lost_heroes); }

std::vector<SeenEvent> Table::events(Happened kind, std::optional<Side> viewer) const {
  std::vector<SeenEvent> seen;
  for (const Event& event : log_) {
    if (event.open.kind == kind) seen.push_back(redact(event, viewer));
  }
  return seen;
}

std::vector<Happened> Table::order_of(const std::vector<Happened>& kinds) const {
  std::vector<Happened> order;
  for (const Event& event : log_) {
    if (std::ranges::count(kinds, event.open.kind) > 0) order.push_back(event.open.kind);
  }
  return order;
}

void Table::take(Side side, Option option) {
  if (!player(side).can(option)) {
    fail("{} is not offered \"{}\". {}", kSideLabels[side],
         option_text(*cards_, player(side).view(), option), situation());
  }
  apply(*cards_, state_, option, random_, game::EventSink(log_));
  check_invariants();
}

void Table::pass_idle_windows() {
  while (const std::optional<Ask> asking = state_.board.asking) {
    Player& asked = player(asking->side);
    if (asked.choice().options != Options{Step::Pass}) return;
    asked.idle_windows_.push_back(asking->prompt);
    take(asking->side, Step::Pass);
  }
}

void Table::check_invariants() const {
  if (const auto broken = broken_invariant(*cards_, state_)) fail("Broken invariant: {}.", *broken);
}

std::string Table::situation() const {
  if (ending()) return fmt::format("The game has ended by {}.", kEndingCodes[*ending()]);
  const Side side = state_.board.asking->side;
  const View view = view_of(state_, side);
  const Briefing briefing = brief(*cards_, view);
  Names options;
  for (const Offer& offer : briefing.offers) {
    options.push_back(option_text(*cards_, view, offer.option));
  }
  return fmt::format("{} is asked \"{}\" and offered: {}.", kSideLabels[side],
                     question_text(*cards_, view, briefing), base::any_one_of(options));
}

}  // namespace invaders::test
