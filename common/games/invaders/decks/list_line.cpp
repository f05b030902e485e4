#include "common/games/invaders/decks/list_line.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <ranges>
#include <set>

#include "common/base/text.hpp"
#include "common/base/unicode.hpp"
#include "common/games/invaders/decks/sideboard.hpp"
#include "common/games/invaders/decks/tokens.hpp"

namespace invaders {
namespace {

using Kind = ListLine::Kind;
using Tokens = std::vector<Token>;

// How a number belongs to a name, surest first.
enum class Tie : std::uint8_t {
  Marked,   // 3x Name, Name (Core) x3
  Before,   // 3 Name
  Beside,   // Name 3, Name (3)
  OwnCell,  // Name,Tech,3
  None
};

// The key of "×" is empty.
bool is_times(const Token& token) {
  constexpr std::array kWords{"", "x", "copy", "copies", "of"};
  return std::ranges::count(kWords, token.key) > 0;
}
bool is_word(const Token& token) { return !token.is_number && !is_times(token); }

class Line {
 public:
  Line(const CardNames& names, std::string_view text)
      : names_(&names), text_(base::decode(text)), tokens_(tokens_of(text_)) {
    take_name();
    const std::size_t from = cards_.empty() ? 0 : name_.end;
    const std::size_t comment = std::min(
        {text_.find(U" #", from), text_.find(U"\t#", from), text_.find(U"//", from), text_.size()});
    comment_ = quote(comment, text_.size());
    text_.resize(comment);
    std::erase_if(tokens_, [&](const Token& each) { return each.begin >= text_.size(); });
    drop_asides();
  }

  ListLine read() const {
    if (cards_.empty()) return read_without_card();
    ListLine line{.kind = Kind::Card, .cards = cards_, .name = quote(name_.begin, name_.end)};
    const auto surest = std::ranges::min_element(tokens_, {}, std::bind_front(&Line::tie_of, this));
    if (surest == tokens_.end() || tie_of(*surest) == Tie::None) return read_without_count(line);

    const auto is_a_rival = [&](const Token& other) {
      return tie_of(other) <= std::max(tie_of(*surest), Tie::Before) &&
             other.count != surest->count;
    };
    if (!surest->count || std::ranges::any_of(tokens_, is_a_rival)) line.kind = Kind::UnclearCount;
    if (has_another_card()) line.kind = Kind::SeveralCards;
    line.count = surest->count.value_or(0);
    note_left_over(line, &*surest);
    return line;
  }

 private:
  // Finds the first name, and takes its words out of the tokens.
  void take_name() {
    cards_.clear();
    const auto view = tokens_ | std::views::transform(&Token::key);
    const std::vector<std::string> keys(view.begin(), view.end());
    for (std::size_t first = 0; first < keys.size(); ++first) {
      if (keys[first].empty()) continue;
      const CardNames::Match match = names_->match(std::span(keys).subspan(first));
      if (match.words == 0) continue;
      const auto begin = tokens_.begin() + static_cast<std::ptrdiff_t>(first);
      const auto end = begin + static_cast<std::ptrdiff_t>(match.words);
      name_ = *begin;
      name_.end = std::prev(end)->end;
      last_cell_ = std::prev(end)->cell;
      cards_ = match.cards;
      tokens_.erase(begin, end);
      return;
    }
  }

  // Such as "(Core Set 2)", which says nothing of the count.
  void drop_asides() {
    // With nothing outside them, what is in the brackets is the name.
    const auto is_outside = [](const Token& each) { return is_word(each) && each.brackets == 0; };
    if (cards_.empty() && std::ranges::none_of(tokens_, is_outside)) return;
    std::set<int> asides;
    for (const Token& each : tokens_) {
      if (is_word(each) && each.brackets != 0 && each.brackets != name_.brackets) {
        asides.insert(each.brackets);
      }
    }
    std::erase_if(tokens_, [&](const Token& each) { return asides.contains(each.brackets); });
  }

  bool has_word_between(std::size_t begin, std::size_t end) const {
    return std::ranges::any_of(tokens_, [&](const Token& each) {
      return is_word(each) && each.begin >= begin && each.end <= end;
    });
  }

  // As the number does in "I would add 2 Kraken", and not in "Troops: 2 Kraken".
  bool follows_a_word(const Token& token) const {
    if (&token == tokens_.data()) return false;
    const Token& before = *std::prev(&token);
    return is_word(before) && before.cell == token.cell &&
           base::trimmed(quote(before.end, token.begin)).empty();
  }

