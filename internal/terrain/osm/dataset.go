package osm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"picket/geo"
)

// point is a position in OpenStreetMap's own unit. Every format is rounded to
// it, so that they all give the same coordinates.
type point struct{ lat, lon int32 }

const unitsPerDegree = 1e7

// nowhere stands for a position that the file does not give.
var nowhere = point{math.MinInt32, math.MinInt32}

func pointAt(lat, lon float64) (point, error) {
	if !(math.Abs(lat) <= 90 && math.Abs(lon) <= 180) {
		return nowhere, fmt.Errorf("latitude %.10g, longitude %.10g is not a position in degrees", lat, lon)
	}
	return point{int32(math.Round(lat * unitsPerDegree)), int32(math.Round(lon * unitsPerDegree))}, nil
}

func (p point) degrees() geo.LatLon {
	return geo.LatLon{Lat: float64(p.lat) / unitsPerDegree, Lon: float64(p.lon) / unitsPerDegree}
}

// located reports whether any of the line's positions is known.
func located(line []point) bool {
	return slices.ContainsFunc(line, func(p point) bool { return p != nowhere })
}

func comparePoints(a, b point) int {
	return cmp.Or(cmp.Compare(a.lon, b.lon), cmp.Compare(a.lat, b.lat))
}

type kind uint8

const (
	nodeKind kind = iota
	wayKind
	relationKind
)

var kindNames = []string{"node", "way", "relation"}

func kindNamed(name string) (kind, bool) {
	i := slices.Index(kindNames, name)
	return kind(max(i, 0)), i >= 0
}

type objectID struct {
	kind kind
	id   int64
}

// object is a node, way or relation as a reader found it.
type object struct {
	kind    kind
	id      int64
	version int32
	deleted bool
	tags    tags
	// at is a node's position, or the centre that Overpass gives for other objects.
	at point
	// A way has the ids of its nodes, their positions, or both.
	refs    []int64
	line    []point
	members []member
	// content tells apart GeoJSON features that carry the same id.
	content int64
}

type member struct {
	kind  kind
	ref   int64
	inner bool
	// line is the member's geometry, where the file gives it in place.
	line []point
}

// entry is an object in a dataset. Most are bare nodes, which have no detail.
type entry struct {
	id      int64
	at      point
	version int32
	// detail indexes dataset.details.
	detail int32
}

type detail struct {
	deleted bool
	tags    tags
	refs    []int64
	line    []point
	members []member
	content int64
}

// dataset is the content of a file.
type dataset struct {
	entries [3][]entry // by kind
	details []*detail  // the first is empty
	// stated holds the south-west and north-east corners of each box that the file claims to cover.
	stated         [][2]point
	objects, parts int
	// untagged counts the GeoJSON shapes that nothing says what they are.
	untagged int
}

func newDataset() *dataset { return &dataset{details: []*detail{{}}} }

// add keeps the object, and its slices.
func (d *dataset) add(o *object) error {
	if d.objects++; d.objects > maxObjects {
		return errTooManyObjects
	}
	parts := len(o.tags) + max(len(o.refs), len(o.line)) + len(o.members)
	if err := d.spendParts(parts); err != nil {
		return err
	}
	e := entry{id: o.id, at: o.at, version: o.version}
	if parts > 0 || o.deleted {
		e.detail = int32(len(d.details))
		d.details = append(d.details, &detail{o.deleted, o.tags.sorted(), o.refs, o.line, o.members, o.content})
	}
	list := d.entries[o.kind]
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list)) // append would copy a long list five times over
	}
	d.entries[o.kind] = append(list, e)
	return nil
}

func (d *dataset) spendParts(n int) error {
	if d.parts += n; d.parts > maxParts {
		return errTooManyParts
	}
	return nil
}

// state notes a box that the file claims to cover. One that is not on the Earth fits no data.
func (d *dataset) state(south, west, north, east float64) {
	low, lowErr := pointAt(south, west)
	high, highErr := pointAt(north, east)
	if lowErr == nil && highErr == nil {
		d.stated = append(d.stated, [2]point{low, high})
	}
}

// find looks an object up in a settled dataset. One that is absent has no position or detail.
func (d *dataset) find(k kind, id int64) entry {
	list := d.entries[k]
	i := sort.Search(len(list), func(i int) bool { return list[i].id >= id })
	if i == len(list) || list[i].id != id {
		return entry{at: nowhere}
	}
	return list[i]
}
