#include "client/cli/looking_up.hpp"

#include <algorithm>

#include "common/base/language.hpp"
#include "common/base/text.hpp"

namespace cli {
namespace {

constexpr std::size_t kLogLines = 20;

}  // namespace

Query::Query(std::string_view line) {
  const std::string typed = base::lower_case(base::trimmed(line));
  what = typed.substr(0, typed.find_first_of(" \t"));
  words = base::trimmed(std::string_view(typed).substr(what.size()));
}

bool Query::matches(std::string_view text) const { return base::lower_case(text).contains(words); }

std::string lines(std::span<const std::string> all) {
  std::string text;
  for (const std::string& line : all) text += line + "\n";
  return text;
}

std::string recent_log(const client::MatchModel& table) {
  const std::size_t size = table.log_size();
  std::string text;
  for (std::size_t line = size - std::min(size, kLogLines); line < size; ++line) {
    text += table.log_text(line) + "\n";
  }
  return text;
}

std::string articles_about(const Query& query, std::span<const game::Article> articles) {
  std::string text;
  for (const game::Article& article : articles) {
    if (query.matches(article.title + " " + article.body)) {
      text += article.title + ": " + article.body + "\n";
    }
  }
  return text;
}

std::string or_no_match(std::string found) {
  return found.empty() ? base::tr("Nothing matches.") + "\n" : std::move(found);
}

std::string markdown_cell(std::string_view text) {
  std::string out;
  for (const char each : text) {
    if (std::string_view("\\|*_`<>[]").contains(each)) out += '\\';
    out += each == '\n' ? ' ' : each;
  }
  return out;
}

}  // namespace cli
