package expected

import (
	"fmt"

	"picket/internal/validate"
)

// Case is a built-in example, or else a scenario's text, with changes.
type Case struct {
	Name, Example, Text string
	Sets                []string
}

// Study holds four conditions of the SCOPE study, among which every level of every factor appears.
var Study = []Case{march("G1", 1, "cool", 30), march("G2", 0.75, "hot", 30), march("G3", 0.75, "cool", 2), march("G4", 0.5, "hot", 2)}

func march(kit string, fitness float64, climate string, days int) Case {
	sets := []string{"units.patrol.kit=" + kit, fmt.Sprint("units.patrol.fitness=", fitness), fmt.Sprint("units.patrol.acclimatised=", days)}
	if climate == "cool" {
		sets = append(sets, validate.CoolClimate...)
	}
	return Case{Name: fmt.Sprintf("`march`: %s, fitness %g, %s, %d days", kit, fitness, climate, days), Example: "march", Sets: sets}
}

// Fights are short, and try the mode where it is weaker.
var Fights = []Case{
	assault("5 attack 2 in the open", 5, 2, 250, ""),
	assault("5 attack 2 behind a wall", 5, 2, 250, wall),
	assault("9 attack 5 behind a wall", 9, 5, 250, wall),
	assault("9 attack 5 with mortars", 9, 5, 250, wall).with("units.alpha.mortars=2"),
	assault("5 attack 2 from 30 m", 5, 2, 30, ""),
	meeting("5 meet 5 at 150 m", 5, 150),
	meeting("9 meet 5 at 150 m", 9, 150),
	meeting("5 meet 5 at 30 m", 5, 30),
	{Name: "`farm`", Example: "farm", Sets: []string{untilAlphaEnds}},
	{Name: "`patrol`", Example: "patrol", Sets: []string{untilAlphaEnds}},
	{Name: "`patrol` among 1,500 civilians", Example: "patrol", Sets: []string{untilAlphaEnds, "civilians.count=1500"}},
	{Name: "Indoors, 9 clear 4", Text: `
map: {draw: {size: [300, 300], buildings: [{name: School, x: 0, y: 0, width: 24, depth: 13, levels: 3}]}}
duration: 20m
units:
  alpha: {side: blue, type: squad, at: [0, -130], mission: {clear: School}}
  guard: {side: red, size: 4, at: {building: School}, mission: {defend: {building: School}, threat: south}}`, Sets: []string{untilAlphaEnds}},
}

const (
	untilAlphaEnds = "until=units.alpha.mission != 'active'"
	wall           = "{line: [[-20, -2], [20, -2]], height: 1}"
)

func fight(name, walls, alpha, bravo string) Case {
	const text = "map: {draw: {size: [700, 900], walls: [%s]}}\nduration: 10m\nunits:\n  alpha: {side: blue, %s}\n  bravo: {side: red, %s}\n"
	return Case{Name: name, Text: fmt.Sprintf(text, walls, alpha, bravo), Sets: []string{untilAlphaEnds}}
}

func (c Case) with(set string) Case {
	c.Sets = append(c.Sets, set)
	return c
}

func attacker(size, from, to int) string {
	kind := fmt.Sprint("size: ", size)
	if size == 9 {
		kind = "type: squad"
	}
	return fmt.Sprintf("%s, at: [0, %d], mission: {attack: [0, %d]}", kind, from, to)
}

func assault(name string, attackers, defenders, distance int, walls string) Case {
	return fight(name, walls, attacker(attackers, -distance, 0), fmt.Sprintf("size: %d, at: [0, 0], mission: {defend: [0, 0], facing: south}", defenders))
}

// meeting sends two units at each other, each from behind a low wall.
func meeting(name string, size, distance int) Case {
	walls := fmt.Sprintf("%s, {line: [[-20, %d], [20, %[2]d]], height: 1}", wall, 2-distance)
	return fight(name, walls, attacker(size, -distance, 0), attacker(5, 0, -distance)+", facing: south")
}
