package recordtest

import (
	"iter"
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
	"picket/trace"
)

// The floors of House.
var downstairs, upstairs = mind.FloorOf(0, 0), mind.FloorOf(0, 1)

func spot(x, y float64, floor int32) geo.Spot {
	return geo.Spot{Vec: geo.Vec{X: x, Y: y}, Floor: floor}
}

// House returns an interior for the house of Header. Its rooms are the hall, the kitchen and the
// parlour, and above them the landing, the bedroom and the study.
func House() *record.Interior {
	in := &record.Interior{ID: "way/1", Walls: make([][]interior.Wall, 2)}
	in.Storeys = []mind.Storey{{Height: 3}, {Level: 1, Base: 3, Height: 3}}
	boxes := [][4]float64{{10, 10, 13, 18}, {13, 10, 20, 14}, {13, 14, 20, 18}}
	for i, name := range []string{"hall", "kitchen", "parlour", "landing", "bedroom", "study"} {
		b, storey := boxes[i%3], i/3
		room := mind.Room{
			Name: name, Outline: []geo.Vec{{X: b[0], Y: b[1]}, {X: b[2], Y: b[1]}, {X: b[2], Y: b[3]}, {X: b[0], Y: b[3]}},
			Area: (b[2] - b[0]) * (b[3] - b[1]), Middle: spot((b[0]+b[2])/2, (b[1]+b[3])/2, mind.FloorOf(0, storey)),
		}
		if i%3 == 0 {
			room.Kind = mind.Hallway
		}
		for k, a := range room.Outline {
			z := room.Outline[(k+1)%4]
			in.Walls[storey] = append(in.Walls[storey], interior.Wall{A: a, B: z, Outer: a.X == z.X && a.X != 13 || a.Y == z.Y && a.Y != 14})
		}
		in.Rooms = append(in.Rooms, room)
	}
	join := func(kind mind.OpeningKind, from, to int32, x, y, bearing float64, state plan.DoorState) {
		o := mind.Opening{Kind: kind, Rooms: [2]int32{from, to}, At: geo.Vec{X: x, Y: y}, Through: geo.Heading(bearing), Width: 1, Passable: kind != mind.Window}
		for side, room := range o.Rooms {
			o.Ends[side].Vec = o.At.Along(o.Through, float64(side)-0.5)
			if room != mind.Outside {
				o.Ends[side].Floor = in.Rooms[room].Middle.Floor
			}
		}
		in.Openings, in.Doors = append(in.Openings, o), append(in.Doors, state)
	}
	join(mind.Door, 0, mind.Outside, 11.5, 10, 180, plan.Locked)
	join(mind.Door, 0, 1, 13, 12, 90, plan.Shut)
	join(mind.Doorway, 0, 2, 13, 15, 90, plan.NoLeaf)
	join(mind.Stairs, 0, 3, 11, 16.5, 0, plan.NoLeaf)
	join(mind.Door, 3, 4, 13, 12, 90, plan.Open)
	join(mind.Door, 3, 5, 13, 15, 90, plan.Locked)
	join(mind.Door, 1, 2, 18, 14, 0, plan.Shut)
	join(mind.Window, 1, mind.Outside, 17, 10, 180, plan.NoLeaf)
	join(mind.Window, 4, mind.Outside, 17, 10, 180, plan.NoLeaf)
	return in
}

// Raid yields 30 s in which the first of 8 people breaks into House, clears the kitchen with a grenade,
// which kills the fifth, and takes the surrender of the sixth upstairs. The others stay far off.
func Raid() iter.Seq[*trace.Frame] {
	// He is at each of these in turn, 3 s apart.
	way := []geo.Spot{
		spot(2, -8, 0), spot(11.5, 9.5, 0), spot(11.5, 10.5, downstairs), spot(12.5, 12, downstairs), spot(15, 12, downstairs), spot(12, 12.4, downstairs),
		spot(11, 16, downstairs), spot(11, 17, upstairs), spot(12.3, 12, upstairs), spot(15, 12, upstairs), spot(17, 12.6, upstairs),
	}
	burst, window := geo.Vec{X: 18, Y: 12}, geo.Vec{X: 17, Y: 10.8}
	script := []trace.Event{
		{Step: 1, Kind: trace.Position, Who: 5, To: window, Detail: "window of bedroom, kneeling"},
		{Step: 10, Kind: trace.Shot, Who: 5, To: way[0].Vec, Detail: "miss"},
		{Step: 30, Kind: trace.Door, To: geo.Vec{X: 11.5, Y: 10}, Detail: "breached"},
		{Step: 60, Kind: trace.Enter, To: geo.Vec{X: 11.5, Y: 10}, Detail: "hall"},
		{Step: 80, Kind: trace.Door, To: geo.Vec{X: 13, Y: 12}, Detail: "opened"},
		{Step: 85, Kind: trace.Throw, To: burst, ToFloor: downstairs, Detail: "grenade"},
		{Step: 95, Kind: trace.Blast, To: burst, ToFloor: downstairs},
		{Step: 95, Kind: trace.Hit, Who: 4, To: burst, Detail: "dead"},
		{Step: 120, Kind: trace.Cleared, Detail: "kitchen"},
		{Step: 250, Kind: trace.Shot, Other: 5, To: geo.Vec{X: 20, Y: 10.5}, Detail: "miss"},
		{Step: 255, Kind: trace.Weapon, Who: 5, Detail: "click"},
		{Step: 270, Kind: trace.Surrender, Who: 5},
		{Step: 290, Kind: trace.Capture, Other: 5},
		{Step: 295, Kind: trace.Cleared, Detail: "bedroom"},
	}
	return func(yield func(*trace.Frame) bool) {
		poses := slices.Repeat([]trace.Pose{{At: geo.Vec{X: -5, Y: -10}, Facing: geo.North}}, 8)
		poses[4] = trace.Pose{At: geo.Vec{X: 19.3, Y: 10.7}, Floor: downstairs, Facing: geo.Heading(280)}
		poses[5] = trace.Pose{At: window, Floor: upstairs, Facing: geo.Heading(300), Posture: trace.Kneeling}
		for step := range int32(300) {
			from, to := way[step/30], way[step/30+1]
			poses[0] = trace.Pose{At: from.Lerp(to.Vec, float64(step%30)/30), Floor: from.Floor, Facing: from.Toward(to.Vec)}
			f := &trace.Frame{Step: step, Poses: poses}
			if step == 0 {
				f.Opened = []int32{0}
			}
			for _, e := range script {
				if e.Step != step {
					continue
				}
				if e.At = poses[e.Who].At; e.Kind != trace.Shot && e.Kind != trace.Hit && e.Kind != trace.Capture {
					e.Other = trace.Nobody
				}
				poses[e.Who].Health |= map[trace.EventKind]trace.Health{trace.Hit: trace.Dead, trace.Surrender: trace.Surrendered}[e.Kind]
				f.Events = append(f.Events, e)
			}
			if !yield(f) {
				return
			}
		}
	}
}
