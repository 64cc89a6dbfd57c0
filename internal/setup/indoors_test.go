package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
)

func house(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/house.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// inWords gives the rooms, fallbacks and threat of a mission.
func inWords(s *Setup, in *mind.Indoors) string {
	names := func(rooms []int32) (all []string) {
		for _, room := range rooms {
			all = append(all, s.Map.Interior(in.Building).Rooms[room].Name)
		}
		slices.Sort(all)
		return all
	}
	return fmt.Sprintf("%d %v %v %.0f", in.Building, names(in.Rooms), names(in.Fallbacks), in.Threat.Y)
}

func TestIndoorUnits(t *testing.T) {
	s := load(t, house(t))
	guard, alpha, b := s.Units[0], s.Units[1], s.Map.Interior(0)
	same(t, "notes", len(s.Notes), 0)
	same(t, "start", b.Rooms[b.RoomOf(guard.At)].Name, "hall")
	same(t, "mission", inWords(s, guard.Mission.Indoors), "0 [kitchen parlour] [landing] 1")
	var roles []string
	for _, role := range guard.Roles {
		roles = append(roles, fmt.Sprint(role.Place, " ", role.Task, " ", inWords(s, &role.Indoors)))
	}
	same(t, "roles", roles, []string{"1 sentry 0 [101 102 landing] [kitchen] -1", "2 roam 0 [101 102] [landing] 1"})
	same(t, "guard", []any{guard.Profile, guard.KnowsMap, guard.Grenades, guard.Members[0].Skill, guard.Members[0].Morale}, []any{mind.Fanatic, true, 2, 0, 3})
	same(t, "alpha", []any{alpha.Profile, alpha.KnowsMap, alpha.Grenades, inWords(s, alpha.Mission.Indoors)}, []any{mind.Expert, false, 5, "0 [] [] 0"})
	if door := alpha.Mission.Places[0]; door.Floor != 0 || door.Dist(geo.Vec{X: 6, Y: 8.5}) > 0.5 {
		t.Errorf("alpha goes to %v, not to the north door", door)
	}
	for _, state := range []plan.DoorState{plan.Shut, plan.Open, plan.Locked} {
		same(t, fmt.Sprint("a door in state ", state), slices.Contains(b.Doors, state), true)
	}
	same(t, "the barn's storeys", len(s.Map.Interior(1).Storeys), 3)
	same(t, "magazines", []int{s.Weapons[0].Magazine, s.Weapons[1].Magazine}, []int{30, 200})
}

func TestIndoorOrders(t *testing.T) {
	s := load(t, house(t))
	for order, want := range map[string]string{
		"{clear: cooker}": "0 [kitchen] [] 0", "{roam: front}": "0 [] [] 0", "{sentry: {x: 11, y: 3, floor: 1}}": "0 [102] [] 0",
		"{defend: {name: barn, floor: 2}}": "1 [", "{defend: {building: house}, fallback: '101', threat: [6, -50]}": "0 [] [101] -1",
		"{defend: house}": "outdoors", "{move: cooker}": "outdoors",
	} {
		event, err := s.Order("alpha", order)
		got := "outdoors"
		if event.Mission.Indoors != nil {
			got = inWords(s, event.Mission.Indoors)
		}
		if err != nil || !strings.HasPrefix(got, want) || event.Mission.Places[0].Floor != 0 {
			t.Errorf("%s gave %s at %v (%v), want %s", order, got, event.Mission.Places, err, want)
		}
	}
	expect(t, load(t, house(t), "units.alpha.mission={move: cooker}").Notes, "the ground outside its entrance")
}

func TestIndoorFaults(t *testing.T) {
	for _, c := range [][3]string{
		{"room: kitchen", "room: kichen", `:22:11: this building has no room "kichen" (it has `},
		{"floor: 1}", "floor: 2}", "no floor 2; it has 0, 1"},
		{"floor: 1}", "floor: 1, room: hall}", `this floor has no room "hall"`},
		{"fallback: landing", "fallback: landng", `did you mean "landing"?`},
		{"fallback: landing", "fallback: House", "not a whole building"},
		{"[101, 102]", "Barn", "in another building"},
		{"3: {roam", "5: {roam", "from 1 to 4"},
		{"defend: [parlour, cooker], fallback: landing, threat: north", "clear: House", "roles need"},
		{"clear: House", "defend: House, threat: east", "write defend: {building: ...}"},
		{"clear: House", "clear: House, loop: true", "cannot go with clear"},
		{"levels: 3", "levels: 3, height: 5", "too low for 3 storeys"},
		{"state: locked", "state: lockd", `did you mean "locked"?`},
		{"places:", "weapons: {M249: {magazine: 4}}\nplaces:", "less than its burst"},
	} {
		_, err := Load("house.yaml", []byte(strings.Replace(house(t), c[0], c[1], 1)), ".")
		expect(t, err, c[2])
	}
}

func TestChangesToADrawnInteriorAreNoted(t *testing.T) {
	notes := load(t, strings.Replace(house(t), "doors: [[4, 2], [8, 2]]", "doors: [[4, 2]]", 1)).Notes
	if len(notes) == 0 || notes[0].Line != 4 {
		t.Errorf("a room with no door gave %v", notes)
	}
}

// reachable counts the rooms that can be walked to from outside.
func reachable(b *interior.Building) int {
	seen := map[int32]bool{mind.Outside: true}
	for before := 0; before < len(seen); {
		before = len(seen)
		for _, o := range b.Openings {
			if o.Passable && o.Kind != mind.Window && seen[o.Rooms[0]] != seen[o.Rooms[1]] {
				seen[o.Rooms[0]], seen[o.Rooms[1]] = true, true
			}
		}
	}
	return len(seen) - 1
}

func TestMappedInteriorsAreWalkable(t *testing.T) {
	for _, name := range []string{"indoor-massy-station.osm.pbf", "indoor-tu-dortmund.osm"} {
		m, err := LoadMap(filepath.Join(shareddata.Path(t, "maps"), name), nil)
		if err != nil {
			t.Fatal(err)
		}
		mapped, kept := 0, 0
		for i, building := range m.Plan.Buildings {
			if building.Interior == nil {
				continue
			}
			b := m.Interior(int32(i))
			if b != nil {
				same(t, "reachable rooms of "+building.ID, reachable(b), len(b.Rooms))
			}
			for _, floor := range building.Interior.Floors {
				for _, room := range floor.Rooms {
					mapped++
					if b != nil && slices.ContainsFunc(b.Rooms, func(r mind.Room) bool {
						return b.Storeys[mind.StoreyOf(r.Middle.Floor)].Level == floor.Level && room.Contains(r.Middle.Vec) && r.Area > room.Area()/2
					}) {
						kept++
					}
				}
			}
		}
		t.Logf("%s: %d of %d mapped rooms are kept", name, kept, mapped)
		if mapped < 50 || kept < mapped*3/4 {
			t.Fail()
		}
	}
}
