#include "common/invaders/decks/headings.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/string.hpp>

#include "common/base/names.hpp"

namespace invaders {
namespace {

// As keys, in the four languages that the clients speak.
constexpr auto kWordsOfDecks = std::to_array<std::string_view>(
    {"card", "deck", "decklist", "list", "main", "maindeck", "sep", "sum", "total", "karten",
     "gesamt", "summe", "kaarten", "totaal", "cartes"});
constexpr auto kWordsOfKinds = std::to_array<std::string_view>(
    {"the", "and", "of", "mankind", "alien", "one", "shot", "troop", "response"});

std::string_view bare(std::string_view line) {
  constexpr std::string_view kPadding = " \t\",;";
  line.remove_prefix(std::min(line.find_first_not_of(kPadding), line.size()));
  return line.substr(0, line.find_last_not_of(kPadding) + 1);
}

// In the singular or the plural.
bool is_among(std::string_view word, const auto& known) {
  return std::ranges::any_of(known, [&](std::string_view each) {
    const std::string key = base::name_key(each);
    return word == key || word == key + "s";
  });
}

// As keys, and without the numbers.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  boost::split(words, line, boost::is_any_of(" \t,;:-=()/0123456789"));
  std::ranges::transform(words, words.begin(), base::name_key);
  std::erase(words, "");
  return words;
}

bool is_marked(std::string_view line) {
  const auto between = [&](std::string_view left, std::string_view right) {
    return line.starts_with(left) && line.ends_with(right);
  };
  return line.ends_with(':') || between("[", "]") || between("=", "=") || between("--", "--") ||
         between("**", "**");
}

}  // namespace

bool is_comment(std::string_view line) {
  // A spreadsheet's failed formula stands where a count should.
  constexpr std::array kErrors{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  if (std::ranges::any_of(kErrors, [&](auto error) { return bare(line).starts_with(error); }))
    return false;
  return bare(line).starts_with('#') || bare(line).starts_with("//");
}

bool is_heading(const CardSet& set, std::string_view line, const ListLine& read) {
  const bool counted = read.form == ListLine::Form::Counted;
  if (!counted && is_marked(bare(line))) return true;
  if (!read.cards.empty()) return false;
  const std::vector<std::string> words = words_of(line);
  const auto of_decks = [](const std::string& word) { return is_among(word, kWordsOfDecks); };
  const auto is_known = [&](const std::string& word) {
    return of_decks(word) || is_among(word, kWordsOfKinds) || is_among(word, set.tag_names);
  };
  // "3 Infestation" is meant as a card.
  return !words.empty() && std::ranges::all_of(words, is_known) &&
         (!counted || std::ranges::any_of(words, of_decks));
}

bool is_sideboard(std::string_view heading) {
  const std::string key = base::name_key(heading);
  return key == "sideboard" || key == "sidedeck" || key == "maybeboard";
}

}  // namespace invaders
