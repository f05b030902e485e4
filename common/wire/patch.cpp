#include "common/wire/patch.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "common/wire/fields.hpp"
#include "common/wire/protocol.hpp"

namespace wire {
namespace {

// To keep fewer bytes than this would cost more steps than it saves.
constexpr std::size_t kShortestKept = 4;
constexpr int kUsualSteps = 3 * 16;

std::uint64_t take_varint(std::string_view& bytes) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; !bytes.empty() && shift < 64; shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) break;
  }
  return value;
}

std::size_t common_prefix_size(std::string_view one, std::string_view other) {
  constexpr std::size_t kWord = 8;
  const std::size_t most = std::min(one.size(), other.size());
  std::size_t size = 0;
  while (size + kWord <= most && std::memcmp(&one[size], &other[size], kWord) == 0) size += kWord;
  while (size < most && one[size] == other[size]) ++size;
  return size;
}

// A message's fields, one at a time. One of a fixed size, which no view has, takes all the rest.
class Fields {
 public:
  explicit Fields(std::string_view message) : rest_(message) { read_field(); }

  std::string_view bytes() const { return rest_.substr(0, size_); }
  std::uint64_t tag() const { return tag_; }  // past the end, the highest
  bool is_followed_by(std::string_view field) const {
    return rest_.substr(size_).starts_with(field);
  }

  void next() { skip(size_); }
  // Moves both past the fields that they now have in common, and gives those.
  std::string_view skip_common(Fields& other) {
    const std::string_view all = rest_;
    const std::size_t same = common_prefix_size(rest_, other.rest_);
    std::size_t skipped = 0;
    for (; size_ > 0 && skipped + size_ <= same; next()) skipped += size_;
    if (skipped > 0) other.skip(skipped);
    return all.substr(0, skipped);
  }

 private:
  static constexpr std::uint64_t kPastTheEnd = UINT64_MAX;

  void skip(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    read_field();
  }
  void read_field() {
    std::string_view after = rest_;
    tag_ = rest_.empty() ? kPastTheEnd : std::min(take_varint(after), kPastTheEnd - 1);
    const FieldType type = type_of_tag(tag_);
    const std::uint64_t value = take_varint(after);
    if (type != FieldType::Varint) {
      after.remove_prefix(
          type == FieldType::LengthDelimited
              ? static_cast<std::size_t>(std::min<std::uint64_t>(value, after.size()))
              : after.size());
    }
    size_ = rest_.size() - after.size();
  }

  std::string_view rest_;  // from the present field on
  std::size_t size_ = 0;   // of that field
  std::uint64_t tag_ = 0;
};

class Writer {
 public:
  explicit Writer(pb::Patch& out) : out_(out) {}

  void drop(std::string_view bytes) { dropped_ += bytes.size(); }
  void add(std::string_view bytes) {
    out_.mutable_added()->append(bytes);
    added_ += bytes.size();
  }
  void keep(std::string_view bytes) {
    if (dropped_ + added_ > 0 && bytes.size() < kShortestKept) {
      drop(bytes);
      add(bytes);
      return;
    }
    finish_step();
    kept_ += bytes.size();
  }
  // Fields mostly change in place, or grow at their ends.
  void replace(std::string_view before, std::string_view after) {
    while (!before.empty() && !after.empty()) {
      const std::size_t same = common_prefix_size(before, after);
      const std::size_t size = std::max<std::size_t>(same, 1);
      if (same == 0) {
        drop(before.substr(0, 1));
        add(after.substr(0, 1));
      } else {
        keep(before.substr(0, same));
      }
      before.remove_prefix(size);
      after.remove_prefix(size);
    }
    drop(before);
    add(after);
  }
  void finish_step() {
    if (dropped_ + added_ == 0) return;
    for (std::size_t* count : {&kept_, &dropped_, &added_}) {
      out_.add_steps(static_cast<std::uint32_t>(std::exchange(*count, 0)));
    }
  }

 private:
  pb::Patch& out_;
  std::size_t kept_ = 0;
  std::size_t dropped_ = 0;
  std::size_t added_ = 0;
};

}  // namespace

void write_patch(std::string_view before, std::string_view after, pb::Patch& out) {
  Writer writer(out);
  out.mutable_steps()->Reserve(kUsualSteps);
  for (Fields old(before), now(after); !old.bytes().empty() || !now.bytes().empty();) {
    if (const std::string_view same = old.skip_common(now); !same.empty()) {
      writer.keep(same);
      continue;
    }
    const bool alike = old.tag() == now.tag();
    if (old.tag() < now.tag() || (alike && old.is_followed_by(now.bytes()))) {
      writer.drop(old.bytes());
      old.next();
    } else if (old.tag() > now.tag() || (alike && now.is_followed_by(old.bytes()))) {
      writer.add(now.bytes());
      now.next();
    } else {
      writer.replace(old.bytes(), now.bytes());
      old.next();
      now.next();
    }
  }
  writer.finish_step();
}

std::optional<std::string> patched(std::string_view before, const pb::Patch& patch) {
  std::string_view added = patch.added();
  if (patch.steps_size() % 3 != 0 || before.size() + added.size() > kMaxServerFrameBytes) {
    return std::nullopt;
  }
  std::string after;
  after.reserve(before.size() + added.size());
  for (int step = 0; step < patch.steps_size(); step += 3) {
    const std::size_t keep = patch.steps(step);
    const std::size_t drop = patch.steps(step + 1);
    const std::size_t add = patch.steps(step + 2);
    if (keep + drop > before.size() || add > added.size()) return std::nullopt;
    after.append(before.substr(0, keep)).append(added.substr(0, add));
    before.remove_prefix(keep + drop);
    added.remove_prefix(add);
  }
  return after.append(before);
}

}  // namespace wire
