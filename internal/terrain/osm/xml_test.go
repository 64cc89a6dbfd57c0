package osm

import (
	"strings"
	"testing"
)

const josmFile = `<?xml version='1.0' encoding='ISO-8859-1'?>
<osm version='0.6' upload='never' generator='JOSM'>
  <way id='-5' action='modify'><nd ref='-1'/><nd ref='-2'/><nd ref='-3'/><nd ref='-1'/>
    <tag k='building' v='yes'/><tag k='name' v='M` + "\xfc" + `hle &amp; Hof'/></way>
  <way id='6' action='delete' version='3'><nd ref='-1'/><nd ref='-2'/><tag k='highway' v='path'/></way>
  <node id='-1' lat='50.0' lon='11.0'/><node id='-2' lat='50.0' lon='11.0002'/><node id='-3' lat='50.0002' lon='11.0'/>
  <node id='8' visible='false'/>
  <node id='9' action='delete' lat='50' lon='11'><tag k='shop' v='bakery'/></node>
</osm>`

func TestJOSM(t *testing.T) {
	p := mustRead(t, josmFile)
	expect(t, "counts", []int{len(p.Buildings), len(p.Streets), len(p.Places)}, []int{1, 0, 1})
	expect(t, "id", p.Buildings[0].ID, "way/-5")
	expect(t, "names", p.Places[0].Names, []string{"Mühle & Hof"})
}

const overpassFile = `<osm generator="Overpass API"><note>Data from OpenStreetMap</note><meta osm_base="2024"/>
<way id="1"><bounds minlat="50" minlon="11" maxlat="50.01" maxlon="11.01"/>
  <nd ref="1" lat="50" lon="11"/><nd ref="2" lat="50" lon="11.001"/><nd ref="3"/>
  <nd ref="4" lat="50" lon="11.003"/><nd ref="5" lat="50" lon="11.004"/><tag k="highway" v="path"/></way>
<way id="2"><center lat="50.001" lon="11.002"/><nd ref="6"/><nd ref="7"/><nd ref="8"/><nd ref="6"/>
  <tag k="building" v="yes"/><tag k="amenity" v="school"/></way>
<way id="3"><tag k="barrier" v="wall"/></way>
<way id="3"><nd ref="1" lat="50" lon="11"/><nd ref="9" lat="50.0005" lon="11"/></way>
<relation id="1"><member type="node" ref="1" role="entrance" lat="50" lon="11"/>
  <member type="way" ref="10" role=""><nd lat="50" lon="11"/><nd lat="50" lon="11.0002"/><nd lat="50.0002" lon="11"/></member>
  <member type="way" ref="11" role=""><nd lat="50" lon="11"/><nd lat="50.0002" lon="11"/></member>
  <tag k="type" v="multipolygon"/><tag k="building" v="yes"/></relation>
<area id="3600000001"><tag k="name" v="Not an object"/></area>
</osm>`

func TestOverpassXML(t *testing.T) {
	p := mustRead(t, overpassFile)
	expect(t, "counts", []int{len(p.Buildings), len(p.Streets), len(p.Barriers), len(p.Places)}, []int{1, 2, 1, 1})
	expect(t, "skipped", p.Skipped, map[string]int{skipIncomplete: 1})
	expect(t, "centre as a place", p.Places[0].Kind, "amenity=school")
	expectNear(t, "height of the map, which a way's own bounds do not set", p.Bounds.Size().Y, 111.2+2*margin)
}

func TestBadXML(t *testing.T) {
	for body, want := range map[string]string{
		`<node id="1" lat="50,1" lon="11"/>`:                `line 2: <node>: lat must be a number, not "50,1"`,
		`<node id="1" lat="NaN" lon="11"/>`:                 "line 2: <node>: latitude NaN",
		`<node id="1" lat="95" lon="11"/>`:                  "line 2: <node>: latitude 95",
		`<node lat="50" lon="11"/>`:                         "line 2: <node>: id must be a whole number",
		"<way id='1'>\n<nd ref='x'/></way>":                 "line 3: <nd>: ref must be a whole number",
		`<way id="1"></node>`:                               "line 2: the XML is malformed: </node>",
		`<way id="1"><tag k="name" v="A & B"/></way>`:       "line 2: the XML is malformed",
		`<remark> runtime error: Query timed out </remark>`: "did not finish, so the map is incomplete: runtime error: Query timed out",
		strings.Repeat("<a>", 100):                          "nested more than",
	} {
		expectError(t, "<osm>\n"+body+"\n</osm>", want)
	}
}
