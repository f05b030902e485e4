#include "common/games/invaders/decks/sheet.hpp"

#include <algorithm>
#include <array>

#include <boost/tokenizer.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/names.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/decks/sideboard.hpp"
#include "common/games/invaders/decks/tokens.hpp"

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
constexpr auto kSideboardTitles =
    std::to_array<std::string_view>({"sideboard", "sideboarded", "maybeboard"});
constexpr auto kNo =
    std::to_array<std::string_view>({"", "0", "no", "n", "false", "nein", "nee", "non"});

char separator_in(std::string_view line) {
  for (const char separator : {'\t', '|', ';'}) {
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

std::optional<Columns> Columns::in_header(std::string_view line) {
  const std::vector<std::string> cells = split(line, separator_in(line));
  const auto is_number = [](const std::string& cell) { return count_in(cell).has_value(); };
  if (cells.size() < 2 || std::ranges::any_of(cells, is_number)) return std::nullopt;
  Columns columns;
  columns.separator_ = separator_in(line);
  columns.count_ = column_titled(cells, kCountTitles);
  columns.name_ = column_titled(cells, kNameTitles);
  columns.sideboard_ = column_titled(cells, kSideboardTitles);
  columns.has_card_numbers_ = column_titled(cells, kNumberTitles).has_value();
  columns.has_two_lists_ = columns.name_ && std::ranges::count(cells, cells[*columns.name_]) > 1;
  return columns.count_ || columns.name_ ? std::optional(columns) : std::nullopt;
}

ListLine Columns::read_row(const CardNames& names, std::string_view line) const {
  std::vector<std::string> cells = split(line, separator_);
  if (cells.size() < 2) return read_line(names, line);
  const auto take = [&](std::optional<std::size_t> column) {
    return column && *column < cells.size() ? std::exchange(cells[*column], "") : "";
  };

  ListLine row;
  if (count_) {
    const std::string count = take(count_);
    const std::string name = name_ ? take(name_) : fmt::format("{}", fmt::join(cells, ","));
    // The name is given a count to itself, so that no other number is taken for one.
    row = read_line(names, "1x " + name);
    const std::string_view figure =
        base::trimmed(std::string_view(count).substr(0, count.find(" #")));
    row.count = count_in(figure).value_or(0);
    if (!count_in(figure) && row.kind == ListLine::Kind::Card)
      row.kind = ListLine::Kind::UnclearCount;
    if (!count_in(figure) && row.kind == ListLine::Kind::UnknownCard)
      row.kind = ListLine::Kind::Text;
    if (count.empty()) row = {};
  } else {
    row = read_line(names, line);
    if (has_card_numbers_ && row.kind == ListLine::Kind::Card)
      row.kind = ListLine::Kind::UnclearCount;
  }
  row.is_for_sideboard = row.is_for_sideboard ||
                         std::ranges::count(kNo, base::name_key(take(sideboard_))) == 0 ||
                         std::ranges::any_of(cells, means_sideboard);
  return row;
}

}  // namespace invaders
