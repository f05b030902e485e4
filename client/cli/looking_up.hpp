#pragma once

// What the games' answers to a typed question share. Every line that is given ends in a newline.

#include <span>
#include <string>
#include <string_view>

#include "client/core/match_model.hpp"
#include "common/game/words.hpp"

namespace cli {

// A typed line in lower case: its first word, and the rest.
struct Query {
  explicit Query(std::string_view line);

  bool is(std::string_view word) const { return what == word && words.empty(); }
  bool matches(std::string_view text) const;  // it has the words

  std::string what;
  std::string words;
};

std::string lines(std::span<const std::string> all);
std::string recent_log(const client::MatchModel& table);
std::string articles_about(const Query& query, std::span<const game::Article> articles);
std::string or_no_match(std::string found);

// For a reference page: a name from a content file must not become markup.
std::string markdown_cell(std::string_view text);

}  // namespace cli
