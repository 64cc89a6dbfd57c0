package scenario

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Event happens once: an order to a unit, or an incident in the town. Exactly
// one of Order, Hazard, Repair, Rumour and Change is given.
type Event struct {
	Source  `json:"-"`
	At      *Duration      `json:"at" form:"time" doc:"The time, counted from the start."`
	When    *Text          `json:"when" form:"condition" doc:"A condition, such as units.alpha.dead > 1."`
	Order   *Text          `json:"order" doc:"The name of the unit that gets an order."`
	Mission *Mission       `json:"mission" doc:"Its new mission."`
	Hazard  *Place         `json:"hazard" doc:"The place that becomes dangerous."`
	Repair  *Place         `json:"repair" doc:"The place round which hazards are removed."`
	Rumour  *Place         `json:"rumour" doc:"The place that is falsely said to be dangerous."`
	Change  Named[float64] `json:"change" doc:"Amounts to add to the civilians' own variables."`
	Near    *Place         `json:"near" doc:"Where a change applies. The default is everywhere."`
	Radius  float64        `json:"radius" range:"1 100000" doc:"Metres. The default is 60 for a hazard or a rumour, 100 for a repair and 500 for a change."`
	Risk    float64        `json:"risk" range:"0 1" doc:"How dangerous it is, or is said to be. The default is 0.8."`
	For     Duration       `json:"for" doc:"The time over which it fades. The default is 2h."`
	By      *Text          `json:"by" doc:"The side that does it, or that a rumour blames."`
	Cost    float64        `json:"cost" range:"0 1000000000" doc:"What it takes from that side's resources. The default is 0."`
	From    *Place         `json:"from" doc:"Where a rumour starts. The default is the place that it is about."`
	Told    int            `json:"told" range:"1 5000000" doc:"The number who first hear a rumour. The default is 30."`
}

// Events is a list of events. The name of an events list may stand for it, or for one of its items.
type Events []Event

func (events *Events) read(d *decoder, n *node, path string) {
	namesFile := func(n *node) bool { return n.kind == scalar && strings.Contains(n.text, ".") || n.find("file") >= 0 }
	add := func(n *node, path string) {
		if namesFile(n) {
			d.eventLists = append(d.eventLists, EventList{})
			d.into(n, path, &d.eventLists[len(d.eventLists)-1])
		} else {
			*events = append(*events, Event{})
			d.into(n, path, &(*events)[len(*events)-1])
		}
	}
	if namesFile(n) {
		add(n, path)
	} else if n.kind != list {
		d.wrong(n, path, "a list, in [ ] or with a - before each item, or the path of a CSV or xlsx file")
	} else {
		for i, item := range n.items {
			add(item, join(path, strconv.Itoa(i)))
		}
	}
}

func (Events) schema(defs definitions) object {
	return anyOf(schemaOf[EventList](defs), listOf(anyOf(schemaOf[Event](defs), schemaOf[EventList](defs)), 0))
}

// eventKind is the key that says what an event does, the keys that go with it, and its default radius.
type eventKind struct {
	key    string
	takes  []string
	radius float64
}

var eventKinds = []eventKind{
	{"order", []string{"mission"}, 0},
	{"hazard", []string{"radius", "risk", "for", "by", "cost"}, 60},
	{"repair", []string{"radius", "by", "cost"}, 100},
	{"rumour", []string{"radius", "risk", "for", "by", "cost", "from", "told"}, 60},
	{"change", []string{"near", "radius", "by", "cost"}, 500},
}

var eventKeys = []string{"order", "hazard", "repair", "rumour", "change"}

func (k eventKind) allows(key string) bool {
	return key == "at" || key == "when" || key == k.key || slices.Contains(k.takes, key)
}

// Places returns the places that an incident names.
func (e *Event) Places() []*Place {
	return slices.DeleteFunc([]*Place{e.Hazard, e.Repair, e.Rumour, e.Near, e.From}, func(p *Place) bool { return p == nil })
}

func (e *Event) read(d *decoder, n *node, path string) {
	e.Risk, e.For.Value, e.Told = 0.8, 2*time.Hour, 30
	before := d.damage
	given := d.fields(n, path, e)
	kinds := slices.DeleteFunc(slices.Clone(eventKinds), func(k eventKind) bool { return given[k.key] == nil })
	switch {
	case len(kinds) == 1:
		e.check(d, kinds[0], given, path)
	case len(kinds) > 1:
		d.exclusive(path, given, kinds[0].key, kinds[1].key)
	case d.damage == before:
		d.fault(n, path, "%s needs one of %s", label(path), series(eventKeys, "or"))
	}
}

func (e *Event) check(d *decoder, kind eventKind, given map[string]*node, path string) {
	if given["radius"] == nil {
		e.Radius = kind.radius
	}
	for _, other := range eventKinds {
		for _, key := range other.takes {
			if given[key] != nil && !kind.allows(key) {
				d.fault(given[key], join(path, key), "%s does not go with %s, which takes %s", key, kind.key, series(kind.takes, "and"))
				delete(given, key)
			}
		}
	}
	needs := func(key, other string) {
		if given[key] != nil && given[other] == nil {
			d.fault(given[key], path, "an event with %s also needs %s", key, other)
		}
	}
	needs("order", "mission")
	if e.Cost > 0 {
		needs("cost", "by")
	}
	if change := given["change"]; change != nil {
		needs("radius", "near")
		if change.kind == mapping && len(e.Change) == 0 {
			d.fault(change, join(path, "change"), "change needs a variable and an amount, such as {wealth: 0.1}")
		}
	}
	if given["for"] != nil && e.For.Value == 0 && !e.For.Broken {
		d.fault(given["for"], join(path, "for"), "an event must last for more than 0")
	}
}

// eventSchema adds to the schema of an event's keys that exactly one kind is given.
func eventSchema(s object) object {
	properties := s["properties"].(object)
	properties["rumor"] = properties["rumour"]
	kinds := []object{{"required": []string{"order", "mission"}}, {"required": []string{"rumor"}}}
	for _, key := range eventKeys[1:] {
		kinds = append(kinds, object{"required": []string{key}})
	}
	s["allOf"] = []object{{"oneOf": kinds}}
	return s
}
