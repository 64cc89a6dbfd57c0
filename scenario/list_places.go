package scenario

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// place returns a row's place. Beside coordinates, a name is only a label.
func (row listRow) place() *node {
	for _, pair := range [][2]string{{"lat", "lon"}, {"x", "y"}} {
		if first := cmp.Or(row.cell(pair[0]), row.cell(pair[1])); first != nil {
			place := first.as(mapping, "")
			place.put(pair[0], row.quantity(pair[0]))
			place.put(pair[1], row.quantity(pair[1]))
			return place
		}
	}
	return row.placeIn(row.cell("place"))
}

// degrees matches a position as web maps copy it. Nobody gives metres to three decimals.
var degrees = regexp.MustCompile(`^(-?\d{1,2}\.\d{3,})[,; ] *(-?\d{1,3}\.\d{3,})$`)

// placeIn reads a name, degrees, or a place as a scenario writes it.
func (row listRow) placeIn(cell *node) *node {
	if cell == nil {
		return nil
	}
	match := degrees.FindStringSubmatch(cell.text)
	if match == nil {
		return row.structured(cell)
	}
	place := cell.as(mapping, "")
	place.put("lat", cell.as(scalar, match[1]))
	place.put("lon", cell.as(scalar, match[2]))
	return place
}

// structured reads a cell that starts with a bracket as YAML, and leaves any other as it is.
func (row listRow) structured(cell *node) *node {
	if !strings.HasPrefix(cell.text, "{") && !strings.HasPrefix(cell.text, "[") {
		return cell
	}
	if strings.Contains(cell.text, "*") {
		return row.refuse(cell, "a value in brackets cannot contain *")
	}
	d := decoder{}
	value := d.document([]byte(cell.text), "")
	if len(d.Faults) > 0 {
		return row.refuse(cell, "%s", d.Faults[0].Message)
	}
	var move func(n *node)
	move = func(n *node) {
		n.file, n.line, n.column = cell.file, cell.line, cell.column
		for _, inner := range slices.Concat(n.keys, n.items) {
			move(inner)
		}
	}
	move(value)
	return value
}

// addPlace adds the key that gives the event's kind, and its place.
func (row listRow) addPlace(kind eventKind) {
	value, wanted := row.cell(kind.key), "Location, or Lat and Lon"
	switch kind.key {
	case "order":
		wanted = "Unit"
		row.event.put("mission", row.mission())
	case "change":
		value, wanted = row.changes(value), "Change, such as wealth: 0.1"
		row.event.put("near", row.place())
	default:
		if place := row.place(); place != nil {
			value = place
		} else {
			value = row.placeIn(value)
		}
	}
	if value == nil {
		value = row.refuse(row.event, "this %s needs a value under %s", kind.key, wanted)
	}
	row.event.put(kind.key, value)
}

var (
	missionWords = regexp.MustCompile(`(?i)^(\pL+)(?:\s*:|\s+(?:to|at)\s)?\s*(.*)$`)
	routeMarks   = regexp.MustCompile(`\s*(?:[,;>→]|->)\s*`)
	changeWords  = regexp.MustCompile(`^([\pL_][\pL\pN_]*)\s*[:= ]?\s*([-+−]?[.,]?\d+(?:[.,]\d+)?)[,; ]*`)
)

// mission reads "move", with the row's place, or "patrol hall, station", or a mission as a scenario writes it.
func (row listRow) mission() *node {
	cell := row.cell("mission")
	if kind := row.cell("type"); cell == nil && kind != nil && slices.Contains(missionKinds, Fold(kind.text)) {
		cell = kind
	}
	if cell == nil {
		return row.refuse(row.event, "this order needs a value under Mission, such as move to hall")
	}
	words := missionWords.FindStringSubmatch(cell.text)
	if words == nil {
		return row.structured(cell)
	}
	if strings.HasPrefix(cell.text, words[1]+":") && strings.Contains(words[2], ":") {
		return row.structured(cell.as(scalar, "{"+cell.text+"}"))
	}
	place := row.place()
	if words[2] != "" {
		place = row.placeIn(cell.as(scalar, words[2]))
	}
	if place == nil {
		return row.refuse(cell, "the mission needs a place, here or under Location")
	}
	if stops := routeMarks.Split(place.text, -1); len(stops) > 1 && slices.Contains(missionKinds[:2], Fold(words[1])) {
		place = place.as(list, "")
		for _, stop := range stops {
			place.items = append(place.items, place.as(scalar, stop))
		}
	}
	mission := cell.as(mapping, "")
	mission.put(words[1], place)
	return mission
}

// changes reads "wealth: 0.1; hunger -0.2".
func (row listRow) changes(cell *node) *node {
	if cell == nil {
		return nil
	}
	changes := cell.as(mapping, "")
	for text := strings.Trim(cell.text, "{ }"); text != ""; {
		words := changeWords.FindStringSubmatch(text)
		if words == nil {
			return row.refuse(cell, "write %v as variables and amounts, such as wealth: 0.1; hunger: -0.2", cell)
		}
		changes.put(words[1], cell.as(scalar, strings.Replace(words[2], ",", ".", 1)))
		text = text[len(words[0]):]
	}
	return changes
}
