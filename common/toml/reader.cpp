#include "common/toml/reader.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <ranges>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "common/base/encoding.hpp"
#include "common/base/text.hpp"
#include "common/base/unicode.hpp"
#include "common/platform/files.hpp"
#include "common/toml/overlay.hpp"

namespace toml_reader {

struct Document {
  Mistakes mistakes;
  std::size_t rejections = 0;  // some of which may be the same mistake
  const toml::node* root = nullptr;
};

namespace {

const toml::node& node_at(const void* node) { return *static_cast<const toml::node*>(node); }

// A misspelt 'extends'. A whole file may well have the original's name as its own.
std::optional<std::string_view> key_that_names(const Original& original, const toml::table& root) {
  for (const auto& [key, node] : root) {
    if (key != "name" && node.value<std::string_view>() == original.name) return key.str();
  }
  return std::nullopt;
}

// Text copied from a web page brings no-break spaces, and some editors end lines with CR alone.
std::string tidied(std::string_view utf8) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  std::string text;
  while (!utf8.empty()) {
    if (utf8.starts_with(kNoBreakSpace)) {
      text += ' ';
      utf8.remove_prefix(kNoBreakSpace.size());
    } else {
      text += utf8.starts_with('\r') ? '\n' : utf8.front();
      utf8.remove_prefix(utf8.starts_with("\r\n") ? 2 : 1);
    }
  }
  return text;
}

constexpr std::string_view kOfBackslashes =
    R"(. Put a path with backslashes in single quotes, as in 'C:\Games')";

// What a chat or a word processor does to a file, which the parser could only call a bad character.
std::string cause_of(const toml::parse_error& error, std::string_view text) {
  if (text.contains('\0')) return "the file is not plain text. Save it as UTF-8";
  auto lines = std::views::split(text, '\n') | std::views::drop(error.source().begin.line - 1);
  const auto line = lines.empty() ? std::string_view() : std::string_view(*lines.begin());
  if (base::trimmed(line).starts_with("```") || base::trimmed(line).starts_with("~~~")) {
    return "this is a code fence, from a chat or a web page. Take out the first and the last";
  }
  const std::u32string characters = base::decode(line);
  const std::size_t column = error.source().begin.column;
  const std::size_t curly = characters.find_first_of(U"“”„‘’«»");
  if (curly != std::u32string::npos && curly < column) {
    return "the line has curly quotes, as a word processor makes them. Use straight ones: \"";
  }
  return fmt::format("{}{}", error.description(), line.contains('\\') ? kOfBackslashes : "");
}

std::optional<toml::table> parse(std::string_view utf8, Document& document) {
  const std::string text = tidied(utf8);
  for (std::size_t line = 0; const auto each : std::views::split(text, '\n')) {
    ++line;
    if (each.size() <= kMaxLineBytes) continue;
    document.mistakes.emplace(line, fmt::format("the line is longer than {} bytes", kMaxLineBytes));
    return std::nullopt;
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    document.mistakes.emplace(error.source().begin.line, cause_of(error, text));
    return std::nullopt;
  }
}

void read_root(const toml::node& root, Document& document,
               const std::function<void(Fields&)>& reader) {
  document.root = &root;
  Value(document, &root, "the file").table(reader);
}

base::Result<void> verdict_on(const Document& document, std::string_view origin) {
  if (document.mistakes.empty()) return {};
  std::vector<std::string> lines;
  for (const auto& [place, cause] : document.mistakes | std::views::take(kMaxMistakesShown)) {
    lines.push_back(fmt::format("{}:{}: {}", origin, place.line, base::printable(cause)));
  }
  if (document.mistakes.size() > lines.size()) {
    lines.push_back(fmt::format("and {} more", document.mistakes.size() - lines.size()));
  }
  return base::failure("{}", fmt::join(lines, "\n"));
}

}  // namespace

Value::Value(Document& document, const void* node, std::string_view key, std::size_t outer_line)
    : document_(&document), node_(node), key_(key), line_(node_at(node).source().begin.line) {
  if (line_ == 0) line_ = outer_line;
}

void Value::reject(std::string_view cause) const {
  const bool has_own_line = node_ != document_->root && node_at(node_).source().begin.line != 0;
  ++document_->rejections;
  document_->mistakes.emplace(Place(has_own_line ? Blame::Direct : Blame::Indirect, line_), cause);
}

bool Value::is_text() const { return node_at(node_).is_string(); }

int Value::integer(int min, int max) const {
  const auto number = node_at(node_).value_exact<std::int64_t>();
  if (number && *number >= min && *number <= max) return static_cast<int>(*number);
  reject(fmt::format("'{}' must be a whole number from {} to {}", key_, min, max));
  return std::clamp(1, min, max);
}

bool Value::flag() const {
  const auto flag = node_at(node_).value_exact<bool>();
  if (!flag) reject(fmt::format("'{}' must be true or false", key_));
  return flag.value_or(false);
}

std::string Value::text(std::size_t max_characters) const {
  const auto raw = node_at(node_).value_exact<std::string_view>();
  if (!raw) {
    reject(fmt::format("'{}' must be text in quotes", key_));
    return {};
  }
  const std::string_view text = base::trimmed(*raw);
  const std::optional<std::size_t> length = base::plain_length(text);
  if (length && *length > 0 && *length <= max_characters) return std::string(text);
  // As in "C:\temp", a backslash and a letter may have been read as one character.
  const bool has_escape = raw->find_first_of("\b\f\n\r\t") != std::string_view::npos;
  reject(fmt::format("'{}' must be one line of 1 to {} characters{}", key_, max_characters,
                     has_escape ? kOfBackslashes : ""));
  return {};
}

