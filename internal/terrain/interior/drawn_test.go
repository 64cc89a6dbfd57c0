package interior_test

import (
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
)

func at(x, y float64) geo.Vec { return geo.Vec{X: x, Y: y} }

func polygon(xy ...float64) (p plan.Polygon) {
	for pair := range slices.Chunk(xy, 2) {
		p.Outer = append(p.Outer, at(pair[0], pair[1]))
	}
	return p
}

func rectangle(west, south, east, north float64) plan.Polygon {
	return polygon(west, south, east, south, east, north, west, north)
}

func room(name string, west, south, east, north float64) plan.Room {
	return plan.Room{Name: name, Polygon: rectangle(west, south, east, north)}
}

// standard is the building of 20 by 12 m and three storeys.
func standard() plan.Building {
	return plan.Building{ID: "standard", Parts: []plan.Polygon{rectangle(0, 0, 20, 12)}, Height: 9, Levels: 3}
}

type failer interface {
	Helper()
	Fatal(...any)
}

func mapOf(t failer, streets []plan.Street, buildings ...plan.Building) *terrain.Map {
	t.Helper()
	m, err := terrain.New(&plan.Plan{Bounds: geo.Box{}.Pad(400), Buildings: buildings, Streets: streets})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// sound returns the interior of the first building, which must exist and keep every promise.
func sound(t failer, m *terrain.Map) *interior.Building {
	t.Helper()
	b := m.Interior(0)
	if b == nil {
		t.Fatal("there is no interior")
	}
	if err := fault(m, b); err != nil {
		t.Fatal(err)
	}
	return b
}

func drawn(t *testing.T, floors ...plan.Floor) *interior.Building {
	t.Helper()
	b := standard()
	b.Interior = &plan.Interior{Floors: floors}
	return sound(t, mapOf(t, nil, b))
}

// ways describes each opening but the windows, in sorted order.
func ways(b *interior.Building) string {
	var list []string
	for i, o := range b.Openings {
		names := []string{b.Rooms[o.Rooms[0]].Name, "outside"}
		if o.Rooms[1] != mind.Outside {
			names[1] = b.Rooms[o.Rooms[1]].Name
		}
		slices.Sort(names)
		if text := strings.Join(names, "/") + " " + o.Kind.String(); b.Doors[i] == plan.Locked {
			list = append(list, text+" locked")
		} else if o.Kind != mind.Window {
			list = append(list, text)
		}
	}
	slices.Sort(list)
	return strings.Join(list, ", ")
}

func TestDrawnInteriors(t *testing.T) {
	front := plan.Door{At: at(5, 0)}
	open := func(r plan.Room) plan.Room { r.Open = true; return r }
	halves := []plan.Room{room("a", 0, 0, 10, 12), room("b", 10, 0, 20, 12)}
	for _, c := range []struct {
		name       string
		floors     []plan.Floor
		ways, note string
	}{
		{"a tidy drawing is left alone", []plan.Floor{{Rooms: halves, Doors: []plan.Door{front, {At: at(10, 6), State: plan.Locked}}}},
			"a/b door locked, a/outside door", ""},
		{"gaps, overlaps and doors off their walls", []plan.Floor{{
			Rooms: []plan.Room{room("a", 0.3, 0.2, 9.8, 11.7), room("b", 10.2, -1, 21, 6.2), room("c", 10.2, 5.9, 19.7, 11.8)},
			Doors: []plan.Door{{At: at(5, 0.4)}, {At: at(9.7, 3)}, {At: at(10.4, 9)}},
		}}, "a/b door, a/c door, a/outside door", ""},
		{"a missing door", []plan.Floor{{Rooms: halves, Doors: []plan.Door{front}}}, "a/b door, a/outside door", "added a door"},
		{"open areas", []plan.Floor{{Rooms: []plan.Room{open(halves[0]), open(halves[1])}, Doors: []plan.Door{front}}}, "a/b doorway, a/outside door", ""},
		{"a cellar without stairs", []plan.Floor{{Level: -1, Rooms: []plan.Room{room("cellar", 0, 0, 8, 12)}}, {Rooms: halves[:1], Doors: []plan.Door{front}}},
			"a/cellar stairs, a/outside door", "added stairs"},
		{"drawn stairs", []plan.Floor{
			{Rooms: halves, Doors: []plan.Door{front, {At: at(10, 6)}}, Stairs: []geo.Vec{at(10.1, 2)}},
			{Level: 1, Rooms: []plan.Room{room("loft", 0, 0, 20, 12)}},
		}, "a/b door, a/outside door, b/loft stairs", ""},
		{"spare ground joins rooms", []plan.Floor{{Rooms: []plan.Room{room("a", 0, 0, 8, 12), room("b", 12, 0, 20, 12)}, Doors: []plan.Door{front}}},
			"a/hallway 0 door, a/outside door, b/hallway 0 door", "on ground that no room covers"},
		{"a room outside", []plan.Floor{{Rooms: []plan.Room{halves[0], room("shed", 30, 0, 35, 5)}, Doors: []plan.Door{front}}},
			"a/outside door", `dropped "shed"`},
		{"a door in no wall", []plan.Floor{{Rooms: halves[:1], Doors: []plan.Door{front, {At: at(5, 6)}}}}, "a/outside door", "no wall within"},
		{"a neck", []plan.Floor{{Doors: []plan.Door{front, {At: at(15, 0)}, {At: at(10, 12)}, {At: at(9, 6)}, {At: at(11, 6)}}, Rooms: []plan.Room{
			room("a", 0, 0, 20, 12), room("b", 9, 0.5, 11, 12),
		}}}, "a (2)/b door, a (2)/outside door, a/b door, a/outside door, b/outside door", `split "a"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := drawn(t, c.floors...)
			if got := ways(b); got != c.ways {
				t.Errorf("got %s\nwant %s", got, c.ways)
			}
			if notes := strings.Join(b.Notes, "\n"); !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("the notes are %q; want %q", notes, c.note)
			}
		})
	}
}

func TestMissingAndEmptyFloorsAreGenerated(t *testing.T) {
	b := drawn(t, plan.Floor{Level: 1}, plan.Floor{Level: 2, Rooms: []plan.Room{room("loft", 0, 0, 20, 12)}})
	for i, s := range b.Storeys {
		if want := (mind.Storey{Level: i, Base: 3 * float64(i), Height: 3}); s != want {
			t.Errorf("got %v; want %v", s, want)
		}
	}
	if len(b.Storeys) != 3 || len(b.Meshes[0].Regions()) < 6 || len(b.Meshes[1].Regions()) < 6 || len(b.Meshes[2].Regions()) != 1 {
		t.Errorf("%d storeys and %d rooms", len(b.Storeys), len(b.Rooms))
	}
}

func TestOnlyRoomsThatHideSomethingAreSwept(t *testing.T) {
	b := drawn(t, plan.Floor{Rooms: []plan.Room{room("U", 0, 0, 20, 12), room("plain", 3, 3, 17, 12)}})
	for _, r := range b.Rooms {
		bends := slices.ContainsFunc(r.Posts, func(p mind.Post) bool { return p.Kind == mind.AtBend })
		if want := map[string]int{"U": 2}[r.Name]; len(r.Sweep) != want || bends != (want > 0) {
			t.Errorf("%s is swept from %v; want %d spots. Posts at bends: %t", r.Name, r.Sweep, want, bends)
		}
	}
}
