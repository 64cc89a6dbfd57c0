package dis

import (
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/internal/shareddata"
)

// pcap wraps datagrams in raw IPv4 and UDP, on DIS's port.
func pcap(datagrams [][]byte) (data []byte) {
	be := binary.BigEndian
	data, _ = binary.Append(nil, be, []uint32{0xa1b2c3d4, 2<<16 | 4, 0, 0, 1 << 16, 101})
	for _, d := range datagrams {
		n := uint32(len(d))
		data, _ = binary.Append(data, be, []uint32{0, 0, n + 28, n + 28, 0x45<<24 | (n + 28), 0, 64<<24 | 17<<16, 0x7f000001, 0x7f000001, 3000<<16 | 3000, (n + 8) << 16})
		data = append(data, d...)
	}
	return data
}

type dissected struct {
	Name   string      `xml:"name,attr"`
	Show   string      `xml:"show,attr"`
	Label  string      `xml:"showname,attr"`
	Fields []dissected `xml:",any"`
}

// flatten lists each field's values in order.
func (d dissected) flatten(into map[string][]string) {
	name := strings.TrimPrefix(d.Name, "dis.")
	if strings.HasPrefix(name, "category") {
		name = "category"
	}
	// Some releases file it under the name of another field.
	if strings.HasPrefix(d.Label, "Dead Reckoning Algorithm") {
		name = "algorithm"
	}
	into[name] = append(into[name], d.Show)
	for _, field := range d.Fields {
		field.flatten(into)
	}
}

// fieldsOf names what we read as tshark does.
func fieldsOf(p pdu.PDU) map[string][]any {
	f := map[string][]any{}
	add := func(names string, values ...any) {
		for i, name := range strings.Fields(names) {
			f[name] = append(f[name], values[i])
		}
	}
	ids := func(all ...pdu.ID) {
		for _, id := range all {
			add("entity_id_site entity_id_application entity_id_entity", id.Site, id.Application, id.Number)
		}
	}
	kind := func(t pdu.Type) {
		add("entityKind entityDomain country category subcategory specific extra", t.Kind, t.Domain, t.Country, t.Category, t.Subcategory, t.Specific, t.Extra)
	}
	xyz := func(name string, v geo.Geocentric) { add(name+".x "+name+".y "+name+".z", v.X, v.Y, v.Z) }
	warfare := func(e pdu.Engagement, d pdu.Descriptor, velocity pdu.Vector) {
		ids(e.Shooter, e.Target, e.Munition)
		kind(d.Type)
		xyz("linear_velocity", velocity.Wide())
		add("site application event_number warhead fuse quality rate", e.Event.Site, e.Event.Application, e.Event.Number, d.Warhead, d.Fuse, d.Quantity, d.Rate)
	}
	add("proto_ver exer_id pdu_type proto_fam pdu_length", p.Version, p.Exercise, p.Type, p.Family, p.Length)
	switch b := p.Body.(type) {
	case *pdu.EntityState:
		ids(b.ID)
		kind(b.Type)
		kind(b.Guise)
		xyz("entity_linear_velocity", b.Velocity.Wide())
		xyz("entity_location", b.Location)
		xyz("entity_linear_acceleration", b.Acceleration.Wide())
		xyz("entity_angular_velocity", b.Angular.Wide())
		add("entity_orientation.psi entity_orientation.theta entity_orientation.phi", b.Orientation.Psi, b.Orientation.Theta, b.Orientation.Phi)
		add("force_id num_articulation_params appearance algorithm capabilities", b.Force, len(p.Parameters), b.Appearance, uint8(b.Algorithm), b.Capabilities)
		if add("entity_marking_character_set", b.Marking.CharacterSet); b.Marking.CharacterSet == 1 {
			add("entity_marking", b.Marking.String())
		}
	case *pdu.Fire:
		warfare(b.Engagement, b.Descriptor, b.Velocity)
		xyz("fire.location", b.Location)
		add("fire.mission_index range", b.Mission, b.Range)
	case *pdu.Detonation:
		warfare(b.Engagement, b.Descriptor, b.Velocity)
		xyz("detonation.location", b.Location)
		add("detonation.result num_articulation_params", b.Result, len(p.Parameters))
	case *pdu.Start:
		ids(b.From, b.To)
		add("request_id", b.Request)
	case *pdu.Stop:
		ids(b.From, b.To)
		add("reason frozen_behavior request_id", b.Reason, b.Behavior, b.Request)
	case *pdu.Acknowledge:
		ids(b.From, b.To)
		add("acknowledge_flag response_flag request_id", b.Of, b.Response, b.Request)
	}
	for _, parameter := range p.Parameters {
		add("variable_parameter_type", parameter[0])
	}
	return f
}

