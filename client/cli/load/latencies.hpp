#pragma once

#include <cstdint>
#include <vector>

#include "common/base/time.hpp"

namespace cli {

// Any number of them in fixed room, each rounded up by at most a hundredth.
class Latencies {
 public:
  void add(base::Duration time);
  // The time that this share of them did not exceed; 0 if there are none.
  double ms_at(double share) const;

 private:
  std::vector<std::uint64_t> counts_;
  std::uint64_t total_ = 0;
};

}  // namespace cli
