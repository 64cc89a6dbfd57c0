package sim

import (
	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/sight"
)

// sightLines is what one worker remembers of the lines that it has traced. It changes no answer.
type sightLines struct {
	// byPair is for lines indoors and within a unit, where each pair has its own wall between them and both often stand still.
	// It has room for every pair of 32 people who follow each other in the roster.
	byPair [32 * 32]sightLine
	// byUnit holds the wall that last hid one of another unit out of doors: it is likely to hide the rest, and from the next to look.
	byUnit [256]sight.Blocker
}

// sightLine is a result that stands until its ends or the scene change.
type sightLine struct {
	from, to        geo.Spot
	eye             float64
	hidden, foliage float64
	revision        int32
	blocker         sight.Blocker
}

// between is the scene's Sight from one person to another.
func (s *sightLines) between(scene *terrain.Scene, me *Body, eye float64, other *Body) (hidden, foliage float64) {
	if me.At.Floor == 0 && me.Unit != other.Unit {
		return scene.SightPast(me.At, eye, other.At, &s.byUnit[uint8(other.Unit)])
	}
	line := &s.byPair[uint32(32*me.ID+other.ID)%uint32(len(s.byPair))]
	if line.from != me.At || line.to != other.At || line.eye != eye || line.revision != scene.Revision() {
		line.from, line.to, line.eye, line.revision = me.At, other.At, eye, scene.Revision()
		line.hidden, line.foliage = scene.SightPast(me.At, eye, other.At, &line.blocker)
	}
	return line.hidden, line.foliage
}
