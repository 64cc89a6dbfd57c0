package nav

import (
	"math"
	"slices"
)

const (
	pageSize  = 32
	unreached = math.MaxFloat32
)

// label is what one search knows about a corner.
type label struct {
	cost     float32 // of the best known way here
	estimate float32 // of the rest; 0 until worked out
	parent   int32   // the corner before, or noCorner at the start
	hand     uint8
	open     bool
	seesGoal bool
}

var blankPage = [pageSize]label(slices.Repeat([]label{{cost: unreached}}, pageSize))

// labels holds a label for every corner, in pages that are handed out as the
// search spreads. Memory then follows the search's size and not the map's.
type labels struct {
	pageOf []*[pageSize]label
	pool   []*[pageSize]label
	used   []int32
}

func (l *labels) at(corner int32) *label {
	page := l.pageOf[uint32(corner)/pageSize]
	if page == nil {
		page = l.newPage(corner / pageSize)
	}
	return &page[uint32(corner)%pageSize]
}

func (l *labels) newPage(number int32) *[pageSize]label {
	if len(l.used) == len(l.pool) {
		l.pool = append(l.pool, new([pageSize]label))
	}
	page := l.pool[len(l.used)]
	*page = blankPage
	l.used, l.pageOf[number] = append(l.used, number), page
	return page
}

func (l *labels) reset() {
	for _, number := range l.used {
		l.pageOf[number] = nil
	}
	l.used = l.used[:0]
}
