// Times Detour on a grid map. Reads "width height queries passes", the rows and
// the queries; prints nanoseconds to build, nanoseconds a query, the worst
// length over the grid optimum, and the number of failed queries.
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

struct Query {
  float from[3] = {}, to[3] = {};
  double optimum = 0;
};

static long long cpuNanoseconds() {
  timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void require(bool ok, const char* step) {
  if (!ok) {
    std::cerr << step << " failed\n";
    std::exit(1);
  }
}

// One voxel to a grid cell, no erosion, and the demo's watershed regions and
// six-sided polygons. Outlines may stray half a cell, so that no door closes.
static dtNavMesh* build(const std::vector<std::string>& rows, int width, int height) {
  rcContext context(false);
  const float low[3] = {0, -1, 0}, high[3] = {float(width), 9, float(height)};
  rcHeightfield* field = rcAllocHeightfield();
  require(rcCreateHeightfield(&context, *field, width, height, low, high, 1, 1), "heightfield");
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (rows[y][x] == '.') rcAddSpan(&context, *field, x, y, 0, 1, RC_WALKABLE_AREA, 1);
  rcCompactHeightfield* compact = rcAllocCompactHeightfield();
  require(rcBuildCompactHeightfield(&context, 2, 1, *field, *compact), "compact heightfield");
  require(rcBuildDistanceField(&context, *compact), "distance field");
  require(rcBuildRegions(&context, *compact, 0, 0, 400), "regions");
  rcContourSet* contours = rcAllocContourSet();
  require(rcBuildContours(&context, *compact, 0.5f, 0, *contours), "contours");
  rcPolyMesh* polygons = rcAllocPolyMesh();
  require(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons), "polygons");
  std::fill_n(polygons->flags, polygons->npolys, 1);

  dtNavMeshCreateParams params = {};
  params.verts = polygons->verts;
  params.vertCount = polygons->nverts;
  params.polys = polygons->polys;
  params.polyAreas = polygons->areas;
  params.polyFlags = polygons->flags;
  params.polyCount = polygons->npolys;
  params.nvp = polygons->nvp;
  params.walkableHeight = 2;
  params.walkableClimb = params.cs = params.ch = 1;
  params.buildBvTree = true;
  rcVcopy(params.bmin, polygons->bmin);
  rcVcopy(params.bmax, polygons->bmax);
  unsigned char* data;
  int size;
  require(dtCreateNavMeshData(&params, &data, &size), "mesh data");
  dtNavMesh* mesh = dtAllocNavMesh();
  require(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)), "mesh");
  return mesh;
}

const int longest = 4096;
static float corners[3 * longest];

// Fills corners and returns their number, or 0 if the goal was not reached.
static int route(const dtNavMeshQuery& router, const Query& query) {
  static const dtQueryFilter filter;
  static dtPolyRef corridor[longest];
  const float reach[3] = {1, 2, 1};
  dtPolyRef first = 0, last = 0;
  float from[3], to[3];
  int polygons = 0, count = 0;
  router.findNearestPoly(query.from, reach, &filter, &first, from);
  router.findNearestPoly(query.to, reach, &filter, &last, to);
  router.findPath(first, last, from, to, &filter, corridor, &polygons, longest);
  if (polygons == 0 || corridor[polygons - 1] != last) return 0;
  router.findStraightPath(from, to, corridor, polygons, corners, nullptr, nullptr, &count, longest);
  return count;
}

int main() {
  int width, height, count, passes;
  std::cin >> width >> height >> count >> passes;
  std::vector<std::string> rows(height);
  for (std::string& row : rows) std::cin >> row;
  std::vector<Query> queries(count);
  for (Query& q : queries) std::cin >> q.from[0] >> q.from[2] >> q.to[0] >> q.to[2] >> q.optimum;
  require(bool(std::cin), "reading");

  long long start = cpuNanoseconds();
  dtNavMeshQuery router;
  require(dtStatusSucceed(router.init(build(rows, width, height), 65535)), "router");
  const long long built = cpuNanoseconds() - start;

  for (const Query& query : queries) route(router, query);
  start = cpuNanoseconds();
  for (int pass = 0; pass < passes; pass++)
    for (const Query& query : queries) route(router, query);
  const long long each = (cpuNanoseconds() - start) / (passes * count);

  double worst = 0;
  int failed = 0;
  for (const Query& query : queries) {
    const int points = route(router, query);
    double length = 0;
    for (int i = 1; i < points; i++) length += rcVdist(corners + 3 * i, corners + 3 * i - 3);
    failed += points == 0;
    if (query.optimum > 0) worst = std::max(worst, length / query.optimum);
  }
  std::cout << built << ' ' << each << ' ' << worst << ' ' << failed << '\n';
}
