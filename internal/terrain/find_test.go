package terrain

import (
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func namedMap(t *testing.T) *Map {
	p := &plan.Plan{Origin: geo.LatLon{Lat: 50, Lon: 11}}
	add := func(kind string, west, east float64, names ...string) {
		p.Places = append(p.Places, plan.Place{Names: names, Kind: kind, At: at((west+east)/2, 0), Extent: geo.BoxOf(at(west, 0), at(east, 0))})
	}
	add("amenity=townhall", 100, 100, "Rathaus", "Town Hall")
	add("amenity=pub", 200, 200, "Café am Rathaus")
	add("amenity=fire_station", 300, 300, "Freiwillige Feuerwehr")
	add("amenity=cafe", 400, 400, "Feuerwehrstüberl")
	add("highway=primary", 1400, 1600, "Große Straße")
	add("highway=primary", 1000, 1200, "Große Straße")
	add("highway=primary", 1240, 1360, "Große Straße")
	add("amenity=school", 500, 500, "Schule")
	add("highway=bus_stop", 551, 551, "Schule")
	add("place=town", 600, 600, "Łódź", "Αθήνας", "Орёл", "東京 駅", "مَسْجِد", "İzmir", "Saint-Étienne")
	add("place=town", 700, 700, "किला")
	add("place=town", 800, 800, "कुल")
	add("amenity=bench", 900, 900)
	return build(t, p)
}

func TestFind(t *testing.T) {
	m := namedMap(t)
	for name, want := range map[string]float64{
		"rathaus": 100, " TOWNHALL ": 100, "cafe": 200, "Cafe\u0301 am": 200, "Feuerwehr": 300, "stuberl": 400, "GROSSE STRASSE": 1300,
		"lodz": 600, "ΑΘΗΝΑΣ": 600, "орел": 600, "東京駅": 600, "مسجد": 600, "izmir": 600, "saint etienne": 600, "किला": 700, "कुल": 800,
	} {
		if got, err := m.Find(name); err != nil || got.X != want {
			t.Errorf("%q is at %v (%v), want %v", name, got.X, err, want)
		}
	}
}

func TestFindSaysWhatIsWrong(t *testing.T) {
	m := namedMap(t)
	for name, want := range map[string]string{
		"Schule":     `2 places on the map: "Schule" (amenity=school) at lat 50.00000, lon 11.00697; "Schule" (highway=bus_stop)`,
		"Ratthaus":   `did you mean "Rathaus"?`,
		"Freiwilige": `did you mean "Freiwillige Feuerwehr"?`,
		"Zoo":        `nothing on the map is called "Zoo"`,
		" - ":        "nothing on the map",
		"\xff":       "nothing on the map",
	} {
		if _, err := m.Find(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}
