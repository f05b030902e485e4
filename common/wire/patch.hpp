#pragma once

// Most of a view is the same as the one before, so only the difference need be sent.

#include <optional>
#include <string>
#include <string_view>

#include "proto/session.pb.h"

namespace wire {

// Right for any bytes, and small for two encodings of one kind of Protobuf message.
void write_patch(std::string_view before, std::string_view after, pb::Patch& out);
// Nothing if the patch does not fit.
std::optional<std::string> patched(std::string_view before, const pb::Patch& patch);

}  // namespace wire
