// Package seek records a day of a garrisoned city, and times what a reviewer asks of that recording.
package seek

import (
	"fmt"
	"strings"

	"picket/internal/scenes"
	"picket/internal/setup"
)

// Scenario returns a day of 100,000 civilians and 1,000 soldiers on a map. A hundred squads hold posts. Each hour one of them
// patrols, and a hostile team attacks another. A bomb goes off at midday.
func Scenario(mapFile string) (string, error) {
	const squads, raids = 100, 25
	ground, err := setup.LoadMap(mapFile, nil)
	if err != nil {
		return "", err
	}
	var units, events strings.Builder
	places := scenes.On(ground, 1)
	for i := range squads {
		from, post := places.Approach(350)
		fmt.Fprintf(&units, "  post%d: {side: blue, type: squad, at: %s}\n", i+1, scenes.Place(post))
		switch minutes := 10 + 56*(i%raids); i / raids {
		case 0:
			fmt.Fprintf(&units, "  cell%d: {side: red, type: team, at: %s}\n", i+1, scenes.Place(from))
			fmt.Fprintf(&events, "  - {at: %dm, order: cell%d, mission: {attack: %s}}\n", minutes, i+1, scenes.Place(post))
		case 1:
			fmt.Fprintf(&events, "  - {at: %dm, order: post%d, mission: {patrol: [%s, %s]}}\n", minutes+20, i+1, scenes.Place(from), scenes.Place(post))
		}
	}
	fmt.Fprintf(&events, "  - {at: 12h, hazard: %s, radius: 200, risk: 0.9, by: red}\n", scenes.Place(places.Spot()))
	return fmt.Sprintf("name: A day in a garrisoned city\nmap: %q\nstart: 2027-06-14 00:00\nduration: 24h\ncivilians: 100000\nunits:\n%sevents:\n%s",
		mapFile, &units, &events), nil
}
