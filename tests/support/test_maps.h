// Maps for tests and benchmarks: drawn in text, generated from a seed, or read from the public data.
#pragma once

#include <QString>
#include <QStringList>

#include "map/map.h"

namespace flowsmith::test {

struct DrawnMap {
  Map map;
  std::vector<Cell> starts;
  std::vector<Cell> goals;
};

/// Rows are split by '/'. '#' is a wall, '.' plain, a digit n costs 10n, 'S' is a start and 'G' a goal.
DrawnMap drawMap(const QString& rows);

/// A drawing in its eight turns and mirrorings, itself first.
QStringList allOrientations(const QString& rows);

/// A map whose terrain index is its cost less one, so that setCost() can give a cell any cost.
Map costMap(MapSize size);
/// For a costMap(). 0 is a wall.
void setCost(Map& map, Cell cell, int cost);

enum class MapKind {
  Empty,
  Battlefield,  ///< Cliffs, rocks and swamps, as in an RTS.
  Rooms,
  Maze,        ///< Passages one cell wide.
  Serpentine,  ///< One narrow diagonal passage, back and forth.
  Spiral,
  Rubble,  ///< Three cells in ten are walls.
  Noise,   ///< Every cell has its own cost, from 1 to 255.
};

/// The same map for the same arguments, on any machine.
Map generateMap(MapKind kind, MapSize size, uint32_t seed = 1);

/// A path inside the source tree.
QString sourcePath(const QString& relative);

/// A path inside the folder that FLOWSMITH_DATA names; empty when that is not set, and the test should skip.
QString publicDataPath(const QString& relative);

}  // namespace flowsmith::test
