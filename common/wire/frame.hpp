#pragma once

// A frame is a 4-byte big-endian length, then that many bytes of one Protobuf message.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wire {

// Shared, so that one encoding serves every spectator.
using Frame = std::shared_ptr<const std::string>;

inline constexpr std::size_t kFrameHeaderBytes = 4;

Frame make_frame(std::string_view payload);
// The start of a frame, with room for the payload that must be appended to it.
std::string frame_header(std::size_t payload_bytes);

// Cuts a stream into payloads, however it was split on the way. It holds only bytes that have
// really come, so a header that merely claims a large size costs nothing.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_payload_bytes) : max_payload_bytes_(max_payload_bytes) {}

  void feed(std::string_view bytes);
  // Valid until the next feed() or release_memory().
  std::optional<std::string_view> next();
  std::optional<std::string_view> peek();  // the same, but it stays the next
  // The stream cannot be followed past such a frame.
  bool oversized() const { return oversized_; }
  std::size_t capacity() const { return buffer_.capacity(); }
  void release_memory();  // if all has been read

 private:
  std::size_t max_payload_bytes_;
  std::string buffer_;
  std::size_t consumed_ = 0;
  bool oversized_ = false;
};

}  // namespace wire
