#include "common/games/mars/text/prompt_text.hpp"

#include "common/base/text.hpp"
#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/names.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

// A briefing may not fit its view, so nothing here takes a part of the view for granted.
class Wording {
 public:
  Wording(const Content& content, const View& view)
      : position_(content, view.board), view_(view), side_(view.side().value_or(Side::Humans)) {}

  std::string question(Prompt prompt) const {
    const Flow& flow = position_.flow;
    const Duel duel = flow.duel.value_or(Duel{});
    switch (prompt) {
      case Prompt::Arrange:
        return tr("Arrange the town: move any wall or scenery, or keep it as it is.");
      case Prompt::PutPiece: return tr("Where does it go?");
      case Prompt::Orient: return tr("Turn the town, to choose which of its sides is the top.");
      case Prompt::ChooseHero: return tr("Choose your hero.");
      case Prompt::Divide:
        return tr("Divide the figures with your partner. Pick one to hand it over.");
      case Prompt::Deploy:
        return tr("Place {}.", name(next_to_deploy(position_).value_or(FigureId{})));
      case Prompt::Recall: return tr("Choose dead figures to come back: {} more.", flow.allowance);
      case Prompt::Authority: return tr("Spend a heroic point to take the round's first turn?");
      case Prompt::Turn: return turn_question();
      case Prompt::Act: return action_question();
      case Prompt::Orders:
        return tr("Activate a figure that has been given orders: {} more.",
                  flow.orders.empty() ? 0 : flow.orders.back().left);
      case Prompt::Tinker:
        return tr("Try to make a weapon of the artefact, instead of collecting it?");
      case Prompt::Attack:
        return tr("Whom does {} fight?", name(flow.charger.value_or(FigureId{})));
      case Prompt::Shield:
        return tr("{} attacks. Which Brave figure faces it?", name(duel.attacker));
      case Prompt::SecondShot: return tr("Rapid Fire: shoot another figure in that square?");
      case Prompt::Boost:
        return tr("{} against {}. Play a card before the roll?", name(duel.attacker),
                  name(duel.defender));
      case Prompt::Defend:
        return tr("{} attacks {}. Dodge, or fight back?", name(duel.attacker), name(duel.defender));
      case Prompt::Discard:
        return tr("The round is over. Discard any cards, and then draw up to {}.", kHandSize);
      case Prompt::Cover: return tr("Covering fire: add an adjacent square, or fire now.");
      case Prompt::RallyPoint:
        return tr("Pick a square. Soldiers within 2 of it are given orders.");
      case Prompt::CardFigure: return tr("{}: on which figure?", card_in_draft());
      case Prompt::CardDestination: return tr("{}: where to?", card_in_draft());
      case Prompt::CardSquare: return tr("{}: on which square?", card_in_draft());
      case Prompt::CardLine:
        return tr("{}: pick a row or a column. A die picks the square.", card_in_draft());
      case Prompt::CardDirection: return tr("{}: in which direction?", card_in_draft());
      case Prompt::CardRow: return tr("{}: which support row?", card_in_draft());
      case Prompt::Confirm: return tr("{}: go ahead?", card_in_draft());
    }
    std::unreachable();
  }

  std::string option(Prompt prompt, Option option) const {
    const auto with_weapon = [&](const std::string& text) {
      return option.weapon() == Weapon::Own
                 ? text
                 : fmt::format("{} ({})", text, name_of(option.weapon()));
    };
    switch (option.kind()) {
      case Kind::Back: return tr("Back");
      case Kind::Pass: return tr("No card");
      case Kind::Done: return done(prompt);
      case Kind::EndTurn: return tr("End turn");
      case Kind::PassRound: return tr("Pass for this round");
      case Kind::DeployRest: return tr("Spread the rest out");
      case Kind::Exit: return tr("Leave the board");
      case Kind::StandUp: return tr("Stand up");
      case Kind::Heroic: return tr("Extra action*");
      case Kind::Uplink: return tr("Make the uplink*");
      case Kind::Dodge: return tr("Dodge");
      case Kind::FightBack: return tr("Fight back");
      case Kind::NewRow: return tr("Start a new row");
      case Kind::Select: return tr("Activate {}", placed(option.figure()));
      case Kind::Pick:
        return prompt == Prompt::Divide ? hand_over(option.figure()) : placed(option.figure());
      case Kind::Fight: return tr("Fight {}", name(option.figure()));
      case Kind::Shoot: return with_weapon(tr("Shoot at {}", placed(option.figure())));
      case Kind::Aim: return with_weapon(tr("Stand still and aim at {}", placed(option.figure())));
      case Kind::Move:
        return position_.held_by(enemy_of(side_)).contains(option.square())
                   ? tr("Move to {} and fight", name_of(option.square()))
                   : tr("Move to {}", name_of(option.square()));
      case Kind::Cover: return tr("Covering fire on {}", name_of(option.square()));
      case Kind::Point: return name_of(option.square());
      case Kind::Use: return skill_label(option.skill());
      case Kind::Play: return tr("Play {}", card(option.card(), side_));
      case Kind::Discard: return tr("Discard {}", card(option.card(), side_));
      case Kind::Trigger: return tr("Trigger {}", row(option.row()));
      case Kind::Extend: return tr("Add to {}", row(option.row()));
      case Kind::Along:
        return option.line().axis == Line::Axis::Row ? tr("Row {}", option.line().number)
                                                     : tr("Column {}", option.line().number);
      case Kind::Towards: return direction(option.direction());
      case Kind::Piece: return spot(option.spot());
      case Kind::Orient:
        return option.quarters() == 0 ? tr("Leave it as it lies")
                                      : tr("Turn it by {}°", 90 * option.quarters());
      case Kind::Choose: return position_.content[option.profile()].name;
    }
    std::unreachable();
  }

