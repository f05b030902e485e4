// A whole deck list: which of its lines are the deck's, and what is said of the rest.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/encoding.hpp"
#include "common/base/names.hpp"
#include "common/base/text.hpp"
#include "common/base/unicode.hpp"
#include "common/games/invaders/decks/deck_text.hpp"
#include "common/games/invaders/decks/sheet.hpp"
#include "common/games/invaders/decks/sideboard.hpp"
#include "common/games/invaders/decks/tokens.hpp"

namespace invaders {
namespace {

using namespace base::words;
using Kind = ListLine::Kind;

std::optional<std::string> advice_on_other_file(std::string_view bytes) {
  const auto begins = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](auto mark) { return bytes.starts_with(mark); });
  };
  const auto save_as_text = [](std::string_view kind) {
    return tr("This file is {}, and not a plain list. Save it as text, or as CSV.", kind);
  };
  if (begins({"PK\3\4", "\xD0\xCF\x11\xE0"})) {
    return tr(
        "This is a workbook or a document, and not a plain list. Save it as CSV, or as text.");
  }
  if (begins({"{\\rtf"})) return save_as_text("RTF");
  if (begins({"%PDF"})) return save_as_text("PDF");
  if (begins({"<?xml"})) return save_as_text("XML");
  if (begins({"{\"", "{\n", "{\r", "{ ", "[{", "[\n", "[\r"})) return save_as_text("JSON");
  return std::nullopt;
}

std::vector<std::string> lines_of(std::string text) {
  std::erase(text, '\0');
  boost::replace_all(text, "\r\n", "\n");
  for (const char* space : {"\u00a0", "\u202f", "\u200b", "\ufeff"}) {
    boost::replace_all(text, space, " ");
  }
  std::vector<std::string> lines;
  return boost::split(lines, text, boost::is_any_of("\r\n"));
}

bool is_comment(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\",;"), line.size()));
  // A spreadsheet's failed formula stands where a count should.
  constexpr std::array kErrors{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  return (line.starts_with('#') || line.starts_with("//")) &&
         std::ranges::none_of(kErrors, [&](auto error) { return line.starts_with(error); });
}

// As one key, and without numbers or words for a number of cards: "6 cards in all" gives "inall".
std::string subject_of(std::string_view heading) {
  constexpr std::array kCounting{"card",   "cards", "total",   "sum",    "karten",
                                 "gesamt", "summe", "kaarten", "totaal", "cartes"};
  std::string subject;
  for (const Token& each : tokens_of(base::decode(heading))) {
    if (!each.is_number && std::ranges::count(kCounting, each.key) == 0) subject += each.key;
  }
  return subject;
}

std::string quote(std::string_view text) { return base::excerpt(text, 2 * kMaxDeckNameLength); }

class Reader {
 public:
  explicit Reader(const CardSet& set) : set_(set), names_(set) {}

  DeckReading read(std::string_view bytes) && {
    if (const std::optional<std::string> advice = advice_on_other_file(bytes)) {
      reject(0, *advice);
    } else if (bytes.size() > kMaxDeckListBytes) {
      reject(0, tr("The list is larger than the limit of {} bytes.", kMaxDeckListBytes));
    } else if (gather(lines_of(base::to_utf8(bytes)))) {
      take_all();
    }
    return std::move(out_);
  }

 private:
  struct Entry {
    int number = 0;
    std::string text;
    bool is_comment = false;
    bool follows_a_gap = false;
    ListLine read;
    bool is_header = false;  // of a sheet
  };

  bool reject(int line, std::string text) {
    out_.mistakes.push_back({line, std::move(text)});
    return false;
  }
  void skip(int line, std::string text) { out_.skipped.push_back({line, std::move(text)}); }

  // Reads each line by itself. False if the list is beyond reading.
  bool gather(const std::vector<std::string>& lines) {
    std::optional<Columns> columns;
    for (int number = 0; const std::string& raw : lines) {
      ++number;
      if (raw.size() > kMaxDeckLineBytes) {
        return reject(number, tr("The line is longer than {} bytes.", kMaxDeckLineBytes));
      }
      if (!read_marks(number, base::trimmed(raw))) return false;
      const std::string line = without_markup(raw);
      if (base::name_key(line).empty()) continue;
      if (entries_.size() == kMaxDeckListLines) {
        return reject(number, tr("The list has more than {} lines.", kMaxDeckListLines));
      }
      const bool follows_a_gap = !entries_.empty() && entries_.back().number < number - 1;
      Entry& entry = entries_.emplace_back(number, line, is_comment(line), follows_a_gap);
      if (!entry.is_comment) {
        entry.read = columns ? columns->read_row(names_, line) : read_line(names_, line);
      }
      const auto header = entry.read.cards.empty() ? Columns::in_header(line) : std::nullopt;
      if (header && header->has_two_lists()) return reject(number, side_by_side());
      if (!header) continue;
      entry.read = {};
      entry.is_header = true;
      columns = header;
    }
    return true;
  }

  bool read_marks(int number, std::string_view line) {
    if (line.starts_with(kDeckNameMark)) {
      out_.deck.name = base::excerpt(line.substr(kDeckNameMark.size()), kMaxDeckNameLength);
    }
    return !line.starts_with(kDeckFormatMark) ||
           count_in(base::name_key(line.substr(kDeckFormatMark.size()))) <= kDeckFormat ||
           reject(number, tr("The list is from a newer version of this program."));
  }

