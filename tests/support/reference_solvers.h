// Plain solvers that share no code with Flowsmith's, to check its answers and to compare its speed.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/grid.h"
#include "base/heading.h"
#include "map/map.h"

namespace flowsmith::test {

/// Each cell's cost, 0 for a wall.
using Costs = Grid<uint8_t>;
using Distances = Grid<uint32_t>;

Costs costsOf(const Map& map);

/// Boost.Graph's Dijkstra over the 8-way steps, on a compressed sparse row graph that is built once.
class BoostDijkstra {
 public:
  explicit BoostDijkstra(const Costs& costs);
  ~BoostDijkstra();

  const Distances& solve(Cell goal);

 private:
  struct Graph;
  std::unique_ptr<Graph> graph_;
  Distances distances_;
};

/// Dial's bucket queue over the same steps: the fastest scalar Dijkstra that we know.
class BucketDijkstra {
 public:
  explicit BucketDijkstra(const Costs& costs);

  void solve(Cell goal);
  uint32_t distance(Cell cell) const { return distances_[indexOf(cell)]; }

 private:
  int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

  int stride_;
  int shift_ = 0;
  std::vector<uint8_t> costs_;  ///< With a border of walls.
  std::vector<uint32_t> distances_;
  std::vector<std::vector<int>> ring_;
};

/// What the smooth rule gives an open cell from its neighbours' distances, without rounding; infinite if none is
/// reached.
double smoothRule(const Costs& costs, const Distances& distances, Cell cell);

}  // namespace flowsmith::test
