// A stream gives the same payloads however it is split, and they are exactly the bytes that came.

#include "common/game/random.hpp"
#include "common/wire/frame.hpp"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

constexpr std::size_t kMaxPayloadBytes = 300;

struct Reading {
  std::vector<std::string> payloads;
  bool oversized = false;

  friend bool operator==(const Reading&, const Reading&) = default;
};

Reading read(std::string_view stream, const auto& next_size) {
  wire::FrameReader reader(kMaxPayloadBytes);
  Reading reading;
  while (!stream.empty()) {
    const std::string_view piece = stream.substr(0, next_size());
    stream.remove_prefix(piece.size());
    reader.feed(piece);
    while (const auto payload = reader.next()) reading.payloads.emplace_back(*payload);
  }
  reading.oversized = reader.oversized();
  return reading;
}

Reach run(std::string_view stream) {
  game::FastRandom random(stream.size());
  const Reading whole = read(stream, [&] { return stream.size(); });
  require(read(stream, [] { return std::size_t{1}; }) == whole, "single bytes read differently");
  require(read(stream, [&] { return random.below(40); }) == whole, "pieces read differently");

  for (const std::string& payload : whole.payloads) {
    const wire::Frame frame = wire::make_frame(payload);
    require(payload.size() <= kMaxPayloadBytes, "a payload is over the limit");
    require(stream.starts_with(*frame), "a payload is not what was sent");
    stream.remove_prefix(frame->size());
  }
  require(whole.oversized || stream.size() < wire::kFrameHeaderBytes + kMaxPayloadBytes,
          "a whole frame was left unread");
  return whole.oversized ? Reach::TurnedAway : Reach::Inside;
}

std::vector<std::string> seeds() {
  std::vector<std::string> streams;
  std::string stream;
  for (const std::size_t size : std::array<std::size_t, 5>{5, 0, 1, kMaxPayloadBytes, 17}) {
    streams.push_back(stream += *wire::make_frame(std::string(size, 'p')));
  }
  return streams;
}

}  // namespace

Target framing() { return {"framing", seeds, run}; }

}  // namespace fuzz
