#include "common/invaders/text/ways_to_win.hpp"

#include "common/invaders/text/names.hpp"

namespace invaders {
namespace {

WayToWin countdown(const CardSet& set, const Board& board, Ending ending, Phrase name) {
  WayToWin way{.ending = ending, .name = name};
  for (const Piece& piece : board.pieces) {
    const Lasting* win = set[piece.card].find(Lasting::Rule::WinAt);
    if (win == nullptr || piece.side != winner_by(ending)) continue;
    const int left = std::max(0, win->amount - piece.tokens);
    if (!way.left || left < *way.left) way = {ending, name, left, win->amount};
  }
  return way;
}

}  // namespace

float WayToWin::nearness() const {
  const float share = static_cast<float>(left.value_or(whole)) / static_cast<float>(whole);
  return std::clamp(1 - share, 0.0F, 1.0F);
}

std::string WayToWin::status() const {
  // Translators: of cards, heroes, points or tokens. At most 14 characters.
  return left ? tr("{} to go", *left) : tr("not in play");
}

std::vector<WayToWin> ways_to_win(const CardSet& set, const View& view, Side winner) {
  using enum Ending;
  const Board& board = view.board;
  const int deck = view.deck_size[enemy_of(winner)];
  // Translators: the names of the ways of winning have room for 20 characters.
  if (winner == Side::Mankind) {
    return {{PlotTrack, Phrase("Plot track"), board.plot, kPlotStart},
            {InvaderDeck, Phrase("Invader's deck"), deck, kStandardDeckSize},
            countdown(set, board, BioWeapon, Phrase("Bio-weapon"))};
  }
  const PerZone<int>& printed = set.values.zone_power;
  const int centre = printed[Zone::Eurasia];
  const int outer = printed[Zone::PacificRim] + printed[Zone::Africa];
  const int outer_damage = board.damage[Zone::PacificRim] + board.damage[Zone::Africa];
  return {{MankindDeck, Phrase("Mankind's deck"), deck, kStandardDeckSize},
          {AllHeroes, Phrase("Heroes"), kHeroCount - board.lost_heroes.count(), kHeroCount},
          {Eurasia, kZoneNames[Zone::Eurasia], centre - board.damage[Zone::Eurasia], centre},
          {OuterZones, Phrase("Both outer zones"), outer - outer_damage, outer},
          countdown(set, board, BlackGoo, Phrase("Black goo"))};
}

}  // namespace invaders
