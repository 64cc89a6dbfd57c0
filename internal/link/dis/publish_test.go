package dis

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/internal/shareddata"
	"picket/trace"
)

func TestPositionAndFacingRoundTripAnywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		origin := geo.LatLon{Lat: rapid.Float64Range(-89, 89).Draw(t, "lat"), Lon: rapid.Float64Range(-180, 180).Draw(t, "lon")}
		e, metres := earth{geo.NewFrame(origin), rapid.Float64Range(-110, 90).Draw(t, "geoid")}, rapid.Float64Range(-100_000, 100_000)
		at, height := geo.Vec{X: metres.Draw(t, "x"), Y: metres.Draw(t, "y")}, rapid.Float64Range(-450, 9000).Draw(t, "height")
		facing := geo.Heading(rapid.Float64Range(0, 360).Draw(t, "facing"))
		back, backHeight, ok := e.local(e.location(at, height))
		if !ok || back.Dist(at) > 0.001 || math.Abs(backHeight-height) > 0.001 {
			t.Fatalf("%v at %g m came back as %v at %g m", at, height, back, backHeight)
		}
		axes := e.orientation(at, facing).Axes()
		down := e.location(at, 0).Along(e.location(at, 1), -1)
		if e.level(at, axes.Forward)[0].Dist(facing) > 1e-5 || axes.Down.Along(down, -1).Len() > 1e-5 {
			t.Fatalf("facing %v came back as %v", facing, axes)
		}
	})
}

func TestOrientationInKnownPlaces(t *testing.T) {
	const degree = math.Pi / 180
	// Facing north he is pitched by 90 degrees less the latitude, and upside down, since his own Z points down and the Earth's up.
	for origin, c := range map[geo.LatLon]struct {
		facing geo.Vec
		want   pdu.Euler
	}{
		{Lat: 30, Lon: -90}: {geo.North, pdu.Euler{Psi: 90 * degree, Theta: -60 * degree, Phi: 180 * degree}},
		{}:                  {geo.Vec{X: 1}, pdu.Euler{Psi: 90 * degree, Phi: -90 * degree}},
	} {
		got := earth{frame: geo.NewFrame(origin)}.orientation(geo.Vec{}, c.facing)
		if math.Abs(float64(got.Psi-c.want.Psi))+math.Abs(float64(got.Theta-c.want.Theta))+math.Abs(math.Remainder(float64(got.Phi-c.want.Phi), 2*math.Pi)) > 1e-5 {
			t.Errorf("at %v the angles are %v, want %v", origin, got, c.want)
		}
	}
}

func TestAppearance(t *testing.T) {
	for _, c := range []struct {
		posture trace.Posture
		health  trace.Health
		speed   float64
		want    uint32
	}{
		{trace.Standing, 0, 0, 0x02010000}, {trace.Standing, 0, 1.4, 0x02020000}, {trace.Standing, 0, 3, 0x02030000},
		{trace.Kneeling, 0, 0, 0x02040000}, {trace.Prone, trace.MobilityWound, 0, 0x02050008}, {trace.Kneeling, 0, 1, 0x020c0000},
		{trace.Standing, trace.Surrendered, 0, 0x000e0000}, {trace.Prone, trace.Dead, 0, 0x02050018},
	} {
		got := appearanceOf(&trace.Figure{Pose: trace.Pose{Posture: c.posture, Health: c.health}}, c.speed, deployed)
		if posture, health := stateOf(pdu.Type{Kind: lifeForm}, got); got != c.want || posture != c.posture || health != c.health {
			t.Errorf("%v, %v at %g m/s is %#x, want %#x, and reads as %v, %v", c.posture, c.health, c.speed, got, c.want, posture, health)
		}
	}
}

