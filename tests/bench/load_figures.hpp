#pragma once

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace bench {

inline void once(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

// Some of what `invaders-cli load` printed, and always its errors.
inline void report(benchmark::State& state, const nlohmann::json& figures,
                   std::initializer_list<const char*> keys) {
  for (const char* key : keys) state.counters[key] = figures[key].get<double>();
  state.counters["errors"] = figures["errors"].get<double>();
}

}  // namespace bench
