// Timing for benchmarks.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace flowsmith::test {

template <class Job>
double millisecondsOf(Job&& job) {
  const auto start = std::chrono::steady_clock::now();
  job();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

}  // namespace flowsmith::test
