package link

import (
	"math"

	"picket/geo"
	"picket/trace"
)

const (
	mostDots = 4000
	// mostCells is the most that a density grid has along its longer side.
	mostCells = 96
)

func centimetres(v geo.Vec) geo.Vec {
	return geo.Vec{X: math.Round(v.X*100) / 100, Y: math.Round(v.Y*100) / 100}
}

// packPoses takes nil for who if the poses are the whole roster's.
func packPoses(who []int32, poses []trace.Pose) *Poses {
	n := len(poses)
	xy, floors := make([]float32, 0, 2*n), make([]int32, n)
	packed := &Poses{Facing: make(Bytes, n), Posture: make(Bytes, n), Health: make(Bytes, n)}
	for i, pose := range poses {
		if len(who) == i {
			who = append(who, int32(i))
		}
		xy, floors[i] = append(xy, float32(pose.At.X), float32(pose.At.Y)), pose.Floor
		packed.Facing[i] = uint8(int(math.Round(math.Atan2(pose.Facing.X, pose.Facing.Y) * 128 / math.Pi)))
		packed.Posture[i], packed.Health[i] = uint8(pose.Posture), uint8(pose.Health)
	}
	packed.Who, packed.XY, packed.Floor = pack(who), pack(xy), pack(floors)
	return packed
}

func (m *moment) drawOutsiders(view *View) {
	var who []int32
	var poses []trace.Pose
	for _, o := range m.outsiders {
		if index := int(o.Who - trace.FirstOutsider); m.box.Contains(o.At) && index >= 0 && index < len(m.strangers) && len(who) < mostDots {
			who, poses, view.Strangers = append(who, o.Who), append(poses, o.Pose), append(view.Strangers, m.strangers[index])
		}
	}
	if who != nil {
		view.Outsiders = packPoses(who, poses)
	}
}

// crowd gathers the visible civilians in one pass, as dots and as a grid, since their number decides which is sent.
type crowd struct {
	box geo.Box
	// first is the number of civilian/1.
	first  int32
	grid   Density
	counts []int32
	who    []int32
	xy     []float32
	// sharing counts those at each dot, which dots finds by its position.
	sharing []int32
	dots    map[geo.Vec]int
	// bodies and poses are those who are more than a dot.
	bodies []int32
	poses  []trace.Pose
}

func newCrowd(box geo.Box, first int) *crowd {
	cell := math.Exp2(math.Ceil(math.Log2(max(box.Size().X, box.Size().Y, mostCells) / mostCells)))
	corner := geo.Vec{X: math.Floor(box.Min.X/cell) * cell, Y: math.Floor(box.Min.Y/cell) * cell}
	grid := Density{SouthWest: corner, Cell: cell, Cols: int((box.Max.X-corner.X)/cell) + 1, Rows: int((box.Max.Y-corner.Y)/cell) + 1}
	return &crowd{box: box, first: int32(first), grid: grid, counts: make([]int32, grid.Cols*grid.Rows), dots: map[geo.Vec]int{}}
}

func (c *crowd) add(who int32, pose trace.Pose) {
	switch at := pose.At; {
	case !c.box.Contains(at):
	case pose.Health != trace.Unhurt || pose.Posture != trace.Standing || pose.Floor != 0:
		if len(c.bodies) < mostDots {
			c.bodies, c.poses = append(c.bodies, c.first+who), append(c.poses, pose)
		}
	default:
		c.counts[int((at.Y-c.grid.SouthWest.Y)/c.grid.Cell)*c.grid.Cols+int((at.X-c.grid.SouthWest.X)/c.grid.Cell)]++
		if len(c.who) > mostDots {
			return
		}
		dot, shared := c.dots[at]
		if !shared {
			dot, c.dots[at] = len(c.who), len(c.who)
			c.who, c.xy, c.sharing = append(c.who, c.first+who), append(c.xy, float32(at.X), float32(at.Y)), append(c.sharing, 0)
		}
		c.sharing[dot]++
	}
}

func (c *crowd) draw(view *View, asDensity bool) {
	if asDensity || len(c.who) > mostDots {
		c.grid.Counts = pack(c.counts)
		view.Density = &c.grid
	} else {
		view.Civilians = &Dots{pack(c.who), pack(c.xy), pack(c.sharing)}
	}
	if c.bodies != nil {
		view.Bystanders = packPoses(c.bodies, c.poses)
	}
}
