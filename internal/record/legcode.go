package record

import (
	"slices"

	"picket/trace"
)

// storedLeg is a leg whose path is still in its stored form, since a seek needs few of the paths that it passes.
type storedLeg struct {
	Leg
	turns []byte
}

// codeLeg is the stored layout of a leg. before is the step of the one before it in the block, or 0.
func codeLeg(c *coder, l *storedLeg, before int32) {
	integer(c, &l.Who)
	since(c, &l.Step, before)
	if optional(c, &l.Body, codePose); l.Body != nil {
		l.To, l.Arrives = -1, l.Step
		since(c, &l.Embodied, l.Step)
		return
	}
	c.position(&l.From)
	integer(c, &l.To)
	c.single(&l.Speed)
	since(c, &l.Arrives, l.Step)
	c.bytes(&l.turns)
}

func codePose(c *coder, p *trace.Pose) {
	c.position(&p.At)
	facing := round(p.Facing, perFacing)
	integer(c, &facing.x)
	if integer(c, &facing.y); c.reading {
		p.Facing = facing.over(perFacing).Unit()
	}
	integer(c, &p.Floor)
	integer(c, &p.Posture)
	integer(c, &p.Health)
}

// legsOf appends those of a block to legs.
func legsOf(t *trace.Town, data []byte, legs []storedLeg) ([]storedLeg, error) {
	c, before := reader(data), int32(0)
	for len(c.data) > 0 {
		grow(c, &legs)
		l := &legs[len(legs)-1]
		if codeLeg(c, l, before); !within(l.Who, t.Residents) || int(l.To) >= len(t.Sites) {
			return nil, errGarbled
		}
		before = l.Step
	}
	return legs, c.finish()
}

// links lists, for each of a town's points, those that anyone has walked to from it, in the order
// of their first use. Streets fork seldom, so a place in that list costs about a bit where a point costs two bytes.
type links [][]int32

// appendTurns codes a path as its first point and then a place in each point's list.
// It adds the links that are new, and codes them in fresh.
func (ls links) appendTurns(turns []byte, path []int32, fresh *coder) []byte {
	c := coder{data: turns}
	for i, point := range path {
		if i == 0 {
			integer(&c, &point)
			continue
		}
		from := path[i-1]
		turn := slices.Index(ls[from], point)
		if turn < 0 {
			turn, ls[from] = len(ls[from]), append(ls[from], point)
			codeLink(fresh, &from, &point)
		}
		integer(&c, &turn)
	}
	return c.data
}

func codeLink(c *coder, from, to *int32) {
	integer(c, from)
	since(c, to, *from)
}

// add reads a block of new links.
func (ls links) add(data []byte) error {
	c := reader(data)
	for len(c.data) > 0 {
		var from, to int32
		if codeLink(c, &from, &to); !within(from, ls) || !within(to, ls) {
			return errGarbled
		}
		// Each is written once.
		if slices.Contains(ls[from], to) {
			return errGarbled
		}
		ls[from] = append(ls[from], to)
	}
	return c.finish()
}