  void take_all() {
    PerSide<int> lines;
    for (const Entry& entry : entries_) {
      if (!entry.read.cards.empty()) ++lines[set_[entry.read.cards.front()].side()];
    }
    out_.deck.side = lines[Side::Mankind] > lines[Side::Invader] ? Side::Mankind : Side::Invader;
    for (const Entry& entry : entries_) {
      is_meant_as_card(entry.read) ? take_card(entry) : take_heading(entry);
      if (out_.mistakes.size() < kMaxDeckMistakes) continue;
      reject(entry.number, tr("Reading stops here, after so many mistakes."));
      return;
    }
    if (out_.deck.cards.size() == 0 && out_.mistakes.empty())
      reject(0, tr("The list has no cards."));
  }

  // Such as "Defenders", and not "Infestation", by which a card may be meant.
  bool names_a_kind(std::string_view subject) const {
    return std::ranges::any_of(set_.tag_names, [&](const std::string& tag) {
      return subject == base::name_key(tag) + "s" ||
             (subject == base::name_key(tag) && names_.holding(tag).empty());
    });
  }

  // A total or a heading may have a number too, though seldom one that a single card could have.
  bool is_meant_as_card(const ListLine& read) const {
    if (!read.cards.empty()) return true;
    const std::string subject = subject_of(read.name);
    if (subject.empty() || names_a_kind(subject) || means_sideboard(read.name)) return false;
    const bool could_be_copies = std::ranges::any_of(
        set_.ids(), [&](CardId id) { return set_[id].in_pool() >= read.count; });
    return (read.kind == Kind::UnknownCard && could_be_copies) || names_.is_near_miss(read.name) ||
           entries_.size() == 1;
  }

  void take_heading(const Entry& entry) {
    if (!entry.is_comment) skip(entry.number, tr("Skipped: {}", quote(entry.text)));
    const std::string subject = subject_of(entry.text);
    const bool is_complete = out_.deck.cards.size() >= kStandardDeckSize;
    // A deck that is still short goes on under the next heading.
    is_in_sideboard_ = heads_a_sideboard(entry) || (is_in_sideboard_ && is_complete);
    const bool is_a_kind = std::ranges::any_of(set_.tag_names, [&](const std::string& tag) {
      return subject.starts_with(base::name_key(tag));
    });
    if (!is_a_kind && follows_a_whole_deck(entry)) heading_ = entry.number;
  }

  // A deck's title may speak of its sideboard, and so may a card that is commented out.
  bool heads_a_sideboard(const Entry& entry) const {
    const std::string subject = subject_of(entry.text);
    const bool is_title =
        entry.is_header || entry.text.starts_with(kDeckNameMark) ||
        (out_.deck.cards.size() == 0 && subject.contains("deck") && !subject.starts_with("side"));
    return !is_title && means_sideboard(entry.text) && read_line(names_, entry.text).cards.empty();
  }

  // A card that is commented out, or has no count in a sheet of the whole pool, is no heading.
  bool follows_a_whole_deck(const Entry& entry) const {
    return out_.deck.cards.size() == kStandardDeckSize &&
           read_line(names_, entry.text).cards.empty();
  }

  void take_card(const Entry& entry) {
    const ListLine& read = entry.read;
    if (is_in_sideboard_ || read.is_for_sideboard) {
      skip(entry.number, tr("Left out, since a deck has no sideboard: {}", quote(entry.text)));
    } else if (std::optional<std::string> mistake = mistake_in(read)) {
      reject(entry.number, std::move(*mistake));
    } else if (read.count > 0) {
      check_end_of_deck(entry);
      out_.deck.cards.add(read.cards.front(), read.count);
      note_left_over(entry);
    }
  }

  // A deck may be larger than the standard one. But what is set apart after just that many cards is
  // more likely a sideboard by another name.
  void check_end_of_deck(const Entry& next) {
    const int above = out_.deck.cards.size();
    if (above < kStandardDeckSize) return;
    if (heading_ && above == kStandardDeckSize) {
      reject(*heading_, tr("A deck has no sideboard. There are {} cards above this line: take out "
                           "the cards under it, or else the line itself.",
                           kStandardDeckSize));
    } else if (next.follows_a_gap && !std::exchange(has_noted_gap_, true)) {
      skip(next.number, tr("There are {} cards above the gap, and these are counted in too. A deck "
                           "has no sideboard.",
                           above));
    }
  }

  // An export has much the same on every line, which is said once.
  void note_left_over(const Entry& entry) {
    const std::string& text = entry.read.left_over;
    if (text.empty()) return;
    const auto [known, is_new] = left_overs_.try_emplace(subject_of(text), out_.skipped.size());
    if (is_new) {
      skip(entry.number, tr("Skipped beside the card: {}", quote(text)));
    } else if (const std::string more = " " + tr("(and the like on later lines)");
               !out_.skipped[known->second].text.ends_with(more)) {
      out_.skipped[known->second].text += more;
    }
  }

  static std::string side_by_side() {
    return tr("There are two lists side by side. Put one under the other.");
  }

  std::optional<std::string> mistake_in(const ListLine& read) const {
    if (read.cards.size() != 1) return mistake_in_name(read);
    if (read.kind == Kind::SeveralCards) return side_by_side();
    const Card& card = set_[read.cards.front()];
    if (read.kind == Kind::UnclearCount) {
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
  bool is_in_sideboard_ = false;
  bool has_noted_gap_ = false;
  std::optional<int> heading_;                     // the line of one that follows a whole deck
  std::map<std::string, std::size_t> left_overs_;  // where each kind was remarked on
  DeckReading out_;
};

}  // namespace

DeckReading read_deck_list(const CardSet& set, std::string_view bytes) {
  return Reader(set).read(bytes);
}

}  // namespace invaders
