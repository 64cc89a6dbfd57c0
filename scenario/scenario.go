// Package scenario reads a scenario file, in YAML or JSON, into plain data that
// remembers where each value was written. It checks all that can be checked
// without the map, and reports every fault at once.
//
// The struct tags in this package drive both Parse and Schema:
//
//	json      the key
//	doc       its description
//	range     the least and greatest number allowed
//	oneof     the list of words allowed, by its name in choices
//	required  the key must be given
//	form      keys of one form go together, and exactly one form must be given
package scenario

import "time"

// Format is the newest version of the file format that this release reads.
const Format = 1

// Limits, all well above real use.
const (
	MaxBytes    = 16 << 20            // the size of a file
	MaxValues   = 2_000_000           // keys and values in a file, with aliases expanded
	MaxItems    = 250_000             // items in one list, or keys in one mapping
	MaxFaults   = 10_000              // faults that are listed; reading stops after them
	MaxDepth    = 32                  // levels of nesting
	MaxText     = 2000                // bytes in one key or value
	MaxName     = 100                 // characters in the name of a unit, place, side or type
	MaxWeapons  = 100                 // kinds of weapon, with the standard ones
	MaxHeat     = 1000                // places with a climate of their own
	MaxDuration = 30 * 24 * time.Hour // any duration or event time
)

// MaxPlacedLatitude keeps the poles, where east and north mean nothing, off the largest drawing.
const MaxPlacedLatitude = 89

// Scenario is a file's content, with defaults filled in. Keys are read in the
// order of these fields, so units can rely on places, weapons and types.
type Scenario struct {
	Source        `json:"-"`
	Format        int             `json:"format" range:"1 1" doc:"The version of the file format."`
	Name          string          `json:"name" doc:"A title for summaries and pictures. The default is the file's name."`
	Seed          uint64          `json:"seed" range:"0 999999999999999" doc:"The seed of every random draw. The default is 1."`
	Mode          string          `json:"mode" oneof:"mode" doc:"expected makes one run with no chance in it, and with fractional casualties. The default is ordinary."`
	Map           *Map            `json:"map" required:"true" doc:"The path of an OpenStreetMap or GeoJSON file, a generated town, a drawing, or a drawing over either."`
	Elevation     List[Path]      `json:"elevation" doc:"SRTM tiles (.hgt or .hgt.zip) that cover the map file. Without them the ground is flat."`
	Start         Date            `json:"start" doc:"The local date and time on the map when the run begins, such as 2027-06-14 07:30."`
	Duration      Duration        `json:"duration" doc:"How long the run lasts. The default is 10m."`
	Until         *Text           `json:"until" doc:"A condition that ends the run early, such as units.alpha.mission == done."`
	Weather       Weather         `json:"weather" doc:"The weather throughout the run."`
	Latitude      *float64        `json:"latitude" range:"-90 90" doc:"Degrees north of a drawn or generated map, for the sun. The default is 50."`
	Longitude     *float64        `json:"longitude" range:"-180 180" doc:"Degrees east. With latitude, it puts a drawn or generated map's centre there on Earth, for places, exports and DIS."`
	Places        Named[Place]    `json:"places" doc:"Places, under names that units, missions and conditions can use."`
	Heat          List[Heat]      `json:"heat" doc:"Places with a climate of their own. Where they overlap, the last counts."`
	Sides         Named[Side]     `json:"sides" doc:"Sides, armed or not: their friends, offices and resources. Sides are hostile unless this says otherwise."`
	Weapons       Named[Weapon]   `json:"weapons" doc:"New weapons, and changes to the standard ones: M4, M249, M240, AK47 and PKM."`
	Munitions     Named[Munition] `json:"munitions" doc:"New grenades and mortar rounds, and changes to the standard ones: frag, stun, concussion and mortar."`
	Kits          Named[Kit]      `json:"kits" doc:"New kits and items, and changes to the standard ones: standard, G1 to G4, firefighter, helmet, vest, plates and pack."`
	Operators     Named[Operator] `json:"operators" doc:"For everyone indoors: a multiple of an operator's weight (0 disables it), or a new operator."`
	UnitTypes     Named[UnitType] `json:"unit_types" doc:"Types of unit: a size or elements, and defaults for any other key of a unit."`
	Units         Named[Unit]     `json:"units" doc:"The units, by name."`
	Civilians     Civilians       `json:"civilians" doc:"The town's people: a number, or a count with a model and groups."`
	Events        Events          `json:"events" doc:"Orders, hazards, repairs, rumours and changes, each at a time or on a condition."`
	EventLists    List[EventList] `json:"event_list" doc:"A CSV or xlsx file, or several, whose rows are added to events."`
	Casualties    bool            `json:"casualties" doc:"false means that nobody can be hurt. The default is true."`
	Comprehension *Path           `json:"comprehension" doc:"The path of an FLL file that replaces the rules by which leaders judge a fight."`
	Parameters    Parameters      `json:"parameters" doc:"New values for model constants, by dotted name, flat or nested."`

	// Armoury is the standard weapons, as the file leaves them, and then its own.
	Armoury []Weapon `json:"-"`
	// TypeNames and KitNames are the standard ones and then its own.
	TypeNames, KitNames []string `json:"-"`

	lost losses
}

