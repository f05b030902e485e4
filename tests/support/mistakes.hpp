#pragma once

// Makes mistakes in a sound TOML file, one at a time, and checks what its reader says of each.

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace support {

struct Mistake {
  std::string_view right;
  std::string_view wrong;
  std::string_view cause;
  // What opens the table that is blamed. Empty: the changed line is.
  std::string_view table;
};

struct SoundFile {
  std::string_view name;
  std::string_view text;
  std::string (*complaint)(const std::string& text);
};

inline void expect_each_named(const SoundFile& file, std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    std::size_t place = file.text.find(mistake.right);
    if (!mistake.table.empty()) place = file.text.rfind(mistake.table, place);
    const auto line = 1 + std::ranges::count(file.text.substr(0, place), '\n');
    EXPECT_THAT(file.complaint(replaced(std::string(file.text), mistake.right, mistake.wrong)),
                testing::HasSubstr(fmt::format("{}:{}: {}", file.name, line, mistake.cause)))
        << mistake.wrong;
  }
}

}  // namespace support
