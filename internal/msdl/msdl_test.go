package msdl

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/setup"
	"picket/internal/shareddata"
)

func tags(pairs ...string) (text string) {
	for i := 0; i < len(pairs); i += 2 {
		text += fmt.Sprintf("<%s>%s</%[1]s>", pairs[i], pairs[i+1])
	}
	return text
}

func force(name string, relations ...string) string {
	var all string
	for i := 0; i < len(relations); i += 2 {
		all += tags("Association", tags("AffiliateHandle", relations[i], "Relationship", relations[i+1]))
	}
	return tags("ForceSide", tags("ObjectHandle", name, "ForceSideName", name, "Associations", all)) + "\n"
}

func unitAt(name, side, system, position string, more ...string) string {
	return tags("Unit", tags("ObjectHandle", name, "Name", name, "ForceSideHandle", side, "Disposition", tags("Location", tags(system, position)))+tags(more...)) + "\n"
}

var here = tags("Latitude", "50.03", "Longitude", "11.5")

func document(forces, units string) string {
	return tags("MilitaryScenario", tags("ForceSides", "\n"+forces, "Organizations", tags("Units", units)))
}

type failer interface{ Fatalf(string, ...any) }

// load converts a document, and checks the scenario as picket check does.
func load(t failer, text string, ground Ground) (*setup.Setup, string) {
	made, err := Convert("in.xml", []byte(text), ground)
	if err != nil {
		t.Fatalf("%v", err)
	}
	s, err := setup.Load("out.yaml", made.Text, ".")
	if err != nil {
		t.Fatalf("%v in\n%s", err, made.Text)
	}
	return s, made.Notes.Error()
}

func expect(t *testing.T, notes string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(notes, phrase) {
			t.Errorf("%q is not in\n%s", phrase, notes)
		}
	}
}

func TestTheSample(t *testing.T) {
	text, err := os.ReadFile(shareddata.Path(t, "msdl/msdl-SimpleScenario.xml"))
	if err != nil {
		t.Fatal(err)
	}
	s, notes := load(t, string(text), Ground{})
	if got := fmt.Sprint(s.Sides, len(s.Units), s.Stance[0][1] == setup.Hostile, " ", s.Units[2].Name, s.Units[2].Side, " ", s.Start.Format("15:04")); got != "[friendly hostile] 4 true HQ2_1th1 12:11" {
		t.Errorf("it became %s", got)
	}
	if off := geo.NewFrame(s.Map.Plan.Origin).Project(geo.LatLon{Lat: 58.54405166811153, Lon: 15.037536621093752}).Dist(s.Units[0].At.Vec); off > 0.01 {
		t.Errorf("the first unit is %.3f m out", off)
	}
	expect(t, notes, `in.xml:52: the unit "HQ" is left out`, `in.xml:78: "1th" is a battalion`, `in.xml:300: the equipment "111"`)
}

func TestCoordinateSystems(t *testing.T) {
	grid := func(zone, square, precision, east, north string) string {
		return tags("MGRSGridZone", zone, "MGRSGridSquare", square, "MGRSPrecision", precision, "MGRSEasting", east, "MGRSNorthing", north)
	}
	utm := func(zone, east, north string) string {
		return tags("UTMGridZone", zone, "UTMEasting", east, "UTMNorthing", north)
	}
	sweden, sydney := geo.LatLon{Lat: 58.54383, Lon: 15.038887}, geo.LatLon{Lat: -33.857, Lon: 151.215}
	for _, c := range []struct {
		system, position string
		want             geo.LatLon
		within           float64
	}{
		{"MGRS", grid("33V", "WE", "5", "02263", "89259"), sweden, 2},
		{"MGRS", grid("33v", "we", "5", "2263", "89259"), sweden, 2},
		{"MGRS", grid("33V", "WE", "3", "22", "892"), sweden, 100},
		{"UTM", utm("33V", "502263", "6489259"), sweden, 2},
		{"UTM", utm("56H", "334873", "6252266"), sydney, 2},
		{"UTM", utm("56S", "334873", "6252266"), sydney, 2},
		{"UTM", utm("11S", "500000", "3873043"), geo.LatLon{Lat: 35, Lon: -117}, 2},
		{"GCC", tags("X", "3771793.968", "Y", "140253.342", "Z", "5124304.349"), geo.LatLon{Lat: 53.80939444, Lon: 2.12955}, 0.02},
		{"GDC", tags("Latitude", "-17", "Longitude", "179.9999"), geo.LatLon{Lat: -17, Lon: 179.9999}, 0.02},
	} {
		s, _ := load(t, document(force("a"), unitAt("u", "a", c.system, c.position)), Ground{})
		if off := geo.NewFrame(s.Map.Plan.Origin).Project(c.want).Dist(s.Units[0].At.Vec); off > c.within {
			t.Errorf("%s is %.2f m out", c.position, off)
		}
	}
}