  bool is_marked(const Token& number) const {
    return std::ranges::any_of(tokens_, [&](const Token& each) {
      const auto touches = [](std::size_t end, std::size_t begin) { return begin - end <= 1; };
      return is_times(each) && each.key != "of" &&
             (touches(number.end, each.begin) || touches(each.end, number.begin));
    });
  }

  // "2. Name" may be the second of a numbered list.
  bool is_ordinal(const Token& number) const {
    return number.brackets == 0 && number.end < text_.size() &&
           (text_[number.end] == '.' || text_[number.end] == ')') && number.begin < name_.begin;
  }

  Tie tie_of(const Token& token) const {
    if (!token.is_number || is_ordinal(token)) return Tie::None;
    const bool is_before = token.begin < name_.begin;
    if (token.cell < name_.cell || token.cell > last_cell_) {
      if (std::ranges::any_of(tokens_, [&](const Token& each) {
            return is_word(each) && each.cell == token.cell;
          })) {
        return Tie::None;
      }
      return is_marked(token) ? Tie::Marked : Tie::OwnCell;
    }
    if (is_before ? follows_a_word(token) || has_word_between(token.end, name_.begin)
                  : !is_marked(token) && has_word_between(name_.end, token.begin)) {
      return Tie::None;
    }
    if (is_marked(token)) return Tie::Marked;
    return is_before && token.brackets == 0 ? Tie::Before : Tie::Beside;
  }

  // One that is only spoken of has no number to itself.
  bool has_another_card() const {
    Line rest = *this;
    rest.take_name();
    return !rest.cards_.empty() && rest.cards_ != cards_ &&
           std::ranges::count_if(rest.tokens_, &Token::is_number) > 1;
  }

  ListLine read_without_count(ListLine line) const {
    const bool is_prose = std::ranges::any_of(tokens_, [&](const Token& each) {
      return is_word(each) && each.cell >= name_.cell && each.cell <= last_cell_;
    });
    if (is_prose || (tokens_.empty() && is_marked_as_heading())) {
      return with_name_as_a_word().read_without_card();
    }
    if (!tokens_.empty()) line.kind = Kind::UnclearCount;
    note_left_over(line, nullptr);
    return line;
  }

  Line with_name_as_a_word() const {
    Line plain = *this;
    plain.tokens_.insert(
        std::ranges::upper_bound(plain.tokens_, name_.begin, {}, &Token::begin),
        {.begin = name_.begin, .end = name_.end, .key = "name", .cell = name_.cell});
    return plain;
  }

  bool is_marked_as_heading() const {
    const std::string line(base::trimmed(quote(0, text_.size())));
    return line.ends_with(':') || line.starts_with('=') || line.starts_with("--") ||
           (line.starts_with('[') && line.ends_with(']') && !line.starts_with("[["));
  }

  ListLine read_without_card() const {
    ListLine line;
    const auto first = std::ranges::find_if(tokens_, is_word);
    if (first == tokens_.end()) return line;
    const Token& last = *std::ranges::find_if(tokens_ | std::views::reverse, is_word);
    if (cards_.empty() || !is_marked_as_heading()) line.name = quote(first->begin, last.end);
    for (const Token& each : tokens_) {
      const bool is_first = each.begin < first->begin;
      const bool has_own_cell = each.begin > last.end && each.cell > last.cell;
      const bool is_a_count =
          is_first || has_own_cell || (is_marked(each) && each.begin > last.end);
      if (!each.count || !is_a_count) continue;
      line.kind = Kind::UnknownCard;
      line.count = *each.count;
    }
    return line;
  }

  void note_left_over(ListLine& line, const Token* count) const {
    std::u32string rest = text_;
    const auto blank = [&](const Token& token) {
      rest.replace(token.begin, token.end - token.begin, token.end - token.begin, U' ');
    };
    blank(name_);
    for (const Token& each : tokens_) {
      if (&each == count || (count != nullptr && is_times(each))) blank(each);
    }
    for (const Token& each : tokens_of(rest)) {
      line.left_over += (line.left_over.empty() ? "" : " ") + quote(each.begin, each.end);
    }
    line.is_for_sideboard = means_sideboard(line.left_over) || means_sideboard(comment_);
  }

  std::string quote(std::size_t begin, std::size_t end) const {
    return base::encode(text_.substr(begin, end - begin));
  }

  const CardNames* names_;
  std::u32string text_;
  std::string comment_;
  Tokens tokens_;  // but for the name's, and those of asides and comments
  Token name_;
  int last_cell_ = 0;  // of the name, which may have a comma in it
  std::vector<CardId> cards_;
};

}  // namespace

ListLine read_line(const CardNames& names, std::string_view line) {
  return Line(names, line).read();
}

}  // namespace invaders
