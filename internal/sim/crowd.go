package sim

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"picket/geo"
	"picket/mind"
)

// bandHeight is the north-south extent of one band of the crowd.
const bandHeight = 32.0

// crowd finds people by place. It keeps them sorted into east-west bands and
// by X within each, an order that depends on nothing but where they stand, and
// that costs almost nothing to keep because they move so little in a step.
type crowd struct {
	members []member
	// starts[b] is where band first+b begins in members.
	starts []int32
	first  int32
	// cursor serves the searches of the act phase; each worker has its own.
	cursor cursor
}

// member is a copy of what a search needs to know of a person.
type member struct {
	at              geo.Vec
	luck            uint64 // the key of his dice
	who, band, team int32
	fired           mind.Tick
	// shows is how conspicuous he is.
	shows float32
	side  uint8
}

func bandOf(y float64) int32 { return int32(math.Floor(y * (1 / bandHeight))) }

func (a *member) before(b *member) bool {
	if a.band != b.band {
		return a.band < b.band
	}
	return a.at.X < b.at.X || a.at.X == b.at.X && a.who < b.who
}

func (c *crowd) rebuild(w *World) {
	c.members = c.members[:0]
	for i := range w.Bodies {
		b := &w.Bodies[i]
		c.members = append(c.members, member{b.At.Vec, b.Dice.Key, mind.ID(i), bandOf(b.At.Y), b.Team, b.Fired, w.conspicuous(b), b.Side})
	}
	slices.SortFunc(c.members, func(a, b member) int {
		return cmp.Or(cmp.Compare(a.band, b.band), cmp.Compare(a.at.X, b.at.X), cmp.Compare(a.who, b.who))
	})
	c.index()
}

// refresh takes in a step's moves, by insertion sort.
func (c *crowd) refresh(w *World) {
	crossed := false
	for i := range c.members {
		m := &c.members[i]
		b := &w.Bodies[m.who]
		m.at, m.fired, m.shows = b.At.Vec, b.Fired, w.conspicuous(b)
		if band := bandOf(m.at.Y); band != m.band {
			m.band, crossed = band, true
		}
		if i > 0 && m.before(&c.members[i-1]) {
			moved, ahead := *m, c.members[:i]
			place := sort.Search(i, func(j int) bool { return moved.before(&ahead[j]) })
			copy(c.members[place+1:], ahead[place:])
			c.members[place] = moved
		}
	}
	if crossed {
		c.index()
	}
}

func (c *crowd) index() {
	c.starts = c.starts[:0]
	if len(c.members) > 0 {
		c.first = c.members[0].band
	}
	for i, m := range c.members {
		for int32(len(c.starts)) <= m.band-c.first {
			c.starts = append(c.starts, int32(i))
		}
	}
	c.starts = append(c.starts, int32(len(c.members)))
}

// bands returns the first and last occupied band between two values of Y.
func (c *crowd) bands(south, north float64) (first, last int32) {
	return max(bandOf(south), c.first), min(bandOf(north), c.first+int32(len(c.starts))-2)
}

// cursor remembers where in each band the last search began. One search is
// usually close to the one before, so the next starts from there. It changes no answer.
type cursor [64]int32

// from returns the members of a band from a value of X eastward.
func (c *crowd) from(band int32, west float64, last *cursor) []member {
	row := c.members[c.starts[band-c.first]:c.starts[band-c.first+1]]
	hint := &last[uint32(band)%uint32(len(last))]
	// Widen a bracket round the hint until it holds the answer, then halve it.
	low := min(int(*hint), len(row))
	high := low
	for stride := 1; low > 0 && row[low-1].at.X >= west; stride *= 4 {
		low, high = max(low-stride, 0), low-1
	}
	for stride := 1; high < len(row) && row[high].at.X < west; stride *= 4 {
		low, high = high+1, min(high+stride, len(row))
	}
	for low < high {
		if middle := int(uint(low+high) >> 1); row[middle].at.X < west {
			low = middle + 1
		} else {
			high = middle
		}
	}
	*hint = int32(low)
	return row[low:]
}

// within appends everyone within radius of a point.
func (c *crowd) within(centre geo.Vec, radius float64, found []mind.ID) []mind.ID {
	east, radius2 := centre.X+radius, radius*radius
	for band, last := c.bands(centre.Y-radius, centre.Y+radius); band <= last; band++ {
		row := c.from(band, centre.X-radius, &c.cursor)
		for i := 0; i < len(row) && row[i].at.X <= east; i++ {
			if row[i].at.Dist2(centre) <= radius2 {
				found = append(found, row[i].who)
			}
		}
	}
	return found
}

// beside appends everyone within margin of the line through a segment, and about as far beyond its ends.
func (c *crowd) beside(from, direction geo.Vec, length, margin float64, found []mind.ID) []mind.ID {
	to := from.Along(direction, length)
	box := geo.BoxOf(from, to).Pad(margin)
	for band, last := c.bands(box.Min.Y, box.Max.Y); band <= last; band++ {
		west, east := box.Min.X, box.Max.X
		if math.Abs(direction.Y) > 0.01 {
			// Only the stretch of the line that runs through this band matters.
			south := float64(float64(band) * bandHeight)
			a := from.X + (south-margin-from.Y)*direction.X/direction.Y
			b := from.X + (south+bandHeight+margin-from.Y)*direction.X/direction.Y
			west, east = max(west, min(a, b)-margin), min(east, max(a, b)+margin)
		}
		row := c.from(band, west, &c.cursor)
		for i := 0; i < len(row) && row[i].at.X <= east; i++ {
			if math.Abs(row[i].at.Sub(from).Cross(direction)) <= margin {
				found = append(found, row[i].who)
			}
		}
	}
	return found
}
