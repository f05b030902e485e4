#pragma once

#include "common/base/time.hpp"

namespace platform {

// Does the tasks of every Worker, in turns, until none is due or the time has come. Gives when the
// next is due.
base::Time run_workers_until(base::Time end);

}  // namespace platform
