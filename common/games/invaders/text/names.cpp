#include "common/games/invaders/text/names.hpp"

#include <cstdlib>

#include "common/base/text.hpp"
#include "common/game/seat.hpp"

namespace invaders {
namespace {

// Translators: a card's type, trait or keyword. It stands alone, or in "{} card".
constexpr std::array kKnownTags{
    Phrase("tag", "Defender"),  Phrase("tag", "Hero"),        Phrase("tag", "Location"),
    Phrase("tag", "Tech"),      Phrase("tag", "Support"),     Phrase("tag", "Invader"),
    Phrase("tag", "Desolator"), Phrase("tag", "Scourge"),     Phrase("tag", "Alien Tech"),
    Phrase("tag", "Skull"),     Phrase("tag", "Tentacle"),    Phrase("tag", "Pyramid"),
    Phrase("tag", "Pod"),       Phrase("tag", "Aircraft"),    Phrase("tag", "Bioweapon"),
    Phrase("tag", "Bunker"),    Phrase("tag", "City"),        Phrase("tag", "Creature"),
    Phrase("tag", "Infantry"),  Phrase("tag", "Infestation"), Phrase("tag", "Naval"),
    Phrase("tag", "Robot"),     Phrase("tag", "Scout"),       Phrase("tag", "Tank"),
    Phrase("tag", "Warmachine")};

constexpr auto kEndings = phrases<Ending>(
    Phrase("The Invader had to take a card from an empty deck."),
    Phrase("The plot marker reached the skull."), Phrase("The biological weapon was completed."),
    Phrase("Mankind had to take a card from an empty deck."), Phrase("Eurasia has fallen."),
    Phrase("Pacific Rim and Africa have both fallen."), Phrase("All eleven heroes are lost."),
    Phrase("The black goo has covered the Earth."),
    Phrase("Both sides met their end together, and Mankind wins a dead heat."),
    Phrase("The match is void: too many effects were waiting at once."),
    Phrase("The match is void: it reached the limit on actions."));

}  // namespace

std::vector<std::string> tag_names(const CardSet& set, Tags tags) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < set.tag_names.size(); ++index) {
    if (!tags.has(static_cast<Tag>(index))) continue;
    const std::string_view name = set.tag_names[index];
    const auto known = std::ranges::find(kKnownTags, name, &Phrase::english);
    names.emplace_back(known == kKnownTags.end() ? name : known->text());
  }
  return names;
}

std::string signed_number(int number) {
  return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number));
}

std::string winner_text(Side winner) {
  return base::capitalised(tr("{} wins", kSideNames[winner]));
}

std::string ending_text(Ending ending) { return std::string(kEndings[ending]); }

}  // namespace invaders
