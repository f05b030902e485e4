#pragma once

// Strict reading of TOML files that people write. A mistake is noted with its line and reading
// goes on with a harmless value, so that one run reports them all.

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/enums.hpp"
#include "common/base/result.hpp"

namespace toml_reader {

inline constexpr std::size_t kMaxMistakesShown = 20;
inline constexpr std::size_t kMaxLineBytes = 1000;  // also bounds how deep dotted keys nest

class Fields;
struct Document;

// One value in the file. It lives no longer than the call to read().
class Value {
 public:
  Value(Document& document, const void* node, std::string_view key, std::size_t outer_line = 1);

  bool is_text() const;
  int integer(int min, int max) const;
  bool flag() const;
  // One line of plain text.
  std::string text(std::size_t max_characters) const;
  std::vector<Value> list(std::size_t max_items) const;
  // Any key that `reader` does not ask for is a mistake.
  void table(const std::function<void(Fields&)>& reader) const;

  // The position of this word among those given, in any letter case.
  std::optional<std::size_t> one_of(std::span<const std::string_view> words) const;
  template <class Enum, std::size_t N>
  Enum word(const base::EnumArray<Enum, std::string_view, N>& names) const {
    return static_cast<Enum>(one_of(names.values).value_or(0));
  }

  void reject(std::string_view cause) const;

 private:
  friend class Fields;

  Document* document_;
  const void* node_;  // a toml::node, hidden to keep toml++ out of every reader's compile time
  std::string_view key_;
  std::size_t line_;  // its own; or, if it comes from an Original, that of what holds it
};

class Fields {
 public:
  std::optional<Value> optional(std::string_view key);
  std::optional<Value> required(std::string_view key);

  int integer(std::string_view key, int min, int max, int fallback);
  int integer(std::string_view key, int min, int max);  // that is required
  std::string name(std::size_t max_length);             // its `name`, which is required
  bool flag(std::string_view key);
  std::vector<Value> list(std::string_view key, std::size_t max_items);
  template <class Enum, std::size_t N>
  Enum word(std::string_view key, const base::EnumArray<Enum, std::string_view, N>& names,
            Enum fallback) {
    const std::optional<Value> value = optional(key);
    return value ? value->word(names) : fallback;
  }

  void reject(std::string_view cause) const { table_.reject(cause); }
  // In what has been read of it. A check of the whole would then report only its consequences.
  bool has_a_mistake() const;
  // For when the other keys cannot be understood, and to list them would only mislead.
  void skip_the_rest() { skipped_ = true; }

 private:
  friend class Value;

  explicit Fields(const Value& table);
  void reject_unknown_keys() const;

  Value table_;
  std::size_t earlier_rejections_;
  std::vector<std::string_view> known_;
  bool skipped_ = false;
};

// A failure has one line for each mistake, as "ORIGIN:LINE: cause".
base::Result<void> read(std::string_view utf8, std::string_view origin,
                        const std::function<void(Fields&)>& reader);

// How a change to an item treats the tables in that item.
struct InnerTables {
  // Whether the table under this key is changed key by key. If not, it is replaced whole.
  bool (*is_merged)(std::string_view key) = [](std::string_view) { return false; };
  // The key whose value decides which others a table takes. A table that changes it keeps only its
  // name.
  std::string_view kind_key;
};

// A file that others may extend, by saying `extends = "NAME"`.
struct Original {
  std::string_view name;
  std::string_view utf8;
  std::string_view removable;  // the list whose items `remove = [...]` names
  InnerTables inner_tables;
};

// The same for a file that may extend the original: its tables then take the keys that they lack
// from there, and its lists change the items of the same name and add the others. Gives a text that
// says it all without the original.
base::Result<std::string> read_extending(const Original& original, std::string_view utf8,
                                         std::string_view origin,
                                         const std::function<void(Fields&)>& reader);

// As read(), for a file in any common encoding. One that does not exist is no failure.
base::Result<void> read_if_present(const std::filesystem::path& path, std::size_t max_bytes,
                                   const std::function<void(Fields&)>& reader);

// Checks the `format` key that each of our files starts with. If it is not one that this version
// knows, says so and skips the rest.
bool check_format(Fields& file, int newest);

// The text as a TOML string, quotes included.
std::string quoted(std::string_view text);

}  // namespace toml_reader