// agrees allows for the six figures that tshark prints of a float32, and the fifteen of a float64.
func agrees(name string, ours any, shown string) bool {
	if text, ok := ours.(string); ok {
		return text == strings.TrimSpace(shown)
	}
	want, _ := strconv.ParseFloat(fmt.Sprint(ours), 64)
	if whole, err := strconv.ParseInt(shown, 0, 64); err == nil && strings.Contains(fmt.Sprintf("%T", ours), "int") {
		return float64(whole) == want
	}
	got, err := strconv.ParseFloat(shown, 64)
	if strings.Contains(name, "location") {
		return err == nil && math.Abs(got-want) < 1e-6
	}
	return err == nil && math.Abs(got-want) <= 1e-5*math.Abs(want)
}

func compareWithTshark(t *testing.T, datagrams [][]byte) {
	need(t, "tshark")
	output, err := exec.Command("tshark", "-n", "-r", file(t, "dis.pcap", string(pcap(datagrams))), "-T", "pdml").Output()
	must(t, err)
	var all struct {
		Packets []dissected `xml:"packet"`
	}
	if must(t, xml.Unmarshal(output, &all)); len(all.Packets) != len(datagrams) {
		t.Fatalf("tshark read %d packets of %d", len(all.Packets), len(datagrams))
	}
	for i, datagram := range datagrams {
		shown := map[string][]string{}
		if all.Packets[i].flatten(shown); shown["_ws.malformed"] != nil {
			t.Errorf("tshark finds packet %d malformed", i)
		}
		for p, err := range pdu.Read(datagram) {
			must(t, err)
			for name, values := range fieldsOf(p) {
				// Types and IDs within variable parameters follow those of the PDU itself.
				got := shown[name][:min(len(shown[name]), len(values))]
				if !slices.EqualFunc(values, got, func(ours any, theirs string) bool { return agrees(name, ours, theirs) }) {
					t.Errorf("packet %d, of type %d: %s is %v, and tshark says %v", i, p.Type, name, values, shown[name])
				}
			}
			seconds := pdu.Clock{PastHour: p.Timestamp}.Time().Sub(time.Unix(0, 0)).Seconds()
			if got, _ := strconv.ParseFloat(shown["timestamp"][len(shown["timestamp"])-1], 64); math.Abs(got-seconds) > 1e-4 {
				t.Errorf("packet %d: the time is %g, and tshark says %v", i, seconds, shown["timestamp"])
			}
		}
	}
}

func TestOthersPacketsReadAsTsharkReadsThem(t *testing.T) {
	long(t)
	paths, _ := filepath.Glob(filepath.Join(shareddata.Path(t, "dis"), "*.raw"))
	var datagrams [][]byte
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		datagrams = append(datagrams, data)
	}
	if len(datagrams) < 8 {
		t.Fatalf("only %d samples were found", len(datagrams))
	}
	compareWithTshark(t, datagrams)
}

func TestTsharkReadsWhatWeSend(t *testing.T) {
	long(t)
	var datagrams [][]byte
	for _, version := range []uint8{6, 7} {
		x := begin(t, squad, picket.Options{}, func(o *Options) { o.Version, o.Control = version, Lead })
		x.hear(x.rifleman(1, geo.Vec{Y: 30}, geo.Vec{}), &pdu.Start{Parties: pdu.Parties{From: theirs(0)}, Request: 7})
		x.play(80)
		x.hear(&pdu.Stop{Reason: pdu.Recess})
		x.play(1)
		x.control.frozen = false
		x.play(1)
		x.detach()
		x.gather()
		seen := map[uint8]int{}
		for i, p := range x.sent {
			if seen[p.Type]++; p.Version == version && (seen[p.Type] < 4 || i%10 == 0) {
				datagrams = append(datagrams, x.datagrams[i])
			}
		}
		if len(seen) != 6 {
			t.Fatalf("the run sent only these kinds: %v", seen)
		}
	}
	compareWithTshark(t, datagrams)
}
