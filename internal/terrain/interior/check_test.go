package interior_test

import (
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// fault returns the first promise that an interior breaks, or nil.
func fault(m *terrain.Map, b *interior.Building) error {
	for _, check := range []func(*terrain.Map, *interior.Building) error{reachable, regionsAreRooms, spotsInPlace, enclosed} {
		if err := check(m, b); err != nil {
			return err
		}
	}
	return nil
}

func reachable(_ *terrain.Map, b *interior.Building) error {
	reached := map[int32]bool{mind.Outside: true}
	for queue := []int32{mind.Outside}; len(queue) > 0; queue = queue[1:] {
		openings := b.Outer
		if queue[0] != mind.Outside {
			openings = b.Rooms[queue[0]].Openings
		}
		for _, i := range openings {
			if o := &b.Openings[i]; o.Passable && o.Kind != mind.Window && !reached[o.Beyond(queue[0])] {
				reached[o.Beyond(queue[0])], queue = true, append(queue, o.Beyond(queue[0]))
			}
		}
	}
	if len(reached) != len(b.Rooms)+1 {
		return fmt.Errorf("%d of %d rooms can be reached", len(reached)-1, len(b.Rooms))
	}
	return nil
}

func regionsAreRooms(_ *terrain.Map, b *interior.Building) error {
	names, regions := map[string]bool{}, 0
	for storey, mesh := range b.Meshes {
		for _, region := range mesh.Regions() {
			room := b.RoomOf(region.Inside)
			names[b.Rooms[room].Name], regions = true, regions+1
			if region.Inside.Floor != mind.FloorOf(b.Index, storey) || !(plan.Polygon{Outer: b.Rooms[room].Outline}).Contains(region.Inside.Vec) {
				return fmt.Errorf("the region at %v is not in %s", region.Inside, b.Rooms[room].Name)
			}
		}
	}
	if regions != len(b.Rooms) || len(names) != regions {
		return fmt.Errorf("%d regions, %d names and %d rooms", regions, len(names), len(b.Rooms))
	}
	return nil
}

func spotsInPlace(m *terrain.Map, b *interior.Building) error {
	for i, room := range b.Rooms {
		var ends, posts []geo.Spot
		spots := append([]geo.Spot{room.Middle}, room.Sweep...)
		for _, index := range room.Openings {
			o := &b.Openings[index]
			if spots = append(spots, o.Ends[o.Side(int32(i))]); o.Passable {
				ends = append(ends, o.Ends[o.Side(int32(i))])
			}
		}
		for _, post := range room.Posts {
			posts = append(posts, post.Spot)
		}
		for _, spot := range append(spots, posts...) {
			if spot.Floor != room.Middle.Floor || b.RoomOf(spot) != int32(i) || b.RoomAt(spot.Floor, spot.Vec) != int32(i) || b.Nearest(spot.Floor, spot.Vec) != spot {
				return fmt.Errorf("%v is not in %s", spot, room.Name)
			}
		}
		if len(posts) > 14 || crowded(ends, nil, 0.6) || crowded(posts, ends, 0.8) {
			return fmt.Errorf("%s is crowded: ends %v, posts %v", room.Name, ends, posts)
		}
	}
	for _, index := range b.Outer {
		if o := b.Openings[index]; o.Passable {
			if spot, _ := m.Usable(o.Ends[1].Vec); spot != o.Ends[1] || spot.Dist(o.At) > 1 {
				return fmt.Errorf("the opening at %v does not lead to the main region", o.At)
			}
		}
	}
	return nil
}

func crowded(spots, others []geo.Spot, spacing float64) bool {
	for i, spot := range spots {
		if slices.ContainsFunc(slices.Concat(spots[:i], others), func(o geo.Spot) bool { return o.Dist(spot.Vec) < spacing }) {
			return true
		}
	}
	return false
}

// enclosed walks round each outline, which must be wall or one of the room's own gaps all the way, and never both.
func enclosed(_ *terrain.Map, b *interior.Building) error {
	const chink = 1e-3
	for _, room := range b.Rooms {
		if area := plan.Ring(room.Outline).Area(); area < room.Area-0.01 {
			return fmt.Errorf("%s has %.2f square metres in an outline of %.2f", room.Name, room.Area, area)
		}
		pieces := slices.Clone(b.Walls[mind.StoreyOf(room.Middle.Floor)])
		for _, index := range room.Openings {
			if o := b.Openings[index]; o.Kind != mind.Stairs {
				pieces = append(pieces, interior.Wall{A: o.At.Along(o.Through.Right(), o.Width/2), B: o.At.Along(o.Through.Right(), -o.Width/2)})
			}
		}
		for from, to := range (plan.Polygon{Outer: room.Outline}).Edges() {
			along, covered := from.Toward(to), 0.0
			for _, w := range pieces {
				p, q := w.A.Sub(from), w.B.Sub(from)
				if max(math.Abs(along.Cross(p)), math.Abs(along.Cross(q))) < 1e-6*(1+from.Dist(to)) {
					covered += math.Abs(geo.Clamp(along.Dot(p), 0, from.Dist(to)) - geo.Clamp(along.Dot(q), 0, from.Dist(to)))
				}
			}
			if math.Abs(covered-from.Dist(to)) > chink {
				return fmt.Errorf("%s: walls and gaps cover %.4f m of the %.4f m from %v to %v", room.Name, covered, from.Dist(to), from, to)
			}
		}
	}
	return nil
}
