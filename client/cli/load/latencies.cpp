#include "client/cli/load/latencies.hpp"

#include <cmath>

namespace cli {
namespace {

constexpr double kGrowth = 1.01;  // from one bucket to the next; the first ends at a microsecond

}  // namespace

void Latencies::add(base::Duration time) {
  const double us = std::max(std::chrono::duration<double, std::micro>(time).count(), 1.0);
  const auto bucket = static_cast<std::size_t>(std::ceil(std::log(us) / std::log(kGrowth)));
  counts_.resize(std::max(counts_.size(), bucket + 1));
  ++counts_[bucket];
  ++total_;
}

double Latencies::ms_at(double share) const {
  double wanted = share * static_cast<double>(total_);
  for (std::size_t bucket = 0; bucket < counts_.size(); ++bucket) {
    wanted -= static_cast<double>(counts_[bucket]);
    if (wanted <= 0) return std::round(std::pow(kGrowth, bucket)) / 1000;
  }
  return 0;
}

}  // namespace cli
