#include "tests/fuzz/mutation.hpp"

#include <algorithm>
#include <array>

#include "tests/fuzz/fields.hpp"

namespace fuzz {
namespace {

constexpr std::size_t kMostChanges = 3;
constexpr std::size_t kHighestField = 20;
constexpr int kDeepest = 8;

auto any_place(auto& items, game::Random& random) {
  return items.begin() + static_cast<std::ptrdiff_t>(random.below(items.size() + 1));
}

std::uint64_t any_number(game::Random& random) {
  constexpr std::array<std::uint64_t, 7> kEdges{255,       256,        65'534,    65'535,
                                                INT32_MAX, UINT32_MAX, UINT64_MAX};
  constexpr std::array<std::size_t, 4> kBounds{3, 6, 16, 128};
  if (random.below(16) == 0) return kEdges[random.below(kEdges.size())];
  return random.below(kBounds[random.below(kBounds.size())]);
}

Field any_field(std::size_t highest, game::Random& random) {
  Field field{static_cast<std::uint32_t>(1 + random.below(highest)), any_number(random)};
  if (random.below(4) > 0) return field;
  Fields inner(random.below(4));
  for (Field& each : inner) each = any_field(highest / 2 + 1, random);
  field.value = write_fields(inner);
  return field;
}

// The run of such characters at or after a random place.
std::string_view any_run(std::string_view text, std::string_view of, game::Random& random) {
  const std::size_t inside = text.find_first_of(of, random.below(text.size() + 1));
  if (inside == std::string_view::npos) return text.substr(text.size());
  const std::size_t start = text.find_last_not_of(of, inside) + 1;
  return text.substr(start, text.find_first_not_of(of, inside) - start);
}

// With its newline.
std::string_view any_line(std::string_view text, game::Random& random) {
  const std::size_t start = text.rfind('\n', random.below(text.size() + 1)) + 1;
  const std::size_t end = text.find('\n', start);
  return text.substr(start, end == std::string_view::npos ? end : end + 1 - start);
}

// Whole numbers, words and lines, so that a text has a fair chance of still being read.
void change_text(std::string& text, std::string_view donor, game::Random& random) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz_";
  const auto put = [&](std::string_view old, std::string_view fresh) {
    text.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(), fresh);
  };
  switch (random.below(5)) {
    case 0:
      put(any_run(text, "-0123456789", random),
          std::to_string(static_cast<int>(random.below(24)) - 3));
      break;
    case 1: put(any_run(text, "0123456789", random), std::to_string(random.below(4))); break;
    case 2: put(any_run(text, kLetters, random), any_run(donor, kLetters, random)); break;
    case 3: put(any_line(text, random).substr(0, 0), any_line(donor, random)); break;
    default: put(any_line(text, random), random.below(2) == 0 ? "" : any_line(donor, random));
  }
}

void change_bytes(std::string& bytes, std::string_view donor, game::Random& random) {
  if (bytes.contains('\n') && !bytes.contains('\0') && random.below(4) > 0) {
    change_text(bytes, donor, random);
    return;
  }
  const std::size_t at = random.below(bytes.size() + 1);
  const std::string byte(1, static_cast<char>(any_number(random)));
  switch (random.below(4)) {
    case 0: bytes.insert(at, byte); break;
    case 1: bytes.replace(at, 1, byte); break;
    case 2: bytes.erase(at, 1 + random.below(4)); break;
    default: bytes.insert(at, donor.substr(random.below(donor.size() + 1), random.below(16)));
  }
}

// Long fields are picked more often, since there is more in them to change.
Field& pick(Fields& fields, game::Random& random) {
  const auto size = [](const Field& field) {
    const auto* bytes = std::get_if<std::string>(&field.value);
    return bytes ? bytes->size() : 0;
  };
  Field& one = fields[random.below(fields.size())];
  Field& other = fields[random.below(fields.size())];
  return size(other) > size(one) ? other : one;
}

void change(std::string& bytes, std::string_view donor, int depth, game::Random& random);

void change_field(Field& field, const Fields& donated, int depth, game::Random& random) {
  auto* bytes = std::get_if<std::string>(&field.value);
  if (!bytes) {
    field.value = any_number(random);
    return;
  }
  const auto twin = std::ranges::find(donated, field.number, &Field::number);
  const auto* donor = twin == donated.end() ? nullptr : std::get_if<std::string>(&twin->value);
  change(*bytes, donor ? *donor : *bytes, depth + 1, random);
}

void change(std::string& bytes, std::string_view donor, int depth, game::Random& random) {
  std::optional<Fields> fields = read_fields(bytes);
  if (!fields || depth == kDeepest || random.below(32) == 0) {
    change_bytes(bytes, std::string(donor), random);
    return;
  }
  Fields donated = read_fields(donor).value_or(Fields());
  random.shuffle(donated);

  const std::size_t way = random.below(12);
  if (way == 0 && !donated.empty()) {
    fields->insert(any_place(*fields, random), donated.front());
  } else if (way <= 1 || fields->empty()) {
    fields->push_back(any_field(1 + random.below(kHighestField), random));
  } else if (way == 2) {
    fields->erase(fields->begin() + static_cast<std::ptrdiff_t>(random.below(fields->size())));
  } else if (way == 3) {
    const Field copy = pick(*fields, random);
    fields->insert(any_place(*fields, random), copy);
  } else {
    change_field(pick(*fields, random), donated, depth, random);
  }
  bytes = write_fields(*fields);
}

}  // namespace

std::string mutated(std::string input, std::span<const std::string> seeds, game::Random& random) {
  for (std::size_t left = 1 + random.below(kMostChanges); left > 0; --left) {
    change(input, seeds[random.below(seeds.size())], 0, random);
  }
  return input;
}

}  // namespace fuzz