std::vector<Value> Value::list(std::size_t max_items) const {
  const toml::array* array = node_at(node_).as_array();
  if (!array || array->size() > max_items) {
    reject(fmt::format("'{}' must be a list in [ ] of at most {} items", key_, max_items));
    return {};
  }
  std::vector<Value> items;
  for (const toml::node& item : *array) items.emplace_back(*document_, &item, key_, line_);
  return items;
}

void Value::table(const std::function<void(Fields&)>& reader) const {
  if (!node_at(node_).is_table()) {
    reject(fmt::format("'{}' must be a table, such as {{ key = value }}", key_));
    return;
  }
  Fields fields(*this);
  reader(fields);
  fields.reject_unknown_keys();
}

std::optional<std::size_t> Value::one_of(std::span<const std::string_view> words) const {
  const std::string_view given = base::trimmed(node_at(node_).value_or(std::string_view()));
  const auto found = std::ranges::find(words, base::lower_case(given), base::lower_case);
  if (found != words.end()) return found - words.begin();
  reject(fmt::format("'{}' cannot be {}; it takes: {}", key_,
                     is_text() ? fmt::format("'{}'", given) : "that", fmt::join(words, ", ")));
  return std::nullopt;
}

Fields::Fields(const Value& table)
    : table_(table), earlier_rejections_(table.document_->rejections) {}

bool Fields::has_a_mistake() const { return table_.document_->rejections > earlier_rejections_; }

std::optional<Value> Fields::optional(std::string_view key) {
  if (std::ranges::find(known_, key) == known_.end()) known_.push_back(key);
  const toml::node* node = node_at(table_.node_).as_table()->get(key);
  if (!node) return std::nullopt;
  return Value(*table_.document_, node, key, table_.line_);
}

std::optional<Value> Fields::required(std::string_view key) {
  const std::optional<Value> value = optional(key);
  if (!value) reject(fmt::format("'{}' is missing", key));
  return value;
}

int Fields::integer(std::string_view key, int min, int max, int fallback) {
  const std::optional<Value> value = optional(key);
  return value ? value->integer(min, max) : fallback;
}

int Fields::integer(std::string_view key, int min, int max) {
  const std::optional<Value> value = required(key);
  return value ? value->integer(min, max) : min;
}

std::string Fields::name(std::size_t max_length) {
  const std::optional<Value> value = required("name");
  return value ? value->text(max_length) : "";
}

bool Fields::flag(std::string_view key) {
  const std::optional<Value> value = optional(key);
  return value && value->flag();
}

std::vector<Value> Fields::list(std::string_view key, std::size_t max_items) {
  const std::optional<Value> value = optional(key);
  return value ? value->list(max_items) : std::vector<Value>();
}

void Fields::reject_unknown_keys() const {
  if (skipped_) return;
  for (const auto& [key, node] : *node_at(table_.node_).as_table()) {
    if (std::ranges::find(known_, key.str()) != known_.end()) continue;
    Value(*table_.document_, &node, key.str(), table_.line_)
        .reject(fmt::format("there is no key '{}' here; the keys are: {}", key.str(),
                            fmt::join(known_, ", ")));
  }
}

base::Result<void> read(std::string_view utf8, std::string_view origin,
                        const std::function<void(Fields&)>& reader) {
  Document document;
  if (const std::optional<toml::table> root = parse(utf8, document)) {
    read_root(*root, document, reader);
  }
  return verdict_on(document, origin);
}

base::Result<std::string> read_extending(const Original& original, std::string_view utf8,
                                         std::string_view origin,
                                         const std::function<void(Fields&)>& reader) {
  Document document;
  std::optional<toml::table> root = parse(utf8, document);
  const bool extends = root && root->contains("extends");
  std::vector<LikelyCause> causes;
  if (extends) causes = fill_in(*root, original, document.mistakes);
  const auto read_all = [&](Fields& file) {
    // With 'extends' misspelt, all that the file leaves out would otherwise be reported too.
    if (const auto key = extends ? std::nullopt : key_that_names(original, *root)) {
      file.required(*key).value().reject(
          fmt::format("there is no key '{}' here; to extend, say 'extends'", *key));
      file.skip_the_rest();
      return;
    }
    reader(file);
    file.optional("extends");  // which is gone by now, but belongs in the list of keys
    if (const auto names = file.optional("remove")) names->reject("'remove' needs 'extends'");
  };
  if (root) read_root(*root, document, read_all);
  explain(document.mistakes, causes);
  const base::Result<void> verdict = verdict_on(document, origin);
  if (!verdict) return std::unexpected(verdict.error());
  if (!extends) return std::string(utf8);
  std::ostringstream whole;
  whole << toml::toml_formatter(*root, toml::format_flags::allow_multi_line_strings);
  return whole.str();
}

base::Result<void> read_if_present(const std::filesystem::path& path, std::size_t max_bytes,
                                   const std::function<void(Fields&)>& reader) {
  std::error_code unknown;
  if (!std::filesystem::exists(path, unknown) && !unknown) return {};
  const base::Result<std::string> bytes = platform::read_file(path, max_bytes);
  if (!bytes) return std::unexpected(bytes.error());
  return read(base::to_utf8(*bytes), path.string(), reader);
}

bool check_format(Fields& file, int newest) {
  const std::optional<Value> value = file.required("format");
  const int format = value ? value->integer(1, INT_MAX) : newest;
  if (format <= newest) return true;
  value->reject(fmt::format("format {} is from a newer version; this one reads up to format {}",
                            format, newest));
  file.skip_the_rest();
  return false;
}

std::string quoted(std::string_view text) {
  const toml::value<std::string> value{std::string(text)};
  std::ostringstream out;
  out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace toml_reader
