#include <utility>

#include "common/games/aliens/rules/goals.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

Pile shuffled(Referee& referee, const Hand& cards, Cards kinds) {
  Pile pile;
  for (const CardId card : kinds) {
    for (int copy = 0; std::cmp_less(copy, cards[card]); ++copy) pile.push_back(card);
  }
  referee.random.shuffle(pile);
  return pile;
}

// A10.3
void reward(Referee& referee) {
  if (const std::optional<CharacterId> captive = referee.field.campaign.sought) {
    referee.announce(Happened::Rescued, *captive);
  }
  const Hand& removed = referee.field.endurance.removed;
  Pile lost = shuffled(referee, removed, removed.kinds());
  for (int left = referee.mission().regains; left > 0 && !lost.empty(); --left) {
    referee.state.deck.push_back(lost.back());
    referee.announce({.kind = Happened::Regained, .card = lost.pop_back()});
  }
}

}  // namespace

void end_mission(Referee& referee, Ending ending) {
  referee.now = {.turns = referee.flow.turns + 1};
  referee.announce({.kind = Happened::MissionEnded, .ending = ending});
  const Field& field = referee.field;
  const bool is_won = ending == Ending::Complete;
  const bool is_defeat = ending == Ending::SquadLost || ending == Ending::EnduranceSpent ||
                         (!is_won && referee.mission().role == Role::Campaign);
  if (!field.setup.is_campaign() || is_defeat) {
    referee.now.result = ending;
    return;
  }
  if (field.campaign.missions_won == referee.content.missions_of(Role::Campaign).count()) {
    referee.announce({.kind = Happened::CampaignEnded, .amount = small(campaign_score(referee))});
    referee.now.result = ending;
    return;
  }
  if (is_won) reward(referee);
  referee.then(Task{.job = Job::Attrition});
  for (int seat = field.setup.players - 1; seat >= 0; --seat) {
    referee.then(Task{.job = Job::Reclaim, .seat = static_cast<Seat>(seat)});
  }
}

void reclaim(Referee& referee, Seat seat, CardId card) {
  referee.state.deck.push_back(card);
  referee.announce({.kind = Happened::Reclaimed, .seat = seat, .card = card});
}

// A10.2. The discards that are left return when the next mission gathers the cards.
void suffer_attrition(Referee& referee) {
  const Hand& discards = referee.field.endurance.discards;
  Pile at_risk = shuffled(referee, discards, discards.kinds() - referee.content.hazards());
  for (int left = (at_risk.count() + 1) / 2; left > 0; --left) {
    referee.announce({.kind = Happened::Removed, .card = at_risk.pop_back()});
  }
  referee.ask(Prompt::NextMission, {.seat = referee.leader()});
}

}  // namespace aliens