 private:
  std::string name(FigureId id) const { return name_of(position_.content, position_.field, id); }
  std::string placed(FigureId id) const {
    return position_.is_on_board(id) ? name(id) + " " + name_of(position_.square_of(id)) : name(id);
  }
  std::string hand_over(FigureId id) const {
    return position_.owner_of(id) == view_.viewer ? tr("Give {} to your partner", name(id))
                                                  : tr("Take {}", name(id));
  }
  std::string card(CardId id, Side side) const { return position_.content[id].faces[side].name; }
  std::string row(RowId id) const {
    const Row& laid = position_.field[id];
    return fmt::format("{} ×{}", card(laid.card, laid.side), laid.cards);
  }
  std::string card_in_draft() const {
    if (const auto trigger = step_of(view_.draft, Kind::Trigger)) return row(trigger->row());
    const std::optional<Option> play = step_of(view_.draft, Kind::Play);
    return play ? card(play->card(), side_) : "";
  }

  std::string turn_question() const {
    const Turn& turn = position_.flow.turn;
    if (position_.ready(side_).empty())
      return tr("All your figures have acted. You may still play cards.");
    if (turn.plays > 0 || turn.bound) return tr("Activate a figure.");
    return turn.activations == 0 ? tr("Your turn: activate two figures, or one and play a card.")
                                 : tr("Activate a second figure, or play a card.");
  }

  std::string action_question() const {
    const Activation activation = activation_in(position_.flow, view_.draft).value_or(Activation{});
    const FigureId figure = activation.figure;
    const Stage stage = activation.current();
    if (!position_.is_on_board(figure)) return tr("{}: enter the board.", name(figure));
    if (stage == Stage::Spent) return tr("{} may spend a heroic point.", name(figure));
    if (position_.is_rattled(figure))
      return tr("{} is rattled, and must stand up to do anything.", name(figure));
    if (position_.is_pinned(figure)) return tr("{} is pinned, and must fight.", name(figure));
    if (stage == Stage::Step) return tr("{} may move one square.", name(figure));
    return stage == Stage::Half
               ? tr("{} may move one square, or attack.", name(figure))
               : tr("{}: move two squares, or one and shoot, or aim.", name(figure));
  }

  static std::string done(Prompt prompt) {
    switch (prompt) {
      case Prompt::Arrange: return tr("Keep this town");
      case Prompt::Authority:
      case Prompt::SecondShot: return tr("No");
      case Prompt::Tinker: return tr("Collect it");
      case Prompt::Discard: return tr("Keep the rest, and draw");
      case Prompt::Cover: return tr("Fire");
      case Prompt::CardDestination: return tr("Only stand up");
      case Prompt::Confirm: return tr("Go ahead");
      default: return tr("Done");
    }
  }

  static std::string direction(Direction way) {
    if (way == Direction::Left || way == Direction::Right) {
      return way == Direction::Left ? tr("To the left") : tr("To the right");
    }
    return way < Direction::Left ? tr("Upwards") : tr("Downwards");
  }

  std::string spot(Spot at) const {
    constexpr auto kPieces =
        phrases<Piece>(Phrase("Solid wall"), Phrase("Low wall"), Phrase("Scenery"));
    std::string where = name_of(at.square);
    if (at.part == Spot::Part::Right) where = tr("right of {}", where);
    if (at.part == Spot::Part::Above) where = tr("above {}", where);
    const std::optional<Piece> piece = position_.field.terrain.at(at);
    return piece ? fmt::format("{} {}", kPieces[*piece], where) : base::capitalised(where);
  }

  Position position_;
  const View& view_;
  Side side_;
};

}  // namespace

std::string question_text(const Content& content, const View& view, Prompt prompt) {
  return Wording(content, view).question(prompt);
}

std::string option_text(const Content& content, const View& view, Prompt prompt, Option option) {
  return Wording(content, view).option(prompt, option);
}

std::string waiting_text(const View& view) {
  const std::optional<Ask>& ask = view.board.flow.asking;
  if (!ask) return "";
  if (ask->player.side == view.side()) return tr("Your partner is choosing…");
  const Phrase side = kSideNames[ask->player.side];
  if (ask->prompt == Prompt::Arrange)
    return base::capitalised(tr("{} are arranging the town…", side));
  if (ask->prompt == Prompt::Deploy)
    return base::capitalised(tr("{} are placing their figures…", side));
  return base::capitalised(tr("{} are choosing…", side));
}

std::string sight_text(Sight sight) {
  constexpr auto kTexts =
      phrases<Sight>(Phrase("blocked"), Phrase("partial view"), Phrase("clear view"));
  return std::string(kTexts[sight]);
}

std::string duel_text(const Content& content, const Field& field, const Forecast& forecast) {
  std::string whom = name_of(content, field, forecast.target);
  if (forecast.sight) whom += ", " + sight_text(*forecast.sight);
  if (forecast.is_fought_back) whom += ", " + tr("fighting back");
  return tr("{}: {} against {}", whom, pool_text(forecast.attack), pool_text(forecast.defence));
}

std::string odds_text(const Field& field, const Forecast& forecast) {
  // Translators: the outcomes of an attack, each with its chance, in a list.
  std::string text = field.figures[forecast.target].heroic_points > 0
                         ? tr("takes a heroic point {}", percent(forecast.kills))
                         : tr("kills {}", percent(forecast.kills));
  if (forecast.rattles > 0) text += ", " + tr("rattles {}", percent(forecast.rattles));
  if (forecast.is_fought_back) text += ", " + tr("attacker loses {}", percent(forecast.backfires));
  return text;
}

}  // namespace mars
