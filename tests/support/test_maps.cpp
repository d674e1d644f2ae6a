#include "support/test_maps.h"

#include <QDir>
#include <array>
#include <random>

namespace flowsmith::test {
namespace {

// The standard fixes what mt19937 gives, but not what its distributions make of it.
int below(std::mt19937& random, int limit) { return static_cast<int>(random() % static_cast<uint32_t>(limit)); }

template <class CostOf>
void paintCosts(Map& map, CostOf costOf) {
  forEachCell(map.size().bounds(), [&](Cell cell) { setCost(map, cell, costOf(cell)); });
}

// A wandering line of discs.
void paintStreak(Map& map, std::mt19937& random, int discs, int radius, int cost) {
  Cell at = {below(random, map.size().width), below(random, map.size().height)};
  int heading = below(random, kHeadingCount);
  for (int i = 0; i < discs; ++i) {
    forEachCell(CellRect::of(at).grown(radius).intersected(map.size().bounds()), [&](Cell cell) {
      if (squaredDistance(cell, at) <= int64_t{radius} * radius) setCost(map, cell, cost);
    });
    heading = (heading + kHeadingCount - 2 + below(random, 5)) % kHeadingCount;
    at = at + headingVector(heading);
  }
}

void paintBattlefield(Map& map, std::mt19937& random) {
  const size_t features = map.size().cells() / 9000 + 1;
  for (size_t i = 0; i < features; ++i) paintStreak(map, random, 4, 5 + below(random, 5), 20);
  for (size_t i = 0; i < features; ++i) {
    const int discs = 5 + below(random, 30);
    paintStreak(map, random, discs, 3 + below(random, 5), 0);
    paintStreak(map, random, 1, 1 + below(random, 4), 0);
  }
}

void paintRooms(Map& map, std::mt19937& random) {
  constexpr int kRoom = 16;
  paintCosts(map, [](Cell c) { return c.x % kRoom == kRoom - 1 || c.y % kRoom == kRoom - 1 ? 0 : kPlainCost; });
  for (int y = 0; y < map.size().height; y += kRoom) {
    for (int x = 0; x < map.size().width; x += kRoom) {
      map.walls.fill({x + kRoom - 1, y + below(random, kRoom - 2), 1, 2}, 0);
      map.walls.fill({x + below(random, kRoom - 2), y + kRoom - 1, 2, 1}, 0);
    }
  }
}

void paintMaze(Map& map, std::mt19937& random) {
  constexpr std::array<Cell, 4> kWays = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  map.walls.fill(map.size().bounds(), 1);
  map.walls.set({0, 0}, 0);
  for (std::vector<Cell> trail = {{0, 0}}; !trail.empty();) {
    const Cell at = trail.back();
    const int first = below(random, 4);
    bool dug = false;
    for (int turn = 0; turn < 4 && !dug; ++turn) {
      const Cell way = kWays[(first + turn) % 4];
      const Cell next = at + way + way;
      dug = map.size().contains(next) && map.walls[next] != 0;
      if (!dug) continue;
      map.walls.fill(CellRect::spanning(at, next), 0);
      trail.push_back(next);
    }
    if (!dug) trail.pop_back();
  }
}

int serpentineCost(Cell c, MapSize size) {
  constexpr int kPeriod = 4;
  if ((c.x + c.y) % kPeriod != kPeriod - 1) return kPlainCost;
  const bool openAtTop = (c.x + c.y) / kPeriod % 2 == 0;
  const bool gap = openAtTop ? c.y == 0 || c.x == size.width - 1 : c.x == 0 || c.y == size.height - 1;
  return gap ? kPlainCost : 0;
}

// Square rings, each with a gap on the side opposite to the last.
int spiralCost(Cell c, MapSize size) {
  constexpr int kPeriod = 8;
  const int depth = std::min({c.x, c.y, size.width - 1 - c.x, size.height - 1 - c.y});
  if (depth % kPeriod != kPeriod - 1) return kPlainCost;
  const int gapColumn = depth / kPeriod % 2 == 0 ? depth : size.width - 1 - depth;
  return c.x == gapColumn && std::abs(c.y - size.height / 2) < 3 ? kPlainCost : 0;
}

QStringList turned(const QStringList& rows) {
  QStringList result(rows[0].size());
  for (const QString& row : rows) {
    for (qsizetype x = 0; x < row.size(); ++x) result[x].prepend(row[x]);
  }
  return result;
}

}  // namespace

DrawnMap drawMap(const QString& rows) {
  const QStringList lines = rows.split('/');
  DrawnMap drawn = {costMap({static_cast<int>(lines[0].size()), static_cast<int>(lines.size())}), {}, {}};
  forEachCell(drawn.map.size().bounds(), [&](Cell cell) {
    const QChar letter = lines[cell.y][cell.x];
    if (letter == '#') setCost(drawn.map, cell, 0);
    if (letter.isDigit()) setCost(drawn.map, cell, kPlainCost * letter.digitValue());
    if (letter == 'S') drawn.starts.push_back(cell);
    if (letter == 'G') drawn.goals.push_back(cell);
  });
  return drawn;
}

QStringList allOrientations(const QString& rows) {
  QStringList drawings;
  QStringList lines = rows.split('/');
  for (int i = 0; i < 8; ++i) {
    drawings.append(lines.join('/'));
    lines = turned(lines);
    if (i == 3) std::reverse(lines.begin(), lines.end());
  }
  return drawings;
}

Map costMap(MapSize size) {
  Map map = blankMap(size);
  map.palette.clear();
  for (int cost = 1; cost <= 255; ++cost) {
    const int shade = 200 - cost * 2 / 3;
    map.palette.push_back(
        {"Cost " + std::to_string(cost), qRgb(shade / 2, shade, shade / 2), static_cast<uint8_t>(cost)});
  }
  map.terrain = CellLayer(size, kPlainCost - 1);
  return map;
}

void setCost(Map& map, Cell cell, int cost) {
  map.walls.set(cell, cost == 0 ? 1 : 0);
  if (cost != 0) map.terrain.set(cell, static_cast<uint8_t>(cost - 1));
}

Map generateMap(MapKind kind, MapSize size, uint32_t seed) {
  Map map = costMap(size);
  std::mt19937 random(seed);
  switch (kind) {
    case MapKind::Empty:
      break;
    case MapKind::Battlefield:
      paintBattlefield(map, random);
      break;
    case MapKind::Rooms:
      paintRooms(map, random);
      break;
    case MapKind::Maze:
      paintMaze(map, random);
      break;
    case MapKind::Serpentine:
      paintCosts(map, [&](Cell cell) { return serpentineCost(cell, size); });
      break;
    case MapKind::Spiral:
      paintCosts(map, [&](Cell cell) { return spiralCost(cell, size); });
      break;
    case MapKind::Rubble:
      paintCosts(map, [&](Cell) { return below(random, 10) < 3 ? 0 : kPlainCost; });
      break;
    case MapKind::Noise:
      paintCosts(map, [&](Cell) { return 1 + below(random, 255); });
      break;
  }
  return map;
}

QString sourcePath(const QString& relative) { return QDir(FLOWSMITH_SOURCE_DIR).filePath(relative); }

QString publicDataPath(const QString& relative) {
  const QString folder = qEnvironmentVariable("FLOWSMITH_DATA");
  return folder.isEmpty() ? QString() : QDir(folder).filePath(relative);
}

}  // namespace flowsmith::test
