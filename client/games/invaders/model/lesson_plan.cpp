#include "client/games/invaders/model/lesson_plan.hpp"

namespace client {
namespace {

using base::Phrase;
using invaders::Zone;
using InvadersKind = invaders::Option::Kind;
using Move = LessonPlan::Move;
using Spot = LessonPlan::Spot;
using enum invaders::Zone;

Move play(std::string_view card) { return {InvadersKind::Play, card}; }
Move use(std::string_view card) { return {InvadersKind::Use, card}; }
Move on(std::string_view card) { return {InvadersKind::Target, card}; }
Move pay(std::string_view card) { return {InvadersKind::Discard, card}; }
Move in(Zone zone) { return {.kind = InvadersKind::Zone, .zone = zone}; }
constexpr Move kConfirm{InvadersKind::Confirm};
constexpr Move kEndTurn{InvadersKind::EndTurn};

// Translators: the guided games. Each step has room for about 380 characters.
constexpr Phrase kOpening(
    "It is 2127, and the war is a year and a day old.\n\nThey came without a word, and took the "
    "sky in an afternoon. What is left of Mankind holds three zones, and eleven people whom it "
    "would still follow. The Invader has all the guns, and only so much time.");
constexpr Phrase kOnYourOwn(
    "The rest of the game is yours, against a beginner.\n\nPoint at anything, or hold a finger "
    "on it, to read about it. Back undoes a play until its last step. If you are unsure, ask for a "
    "Hint.");
constexpr Phrase kOtherWays(
    "Keep an eye on the other ways of winning. Some cards lower a zone's own power, and the "
    "Invader wins if Eurasia, or both other zones, fall to 0.\n\nThe Invader can also spend steps "
    "of the plot track to get cards.");

LessonPlan for_mankind() {
  return {
      .first_hero = "Hacker",
      .decks = {{{{"Kraken", "Squid Lander", "Medusa", "Orbital Lance", "Spore Bloom",
                   "Wormhole Gate", "Gravity Bomb", "Lamprey", "Swarmlings", "Forced Evolution",
                   "Warding Monolith"},
                  {"Engineers", "Saladin VTOL", "Rebuilding", "Global Airlift", "Field Promotion",
                   "Delaying Action", "Minefield", "Guerillas", "Mako Walker", "Air Strike",
                   "Bulwark Tanks"}}}},
      .replies = {play("Kraken"), in(PacificRim), pay("Orbital Lance"), play("Squid Lander"),
                  in(PacificRim), pay("Spore Bloom"), kEndTurn, play("Medusa"), in(Africa),
                  pay("Wormhole Gate"), pay("Gravity Bomb"), kEndTurn},
      .steps = {
          {kOpening, Spot::Opening},
          {Phrase("You are Mankind, and must hold these three zones of the Earth. Your cards stand "
                  "on the ground, and the Invader's in orbit above them.\n\nAfter each of its "
                  "turns, the Invader attacks all three."),
           Spot::Zones},
          {Phrase("Here is every way to win, and how near it is.\n\nTwo matter most. You lose if "
                  "your deck runs out. You win if the Invader's plot track runs out first."),
           Spot::Ways},
          {Phrase("One hero always fights for you. When a hero falls the next takes over, but "
                  "there are only eleven.\n\nClick Eurasia to put your first hero there."),
           Spot::None,
           {in(Eurasia)}},
          {Phrase("The Invader attacked Pacific Rim with 5 against its defence of 3.\n\nYou had to "
                  "drain the difference: two cards went from your deck to your discard pile. That "
                  "is how it wears you down."),
           Spot::Fronts},
          {Phrase("Close the gap. Click Engineers and then Pacific Rim.\n\nThe "
                  "number at its top left is its price in other cards from your hand. Pay with "
                  "Rebuilding."),
           Spot::None,
           {play("Engineers"), in(PacificRim), pay("Rebuilding")}},
          {Phrase("The number at a card's top right is its power, which has been added to the "
                  "zone's defence.\n\nSome cards are free. Play Saladin VTOL in Africa."),
           Spot::None,
           {play("Saladin VTOL"), in(Africa)}},
          {Phrase("The forecast says that the next attack drains nothing, as things stand.\n\nYou "
                  "draw only two cards a turn, so keep the rest for later. End your turn."),
           Spot::Forecast,
           {kEndTurn}},
          {Phrase("Medusa is breaking through in Africa. But you hold a response, which is played "
                  "in the other side's turn.\n\nPlay Guerillas to prevent the drain."),
           Spot::None,
           {play("Guerillas"), kConfirm}},
          {Phrase("You drained nothing in that turn, so the plot marker went down one.\n\nEvery "
                  "turn that you shut the Invader out brings it nearer to the skull, and you "
                  "nearer to victory."),
           Spot::Plot},
          {Phrase("A card with no power is a one-shot: it does what it says and is gone.\n\nPlay "
                  "Air Strike on Medusa, and pay with Global Airlift and Field Promotion."),
           Spot::None,
           {play("Air Strike"), on("Medusa"), pay("Global Airlift"), pay("Field Promotion")}},
          {Phrase("A lightning bolt marks a card in play that has an ability, which you may use "
                  "once a turn.\n\nClick your Saladin VTOL, and fly it to Pacific Rim."),
           Spot::None,
           {use("Saladin VTOL"), in(PacificRim)}},
          {Phrase("These are your strategies. Each works once a game and costs no cards.\n\nYour "
                  "hero has an ability too, but using it sacrifices the hero."),
           Spot::Strategies},
          {kOtherWays, Spot::Ways},
          {kOnYourOwn},
      }};
}

LessonPlan for_the_invader() {
  return {
      .first_hero = "Hacker",
      .decks = {{{{"Kraken", "Squid Lander", "Anthraxus", "Orbital Lance", "Spore Bloom",
                   "Wormhole Gate", "Gravity Bomb", "Lamprey", "Swarmlings", "Nanobots",
                   "Crimson Creeper", "Legionnaires"},
                  {"Mako Walker", "Rebuilding", "Saladin VTOL", "Global Airlift", "Field Promotion",
                   "Delaying Action", "Minefield", "Engineers", "Shanty Town"}}}},
      .replies = {in(Eurasia), play("Mako Walker"), in(PacificRim), kEndTurn},
      .steps = {
          {kOpening, Spot::Opening},
          {Phrase("You are the Invader, and these are the three zones of the Earth. Your cards "
                  "wait in orbit, above Mankind's on the ground.\n\nAfter each of your turns, you "
                  "attack all three."),
           Spot::Zones},
          {Phrase("Here is every way to win, and how near it is.\n\nTwo matter most. You win if "
                  "Mankind's deck runs out. You lose if your plot track runs out first."),
           Spot::Ways},
          {Phrase("Click Kraken and then Pacific Rim.\n\nIt has two costs, at "
                  "its top left. Discard one other card: choose Orbital Lance. Then two cards are "
                  "drained from your deck."),
           Spot::None,
           {play("Kraken"), in(PacificRim), pay("Orbital Lance")}},
          {Phrase("The number at a card's top right is its power. Your attack of 3 only equals "
                  "the zone's own defence, and that is not enough.\n\nAdd Squid Lander, and pay "
                  "with Spore Bloom."),
           Spot::None,
           {play("Squid Lander"), in(PacificRim), pay("Spore Bloom")}},
          {Phrase("Now it is 5 against 3. Mankind must drain the difference: two cards go from its "
                  "deck to its discard pile.\n\nEnd your turn, and watch the attack."),
           Spot::Fronts,
           {kEndTurn}},
          {Phrase("Mankind has closed the gap. That is a danger to you: after any turn in which it "
                  "drains nothing, the plot marker goes down one.\n\nAt the skull, you lose."),
           Spot::Plot},
          {Phrase("A card with no power is a one-shot: it does what it says and is gone.\n\nPlay "
                  "Nanobots on Mako Walker to open the zone again."),
           Spot::None,
           {play("Nanobots"), on("Mako Walker")}},
          {Phrase(
               "You can also spend time to gain cards. Once a turn, the plot action draws a card "
               "or takes one off a price, for one step of the track.\n\nTake it now, and draw."),
           Spot::None,
           {{InvadersKind::PlotDraw}, kConfirm}},
          {Phrase("Play Anthraxus in Africa, and pay with Wormhole Gate and Gravity Bomb.\n\nIt is "
                  "too weak to break through there, but it has another use."),
           Spot::None,
           {play("Anthraxus"), in(Africa), pay("Wormhole Gate"), pay("Gravity Bomb")}},
          {Phrase("A lightning bolt marks a card in play that has an ability, which you may use "
                  "once a turn.\n\nUse Anthraxus. Even one drained card keeps the plot marker "
                  "where it is."),
           Spot::None,
           {use("Anthraxus"), kConfirm}},
          {Phrase("These are your strategies. Each works once a game and costs no cards, but most "
                  "cost steps of the plot track."),
           Spot::Strategies},
          {kOtherWays, Spot::Ways},
          {kOnYourOwn},
      }};
}

}  // namespace

LessonPlan lesson_plan(invaders::Side pupil) {
  return pupil == invaders::Side::Mankind ? for_mankind() : for_the_invader();
}

}  // namespace client
