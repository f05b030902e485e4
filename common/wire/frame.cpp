#include "common/wire/frame.hpp"

namespace wire {

std::string frame_header(std::size_t payload_bytes) {
  std::string header;
  header.reserve(kFrameHeaderBytes + payload_bytes);
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    header += static_cast<char>(payload_bytes >> shift);
  }
  return header;
}

Frame make_frame(std::string_view payload) {
  return std::make_shared<const std::string>(
      std::move(frame_header(payload.size()).append(payload)));
}

void FrameReader::feed(std::string_view bytes) {
  if (oversized_) return;
  buffer_.erase(0, consumed_);
  consumed_ = 0;
  buffer_ += bytes;
}

std::optional<std::string_view> FrameReader::peek() {
  const std::string_view unread = std::string_view(buffer_).substr(consumed_);
  if (unread.size() < kFrameHeaderBytes) return std::nullopt;
  std::size_t size = 0;
  for (const char byte : unread.substr(0, kFrameHeaderBytes)) {
    size = (size << 8U) | static_cast<unsigned char>(byte);
  }
  oversized_ = size > max_payload_bytes_;
  if (oversized_ || unread.size() < kFrameHeaderBytes + size) return std::nullopt;
  return unread.substr(kFrameHeaderBytes, size);
}

std::optional<std::string_view> FrameReader::next() {
  const std::optional<std::string_view> payload = peek();
  if (payload) consumed_ += kFrameHeaderBytes + payload->size();
  return payload;
}

void FrameReader::release_memory() {
  if (consumed_ < buffer_.size()) return;
  std::string().swap(buffer_);
  consumed_ = 0;
}

}  // namespace wire
