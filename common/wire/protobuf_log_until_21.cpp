#include <google/protobuf/stubs/logging.h>

#include "common/wire/protobuf_log.hpp"

namespace wire {

void silence_protobuf() { google::protobuf::SetLogHandler(nullptr); }

}  // namespace wire
