package nav

import (
	"iter"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

// AnyRegion lets Nearest choose among all regions.
const AnyRegion = -1

// Mesh is walkable ground. Any number of goroutines may use it at once.
type Mesh struct {
	grid grid
	// floor is the Floor of every spot.
	floor int32
	// cells are sorted by region, then along a Hilbert curve.
	cells   []cell
	regions []Region
	// firstCell holds where each region's cells start, and then their total.
	firstCell []int32
	index     index
	corners   []corner
	graph     graph
	// landmarks has an entry for each region, which is nil if the region is small.
	landmarks []*landmarks
}

// Region is a piece of ground in which every spot can reach every other.
type Region struct {
	// Area is in square metres.
	Area float64
	// Inside is a spot in the region, well away from its edges.
	Inside geo.Spot
}

// cell is a walkable triangle.
type cell struct {
	cdt.Triangle
	// corner holds the index in Mesh.corners of each vertex; inverted, and so
	// negative, if the corner does not jut.
	corner [3]int32
	region int32
}

// after and before number the sides, or vertices, next to one of a triangle.
func after(i int32) int32  { return 0b00_10_01 >> (2 * uint32(i) & 7) & 3 }
func before(i int32) int32 { return 0b01_00_10 >> (2 * uint32(i) & 7) & 3 }

func (c *cell) holds(p cdt.Point) bool {
	return cdt.Side(c.At[0], c.At[1], p)|cdt.Side(c.At[1], c.At[2], p)|cdt.Side(c.At[2], c.At[0], p) >= 0
}

// middle returns the point for a spot at the triangle's centroid. A triangle
// about as thin as a grid unit may not hold it.
func middle(t *cdt.Triangle) cdt.Point {
	a, b, c := t.At[0], t.At[1], t.At[2]
	return cdt.Point{X: (a.X/3 + b.X/3 + c.X/3) | 1, Y: (a.Y/3 + b.Y/3 + c.Y/3) | 1}
}

// Build makes the mesh of a layout. A layout with no walkable ground gives a
// mesh with no regions.
func Build(layout Layout) (*Mesh, error) {
	if err := layout.check(); err != nil {
		return nil, err
	}
	m := &Mesh{grid: newGrid(layout.Bounds)}
	loops := newOverlay(layout, m.grid)
	triangles := cdt.Triangulate(m.grid.coarse(m.grid.Max), loops.points, loops)
	for i := range triangles {
		for j, p := range triangles[i].At {
			triangles[i].At[j] = cdt.Point{X: 2 * p.X, Y: 2 * p.Y}
		}
	}
	sealCracks(triangles)
	m.fill(triangles)
	return m, nil
}

// Part returns a mesh of some of the regions, numbered afresh, whose spots are on the given floor.
func (m *Mesh) Part(floor int32, regions []int32) *Mesh {
	var triangles []cdt.Triangle
	for _, region := range regions {
		shift := (int32(len(triangles)) - m.firstCell[region]) << 2
		for _, c := range m.cells[m.firstCell[region]:m.firstCell[region+1]] {
			for side, link := range c.Across {
				if link != cdt.Wall {
					c.Across[side] += shift
				}
			}
			triangles = append(triangles, c.Triangle)
		}
	}
	part := &Mesh{grid: m.grid, floor: floor}
	part.fill(triangles)
	return part
}

// fill makes the triangles the mesh's ground.
func (m *Mesh) fill(triangles []cdt.Triangle) {
	m.arrange(triangles)
	m.index = newIndex(m.cells)
	m.corners = make([]corner, 0, len(m.cells)+2*len(m.regions))
	for region := range m.regions {
		first := int32(len(m.corners))
		m.addCorners(region)
		m.landmarks = append(m.landmarks, m.newLandmarks(first, int32(len(m.corners))))
	}
	m.graph = make(graph, len(m.corners))
}

// Region returns the index in Regions of the region that holds the spot.
func (m *Mesh) Region(s geo.Spot) int32 { return m.cells[s.Cell].region }

// Regions lists the connected pieces of ground. The caller must not change it.
func (m *Mesh) Regions() []Region { return m.regions }

// Triangles yields each walkable triangle, anticlockwise, with its region.
func (m *Mesh) Triangles() iter.Seq2[[3]geo.Vec, int32] {
	return func(yield func([3]geo.Vec, int32) bool) {
		for i := range m.cells {
			c := &m.cells[i]
			if !yield([3]geo.Vec{m.grid.vec(c.At[0]), m.grid.vec(c.At[1]), m.grid.vec(c.At[2])}, c.region) {
				return
			}
		}
	}
}
