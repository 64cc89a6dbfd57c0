package scenario

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// listKinds are planners' words for the kinds of event. A mission's name means an order.
	listKinds = vocabulary[string]{
		{"hazard", "hazard", []string{"danger", "explosion", "bomb", "IED", "fire"}},
		{"repair", "repair", []string{"clear hazard", "remove hazard", "all clear"}},
		{"rumour", "rumour", []string{"rumor", "false report", "disinformation"}},
		{"change", "change", nil},
		{"order", "order", []string{"FRAGO", "task", "tasking", "mission"}},
		{"note", "", []string{"comment", "info", "information", "admin", "STARTEX", "ENDEX"}},
	}
	missionKinds = []string{"move", "patrol", "defend", "attack", "ambush"}
	kindsByWord  = func() map[string]string {
		kinds := map[string]string{}
		for _, term := range listKinds {
			for _, word := range append([]string{term.word}, term.synonyms...) {
				kinds[squeeze(word)] = term.value
			}
		}
		for _, word := range missionKinds {
			kinds[word] = "order"
		}
		return kinds
	}()
)

// kindOf returns the key of the event that a cell names, or "" for a row that is only for its readers.
func kindOf(cell string) (key string, ok bool) {
	if len(cell) <= MaxName {
		key, ok = kindsByWord[squeeze(cell)]
	}
	return key, ok
}

// kind returns what a row does, from its type or else from the one column of a kind that is filled.
func (row listRow) kind() (eventKind, bool) {
	keys := slices.DeleteFunc(slices.Clone(eventKeys), func(key string) bool { return row.cell(key) == nil })
	if cell := row.cell("type"); cell != nil {
		key, known := kindOf(cell.text)
		if keys = []string{key}; !known {
			row.refuse(cell, "%v is no kind of event%s", cell, DidYouMean(row.Closest(cell.text, listKinds.spellings()), append(slices.Clone(eventKeys), "note")))
			return eventKind{}, false
		}
	}
	if len(keys) != 1 {
		row.refuse(row.event, "this row must say which one kind of event it is: %s", series(eventKeys, "or"))
		return eventKind{}, false
	}
	i := slices.Index(eventKeys, keys[0])
	return eventKinds[max(i, 0)], i >= 0
}

// addDetails adds the cells that go with a kind. Planners fill in others too, for their readers.
func (row listRow) addDetails(kind eventKind) {
	for _, key := range []string{"radius", "risk", "for", "by", "cost", "from", "told", "order", "mission", "change"} {
		switch cell := row.cell(key); {
		case cell == nil || row.event.find(key) >= 0:
		case !kind.allows(key):
			row.noteOnce(kind.key+key, cell.source(row.path), "%q is ignored in each %s", row.table.Header.Cell(cell.column-1), kind.key)
		case key == "by":
			row.event.put(key, cell)
		case key == "from":
			row.event.put(key, row.placeIn(cell))
		case key == "for":
			row.event.put(key, row.length(cell))
		default:
			row.event.put(key, row.quantity(key))
		}
	}
}

var unitMetres = map[string]float64{"m": 1, "metres": 1, "meters": 1, "km": 1000, "ft": 0.3048, "feet": 0.3048, "yd": 0.9144, "yards": 0.9144, "mi": 1609.344, "miles": 1609.344}

// quantities gives the largest number that each column holds, and what its units multiply it by.
var quantities = map[string]struct {
	most  float64
	units map[string]float64
}{
	"radius": {1e5, unitMetres}, "x": {1e5, unitMetres}, "y": {1e5, unitMetres},
	"lat":  {90, map[string]float64{"n": 1, "s": -1}},
	"lon":  {180, map[string]float64{"e": 1, "w": -1}},
	"risk": {100, map[string]float64{"%": 0.01}},
	"cost": {1e9, map[string]float64{"%": 0.01}},
	"told": {5e6, map[string]float64{"people": 1}},
}

// quantity reads a number, in the unit that its cell or else its heading gives.
func (row listRow) quantity(key string) *node {
	cell, wanted := row.cell(key), quantities[key]
	if cell == nil {
		return nil
	}
	x, unit, err := row.table.Number(cell.text, wanted.most)
	if err != nil {
		return row.refuse(cell, "%v", err)
	}
	if unit = strings.Trim(Fold(unit), "° "); unit == "" {
		if unit = row.columns[key].unit; unit == "%" && x > 0 && x < 1 {
			return row.refuse(cell, "%s is ambiguous; write %.6g%% or %g%%", cell.text, 100*x, x)
		}
	}
	factor, known := wanted.units[unit]
	switch {
	case unit == "":
	case !known || factor < 0 && x < 0:
		return row.refuse(cell, "%v cannot be in %q", cell, unit)
	default:
		x *= factor
	}
	// Fewer digits undo the rounding of the product, so that 90% is 0.9.
	return cell.as(scalar, strconv.FormatFloat(x, 'g', 15, 64))
}
