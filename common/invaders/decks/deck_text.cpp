#include "common/invaders/decks/deck_text.hpp"

#include <algorithm>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "common/base/names.hpp"
#include "common/base/text.hpp"
#include "common/invaders/decks/headings.hpp"
#include "common/invaders/decks/list_line.hpp"

namespace invaders {
namespace {

using namespace base::words;
using Form = ListLine::Form;

constexpr std::string_view kNameMark = "# Name:";
constexpr std::string_view kFormatMark = "# Deck list format:";

struct Entry {
  int number = 0;
  std::string text;
  bool opens_paragraph = false;
  bool is_heading = false;  // beyond doubt
  ListLine read;

  bool has_a_card() const { return !is_heading && !read.cards.empty(); }
};

std::vector<std::string> lines_of(std::string_view bytes) {
  std::string text = base::to_utf8(bytes);
  boost::replace_all(text, "\r\n", "\n");
  for (const char* space : {"\u00a0", "\u202f", "\u200b", "\ufeff"}) {
    boost::replace_all(text, space, " ");
  }
  std::vector<std::string> lines;
  return boost::split(lines, text, boost::is_any_of("\r\n"));
}

std::string quote(std::string_view text) { return base::excerpt(text, 2 * kMaxDeckNameLength); }

class Reader {
 public:
  explicit Reader(const CardSet& set) : set_(set), names_(set) {}

  DeckReading read(std::string_view bytes) && {
    if (bytes.size() > kMaxDeckListBytes) {
      reject(0, tr("The list is larger than the limit of {} bytes.", kMaxDeckListBytes));
    } else if (gather(lines_of(bytes))) {
      survey();
      for (const Entry& entry : entries_) {
        if (!take(entry)) break;
      }
      if (first_card_ == 0 && out_.mistakes.empty()) reject(0, tr("The list has no cards."));
    }
    return std::move(out_);
  }

 private:
  bool reject(int line, std::string text) {
    out_.mistakes.push_back({line, std::move(text)});
    return false;
  }

  // Reads each line by itself. False if the list is beyond reading.
  bool gather(const std::vector<std::string>& lines) {
    bool opens_paragraph = true;
    for (int number = 0; const std::string& line : lines) {
      ++number;
      if (line.size() > kMaxDeckLineBytes) {
        return reject(number, tr("The line is longer than {} bytes.", kMaxDeckLineBytes));
      }
      if (!read_comment(number, base::trimmed(line))) return false;
      if (is_comment(line) || base::name_key(line).empty()) {
        opens_paragraph = true;
      } else if (entries_.size() == kMaxDeckListLines) {
        return reject(number, tr("The list has more than {} lines.", kMaxDeckListLines));
      } else {
        entries_.push_back(entry_for(number, line, opens_paragraph));
        opens_paragraph = entries_.back().is_heading;
      }
      if (columns_ && columns_->is_repeated) {
        return reject(number, tr("There are two lists side by side. Put one under the other."));
      }
    }
    return true;
  }

  bool read_comment(int number, std::string_view line) {
    if (line.starts_with(kNameMark)) {
      out_.deck.name = base::excerpt(line.substr(kNameMark.size()), kMaxDeckNameLength);
    }
    if (!line.starts_with(kFormatMark)) return true;
    const std::optional<int> format =
        whole_number_in(base::name_key(line.substr(kFormatMark.size())));
    return format <= kDeckFormat ||
           reject(number, tr("The list is from a newer version of this program."));
  }

  Entry entry_for(int number, const std::string& line, bool opens_paragraph) {
    Entry entry{.number = number, .text = line, .opens_paragraph = opens_paragraph};
    const bool in_columns = columns_ && columns_->count;
    entry.read = in_columns ? read_row(names_, *columns_, line) : read_line(names_, line);
    if (!in_columns && columns_ && columns_->has_card_numbers && entry.has_a_card()) {
      entry.read.form = Form::Unclear;
    }
    const auto header = entry.has_a_card() ? std::nullopt : Columns::in_header(line);
    if (header) columns_ = header;
    if (header && header_ == 0) header_ = number;
    entry.is_heading = header || is_heading(set_, line, entry.read);
    return entry;
  }

  // What only the whole list can tell.
  void survey() {
    PerSide<int> lines;
    for (const Entry& entry : entries_ | std::views::filter(&Entry::has_a_card)) {
      if (first_card_ == 0) first_card_ = entry.number;
      last_card_ = entry.number;
      has_bare_names_ = has_bare_names_ || entry.read.form == Form::Bare;
      ++lines[set_[entry.read.cards.front()].side()];
    }
    out_.deck.side = lines[Side::Mankind] > lines[Side::Invader] ? Side::Mankind : Side::Invader;
  }

