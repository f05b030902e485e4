#pragma once

namespace wire {

// Protobuf would print a line for each bad string that a client cared to send.
void silence_protobuf();

}  // namespace wire
