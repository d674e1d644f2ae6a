#include "support/reference_solvers.h"

#include <bit>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <limits>

namespace flowsmith::test {
namespace {

constexpr size_t kRingSize = 1024;
constexpr std::array<Cell, 4> kAxes = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

uint32_t costAt(const Costs& costs, Cell cell) { return costs.size().contains(cell) ? costs[cell] : 0; }

// 0 where the step is forbidden.
uint32_t plainWeight(const Costs& costs, Cell from, Cell step) {
  const std::array block = {costAt(costs, from), costAt(costs, from + step), costAt(costs, from + Cell{step.x, 0}),
                            costAt(costs, from + Cell{0, step.y})};
  if (std::ranges::min(block) == 0) return 0;
  return step.x == 0 || step.y == 0 ? 29 * (block[0] + block[1]) : 82 * std::ranges::max(block);
}

struct Weighted {
  uint32_t weight;
};

}  // namespace

Costs costsOf(const Map& map) {
  Costs costs(map.size());
  forEachCell(map.size().bounds(),
              [&](Cell c) { costs[c] = map.walls[c] != 0 ? 0 : map.palette[map.terrain[c]].cost; });
  return costs;
}

struct BoostDijkstra::Graph {
  using Rows = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weighted, boost::no_property,
                                                  uint32_t, uint32_t>;
  Rows rows;
};

BoostDijkstra::BoostDijkstra(const Costs& costs) : distances_(costs.size()) {
  const MapSize size = costs.size();
  std::vector<std::pair<uint32_t, uint32_t>> ends;
  std::vector<Weighted> weights;
  forEachCell(size.bounds(), [&](Cell cell) {
    forEachCell({-1, -1, 3, 3}, [&](Cell step) {
      const uint32_t weight = step == Cell{} ? 0 : plainWeight(costs, cell, step);
      if (weight == 0) return;
      ends.emplace_back(size.indexOf(cell), size.indexOf(cell + step));
      weights.push_back({weight});
    });
  });
  graph_ = std::make_unique<Graph>(
      Graph{{boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(), static_cast<uint32_t>(size.cells())}});
}

BoostDijkstra::~BoostDijkstra() = default;

const Distances& BoostDijkstra::solve(Cell goal) {
  boost::dijkstra_shortest_paths_no_color_map(graph_->rows, static_cast<uint32_t>(distances_.size().indexOf(goal)),
                                              boost::distance_map(distances_.values().data())
                                                  .weight_map(get(&Weighted::weight, graph_->rows))
                                                  .distance_inf(kUnreached));
  return distances_;
}

BucketDijkstra::BucketDijkstra(const Costs& costs)
    : stride_(costs.size().width + 2),
      costs_(static_cast<size_t>(stride_) * (costs.size().height + 2)),
      ring_(kRingSize) {
  uint32_t cheapest = 255;
  forEachCell(costs.size().bounds(), [&](Cell cell) {
    costs_[indexOf(cell)] = costs[cell];
    if (costs[cell] != 0) cheapest = std::min<uint32_t>(cheapest, costs[cell]);
  });
  // No step is shorter than a bucket, so each cell is final when its bucket comes up.
  shift_ = static_cast<int>(std::bit_width(58 * cheapest)) - 1;
}

void BucketDijkstra::solve(Cell goal) {
  distances_.assign(costs_.size(), kUnreached);
  uint32_t* distances = distances_.data();
  const uint8_t* costs = costs_.data();
  const int stride = stride_;
  const int shift = shift_;
  size_t waiting = 0;
  const auto lower = [&](int cell, uint32_t distance, uint32_t old) {
    distances[cell] = distance;
    if (distance >> shift == old >> shift) return;
    ring_[(distance >> shift) % kRingSize].push_back(cell);
    ++waiting;
  };
  const auto offer = [&](int cell, uint32_t distance) {
    const uint32_t old = distances[cell];
    if (distance < old) lower(cell, distance, old);
  };
  offer(indexOf(goal), 0);
  for (uint32_t level = 0; waiting > 0; ++level) {
    std::vector<int>& bucket = ring_[level % kRingSize];
    for (const int cell : bucket) {
      const uint32_t distance = distances[cell];
      if (distance >> shift != level) continue;
      const uint8_t* near = costs + cell;
      const auto straight = [&](int step) {
        if (near[step] != 0) offer(cell + step, distance + 29U * (*near + near[step]));
      };
      const auto diagonal = [&](int across, int down) {
        if (near[across] == 0 || near[down] == 0 || near[across + down] == 0) return;
        const uint8_t dearest = std::max(std::max(*near, near[across]), std::max(near[down], near[across + down]));
        offer(cell + across + down, distance + 82U * dearest);
      };
      straight(-1);
      straight(1);
      straight(-stride);
      straight(stride);
      diagonal(-1, -stride);
      diagonal(1, -stride);
      diagonal(-1, stride);
      diagonal(1, stride);
    }
    waiting -= bucket.size();
    bucket.clear();
  }
}

double smoothRule(const Costs& costs, const Distances& distances, Cell cell) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const auto through = [&](Cell step) {
    const uint32_t weight = plainWeight(costs, cell, step);
    return weight == 0 || distances[cell + step] == kUnreached ? kInfinity : 1.0 * distances[cell + step] + weight;
  };
  double best = kInfinity;
  for (size_t axis = 0; axis < kAxes.size(); ++axis) {
    const double a = through(kAxes[axis]);
    const double b =
        std::min(through(kAxes[axis] + kAxes[(axis + 1) % 4]), through(kAxes[axis] + kAxes[(axis + 3) % 4]));
    const double cost = costs[cell] / 16.0;
    best = std::min({best, a, b, (3 * a + b) / 4 - 68 * cost, (a + b) / 2 - 83 * cost, (a + 3 * b) / 4 - 56 * cost});
  }
  return best;
}

}  // namespace flowsmith::test
