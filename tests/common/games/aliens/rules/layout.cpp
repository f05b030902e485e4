#include "tests/common/games/aliens/rules/layout.hpp"

#include <ranges>
#include <stdexcept>

#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/rules/position.hpp"
#include "tests/common/games/aliens/rules/drawing.hpp"

namespace aliens::test {
namespace {

constexpr std::string_view kInitials = "RNHUVGF";
constexpr std::array kCast{"Ripley", "Newt", "Hicks", "Hudson", "Vasquez", "Gorman", "Frost"};
constexpr std::string_view kGuns = "^>v<";  // in the order of Direction

std::size_t index_named(const auto& list, Name name) {
  const auto found = std::ranges::find_if(list, [&](const auto& it) { return it.name == name; });
  if (found == list.end()) throw std::logic_error("nothing is called " + name);
  return static_cast<std::size_t>(found - list.begin());
}

Breed breed_of(char letter) {
  if (letter < 'f') return Breed::Alien;
  if (letter == 'f') return Breed::Facehugger;
  return letter < 'x' ? Breed::MissionBlip : Breed::Blip;
}

BlipValue value_of(const Layout& layout, char letter) {
  return static_cast<BlipValue>(layout.values.contains(letter) ? layout.values.at(letter) : 1);
}

Mission mission_for(const Layout& layout, const Drawing& drawing, const Content& content) {
  Mission mission{.boards = {{.width = drawing.plan.width, .height = drawing.plan.height}},
                  .map = Map(drawing.plan),
                  .start = drawing.squares(std::string(kInitials) + '.'),
                  .spawn_points = drawing.squares("1234"),
                  .crates = drawing.squares("$"),
                  .computers = drawing.squares("@"),
                  .exits = drawing.squares("X"),
                  .goals = layout.goals,
                  .rounds = layout.rounds};
  for (const TrackerCard& card : content.tracker_cards) mission.tracker[card.threat] += card.copies;
  for (const auto [letter, square] : drawing.marks("pqr")) {
    if (!mission.search) mission.search.emplace();
    mission.search->squares.push_back(square);
    const BlipValue value = value_of(layout, letter);
    if (value != BlipValue::Quarry) mission.search->decoys.push_back(value);
  }
  return mission;
}

class Dealer {
 public:
  Dealer(const Content& content, const Layout& layout)
      : content_(content), layout_(layout), drawing_(layout.map) {}

  State deal() && {
    field().setup = {.players = small(std::max<std::size_t>(1, layout_.heroes.size())),
                     .mission = layout_.is_campaign ? std::nullopt : std::optional(layout_.mission),
                     .asks_ties = layout_.asks_ties};
    follow(content_, field(), {.kind = Happened::MissionBegan, .mission = layout_.mission});
    if (layout_.mission <= kLastMission) {
      field().campaign.missions_won = small(std::to_underlying(layout_.mission) - 1);
    }
    place_characters();
    choose_heroes();
    equip();
    place_enemies();
    place_fixtures();
    deal_endurance();
    deal_tracker();
    state_.board.flow.tasks.push_back({.job = Job::Launch});
    return state_;
  }

 private:
  Field& field() { return state_.board.field; }
  Position position() const { return {content_, state_.board}; }
  Member& member(Name name) { return field().members[character_named(content_, name)]; }
  CardId card(Name name) const { return card_named(content_, name); }

  void place_characters() {
    field().members = {};
    for (const auto [letter, square] : drawing_.marks(kInitials)) {
      member(kCast.at(kInitials.find(letter))) = {.status = Status::OnBoard, .square = square};
    }
    for (Name name : layout_.down) member(name).is_down = true;
    for (Name name : layout_.facehugged) member(name).is_facehugged = true;
    for (Name name : layout_.killed) member(name).status = Status::Killed;
    for (Name name : layout_.captured) member(name).status = Status::Captured;
  }

  void choose_heroes() {
    Names heroes = layout_.heroes;
    if (heroes.empty()) {
      heroes.emplace_back(kCast.at(kInitials.find(drawing_.marks(kInitials).at(0).letter)));
    }
    for (const Seat seat : field().setup.seats()) member(heroes[small(seat)]).player = seat;
    Member& newt = member("Newt");
    if (newt.is_on_board() && !newt.player) newt.player = member("Ripley").player;
  }

  void equip() {
    for (const auto& [name, kit] : layout_.kits) {
      for (Name item : kit) {
        const auto slot = position().slot_for(character_named(content_, name), card(item));
        if (!slot) throw std::logic_error("there is no slot for " + item);
        member(name).cards[*slot] = card(item);
      }
    }
  }

  void place_enemies() {
    field().present = {};
    field().enemies = {};
    for (const auto [letter, square] : drawing_.marks(kEnemyLetters)) {
      const auto id = static_cast<EnemyId>(field().present.count());
      const int tokens = layout_.tokens.contains(letter) ? layout_.tokens.at(letter) : 0;
      field().present.add(id);
      field().enemies[id] = {.breed = breed_of(letter), .tokens = small(tokens), .square = square};
      if (!field()[id].is_alien()) state_.values[id] = value_of(layout_, letter);
    }
    for (const int value : layout_.pool) state_.pool.push_back(static_cast<BlipValue>(value));
  }

