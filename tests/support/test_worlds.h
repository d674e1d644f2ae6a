// Seeded worlds, cells and comparisons for the runtime's property tests.
#pragma once

#include <random>

#include "base/grid.h"
#include "support/test_maps.h"
#include "world/field.h"

namespace flowsmith::test {

inline constexpr std::array<std::pair<MapKind, const char*>, 8> kMapKinds = {{{MapKind::Empty, "empty"},
                                                                              {MapKind::Battlefield, "battlefield"},
                                                                              {MapKind::Rooms, "rooms"},
                                                                              {MapKind::Maze, "maze"},
                                                                              {MapKind::Serpentine, "serpentine"},
                                                                              {MapKind::Spiral, "spiral"},
                                                                              {MapKind::Rubble, "rubble"},
                                                                              {MapKind::Noise, "noise"}}};

/// Draws that are the same with every standard library.
class Dice {
 public:
  explicit Dice(uint32_t seed) : random_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(random_() % static_cast<uint32_t>(high - low + 1)); }
  Cell cell(MapSize size) { return {between(0, size.width - 1), between(0, size.height - 1)}; }
  /// The layer must have one.
  Cell openCell(const CostLayer& layer);
  CellRect area(MapSize size, int longestSide);

 private:
  std::mt19937 random_;
};

/// A costMap() of any kind and of a size up to `longestSide`, with patches of walls and of all costs laid over it.
Map patchedMap(uint32_t seed, int longestSide);

World worldOf(Map map, Movement movement = Movement::Smooth);

Field solveTo(const World& world, Cell goal, int unit = 0);

Grid<uint32_t> distancesOf(const Flow& flow);
Grid<int8_t> headingsOf(const Flow& flow);

}  // namespace flowsmith::test