// A listener who reckons as the standard says is never out by more than the thresholds, and gets far less than a PDU a step.
func TestOthersCanFollowOurPeople(t *testing.T) {
	long(t)
	maps := shareddata.Path(t, "maps")
	x := begin(t, fmt.Sprintf("map: %q\nelevation: %q\nstart: 2027-06-14 07:30\ncivilians: 60\n", maps+"/village-neudrossenfeld.osm", maps+"/N50E011.hgt.zip")+
		"units: {alpha: {type: squad, at: [0, 0], mission: {move: [[150, 80]]}}}", picket.Options{}, func(o *Options) { o.Bundle, o.Geoid = true, 47 })
	type heard struct {
		*pdu.EntityState
		at time.Time
	}
	latest, read := map[pdu.ID]heard{}, 0
	const steps = 600
	for range steps {
		x.play(1)
		for _, s := range bodies[*pdu.EntityState](x.sent[read:]) {
			latest[s.ID] = heard{s, x.now}
		}
		read = len(x.sent)
		for who, f := range x.run.Figures(nil) {
			h := latest[x.own.id(int32(who))]
			location, _, axes := h.Reckon(x.now.Sub(h.at).Seconds())
			truth, allowed := geo.NewFrame(x.stage.Origin).Unproject(f.At).Geocentric(x.run.Elevation(f.At, f.Floor)+47), 1.01
			if h.at.Equal(x.now) {
				allowed = 0.01
			}
			if off := location.Along(truth, -1).Len(); off > allowed || x.now.Sub(h.at) > 5*time.Second {
				t.Fatalf("person %d is out by %.3f m, %v after his last state", who, off, x.now.Sub(h.at))
			}
			if who < 9 && x.earth.level(f.At, axes.Forward)[0].Dot(f.Facing) < math.Cos(3.01*math.Pi/180) {
				t.Fatalf("soldier %d is shown facing the wrong way", who)
			}
		}
	}
	soldier, resident := latest[x.own.id(0)], latest[x.own.id(9)]
	if soldier.Type.String() != "3.1.225.11.5.42.0" || soldier.Force != friendly || soldier.Marking.String() != "alpha/1" ||
		resident.Type.String() != "3.1.0.130.0.0.0" || resident.Force != neutral || resident.Marking.String() != "civ/1" {
		t.Errorf("they are sent as %+v and %+v", soldier, resident)
	}
	if _, height := soldier.Location.Geodetic(); height < 350 || len(latest) != 69 || len(x.sent) > 69*steps/10 || len(x.datagrams) >= len(x.sent) {
		t.Errorf("%d entities, %.0f m up, took %d PDUs in %d datagrams", len(latest), height, len(x.sent), len(x.datagrams))
	}
	x.detach()
	x.gather()
	last := bodies[*pdu.EntityState](x.sent[read:])
	if len(last) != 69 || slices.ContainsFunc(last, func(s *pdu.EntityState) bool { return s.Appearance&deactivatedBit == 0 }) {
		t.Errorf("%d were withdrawn, or not all as deactivated", len(last))
	}
}

func TestOurOwnFightIsPublished(t *testing.T) {
	t.Parallel()
	x := begin(t, field+"units:\n  a: {type: squad, at: [0, 0], facing: north, mortars: 1}\n  b: {side: rebels, type: squad, at: [0, 60], facing: south}", picket.Options{})
	x.play(400)
	fires, struck := bodies[*pdu.Fire](x.sent), map[pdu.ID]int{}
	for _, d := range bodies[*pdu.Detonation](x.sent) {
		if struck[d.Target] += one(d.Result == pdu.EntityImpact); d.Descriptor.Warhead == kinetic && !slices.ContainsFunc(fires, func(f *pdu.Fire) bool { return f.Event == d.Event }) {
			t.Fatalf("%+v has no Fire", d)
		}
	}
	if shots := x.count(trace.Shot, nil); len(fires) != shots || x.count(trace.Hit, nil) == 0 {
		t.Errorf("%d Fire PDUs for %d shots", len(fires), shots)
	}
	for who := range int32(18) {
		his := func(e trace.Event) bool { return e.Who == who }
		if hits := x.count(trace.Hit, his) + x.count(trace.Struck, his); x.count(trace.Impact, nil) == 0 && struck[x.own.id(who)] < hits {
			t.Errorf("person %d was hit %d times, and named in %d impacts", who, hits, struck[x.own.id(who)])
		}
	}
	if s := bodies[*pdu.EntityState](x.sent)[9]; s.Force != opposing {
		t.Errorf("the rebels are force %d", s.Force)
	}
}

func TestNumbersSpillIntoTheNextApplication(t *testing.T) {
	n := numbering{site: 5, application: 9, people: 100_000}
	for _, who := range []int32{0, lastEntity - 1, lastEntity, 99_999} {
		if id := n.id(who); id.Number == 0 || id.Number > lastEntity || *n.who(id) != who {
			t.Errorf("person %d is %v", who, id)
		}
	}
	if n.who(n.id(100_000)) != nil || n.holds(pdu.ID{Site: 5, Application: 11}) || n.holds(pdu.ID{Site: 5, Application: 8}) {
		t.Error("another's ID was taken for ours")
	}
}
