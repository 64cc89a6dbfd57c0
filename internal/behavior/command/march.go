package command

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
)

var passingOn = param.Declare("command.passing_on", 6, 0, 120, "s", param.Assumed, "Time that a commander allows for his order to go down each level, so that all set off together.")

// mostParts is above the limit that a scenario sets.
const mostParts = 16

// extent returns the room that an element takes in a formation: its length in a column, and otherwise its width.
func extent(v param.Values, chart mind.Chart, element int32, formation mind.Formation) float64 {
	e, gap := &chart[element], team.Slot(v, mind.Line, 1, 2).X
	if len(e.Parts) == 0 {
		last := team.Slot(v, formation, e.Size()-1, e.Size())
		if formation == mind.Column {
			return float64(gap*1.5) - last.Y
		}
		if formation == mind.Coil {
			last = team.Slot(v, formation, 0, e.Size()).Sub(team.Slot(v, formation, e.Size()-1, e.Size())).Scale(0.5)
		}
		return gap + float64(2*last.Len())
	}
	sum, widest := 0.0, 0.0
	for _, part := range e.Parts {
		room := extent(v, chart, part, formation)
		sum, widest = sum+room, max(widest, room)
	}
	if formation == mind.Coil {
		return widest + float64(2*ringRadius(widest, len(e.Parts)))
	}
	return sum + gap
}

func ringRadius(widest float64, parts int) float64 {
	return float64(widest * max(0.7, float64(parts)/(2*math.Pi)))
}

// Offset returns where the leader of one of an element's parts stands in a formation: X is to the right of the commander and Y ahead of him.
func Offset(v param.Values, chart mind.Chart, element int32, index int, formation mind.Formation) geo.Vec {
	parts, gap := chart[element].Parts, team.Slot(v, mind.Line, 1, 2).X
	before, sum, widest := 0.0, 0.0, 0.0
	for i, part := range parts {
		room := extent(v, chart, part, formation)
		if sum, widest = sum+room, max(widest, room); i < index {
			before += room
		}
	}
	own := extent(v, chart, parts[index], formation)
	switch formation {
	case mind.Coil:
		return geo.Heading(360 * float64(index) / float64(len(parts))).Scale(ringRadius(widest, len(parts)))
	case mind.Column:
		// He walks behind the first part, where he can see what it meets.
		first, lead := extent(v, chart, parts[0], formation), 0.0
		if len(chart[parts[index]].Parts) > 0 {
			lead = Offset(v, chart, parts[index], 0, formation).Y
		}
		return geo.Vec{Y: first - before - lead - float64(gap*float64(min(index, 1)))}
	}
	across := before + float64((own-sum)/2)
	if formation == mind.Wedge {
		return geo.Vec{X: across, Y: float64(sum/2) - math.Abs(across)}
	}
	return geo.Vec{X: across, Y: gap}
}

// berth returns a part's spot near a place, on the same side of the walls.
func (c *Commander) berth(index int, place geo.Spot, facing geo.Vec, formation mind.Formation) geo.Spot {
	offset := Offset(c.Params, c.Unit.Chart, c.post.Element, index, formation).Turn(facing)
	if formation != mind.Coil {
		// A line is on the place, with the commander behind it.
		offset = offset.Along(facing, -offset.Dot(facing))
	}
	return c.Beside(place, offset)
}

// march sends the parts to the mission's next place, the nearest first, each setting off as the one ahead gets clear.
func (c *Commander) march() {
	s, mission, chart := c.post.Staff, &c.post.Mission, c.Unit.Chart
	place, parts := mission.Place(), chart[c.post.Element].Parts
	task := mind.Mission{Task: mission.Task, Run: mission.Run, Marching: mission.Marching, Forced: mission.Forced, Regardless: mission.Regardless || s.Bypassing}
	if task.Task == mind.Patrol {
		task.Task = mind.Move
	}
	facing, halt := c.Facing(c.Percept.At.Vec, place.Vec), mind.Coil
	if mission.LastLeg() && !mission.Loop && mission.Facing != (geo.Vec{}) {
		facing, halt, task.Facing = mission.Facing, mind.Line, mission.Facing
	} else if task.Task == mind.Ambush {
		halt, task.Facing = mind.Line, facing
	}

	var buffer [mostParts]int
	order := buffer[:0]
	for i := range s.Parts {
		order = append(order, i)
	}
	distance := func(i int) float64 { return s.Parts[i].Report.At.Dist(place.Vec) }
	slices.SortStableFunc(order, func(a, b int) int { return int(distance(a) - distance(b)) })
	start := max(mission.After, c.Percept.Now+c.Params.Steps(passingOn)*mind.Tick(depthOf(chart, c.post.Element)))
	abreast, head := mission.Forced && mission.Marching == mind.Line, distance(order[0])
	turn := func(back, toGo float64) mind.Tick {
		if abreast || head < back {
			back = 0
		}
		return start + param.StepsIn(max(head+back-toGo, 0)/c.Pace(mission))
	}
	taken := depthOf(chart, c.post.Element) > 1 && s.any(c.onObjective)
	for rank, i := range order {
		back := Offset(c.Params, chart, c.post.Element, 0, mind.Column).Y - Offset(c.Params, chart, c.post.Element, rank, mind.Column).Y
		s.Parts[i].Role, s.Parts[i].Way, task.After = uncommitted, nil, turn(back, distance(i))
		// In a ring the first goes farthest; a line keeps its order from left to right.
		if halt == mind.Line {
			rank = i
		}
		own := task
		// The rest only come up to a place that one part has taken, or they would attack their own people.
		if taken && !c.onObjective(&s.Parts[i]) {
			own.Task, own.Regardless = mind.Move, true
		}
		c.assign(i, own, c.berth(rank, place, facing, halt))
	}
	if halt == mind.Line {
		place = c.Beside(place, facing.Scale(-extent(c.Params, chart, parts[0], mind.Coil)/4))
	}
	task.After = turn(Offset(c.Params, chart, c.post.Element, 0, mind.Column).Y, c.Percept.At.Dist(place.Vec))
	c.station(task, place)
}

// keepMarching sends on any part that has been driven off, and notes when all are there.
func (c *Commander) keepMarching() {
	s := c.post.Staff
	if !s.Situation.Engaged && (s.any(func(p *Part) bool { return p.broken() && !p.lost() }) || c.post.Part < 0 && c.Mission.Status == mind.Failed) {
		c.march()
	}
	s.Arrived = c.gathered()
}

// gathered reports whether every part that he can count on, and he himself, has got to where it was sent.
func (c *Commander) gathered() bool {
	s := c.post.Staff
	// An attack is only there once it holds its ground.
	attack := c.post.Mission.Task == mind.Attack && s.Station.Task != mind.Withdraw
	late := func(p *Part) bool { return !p.lost() && !p.broken() && (!p.arrived() || attack && !p.ended()) }
	return !s.any(late) && (c.post.Part >= 0 || !s.Visiting && c.Serial == c.Mission.Serial && (c.Gathered || c.Mission.Status != mind.Active))
}