func TestEchelonsRelationsAndWhatIsLeftOut(t *testing.T) {
	under := func(name, superior string, more ...string) string {
		return unitAt(name, "", "GDC", here, append(more, "CommandingSuperiorHandle", superior)...)
	}
	s, notes := load(t, document(
		force("a", "b", "FR", "c", "NEUTRL", "d", "FR", "z", "HO")+force("b")+force("c")+force("d", "a", "HO")+force("empty"),
		unitAt("coy", "a", "GDC", here, "Echelon", "COMPANY")+under("pl", "coy", "Echelon", "Platoon")+under("sq", "coy", "SymbolIdentifier", "SFGPUCI----B---")+
			unitAt("tanks", "b", "GDC", here, "SymbolIdentifier", "SFGPUCA----E---")+unitAt("c1", "c", "GDC", here, "Echelon", "CREW")+unitAt("d1", "d", "GDC", here, "Echelon", "SECTION")+
			unitAt("jets", "a", "GDC", here, "SymbolIdentifier", "SFAPMF---------")+under("x", "y")+under("y", "x")+
			unitAt("far", "a", "GDC", tags("Latitude", "10", "Longitude", "10"))+unitAt("comma", "a", "GDC", tags("Latitude", "50,03", "Longitude", "11"))), Ground{})
	var sizes []int
	for _, u := range s.Units {
		sizes = append(sizes, u.Size)
	}
	if got, want := fmt.Sprintf("%d %d", sizes, s.Stance[0]), fmt.Sprintf("%d %d", []int{4, 28, 9, 85, 4, 9}, []setup.Stance{setup.Friendly, setup.Friendly, setup.Neutral, setup.Hostile}); got != want {
		t.Errorf("sizes and stances are %s, want %s", got, want)
	}
	expect(t, notes, "both friendly and hostile", `"z", which is no side`, "the side empty is left out", `"tanks" is not infantry`, "not that of a unit on the ground",
		`"x" is left out: its chain of command`, "over 25 km", `its Latitude is "50,03"`, "how b and c regard each other")
}

func TestOnAMap(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a real map twice")
	}
	m, key, err := setup.StarterMap(shareddata.Path(t, "maps/village-neudrossenfeld.osm"), ".")
	if err != nil {
		t.Fatal(err)
	}
	ground, away := Ground{m.Plan, key}, unitAt("away", "a", "GDC", tags("Latitude", "50.1", "Longitude", "11.5"))
	s, notes := load(t, document(force("a"), away+unitAt("in", "a", "GDC", tags("Latitude", "50.01674", "Longitude", "11.50127"))), ground)
	if expect(t, notes, `"away" is left out: at lat 50.10000, lon 11.50000 it is off the map`); len(s.Units) != 1 || len(s.Map.Plan.Buildings) == 0 {
		t.Errorf("there are %d units among %d buildings", len(s.Units), len(s.Map.Plan.Buildings))
	}
	if _, err := Convert("in.xml", []byte(document(force("a"), away)), ground); err == nil {
		t.Error("a scenario with no unit was written")
	}
}

func TestEncodings(t *testing.T) {
	text := document(force("a"), unitAt("Jäger", "a", "GDC", here))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + text)
	latin, _ := charmap.ISO8859_1.NewEncoder().String(`<?xml version="1.0" encoding="ISO-8859-1"?>` + text)
	prefixed := strings.NewReplacer("</", "</m:", "<", "<m:").Replace(text)
	for _, variant := range []string{wide, latin, prefixed, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if s, _ := load(t, variant, Ground{}); s.Units[0].Name != "Jäger" {
			t.Errorf("%.60q gave %q", variant, s.Units[0].Name)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"<MilitaryScenario>\n\n<a></b>": "in.xml:3: it is not well-formed", "<gpx/>": "this is not MSDL", "": "this is not MSDL",
		strings.Repeat("<a>", 200): "levels of nesting", document("", ""): "no unit in it could be used",
	} {
		if _, err := Convert("in.xml", []byte(text), Ground{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %s", text, err, want)
		}
	}
}

func TestAnyNamesMakeAScenarioThatLoads(t *testing.T) {
	name := rapid.OneOf(rapid.StringMatching(`[\pL\pN\pM\pS/ .#:"'*{\[-]{0,60}`), rapid.SampledFrom([]string{"a", "A", "a_2", "1", "null", "civilian", "ａ"}))
	escape := strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace
	rapid.Check(t, func(t *rapid.T) {
		var forces, units string
		count := rapid.IntRange(1, 5).Draw(t, "count")
		for i := range count {
			handle := fmt.Sprint(i)
			forces += tags("ForceSide", tags("ObjectHandle", handle, "ForceSideName", escape(name.Draw(t, "side")), "Association", tags("AffiliateHandle", "0", "Relationship", "FR")))
			units += unitAt(escape(name.Draw(t, "unit")), handle, "GDC", here)
		}
		if s, _ := load(t, document(forces, units), Ground{}); len(s.Units) != count || len(s.Sides) != count {
			t.Fatalf("%d of each became %d units on %d sides", count, len(s.Units), len(s.Sides))
		}
	})
}

func FuzzConvert(f *testing.F) {
	f.Add(document(force("a", "b", "FR")+force("b"), unitAt("u", "a", "UTM", tags("UTMGridZone", "33V", "UTMEasting", "502263", "UTMNorthing", "6489259"), "ScenarioTime", "2027-06-14T07:30:00Z")+
		unitAt("v", "b", "MGRS", tags("MGRSGridZone", "33V", "MGRSGridSquare", "WE", "MGRSPrecision", "5", "MGRSEasting", "02263", "MGRSNorthing", "89259"), "DirectionOfMovement", "10")))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Convert("in.xml", []byte(text), Ground{}); err == nil {
			load(t, text, Ground{})
		}
	})
}
