#include <absl/log/globals.h>

#include "common/wire/protobuf_log.hpp"

namespace wire {

void silence_protobuf() { absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal); }

}  // namespace wire
