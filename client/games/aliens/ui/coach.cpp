// The guide to a first game, and the rules in short.

#include <algorithm>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/rules_text.hpp"

namespace ui::aliens_table {

enum class Tip : std::uint8_t {
  Welcome,
  Endurance,
  Hero,
  Prepare,
  Activate,
  Move,
  March,
  Blips,
  Drawing,
  GruntsAlone,
  Attack,
  FullAuto,
  DefensiveFire,
  Rest,
  Cards,
  Equipment,
  Window,
  Reroll,
  Barricade,
  KnockedDown,
  Exit,
};

namespace {

using namespace aliens;

constexpr int kTiredDeck = 25;

constexpr auto kTips = phrases<Tip>(
    Phrase("Welcome to Aliens. You lead a squad, and the game plays the aliens. Your goals are at "
           "the top left. The green frame marks what the computer's best level would do."),
    Phrase("The bar at the top is the endurance deck. Shots and cards exhaust it, resting recycles "
           "what was exhausted, and if it all runs out you lose."),
    Phrase("Choose your hero, who has better numbers and special abilities. The others come along "
           "as grunts, and you command them too."),
    Phrase("Everyone has been given a place and their usual kit. The green frame hands out spare "
           "gear, "
           "which helps. You may also start at once."),
    Phrase("Each character activates once a round, your hero first. The next one is already shown "
           "with its moves. Click another to see that one instead."),
    Phrase("A character has two actions. Click a yellow square to move. Dotted squares use what is "
           "left of a move, and are free. It cannot see the darkened squares."),
    Phrase("To walk a long way, click a far square. The character sets out, the grunts follow, and "
           "all stop when an alien is spotted. In the next round, press On to.\n\nWith Fire at "
           "will ticked, the squad defends itself without asking you."),
    Phrase("A green blip is one or more aliens, and shows itself once it is seen. Amber ones stay "
           "still, and one of them is whom you came for. Go and look."),
    Phrase("Your hand is under the map. A hero draws cards by resting. Events save a roll or give "
           "an extra move or shot, and gear makes a character stronger."),
    Phrase("You need not play every grunt. Grunts act alone leaves them to the computer for the "
           "rest of the round."),
    Phrase("Click a red alien to shoot. You hit on your aim dial or less, and each shot lowers the "
           "dial. It also exhausts cards: watch the bar at the top."),
    Phrase("A hit with Full Auto lets you fire again for one card, with no action. The dial keeps "
           "falling, and a miss ends it."),
    Phrase("When an alien closes in, everyone near who can see it takes one shot before it "
           "attacks. That is why a squad stays together."),
    Phrase("The endurance deck is the squad's life, and it is running down. Rest is an action that "
           "recycles exhausted cards, and lets a hero draw."),
    Phrase("A lit card in your hand can be played now. Point at it to read it. An event is used "
           "once, and its cost is exhausted from the deck."),
    Phrase("You hold gear. Before its first action, a character can equip it, or hand it to "
           "anyone within two squares."),
    Phrase("Some events can be played in the middle of anything, even the alien phase. You are "
           "asked only when one would do something."),
    Phrase("That roll failed, but a card or an ability could change it. Weigh its cost against "
           "what is at stake."),
    Phrase("At a door or a spawn point, Barricade is an action with a Tech test. Enemies must roll "
           "4 or more on a d6 to break through."),
    Phrase("Someone is knocked down. If an alien is still next to them when the alien phase "
           "begins, they are captured. Shoot it first."),
    Phrase("You have found her. Now get everyone to the striped exit before the rounds run out."));

bool offers(const Frame& frame, Do kind) {
  return !frame.lit([&](Option option) { return option.kind() == kind; }).empty();
}

bool applies(const Frame& frame, Tip tip) {
  const Field& field = frame.field;
  const bool is_acting = frame.is_asked(Prompt::Act);
  switch (tip) {
    case Tip::Welcome:
    case Tip::Endurance: return true;
    case Tip::Hero: return frame.is_asked(Prompt::ChooseHero);
    case Tip::Prepare: return frame.is_asked(Prompt::Prepare);
    case Tip::Activate: return frame.preselection.has_value();
    case Tip::Move:
    case Tip::March: return offers(frame, Do::Move);
    case Tip::Drawing:
      return is_acting && frame.field[frame.actor().value_or(CharacterId{})].player;
    case Tip::GruntsAlone:
      return client::Delegation::chore_of(frame.table.position(), frame.table.briefing.value()) ==
             client::Delegation::Chore::Grunts;
    case Tip::Blips: return is_acting && field.present != frame.position.aliens();
    case Tip::Attack:
    case Tip::FullAuto: return is_acting && offers(frame, Do::Attack);
    case Tip::DefensiveFire: return is_acting && !frame.position.aliens().empty();
    case Tip::Rest:
      return offers(frame, Do::Recycle) || offers(frame, Do::Draw) ||
             (offers(frame, Do::Rest) && field.endurance.deck < kTiredDeck);
    case Tip::Cards: return is_acting && offers(frame, Do::Play);
    case Tip::Equipment: return is_acting && offers(frame, Do::Equip);
    case Tip::Window: return frame.is_asked(Prompt::Window);
    case Tip::Reroll: return frame.is_asked(Prompt::RollWindow);
    case Tip::Barricade: return offers(frame, Do::SealDoor) || offers(frame, Do::SealVent);
    case Tip::KnockedDown: return is_acting && std::ranges::any_of(field.members, &Member::is_down);
    case Tip::Exit: return is_acting && frame.position.squad().meets(frame.content.companions());
  }
  std::unreachable();
}

}  // namespace

void draw_coach(Frame& frame, Rect& pages) {
  draw_first_tip(frame, pages, kTips, frame.ui.tips_read, applies,
                 [&](Tip /*tip*/) { return frame.chosen.has_value(); });
}

bool draw_rules(Canvas& canvas, Rect rect, std::size_t& scrolled) {
  return draw_rules_sheet(
      canvas, rect, kTitle,
      tr("Click whatever is lit, or use Tab, the arrows and Enter. E presses the yellow button, "
         "Space skips ahead and H gives a hint. The wheel, + and - zoom; dragging and W, A, S "
         "and D move the map. A right click or P points at a square. Click a far square to walk "
         "there, and press G to go on. Q changes the weapon."),
      rules_in_short(), colour::kMarine, scrolled);
}

}  // namespace ui::aliens_table
