#include <utility>

#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

void gather_cards(Referee& referee) {
  State& state = referee.state;
  state.deck.clear();
  state.exhausted.clear();
  const Hand cards = referee.unseen_cards();
  for (const CardId card : cards.kinds()) {
    for (int copy = 0; std::cmp_less(copy, cards[card]); ++copy) state.deck.push_back(card);
  }
}

void build_tracker_deck(Referee& referee) {
  const Content& content = referee.content;
  referee.state.tracker.clear();
  for (const Threat threat : {Threat::High, Threat::Medium, Threat::Low}) {
    decltype(referee.state.tracker) level;
    for (const TrackerId card : content.tracker_ids()) {
      if (content[card].threat != threat) continue;
      for (int copy = 0; copy < content[card].copies; ++copy) level.push_back(card);
    }
    referee.random.shuffle(level);
    for (int taken = 0; taken < referee.mission().tracker[threat]; ++taken) {
      referee.state.tracker.push_back(level.pop_back());
    }
  }
  show_threat(referee);
}

void deal_blips(Referee& referee) {
  State& state = referee.state;
  state.pool.clear();
  for (const BlipValue value : referee.content.blips) state.pool.push_back(value);
  auto hidden = referee.field.unfound;
  referee.random.shuffle(state.pool);
  referee.random.shuffle(hidden);
  state.values = {};
  for (const EnemyId blip : referee.field.present) {
    const bool is_plain = referee.field[blip].breed == Breed::Blip;
    state.values[blip] = is_plain ? state.pool.pop_back() : hidden.pop_back();
  }
}

void issue(Referee& referee, CharacterId character, CardId card) {
  const std::optional<Slot> slot = referee.slot_for(character, card);
  if (!slot || !referee.state.deck.remove(card)) return;
  referee.announce({.kind = Happened::Issued, .character = character, .slot = *slot, .card = card});
}

void place(Referee& referee, CharacterId character, Square square) {
  referee.announce({.kind = Happened::Placed, .character = character, .square = square});
}

}  // namespace

void begin_mission(Referee& referee, MissionId mission, std::optional<CharacterId> sought) {
  referee.announce({.kind = Happened::MissionBegan,
                    .character = sought.value_or(CharacterId{}),
                    .amount = small(sought ? 1 : 0),
                    .mission = mission});
  ++referee.now.turns;
  gather_cards(referee);
  build_tracker_deck(referee);
  deal_blips(referee);

  const auto for_each_seat = [&](Job job) {
    for (int seat = referee.field.setup.players - 1; seat >= 0; --seat) {
      referee.then(Task{.job = job, .seat = static_cast<Seat>(seat)});
    }
  };
  referee.then(Task{.job = Job::Launch});
  for (int gun = 0; gun < referee.mission().sentries; ++gun) {
    referee.then(Task{.job = Job::PlaceSentry});
  }
  for_each_seat(Job::Prepare);
  referee.then(Task{.job = Job::Muster});
  for_each_seat(Job::ChooseHero);
}

// Everyone gets a place and their usual kit, which the players may then change.
void muster(Referee& referee) {
  if (referee.squad().count() > kSquadSize) {
    referee.ask(Prompt::Bench, {.seat = referee.leader()});
    return;
  }
  const Mission& mission = referee.mission();
  auto square = mission.start.begin();
  for (const CharacterId character : referee.squad()) {
    place(referee, character, *square++);
    if (mission.issue) {
      issue(referee, character, *mission.issue);
    } else {
      for (const CardId card : referee.content[character].kit) issue(referee, character, card);
    }
  }
}

void bench(Referee& referee, CharacterId character) {
  referee.announce(Happened::Benched, character);
  muster(referee);
}

void prepare(Referee& referee, const Task& task, Option option) {
  if (option == Do::Done) return;
  const CharacterId character = option.character();
  if (option.kind() == Do::Place) {
    // Whoever is there changes places.
    const Square vacated = referee.field[character].square;
    for (const CharacterId other : referee.characters_at(option.square())) {
      place(referee, other, vacated);
    }
    place(referee, character, option.square());
  } else if (option.kind() == Do::Equip) {
    issue(referee, character, option.card());
  } else if (const std::optional<CardId> card = referee.field[character].cards[option.slot()]) {
    referee.state.deck.push_back(*card);
    referee.announce(
        {.kind = Happened::Returned, .character = character, .slot = option.slot(), .card = *card});
  }
  referee.ask(Prompt::Prepare, task);
}

void launch(Referee& referee) {
  reshuffle_if_due(referee);
  for (const CharacterId character : referee.on_board()) {
    turn_dial(referee, Happened::DialSet, character, referee.stat(character, Stat::Aim));
  }
  spot_blips(referee);
  referee.then(Task{.job = Job::Round});
}

}  // namespace aliens