// Lost reports whether a fault may be why a name is missing from a top-level
// key, such as "units". A use of that name is then no new fault.
func (s *Scenario) Lost(key, name string) bool { return s.lost.include(key, name) }

// Parse reads a scenario. file names it in faults. Each of sets, such as
// "units.alpha.skill=elite", changes or adds one value, in order.
//
// The scenario is never nil. If there are faults it holds as much as could be
// read, with the rest marked Broken, so that later checks can add to the list.
func Parse(file string, text []byte, sets ...string) (*Scenario, Faults) {
	return newDecoder(file).parse(text, sets)
}

func (d *decoder) parse(text []byte, sets []string) (*Scenario, Faults) {
	s := &Scenario{Format: Format, Seed: 1, Start: Date{defaultStart}, Duration: Duration{Value: 10 * time.Minute}, Casualties: true}
	s.Weather = Weather{Air: 15, Humidity: 60, Wind: 2, Cloud: 0.5}
	d.armoury.add(standardWeapons()...)
	d.kits, d.munitions = standardKits().clone(), standardMunitions().clone()
	s.lost = d.lost
	if root := d.document(text, ""); root != nil {
		for _, set := range sets {
			root = d.applySet(root, set)
		}
		d.into(root, "", s)
	}
	s.Armoury, s.TypeNames, s.KitNames = d.armoury.weapons, d.typeNames, d.kits.names
	return s, d.Sorted()
}

// ParseMission reads one mission, such as "{move: hall}". places are the keys
// of the scenario's places. The mission is never nil.
func ParseMission(file string, text []byte, places ...string) (*Mission, Faults) {
	return parsePart[Mission](file, "mission", text, places)
}

// injected is the path of an event that is given during a run, and so needs no time.
const injected = "event"

// ParseEvent is ParseMission for such an event.
func ParseEvent(file string, text []byte, places ...string) (*Event, Faults) {
	return parsePart[Event](file, injected, text, places)
}

func parsePart[T any](file, path string, text []byte, places []string) (*T, Faults) {
	part := new(T)
	d := newDecoder(file)
	for _, key := range places {
		d.places[Fold(key)] = true
	}
	if root := d.document(text, ""); root != nil {
		d.into(root, path, part)
	}
	return part, d.Sorted()
}

func (s *Scenario) read(d *decoder, n *node, path string) {
	if d.newerFormat(n) {
		return
	}
	given := d.fields(n, path, s)
	if given["duration"] != nil && s.Duration.Value == 0 && !s.Duration.Broken {
		d.Add(s.Duration.Source, "duration must be more than 0")
	}
	if len(s.Elevation) > 0 && s.Map != nil && !s.Map.Broken && s.Map.File == nil {
		d.Add(s.Elevation[0].Source, "elevation needs a map file: generated and drawn maps are nowhere on Earth")
	}
	if s.Latitude != nil && s.Map != nil && s.Map.File != nil {
		d.fault(given["latitude"], "latitude", "latitude is for drawn and generated maps: a map file has its own")
	}
	if s.Longitude != nil && (s.Latitude == nil || max(*s.Latitude, -*s.Latitude) > MaxPlacedLatitude) {
		d.fault(given["longitude"], "longitude", "longitude needs a latitude too, within %d degrees of the equator", MaxPlacedLatitude)
		s.Longitude = nil
	}
	if len(s.Heat) > MaxHeat {
		d.fault(given["heat"], "heat", "heat is past the limit of %d places", MaxHeat)
		s.Heat = nil
	}
	s.Operators = d.layOperators(nil, s.Operators, given["operators"], path)
	s.EventLists = append(d.eventLists, s.EventLists...)
	d.checkTypes(s.UnitTypes)
	d.checkAddedUnits(s.Units)
}

// newerFormat reports a file of a later release, whose keys would all be taken for wrong.
func (d *decoder) newerFormat(root *node) bool {
	if format := root.child("format"); format != nil {
		if version, ok := parseNumber(format.text); ok && version > Format {
			d.fault(format, "format", "this file is in format %s, and this release reads format %d; use a newer Picket", format.text, Format)
			return true
		}
	}
	return false
}
