package soak

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// author writes one random scenario.
type author struct {
	*rand.Rand
	// half is half the side of the ground that places are drawn from.
	half      int
	buildings bool
	units     []string
}

func (a *author) between(low, high int) int { return low + a.IntN(high-low+1) }
func (a *author) oneIn(n int) bool          { return a.IntN(n) == 0 }
func (a *author) pick(words string) string {
	choices := strings.Split(words, "|")
	return choices[a.IntN(len(choices))]
}

func (a *author) place() string {
	return fmt.Sprintf("{x: %d, y: %d}", a.between(-a.half, a.half), a.between(-a.half, a.half))
}

// some joins those of the keys that a one-in-n draw keeps. A key's values are separated by bars.
func (a *author) some(n int, keys ...string) string {
	var kept string
	for _, key := range keys {
		if name, values, _ := strings.Cut(key, ": "); a.oneIn(n) {
			kept += fmt.Sprintf(", %s: %s", name, a.pick(values))
		}
	}
	return kept
}

func (a *author) many(most int, item func() string) string {
	items := make([]string, a.IntN(most+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ", ")
}

func (a *author) drawnMap() string {
	a.half = a.between(40, 180)
	rectangle := func(least, most int) string {
		return fmt.Sprintf("x: %d, y: %d, width: %d, depth: %d", a.between(-a.half, a.half), a.between(-a.half, a.half), a.between(least, most), a.between(least, most))
	}
	building := func() string { return fmt.Sprintf("{%s, levels: %d}", rectangle(5, 26), a.between(1, 3)) }
	area := func() string { return "{" + rectangle(5, 50) + "}" }
	line := func() string {
		x, y := a.between(-a.half, a.half), a.between(-a.half, a.half)
		return fmt.Sprintf("{line: [[%d, %d], [%d, %d]]}", x, y, x+a.between(2, 50), y+a.between(-50, 50))
	}
	buildings := a.many(14, building)
	a.buildings = buildings != ""
	return fmt.Sprintf("{draw: {size: [%d, %[1]d], buildings: [%s], walls: [%s], hedges: [%s], fences: [%s], streets: [%s], water: [%s], woods: [%s]}}",
		2*a.half+120, buildings, a.many(5, line), a.many(3, line), a.many(2, line), a.many(3, line), a.many(1, area), a.many(2, area))
}

func (a *author) mission() string {
	if a.buildings && a.oneIn(3) {
		return fmt.Sprintf("{%s: {building: %s}}", a.pick("clear|clear|defend|defend|sentry|roam"), a.pick("middle|middle|"+a.place()))
	}
	place := a.pick("middle|" + a.place())
	if a.oneIn(2) {
		return fmt.Sprintf("{%s: %s%s}", a.pick("attack|attack|defend|ambush"), place, a.some(3, "facing: north|east|200"))
	}
	return fmt.Sprintf("{%s: [%s, %s]%s}", a.pick("move|patrol"), place, a.place(),
		a.some(4, "loop: true", "pace: run", "formation: line|column|wedge", "facing: west"))
}

func (a *author) unit(index int) string {
	name := fmt.Sprintf("u%d", index)
	a.units = append(a.units, name)
	shape := a.pick("type: person|type: team|type: team|size: 2|size: 7|type: squad|type: squad|type: squad|type: platoon")
	if a.oneIn(60) {
		shape = "type: company"
	}
	at, mission := a.place(), ", mission: "+a.mission()
	if a.buildings && a.oneIn(5) && !strings.Contains("type: platoon type: company", shape) {
		at = "{building: middle}"
	} else if a.oneIn(10) {
		at += ", scatter: 25"
	}
	if a.oneIn(10) {
		mission = ""
	}
	return fmt.Sprintf("  %s: {side: %s, %s, at: %s%s%s%s}\n", name, []string{"blue", "red", "blue", "red", "green"}[index], shape, at, mission,
		a.some(3, "skill: untrained|veteran|elite", "morale: low|good|high", "kit: G1|G2|G3|G4"),
		a.some(9, "radio: false", "mortars: 1|3", "fatigue: 0.5|1", "ammunition: 0|0.1|3", "profile: novice|expert|fanatic", "weapons: AK47|[PKM, M4]", "grenade: stun",
			"formation: line|column", "fitness: 0|1", "water: 0", "knows_map: true|false", "teamwork: {communicate: 0}|{monitor: 0}|{synchronise: 0.3}"))
}

func (a *author) event(peopled bool) string {
	when := fmt.Sprintf("at: %d", a.between(1, 120))
	if unit := a.pick(strings.Join(a.units, "|")); a.oneIn(3) {
		when = "when: " + a.pick("units."+unit+".contact|units."+unit+".dead > 0")
	}
	if peopled && a.oneIn(2) {
		return fmt.Sprintf("{%s, %s: %s, by: blue}", when, a.pick("hazard|rumour|repair"), a.place())
	}
	return fmt.Sprintf("{%s, order: %s, mission: %s}", when, a.pick(strings.Join(a.units, "|")), a.mission())
}

// generate returns the scenario of a seed. If it is to run on a real map, it has no map of its own.
func generate(seed uint64, realMap bool) string {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), half: 150, buildings: true}
	var text strings.Builder
	switch {
	case realMap:
	case a.oneIn(3):
		a.half = 90
		fmt.Fprintf(&text, "map: {generate: town, buildings: %d, seed: %d}\n", a.between(30, 120), a.between(1, 1000))
	default:
		fmt.Fprintf(&text, "map: %s\n", a.drawnMap())
	}
	fmt.Fprintf(&text, "seed: %d\nduration: %d\nstart: 2027-%02d-10 %02d:00\nweather: {air: %d%s}\nplaces: {middle: %s}\nunits:\n",
		seed, a.between(60, 420), a.between(1, 12), a.IntN(24), a.between(-15, 45), a.some(4, "visibility: 30|200", "humidity: 10|95", "wind: 0|12"), a.place())
	for i := range a.between(1, 3) + a.IntN(3) {
		text.WriteString(a.unit(i))
	}
	peopled := a.buildings && a.oneIn(5)
	if peopled {
		fmt.Fprintf(&text, "civilians: {count: %d, attitudes: {blue: 0.5}}\n", a.between(1, 250))
	}
	fmt.Fprintf(&text, "events: [%s]\n", a.many(2, func() string { return a.event(peopled) }))
	if a.oneIn(6) {
		text.WriteString(a.pick("mode: expected\n|casualties: false\n"))
	}
	return text.String()
}
