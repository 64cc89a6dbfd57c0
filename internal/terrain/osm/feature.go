package osm

import (
	"slices"
	"strconv"

	"picket/geo"
)

// feature is a tagged object together with its geometry.
type feature struct {
	kind kind
	id   int64
	tags tags
	// runs are the unbroken stretches of its lines. A node is one run of one point.
	runs [][]point
	// cropped is set where nodes or members are missing from the file.
	cropped bool
	// enclosing is set for a multipolygon or a closed way.
	enclosing bool
	// coverTags describe what fills it. They are its own tags, or those of a multipolygon's outer way.
	coverTags tags
	cover     cover
}

func (f *feature) name() string { return kindNames[f.kind] + "/" + strconv.FormatInt(f.id, 10) }

// addLine splits the line where positions are missing.
func (f *feature) addLine(line []point) {
	if len(line) == 0 {
		f.cropped = true
	}
	for len(line) > 0 {
		end := slices.Index(line, nowhere)
		if end < 0 {
			f.runs = append(f.runs, line)
			return
		}
		if f.cropped = true; end > 0 {
			f.runs = append(f.runs, line[:end])
		}
		line = line[end+1:]
	}
}

// projector turns features into lines in metres, in buffers that it reuses.
type projector struct {
	frame  geo.Frame
	points []geo.Vec
	lines  [][]geo.Vec
}

// linesOf returns the feature's runs, which last until the next call.
func (p *projector) linesOf(f *feature) [][]geo.Vec {
	p.points, p.lines = p.points[:0], p.lines[:0]
	for _, run := range f.runs {
		from := len(p.points)
		for _, at := range run {
			p.points = append(p.points, p.frame.Project(at.degrees()))
		}
		p.lines = append(p.lines, slices.Compact(p.points[from:]))
	}
	return p.lines
}

// features returns the tagged objects: relations, ways and nodes, each by id.
func (d *dataset) features() ([]feature, error) {
	d.settle()
	for _, way := range d.entries[wayKind] {
		d.locate(d.details[way.detail])
	}
	features := make([]feature, 0, len(d.details))
	// sideOf says what fills the multipolygon that a way is a member of.
	sideOf := map[int64]cover{}
	for _, k := range []kind{relationKind, wayKind, nodeKind} {
		for _, e := range d.entries[k] {
			o := d.details[e.detail]
			if len(o.tags) == 0 {
				continue
			}
			f := feature{kind: k, id: e.id, tags: o.tags, coverTags: o.tags}
			switch k {
			case wayKind:
				f.addLine(o.line)
				f.enclosing = len(o.line) > 3 && !f.cropped && o.line[0] == o.line[len(o.line)-1]
			case relationKind:
				if err := d.addMembers(&f, o.members); err != nil {
					return nil, err
				}
			}
			if len(f.runs) == 0 && e.at != nowhere {
				f.runs, f.cropped = [][]point{{e.at}}, k != nodeKind
			}
			// An open way that repeats its multipolygon's tags is no area of its own.
			if c := coverOf(f.coverTags); f.enclosing || k == wayKind && c != sideOf[e.id] {
				f.cover = c
			}
			for _, m := range o.members {
				if m.kind == wayKind && f.cover != noCover {
					sideOf[m.ref] = f.cover
				}
			}
			features = append(features, f)
		}
	}
	return features, nil
}

// locate gives a way the positions of its nodes.
func (d *dataset) locate(way *detail) {
	if len(way.refs) == 0 {
		return
	}
	if len(way.line) != len(way.refs) {
		way.line = slices.Repeat([]point{nowhere}, len(way.refs))
	}
	for i, ref := range way.refs {
		if way.line[i] == nowhere {
			way.line[i] = d.find(nodeKind, ref).at
		}
	}
}

// addMembers gives a relation the geometry of its members, if it can be of use.
func (d *dataset) addMembers(f *feature, members []member) error {
	f.enclosing = f.tags.is("type", "multipolygon") || f.tags.get("type") == "" && (coverOf(f.tags) != noCover || isRoom(f.tags))
	if _, isPlace := placeOf(f.tags); !isPlace && !f.enclosing {
		return nil
	}
	westmost, untagged, hasOuter := nowhere, kindOf(f.tags) == "" && !f.tags.has("boundary"), false
	seen := map[objectID]bool{}
	for _, m := range members {
		if m.kind == relationKind || f.enclosing && m.kind == nodeKind || m.ref != 0 && seen[objectID{m.kind, m.ref}] {
			continue
		}
		seen[objectID{m.kind, m.ref}] = true
		e := d.find(m.kind, m.ref)
		o, line := d.details[e.detail], m.line
		if !located(line) {
			if line = o.line; m.kind == nodeKind {
				line = []point{e.at}
			}
		}
		// Many relations can name the same long way.
		if err := d.spendParts(len(line)); err != nil {
			return err
		}
		before := len(f.runs)
		f.addLine(line)
		for _, run := range f.runs[before:] {
			hasOuter = hasOuter || !m.inner
			// Roles can be wrong, but the westmost way is always an outer one.
			p := slices.MinFunc(run, comparePoints)
			if order := comparePoints(p, westmost); untagged && (westmost == nowhere || order < 0 || order == 0 && coverOf(o.tags) != noCover) {
				westmost, f.coverTags = p, o.tags
			}
		}
	}
	if f.cropped && !hasOuter {
		f.runs = nil // islands alone say nothing of the lake
	}
	slices.SortFunc(f.runs, func(a, b []point) int { return slices.CompareFunc(a, b, comparePoints) })
	return nil
}
