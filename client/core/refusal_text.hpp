#pragma once

#include <string>

#include "proto/session.pb.h"

namespace client {

std::string refusal_text(const pb::Refusal& refusal);

}  // namespace client
