#include "support/test_worlds.h"

#include "bake/bake.h"
#include "world/goals.h"

namespace flowsmith::test {

Cell Dice::openCell(const CostLayer& layer) { return nearestOpenNode(layer, CellRect::of(cell(layer.size()))).value(); }

CellRect Dice::area(MapSize size, int longestSide) {
  const Cell corner = cell(size);
  return CellRect{corner.x, corner.y, between(1, longestSide), between(1, longestSide)}.intersected(size.bounds());
}

Map patchedMap(uint32_t seed, int longestSide) {
  Dice dice(seed);
  const MapSize size = {dice.between(1, longestSide), dice.between(1, longestSide)};
  Map map = generateMap(kMapKinds[seed % kMapKinds.size()].first, size, seed);
  for (int patches = dice.between(0, 12); patches > 0; --patches) {
    constexpr std::array kCosts = {0, 0, 0, 1, 5, 10, 20, 60, 255};
    const int cost = kCosts[dice.between(0, kCosts.size() - 1)];
    forEachCell(dice.area(size, cost == 0 ? 24 : 70), [&](Cell cell) { setCost(map, cell, cost); });
  }
  setCost(map, dice.cell(size), kPlainCost);
  return map;
}

World worldOf(Map map, Movement movement) {
  map.movement = movement;
  return bake(map)->world;
}

Field solveTo(const World& world, Cell goal, int unit) {
  return Field::solve(world, unit, std::array{CellRect::of(goal)});
}

Grid<uint32_t> distancesOf(const Flow& flow) {
  Grid<uint32_t> distances(flow.size());
  flow.read(nullptr, distances.values().data());
  return distances;
}

Grid<int8_t> headingsOf(const Flow& flow) {
  Grid<int8_t> headings(flow.size());
  flow.read(headings.values().data(), nullptr);
  return headings;
}

}  // namespace flowsmith::test
