#include "common/games/invaders/text/rules_text.hpp"

#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"
#include "common/base/unicode.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace invaders {
namespace {

constexpr std::array<Article, 16> kArticles{{
    {Phrase("The idea"),
     Phrase("The Invader attacks three zones of the Earth, and Mankind defends them. Each side's "
            "deck is its life: a side that must take a card from an empty deck loses. The Invader "
            "is the stronger, but has little time.")},
    {Phrase("A turn"),
     Phrase("Draw two cards. Then play cards, use cards in play and use strategies, in any order "
            "and as often as you can, until you end the turn. The Invader goes first, and each "
            "side starts with five cards. A hand can be of any size.")},
    {Phrase("Playing a card"),
     Phrase("A card with a power takes one of your four slots in a zone, and stays. Any other card "
            "is a one-shot: it does what it says and is discarded. Mankind may play into a full "
            "column by sacrificing one of the cards there. The Invader may not.")},
    {Phrase("Paying"),
     Phrase("A card can have two costs. To discard, give up that many other cards from your hand. "
            "To drain, move that many cards from the top of your deck to your discard pile. Most "
            "cards end up as payment, so choose with care.")},
    {Phrase("The attack"),
     Phrase("It follows each Invader turn. In every zone, the Invader's power is set against "
            "Mankind's plus the zone's own. Mankind drains the excess. An attack destroys no card "
            "and lowers no zone.")},
    {Phrase("The check and the plot track"),
     Phrase("After any Invader turn in which it made Mankind drain nothing, the plot marker goes "
            "down one. A drain that is prevented, or that Mankind pays as a cost, does not count. "
            "The marker starts on 10, and never goes above 12.")},
    {Phrase("The plot action"),
     Phrase("Once in its main phase, the Invader may move the plot marker down one, either to draw "
            "a card or to pay one less for a card. The discount is offered while you pay.")},
    {Phrase("The Invader wins if"),
     Phrase("• Mankind must take a card from an empty deck;\n• Eurasia's power falls to 0;\n• "
            "Pacific Rim and Africa both fall to 0;\n• all eleven heroes are lost; or\n• the "
            "goo-sprayer gathers five tokens.")},
    {Phrase("Mankind wins if"),
     Phrase(
         "• the plot marker reaches the skull;\n• the Invader must take a card from an empty deck; "
         "or\n• the biological weapon gathers five tokens.\nA dead heat goes to Mankind too.")},
    {Phrase("Black goo and the bio-weapon"),
     Phrase("Each side has a card that gathers a token every turn, and wins at five. Destroy it, "
            "or hold it back as its text says.")},
    {Phrase("Card types"), Phrase("Mankind has Defender, Location, Tech and Support cards. The "
                                  "Invader has Invader, Desolator, Scourge and Alien Tech cards. A "
                                  "type or a keyword matters only when a text names it.")},
    {Phrase("Heroes"),
     Phrase("Mankind always has one hero in play. When it is destroyed or sacrificed the next "
            "arrives at once, turned. A turned hero adds no defence and cannot be sacrificed for "
            "its ability until Mankind's next turn.")},
    {Phrase("Using cards in play"),
     Phrase("Each of your cards with an ability can be used once in each of your turns, even the "
            "turn in which it entered. A card can move only into a free slot. Eurasia is adjacent "
            "to the other two zones.")},
    {Phrase("Responses"),
     Phrase("Some cards cancel a card as it is played, or prevent a drain. They are paid for as "
            "usual, and you are asked whenever you can play one. A cancel can be cancelled. "
            "Strategies and abilities cannot.")},
    {Phrase("Strategies"),
     Phrase("Each side has strategies beside its deck, each of which it can use once a game. "
            "Mankind's Ops Centre can be used as often as it has tokens. It starts with one.")},
    {Phrase("When cards disagree"),
     Phrase("\"Can't\" beats \"can\". A text that cannot be carried out in full is carried out as "
            "far as possible. A cost must be paid in full, or the card cannot be played.")},
}};

}  // namespace

std::span<const Article> rules_articles() { return kArticles; }

bool fits_search(std::string_view text, std::string_view query) {
  const std::string bare = base::folded(text);
  const std::string words = base::folded(query);
  return std::ranges::all_of(std::views::split(words, ' '), [&](const auto& word) {
    return bare.contains(std::string_view(word.begin(), word.end()));
  });
}

bool fits_search(const Article& article, std::string_view query) {
  return fits_search(fmt::format("{} {}", article.title, article.body), query);
}

bool fits_search(const CardSet& set, CardId id, std::string_view query) {
  if (base::trimmed(query).empty()) return true;
  const Card& card = set[id];
  return fits_search(fmt::format("{} {} {} {}", card.name, card.label,
                                 fmt::join(tag_names(set, card.tags), " "), card_text(set, id)),
                     query);
}

}  // namespace invaders