  // Words that name no card may be a heading or a mistake, and their place tells which.
  bool may_be_heading(const Entry& entry) const {
    if (entry.has_a_card() || entry.number > last_card_) return false;
    const bool at_the_top = entry.number < first_card_;
    if (at_the_top && entry.number < header_) return true;
    switch (entry.read.form) {
      case Form::Counted: return false;
      case Form::Trailing:
      case Form::Unclear:
        if (!at_the_top) return false;
        break;
      case Form::Bare:
      case Form::Bracketed:
        if (has_bare_names_ && !entry.opens_paragraph) return false;
    }
    return !names_.is_near_miss(entry.read.name);
  }

  // False once there are too many mistakes to go on.
  bool take(const Entry& entry) {
    if (is_sideboard(entry.read.name) && !entry.has_a_card()) {
      return reject(entry.number, tr("A deck has no sideboard, since swaps come from the whole "
                                     "pool. Take this line out, and the cards under it."));
    }
    if (entry.is_heading || may_be_heading(entry)) {
      out_.headings.push_back({entry.number, tr("Read as a heading: {}", quote(entry.text))});
    } else if (std::optional<std::string> mistake = mistake_in(entry.read)) {
      reject(entry.number, std::move(*mistake));
    } else {
      out_.deck.cards.add(entry.read.cards.front(), entry.read.count);
    }
    return out_.mistakes.size() < kMaxDeckMistakes ||
           reject(entry.number, tr("Reading stops here, after so many mistakes."));
  }

  std::optional<std::string> mistake_in(const ListLine& read) const {
    if (read.cards.size() != 1) return mistake_in_name(read);
    const Card& card = set_[read.cards.front()];
    if (read.form == Form::Unclear || read.count < 0) {
      return tr(
          "It is not clear how many of {0} are meant. Write it as “2 {0}”, or give the "
          "columns a header such as “Count, Name”.",
          card.label);
    }
    if (read.count == 0) return std::nullopt;
    if (card.is_hero()) return tr("{} is a hero, and heroes are not part of a deck.", card.name);
    if (card.side() != out_.deck.side) return tr("{} belongs to the other side.", card.name);
    return std::nullopt;
  }

  std::string mistake_in_name(const ListLine& read) const {
    constexpr std::size_t kMaxListed = 6;
    if (std::ranges::all_of(base::name_key(read.name), boost::is_digit()))
      return tr("The line names no card.");
    const std::vector<CardId> fitting = read.cards.empty() ? names_.holding(read.name) : read.cards;
    const bool ambiguous = fitting.size() > 1;
    std::vector<std::string_view> names;
    for (const CardId id : ambiguous ? fitting : names_.nearest(read.name)) {
      if (names.size() < kMaxListed) names.emplace_back(set_[id].name);
    }
    const std::string listed = fmt::format("{}", fmt::join(names, "; "));
    return ambiguous ? tr("“{}” fits several cards: {}.", quote(read.name), listed)
                     : tr("There is no card “{}”. The nearest are: {}.", quote(read.name), listed);
  }

  const CardSet& set_;
  CardNames names_;
  std::vector<Entry> entries_;
  std::optional<Columns> columns_;
  // Line numbers, or 0 if there is no such line.
  int header_ = 0;
  int first_card_ = 0;
  int last_card_ = 0;
  bool has_bare_names_ = false;
  DeckReading out_;
};

}  // namespace

std::string DeckReading::Remark::with_line() const {
  return line == 0 ? text : tr("Line {}: {}", line, text);
}

base::Result<NamedDeck> DeckReading::whole(std::string_view origin) const {
  if (mistakes.empty()) return deck;
  std::vector<std::string> lines;
  lines.reserve(mistakes.size());
  for (const auto& [line, text] : mistakes) {
    lines.push_back(line == 0 ? fmt::format("{}: {}", origin, text)
                              : fmt::format("{}:{}: {}", origin, line, text));
  }
  return std::unexpected(fmt::format("{}", fmt::join(lines, "\n")));
}

DeckReading read_deck_list(const CardSet& set, std::string_view bytes) {
  return Reader(set).read(bytes);
}

std::vector<CardId> in_list_order(const CardSet& set, const DeckList& list) {
  std::vector<CardId> designs;
  std::ranges::copy_if(set.ids(), std::back_inserter(designs),
                       [&](CardId id) { return list[id] > 0; });
  std::ranges::sort(designs, {}, [&](CardId id) -> const std::string& { return set[id].name; });
  return designs;
}

std::string canonical_text(const CardSet& set, const DeckList& list) {
  std::string text;
  for (const CardId id : in_list_order(set, list)) {
    text += fmt::format("{} {}\n", list[id], set[id].name);
  }
  return text;
}

std::string deck_file_text(const CardSet& set, const NamedDeck& deck) {
  return fmt::format("{} {}\n{} {}\n{}", kNameMark, base::excerpt(deck.name, kMaxDeckNameLength),
                     kFormatMark, kDeckFormat, canonical_text(set, deck.cards));
}

}  // namespace invaders
