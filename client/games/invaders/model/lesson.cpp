#include "client/games/invaders/model/lesson.hpp"

#include <ranges>

namespace client {
namespace {

using namespace invaders;
using Kind = Option::Kind;

// Short enough to run between two frames.
constexpr game::Level kCoach{game::Iterations{400}};

CardId card_labelled(const CardSet& set, std::string_view label) {
  const auto found = std::ranges::find(set.cards, label, &Card::label);
  if (found == set.cards.end())
    throw std::logic_error("a lesson names no card: " + std::string(label));
  return static_cast<CardId>(found - set.cards.begin());
}

// The game waits for the first hero's zone, so nothing has been dealt yet.
void stack(const CardSet& set, const LessonPlan& plan, State& state) {
  const CardId hero = card_labelled(set, plan.first_hero);
  std::ranges::replace(state.heroes, hero, *state.board.next_hero);
  state.board.next_hero = hero;
  for (const Side side : kSides) {
    for (const std::string_view label : plan.decks[side] | std::views::reverse) {
      state.decks[side].remove(card_labelled(set, label));
      state.decks[side].push_back(card_labelled(set, label));
    }
  }
}

}  // namespace

Lesson::Lesson(Side pupil)
    : pupil_(pupil), plan_(lesson_plan(pupil)), state_(start(table_.cards(), {}, chance_, {})) {
  stack(table_.cards(), plan_, state_);
  table_.show(view_of(state_, pupil_), {});
  brief_pupil();
}

bool Lesson::advance() {
  if (!state_.board.asking) return false;
  if (state_.board.asking->side != pupil_) {
    apply(reply());
    return true;
  }
  const bool can_only_pass = decision(table_.cards(), state_, pupil_).options[0] == Kind::Pass;
  if (can_only_pass) apply(Kind::Pass);
  return can_only_pass;
}

void Lesson::choose(Option option) {
  if (table_.offer(option) == nullptr) return;
  if (option == Kind::Back) {
    move_ = 0;
  } else if (is_guided() && ++move_ == step().moves.size()) {
    move_ = 0;
    ++step_;
  }
  apply(option);
}

void Lesson::read_on() {
  if (!waits_to_be_read()) return;
  ++step_;
  brief_pupil();
}

std::optional<Option> Lesson::advice() const {
  if (!table_.briefing) return std::nullopt;
  if (is_guided()) return option_for(step().moves[move_]);
  game::FastRandom same_every_time(0);
  return table_.game.choose(kCoach, table_.view, same_every_time, {});
}

Option Lesson::option_for(const LessonPlan::Move& move) const {
  if (move.kind == Kind::Zone) return Option::pick(move.zone);
  if (move.card.empty()) return move.kind;
  const CardId card = card_labelled(table_.cards(), move.card);
  if (move.kind == Kind::Play) return Option::play(card);
  if (move.kind == Kind::Discard) return Option::discard(card);
  const Piece* piece = std::ranges::find(state_.board.pieces, card, &Piece::card);
  const PieceId id = piece == state_.board.pieces.end() ? kNoPiece : piece->id;
  return move.kind == Kind::Use ? Option::use(id) : Option::pick(id);
}

Option Lesson::reply() {
  const Side side = enemy_of(pupil_);
  if (!is_guided())
    return table_.game.choose(game::Level::Easy, view_of(state_, side), chance_, {});
  const Options options = decision(table_.cards(), state_, side).options;
  if (options.contains(Kind::Pass)) return Kind::Pass;
  const Option planned = option_for(plan_.replies.at(replies_++));
  if (!options.contains(planned)) throw std::logic_error("a lesson does not fit the cards");
  return planned;
}

void Lesson::apply(Option option) {
  std::vector<Event> events;
  invaders::apply(table_.cards(), state_, option, chance_, game::EventSink(events));
  std::vector<SeenEvent> seen;
  seen.reserve(events.size());
  for (const Event& event : events) seen.push_back(redact(event, pupil_));
  table_.show(view_of(state_, pupil_), std::move(seen));
  table_.outcome = Invaders::outcome(state_);
  brief_pupil();
}

void Lesson::brief_pupil() {
  table_.briefing.reset();
  if (!table_.view.is_asked() || waits_to_be_read()) return;
  table_.briefing = brief(table_.cards(), table_.view);
  if (!is_guided()) return;
  const Option taught = option_for(step().moves[move_]);
  table_.briefing->barred.clear();
  std::erase_if(table_.briefing->offers, [&](const Offer& offer) {
    return offer.option != taught && offer.option != Kind::Back;
  });
}

}  // namespace client
