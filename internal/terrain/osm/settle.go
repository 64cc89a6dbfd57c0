package osm

import (
	"cmp"
	"slices"
)

// settle sorts the objects by id and leaves the latest version of each that still exists.
func (d *dataset) settle() {
	for k, list := range d.entries {
		d.sort(list)
		if d.separateNamesakes(list) {
			d.sort(list)
		}
		kept := list[:0]
		for _, e := range list {
			if last := len(kept) - 1; last >= 0 && kept[last].id == e.id {
				d.complete(&kept[last], e)
			} else {
				kept = append(kept, e)
			}
		}
		d.entries[k] = slices.DeleteFunc(kept, func(e entry) bool { return d.details[e.detail].deleted })
	}
}

func (d *dataset) sort(list []entry) {
	slices.SortFunc(list, func(a, b entry) int {
		if a.id != b.id {
			return cmp.Compare(a.id, b.id)
		}
		return d.compareCopies(a, b)
	})
}

// separateNamesakes gives new ids to different GeoJSON features that share one,
// such as the pieces of a clipped street, and reports whether there were any.
func (d *dataset) separateNamesakes(sorted []entry) (found bool) {
	content := func(e entry) int64 { return d.details[e.detail].content }
	for len(sorted) > 0 {
		count, differ := 1, false
		for ; count < len(sorted) && sorted[count].id == sorted[0].id; count++ {
			differ = differ || content(sorted[count]) != content(sorted[0])
		}
		for i := 0; differ && i < count; i++ {
			sorted[i].id, found = content(sorted[i]), true
		}
		sorted = sorted[count:]
	}
	return found
}

// compareCopies puts the newest and fullest copy of an object first. Content
// breaks ties, so that the order of the file never does.
func (d *dataset) compareCopies(a, b entry) int {
	x, y := d.details[a.detail], d.details[b.detail]
	if a.version == b.version && x.deleted != y.deleted {
		if x.deleted {
			return -1
		}
		return 1
	}
	return cmp.Or(
		cmp.Compare(b.version, a.version),
		cmp.Compare(len(y.tags), len(x.tags)),
		slices.CompareFunc(x.tags, y.tags, compareTags),
		comparePoints(b.at, a.at),
		slices.Compare(y.refs, x.refs),
		slices.CompareFunc(y.line, x.line, comparePoints),
		slices.CompareFunc(y.members, x.members, func(m, n member) int {
			return cmp.Or(cmp.Compare(m.ref, n.ref), slices.CompareFunc(m.line, n.line, comparePoints))
		}),
	)
}

// complete fills in from another copy the geometry that the best one lacks:
// Overpass may print an object's tags and its skeleton apart.
func (d *dataset) complete(best *entry, other entry) {
	if best.at == nowhere {
		best.at = other.at
	}
	if best.detail == 0 {
		return
	}
	b, o := d.details[best.detail], d.details[other.detail]
	if len(b.refs)+len(b.line)+len(b.members) == 0 {
		b.refs, b.line, b.members = o.refs, o.line, o.members
	} else if !located(b.line) && slices.Equal(b.refs, o.refs) {
		b.line = o.line
	}
}