  void place_fixtures() {
    for (const auto [first, second] : drawing_.barricaded) {
      field().barricaded |= position().map().doors_between(first, second);
    }
    for (const auto [letter, square] : drawing_.marks(kGuns)) {
      field().sentries.push_back({.square = square,
                                  .facing = static_cast<Direction>(kGuns.find(letter)),
                                  .ammunition = kSentryAmmunition});
    }
    for (Entrance& entrance : field().entrances) {
      entrance.is_barricaded = std::ranges::count(layout_.sealed, square_name(entrance.square)) > 0;
    }
  }

  void deal_endurance() {
    Endurance& zones = field().endurance;
    for (Name name : layout_.hand) ++zones.hands[Seat{0}][card(name)];
    for (Name name : layout_.second_hand) ++zones.hands[Seat{1}][card(name)];
    for (Name name : layout_.discards) ++zones.discards[card(name)];
    for (Name name : layout_.removed) ++zones.removed[card(name)];
    Hand others = position().unseen_cards();
    for (const Names& pile : {layout_.deck, layout_.exhausted}) {
      for (Name name : pile) --others[card(name)];
    }
    // The first cards of the content come next from the top.
    for (const Cards kinds : {content_.card_ids() - content_.hazards(), content_.hazards()}) {
      for (const CardId id : kinds) {
        if (std::cmp_greater(others[id], content_[id].copies)) {
          throw std::logic_error("there are too few of " + content_[id].name);
        }
        for (int left = others[id]; left > 0; --left) state_.deck.push_back(id);
      }
    }
    std::ranges::reverse(state_.deck);
    for (Name name : std::views::reverse(layout_.deck)) state_.deck.push_back(card(name));
    for (Name name : std::views::reverse(layout_.exhausted)) state_.exhausted.push_back(card(name));
    zones.deck = zones.above_reshuffle = small(state_.deck.size());
    zones.exhausted = small(state_.exhausted.size());
  }

  void deal_tracker() {
    for (const TrackerId id : content_.tracker_ids()) {
      for (int copy = 0; copy < content_[id].copies; ++copy) state_.tracker.push_back(id);
    }
    std::ranges::reverse(state_.tracker);
    if (!state_.tracker.empty()) field().tracker.next = content_[state_.tracker.back()].threat;
  }

  const Content& content_;
  const Layout& layout_;
  Drawing drawing_;
  State state_;
};

void keep_only_the_cards_named(const Layout& layout, Content& content) {
  for (Card& card : content.cards) card.copies = 0;
  const auto keep = [&](const Names& names) {
    for (Name name : names) ++content.cards[index_named(content.cards, name)].copies;
  };
  for (const auto& [character, kit] : layout.kits) keep(kit);
  for (const Names& zone : {layout.hand, layout.second_hand, layout.deck, layout.exhausted,
                            layout.discards, layout.removed}) {
    keep(zone);
  }
}

}  // namespace

Content content_for(const Layout& layout) {
  const Drawing drawing(layout.map);
  Content content = layout.is_bundled ? *bundled_content() : practice_content();
  if (layout.has_no_other_cards) keep_only_the_cards_named(layout, content);

  content.blips.clear();
  for (const int value : layout.pool) content.blips.push_back(static_cast<BlipValue>(value));
  for (const auto mark : drawing.marks("xyz"))
    content.blips.push_back(value_of(layout, mark.letter));

  content.tracker_cards = layout.tracker;
  for (TrackerCard& card : content.tracker_cards) card.copies = 1;
  content.tracker_cards.push_back({.name = "Quiet", .copies = layout.quiet_cards});

  content.missions.clear();
  Mission mission = mission_for(layout, drawing, content);
  for (const Role role :
       {Role::Campaign, Role::Campaign, Role::Campaign, Role::Rescue, Role::Resupply}) {
    mission.role = role;
    content.missions.push_back(mission);
    if (layout.brief) layout.brief(content.missions.back());
  }
  if (layout.amend) layout.amend(content);
  return content;
}

State lay_out(const Content& content, const Layout& layout) {
  return Dealer(content, layout).deal();
}

Square at(Name square) {
  if (const std::optional<Square> named = square_named(square)) return *named;
  throw std::logic_error(square + " is not a square");
}

CharacterId character_named(const Content& content, Name name) {
  return static_cast<CharacterId>(index_named(content.characters, name));
}

CardId card_named(const Content& content, Name name) {
  return static_cast<CardId>(index_named(content.cards, name));
}

MissionId mission_named(const Content& content, Name name) {
  return static_cast<MissionId>(index_named(content.missions, name) + 1);
}

const TrackerCard& bundled_tracker_card(Name name) {
  const std::vector<TrackerCard>& cards = bundled_content()->tracker_cards;
  return cards[index_named(cards, name)];
}

const Card& bundled_card(Name name) {
  const Content& content = *bundled_content();
  return content[card_named(content, name)];
}

const Character& bundled_character(Name name) {
  const Content& content = *bundled_content();
  return content[character_named(content, name)];
}

EnemyId enemy_drawn(const Layout& layout, char letter) {
  const std::vector<Drawing::Mark> marks = Drawing(layout.map).marks(kEnemyLetters);
  const auto found = std::ranges::find(marks, letter, &Drawing::Mark::letter);
  if (found == marks.end()) throw std::logic_error(std::string("no enemy is drawn as ") + letter);
  return static_cast<EnemyId>(found - marks.begin());
}

Amendment with_abilities(Name hero, const std::vector<Ability>& abilities) {
  return [=](Content& content) {
    content.characters[index_named(content.characters, hero)].hero.abilities = abilities;
  };
}

}  // namespace aliens::test
