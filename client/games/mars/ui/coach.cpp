#include <algorithm>

#include "client/games/mars/ui/frame.hpp"

namespace ui::mars_table {

enum class Tip : std::uint8_t {
  Welcome,
  Town,
  Turned,
  Deploy,
  Turn,
  Enter,
  Move,
  Shoot,
  Charge,
  Rattled,
  Cards,
  Boost,
  Defend,
  Discard,
};

namespace {

using namespace mars;
using Kind = Option::Kind;

constexpr auto kTips = phrases<Tip>(
    Phrase(
        "Welcome to Mars Attacks. The first side to 8 victory points wins. The panels at the "
        "left say what earns them. The green frame marks what the computer's best level would do."),
    Phrase("First comes the town. Brick walls stop steps and can block a view. Fences and "
           "wrecks only give cover. It is fine as it is. The Martians may then turn it round."),
    Phrase("The Martians choose which side of the town is the top, and they have turned it. The "
           "walls went round with it. The coloured zones stay where they were."),
    Phrase("Place each figure on a lit square, or let them spread out by themselves."),
    Phrase("In a turn you activate two figures, one after the other. Each acts once a round. Click "
           "a figure with a yellow rim."),
    Phrase("This figure begins off the board. Its first step is onto the blue edge."),
    Phrase("A figure moves two squares, or one and then shoots. Click a yellow square. It cannot "
           "see the darkened ones. The discs marked ? are worth picking up."),
    Phrase("A red square holds a target, with your chance of killing it. You need more successes "
           "than it rolls, and each 8 adds a die. Aiming gives one more die, but no step."),
    Phrase("Stepping in with an enemy starts a fight. Armour does not help in one, but the enemy "
           "may fight back and kill you."),
    Phrase("This figure is rattled. Standing up takes half of its action."),
    Phrase("Instead of activating a second figure, you may play a card. Point at one to read it. "
           "Support is laid in a row under your side's figures. Click it there in a later turn to "
           "trigger it."),
    Phrase("Some cards add dice just before a roll. In the enemy's turn they are free. The odds "
           "with and without are shown above."),
    Phrase("You are attacked. Dodging rolls Survive. Fighting back rolls Fight, and can kill the "
           "attacker. Compare the odds above."),
    Phrase("Every figure has acted, so the round is over. Click any card that you do not want. "
           "Then you draw up to four."));

bool offers(const Frame& frame, Kind kind, bool is_attack = false) {
  return std::ranges::any_of(frame.table.briefing->offers, [&](const Offer& offer) {
    return offer.option.kind() == kind && (!is_attack || !offer.forecasts.empty());
  });
}

bool applies(const Frame& frame, Tip tip) {
  const Prompt prompt = frame.table.briefing->prompt;
  const std::optional<FigureId> actor = frame.actor();
  switch (tip) {
    case Tip::Welcome: return true;
    case Tip::Town: return prompt == Prompt::Arrange || prompt == Prompt::Orient;
    case Tip::Turned: return frame.near_side() == Side::Humans && frame.ui.saw_the_town_turn;
    case Tip::Deploy: return prompt == Prompt::Deploy;
    case Tip::Turn: return offers(frame, Kind::Select);
    case Tip::Enter: return prompt == Prompt::Act && actor && !frame.position.is_on_board(*actor);
    case Tip::Move: return actor && frame.position.is_on_board(*actor) && offers(frame, Kind::Move);
    case Tip::Shoot: return offers(frame, Kind::Shoot);
    case Tip::Charge: return offers(frame, Kind::Move, true);
    case Tip::Rattled: return offers(frame, Kind::StandUp);
    case Tip::Cards: return prompt == Prompt::Turn && offers(frame, Kind::Play);
    case Tip::Boost: return prompt == Prompt::Boost;
    case Tip::Defend: return prompt == Prompt::Defend;
    case Tip::Discard: return prompt == Prompt::Discard;
  }
  std::unreachable();
}

}  // namespace

void draw_coach(Frame& frame, Rect& pages) {
  draw_first_tip(frame, pages, kTips, frame.ui.tips_read, applies, [&](Tip tip) {
    return frame.chosen && frame.chosen != Kind::Back && tip != Tip::Welcome;
  });
}

}  // namespace ui::mars_table
