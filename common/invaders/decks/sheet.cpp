#include "common/invaders/decks/sheet.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <boost/tokenizer.hpp>

#include "common/base/names.hpp"
#include "common/base/text.hpp"

namespace invaders {
namespace {

// As keys, in the four languages that the clients speak. The surest come first.
constexpr auto kCountTitles = std::to_array<std::string_view>(
    {"count", "quantity", "qty", "copies", "amount", "anzahl", "menge", "aantal", "quantite", "qte",
     "exemplaires", "nombre", "number", "num", "n", "x"});
constexpr auto kNameTitles = std::to_array<std::string_view>(
    {"name", "cardname", "card", "title", "karte", "kartenname", "naam", "kaart", "nom", "carte"});
constexpr auto kNumberTitles = std::to_array<std::string_view>(
    {"cost", "discard", "drain", "power", "kosten", "starke", "kracht", "cout", "puissance"});

char separator_in(std::string_view line) {
  for (const char separator : {'\t', ';'}) {
    if (line.contains(separator)) return separator;
  }
  return ',';
}

std::vector<std::string> split(std::string_view line, char separator) {
  using Separator = boost::escaped_list_separator<char>;
  const boost::tokenizer<Separator, std::string_view::const_iterator> tokens(
      line, Separator("", std::string(1, separator), "\""));
  std::vector<std::string> cells;
  for (const std::string& cell : tokens) cells.emplace_back(base::trimmed(cell));
  return cells;
}

std::optional<std::size_t> column_titled(const std::vector<std::string>& cells,
                                         const auto& titles) {
  for (const std::string_view title : titles) {
    const auto found = std::ranges::find(cells, title, base::name_key);
    if (found != cells.end()) return found - cells.begin();
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> cells_of(std::string_view line) { return split(line, separator_in(line)); }

std::optional<int> whole_number_in(std::string_view cell) {
  constexpr double kLargest = 1e6;
  std::string text(cell.substr(0, cell.find_last_not_of("xX ") + 1));
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole = error == std::errc() && end == text.data() + text.size() &&
                     std::abs(number) < kLargest && std::trunc(number) == number;
  return whole ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<Columns> Columns::in_header(std::string_view line) {
  const std::vector<std::string> cells = invaders::cells_of(line);
  const auto is_number = [](const std::string& cell) { return whole_number_in(cell).has_value(); };
  if (cells.size() < 2 || std::ranges::any_of(cells, is_number)) return std::nullopt;
  Columns columns{.separator = separator_in(line),
                  .count = column_titled(cells, kCountTitles),
                  .name = column_titled(cells, kNameTitles),
                  .has_card_numbers = column_titled(cells, kNumberTitles).has_value()};
  columns.is_repeated = columns.name && std::ranges::count(cells, cells[*columns.name]) > 1;
  return columns.count || columns.name ? std::optional(columns) : std::nullopt;
}

std::vector<std::string> Columns::cells_of(std::string_view line) const {
  return split(line, separator);
}

}  // namespace invaders
