#include "common/wire/frame.hpp"

namespace wire {

Frame make_frame(std::string_view payload) {
  std::string frame;
  frame.reserve(kFrameHeaderBytes + payload.size());
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    frame += static_cast<char>(payload.size() >> shift);
  }
  frame += payload;
  return std::make_shared<const std::string>(std::move(frame));
}

void FrameReader::feed(std::string_view bytes) {
  if (oversized_) return;
  buffer_.erase(0, consumed_);
  consumed_ = 0;
  buffer_ += bytes;
}

std::optional<std::string_view> FrameReader::next() {
  const std::string_view unread = std::string_view(buffer_).substr(consumed_);
  if (unread.size() < kFrameHeaderBytes) return std::nullopt;
  std::size_t size = 0;
  for (const char byte : unread.substr(0, kFrameHeaderBytes)) {
    size = (size << 8U) | static_cast<unsigned char>(byte);
  }
  oversized_ = size > max_payload_bytes_;
  if (oversized_ || unread.size() < kFrameHeaderBytes + size) return std::nullopt;
  consumed_ += kFrameHeaderBytes + size;
  return unread.substr(kFrameHeaderBytes, size);
}

}  // namespace wire
