#include "common/invaders/decks/list_line.hpp"

#include <algorithm>

#include "common/base/names.hpp"
#include "common/base/text.hpp"

namespace invaders {
namespace {

using Form = ListLine::Form;
using Readings = std::vector<ListLine>;

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kPadding = " \t\",;|";
constexpr std::size_t kMaxCountDigits = 3;  // a longer number is a year, or the like
constexpr auto kNone = std::string_view::npos;

std::string_view unpadded(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
  return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

// Each takes the first of these that it finds there, and says whether it found one.
bool take_front(std::string_view& text, std::initializer_list<std::string_view> marks) {
  const auto* mark = std::ranges::find_if(marks, [&](auto each) { return text.starts_with(each); });
  if (mark != marks.end()) text = base::trimmed(text.substr(mark->size()));
  return mark != marks.end();
}

bool take_back(std::string_view& text, std::initializer_list<std::string_view> marks) {
  const auto* mark = std::ranges::find_if(marks, [&](auto each) { return text.ends_with(each); });
  if (mark != marks.end()) text = base::trimmed(text.substr(0, text.size() - mark->size()));
  return mark != marks.end();
}

void add(Readings& readings, Form form, std::string_view digits, std::string_view name) {
  if (digits.empty() || digits.size() > kMaxCountDigits) return;
  readings.push_back({form, whole_number_in(digits).value(), std::string(unpadded(name))});
}

void add_count_first(Readings& readings, std::string_view line) {
  take_front(line, {"x", "X", "×"});
  const std::string_view digits = line.substr(0, line.find_first_not_of(kDigits));
  std::string_view name = line.substr(digits.size());
  // "2. Name" may be the second of a numbered list.
  const Form form = name.starts_with('.') || name.starts_with(')') ? Form::Unclear : Form::Counted;
  name = base::trimmed(name);
  const std::string_view whole = name;
  take_front(name, {"x ", "X ", "x\t", "×", "* "});
  add(readings, form, digits, name);
  if (name != whole) add(readings, form, digits, whole);  // as in "2 X Squadron"
  if (take_front(name, {"x", "X"})) add(readings, form, digits, name);
}

void add_count_last(Readings& readings, std::string_view line) {
  const bool bracketed = take_back(line, {")", "]"});
  const bool times_after = take_back(line, {"x", "X", "×"});
  std::string_view name = line.substr(0, line.find_last_not_of(kDigits) + 1);
  const std::string_view digits = line.substr(name.size());
  Form form = bracketed ? Form::Bracketed : Form::Trailing;
  if (name.ends_with('-') || name.ends_with('.')) form = Form::Unclear;
  name = base::trimmed(name);
  if (std::string_view before = name; take_back(before, {"x", "X", "×", "*"})) {
    const bool apart = name.ends_with("×") || before.size() + 1 < name.size();
    add(readings, apart ? Form::Counted : form, digits, before);
  }
  take_back(name, {"(", "[", ":"});
  add(readings, times_after ? Form::Counted : form, digits, name);
}

Readings readings_of(std::string_view line) {
  line = unpadded(line);
  take_front(line, {"- ", "* ", "+ ", "•", "– "});
  Readings readings;
  add_count_first(readings, line);
  const bool counted_first = !readings.empty();
  readings.push_back({.name = std::string(line)});
  add_count_last(readings, line);
  // Only to say which is likeliest, if none names a card: any count beats none.
  readings.push_back(readings[readings.size() > 1 && !counted_first ? 1 : 0]);
  return readings;
}

ListLine read_text(const CardNames& names, std::string_view line) {
  Readings readings = readings_of(line);
  for (ListLine& each : readings) {
    each.cards = names.named(each.name);
    if (!each.cards.empty()) return each;
  }
  return readings.back();
}

// The cell that names a card, or else the longest. Several different ones make it ambiguous.
ListLine name_among(const CardNames& names, const std::vector<std::string>& cells) {
  ListLine row{.form = Form::Counted, .name = std::ranges::max(cells, {}, &std::string::size)};
  for (const std::string& cell : cells) {
    for (const CardId card : names.named(cell)) {
      if (row.cards.empty()) row.name = cell;
      if (std::ranges::count(row.cards, card) == 0) row.cards.push_back(card);
    }
  }
  return row;
}

// With no header to say which column is which.
std::optional<ListLine> read_cells(const CardNames& names, const std::vector<std::string>& cells) {
  std::vector<std::string> numbers;
  std::ranges::copy_if(cells, std::back_inserter(numbers), [](const std::string& cell) {
    const std::string key = base::name_key(cell);
    return !key.empty() && key.find_first_not_of(kDigits) == kNone;
  });
  ListLine row = name_among(names, cells);
  for (const std::string& cell : cells) {
    const ListLine own = read_text(names, cell);
    if (own.form == Form::Counted && !own.cards.empty()) numbers.push_back(cell);
  }
  if (row.cards.empty() && (numbers.empty() || numbers.size() == cells.size())) return std::nullopt;
  const std::optional<int> count = numbers.size() == 1 ? whole_number_in(numbers[0]) : std::nullopt;
  row.count = count.value_or(1);
  if (!count) row.form = Form::Unclear;
  return row;
}

std::string_view without_comment(std::string_view line) {
  return line.substr(0, std::min({line.find(" #"), line.find("\t#"), line.find("//")}));
}

}  // namespace

ListLine read_line(const CardNames& names, std::string_view line) {
  // A name may have such a mark in it, as in "2 Squad #9".
  ListLine whole = read_text(names, line);
  line = without_comment(line);
  if (!whole.cards.empty() && whole.name.contains('#') && !whole.name.ends_with('#')) return whole;
  ListLine read = read_text(names, line);
  if (read.cards.empty() && !whole.cards.empty()) return whole;
  if (!read.cards.empty()) return read;
  const std::vector<std::string> cells = cells_of(line);
  return cells.size() > 1 ? read_cells(names, cells).value_or(read) : read;
}

ListLine read_row(const CardNames& names, const Columns& columns, std::string_view line) {
  std::vector<std::string> cells = columns.cells_of(line);
  if (cells.size() < 2) return read_line(names, line);
  if (names.named(cells.back()).empty()) cells.back().resize(without_comment(cells.back()).size());
  const auto cell = [&](std::size_t column) { return column < cells.size() ? cells[column] : ""; };
  const bool has_name = columns.name && !cell(*columns.name).empty();
  ListLine row = name_among(names, has_name ? std::vector{cell(*columns.name)} : cells);
  const std::optional<int> count = whole_number_in(cell(*columns.count));
  row.count = count.value_or(1);
  if (!count) row.form = row.cards.empty() ? Form::Bare : Form::Unclear;
  return row;
}

}  // namespace invaders
