package dis

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/trace"
)

const idle = field + "units: {alpha: {at: [0, 0], inert: true}}\n"

func outside(e trace.Event) bool { return e.Who >= trace.FirstOutsider }

func TestSquadSeesFiresOnAndStopsFor(t *testing.T) {
	t.Parallel()
	x := begin(t, squad, picket.Options{})
	for range 4 {
		x.hear(x.rifleman(1, geo.Vec{Y: 25}, geo.Vec{}))
		x.play(50)
	}
	aimed := slices.ContainsFunc(bodies[*pdu.Fire](x.sent), func(f *pdu.Fire) bool { return f.Target == theirs(1) })
	hit := slices.ContainsFunc(bodies[*pdu.Detonation](x.sent), func(d *pdu.Detonation) bool { return d.Target == theirs(1) && d.Result == pdu.EntityImpact })
	if !aimed || !hit || x.run.Frame().Outsiders[0].Health != trace.Unhurt {
		t.Fatalf("aimed at: %v; hit: %v; he is %v, which only his own simulator may change", aimed, hit, x.run.Frame().Outsiders[0].Health)
	}
	dead := x.rifleman(1, geo.Vec{Y: 25}, geo.Vec{})
	dead.Appearance |= fatal << healthShift
	x.hear(dead)
	x.play(60)
	shots := x.count(trace.Shot, nil)
	if x.play(50); x.count(trace.Shot, nil) > shots || x.count(trace.Hit, outside) != 1 {
		t.Errorf("they fired %d more rounds at the dead, whose death made %d hits", x.count(trace.Shot, nil)-shots, x.count(trace.Hit, outside))
	}
}

func TestSquadHoldsFire(t *testing.T) {
	t.Parallel()
	walled := "map: {draw: {size: [600, 600], walls: [{line: [[-200, 20], [200, 20]], height: 3}]}}\nunits: {alpha: {type: squad, at: [0, 0], facing: north}}"
	for name, c := range map[string]struct {
		scenario string
		force    uint8
	}{"friend": {squad, friendly}, "second friend": {squad, 4}, "neutral": {squad, neutral}, "behind a wall": {walled, opposing}} {
		x := begin(t, c.scenario, picket.Options{})
		s := x.rifleman(1, geo.Vec{Y: 40}, geo.Vec{})
		s.Force = c.force
		x.hear(s)
		if x.play(100); x.count(trace.Shot, nil) > 0 || len(x.run.Frame().Outsiders) != 1 {
			t.Errorf("%s: %d shots, and %d present", name, x.count(trace.Shot, nil), len(x.run.Frame().Outsiders))
		}
	}
}

func TestTheirFire(t *testing.T) {
	long(t)
	from := geo.Vec{Y: -60}
	shell := func(warhead uint16, result uint8) func(*exercise) {
		return func(x *exercise) {
			_, d := x.shot(9, from, 0, result)
			d.Descriptor = pdu.Descriptor{Type: pdu.Type{Kind: 2, Domain: 9, Country: 222, Category: 2}, Warhead: warhead}
			x.hear(d)
		}
	}
	rifle := func(result uint8) func(*exercise) {
		return func(x *exercise) { fire, end := x.shot(1, from, 0, result); x.hear(fire, end) }
	}
	for name, c := range map[string]struct {
		fire           func(*exercise)
		pinned, wounds bool
	}{
		"hits":          {rifle(pdu.EntityImpact), true, true},
		"misses":        {rifle(pdu.GroundImpact), true, false},
		"no Detonation": {func(x *exercise) { fire, _ := x.shot(1, from, 0, 0); fire.Descriptor.Quantity = 10; x.hear(fire) }, true, true},
		"a distant gun": {shell(explosive, pdu.GroundImpact), true, true},
		"a dud":         {shell(explosive, pdu.NoDetonation), false, false},
		"a smoke shell": {shell(smoke, pdu.GroundImpact), false, false},
	} {
		x := begin(t, squad, picket.Options{Explain: true})
		suppression := 0.0
		for i := range 60 {
			if i%2 == 0 {
				c.fire(x)
			}
			x.play(1)
			for _, d := range x.run.Frame().Decisions {
				suppression = max(suppression, d.Gauges.Suppression)
			}
		}
		if hits := x.count(trace.Hit, func(e trace.Event) bool { return e.Other >= trace.FirstOutsider }); suppression > 0.2 != c.pinned || hits > 0 != c.wounds {
			t.Errorf("%s: suppression reached %.2f, with %d hits", name, suppression, hits)
		}
	}
}

func TestShellsReachCivilians(t *testing.T) {
	long(t)
	x := begin(t, "map: {generate: town, buildings: 100}\nstart: 2027-06-14 07:40\nduration: 2h\ncivilians: 200", picket.Options{}, func(o *Options) { o.Send = "" })
	for len(x.run.Walkers(nil)) == 0 {
		x.play(100)
	}
	victim := x.run.Walkers(nil)[0].Who
	for range 10 {
		_, d := x.shot(1, geo.Vec{}, victim, pdu.GroundImpact)
		d.Descriptor = pdu.Descriptor{Warhead: explosive}
		x.hear(d)
		x.play(1)
	}
	if f := x.run.Figures(nil)[victim]; f.Health == trace.Unhurt {
		t.Errorf("ten shells at his feet left him %v", f.Health)
	}
}

func TestReckoningTimeOutAndReturn(t *testing.T) {
	x := begin(t, idle, picket.Options{})
	s := x.rifleman(1, geo.Vec{X: 100}, geo.Vec{})
	// At 5 m/s and a quarter of a radian a second to his right, he goes from south to west on a circle of 20 m.
	s.Algorithm, s.Velocity, s.Angular = pdu.RPB, pdu.Vector{X: 5}, pdu.Vector{Z: 0.25}
	x.hear(s)
	x.play(63)
	if o := x.run.Frame().Outsiders[0]; o.At.Dist(geo.Vec{X: 80, Y: -20}) > 0.2 || o.Facing.Dist(geo.Vec{X: -1}) > 0.06 {
		t.Errorf("after a quarter turn he is at %v facing %v", o.At, o.Facing)
	}
	present := func(when string, want int) {
		t.Helper()
		if got := len(x.run.Frame().Outsiders); got != want {
			t.Errorf("%s, %d are present", when, got)
		}
	}
	x.play(57)
	present("after 12 s", 1)
	x.play(1)
	present("past the time-out", 0)
	x.hear(s, &pdu.EntityUpdate{ID: s.ID, Motion: x.rifleman(1, geo.Vec{X: 7}, geo.Vec{}).Motion})
	if x.play(1); x.run.Frame().Outsiders[0].At.Dist(geo.Vec{X: 7}) > 0.01 || len(x.run.Outsiders()) != 1 {
		t.Errorf("he came back as %v, among %v", x.run.Frame().Outsiders, x.run.Outsiders())
	}
	s.Appearance |= deactivatedBit
	x.hear(s)
	x.play(1)
	present("once deactivated", 0)
}

func TestDropsAreCountedAndHarmNobodyElse(t *testing.T) {
	t.Parallel()
	x := begin(t, idle, picket.Options{})
	x.play(10)
	changed := func(change func(*pdu.EntityState)) []byte {
		s := x.rifleman(2, geo.Vec{}, geo.Vec{})
		change(s)
		return packet(s, time.Second)
	}
	good := changed(func(s *pdu.EntityState) { s.ID = theirs(1) })
	x.in.accept(good, otherPeer, x.now)
	bad := map[string][]byte{
		malformed: good[:100], oversized: make([]byte, 9000), otherVersion: []byte("hello, is this DIS?"), ourOwn: x.datagrams[1],
		otherExercise: slices.Concat(good[:1], []byte{2}, good[2:]), unusedPDU: slices.Concat(good[:2], []byte{26}, good[3:]),
		offTheMap:  changed(func(s *pdu.EntityState) { s.Location = geo.LatLon{}.Geocentric(0) }),
		unusedType: changed(func(s *pdu.EntityState) { s.Type = pdu.Type{Kind: 1, Domain: 2} }),
		outOfOrder: packet(x.rifleman(1, geo.Vec{X: 50}, geo.Vec{}), time.Second/2),
	}
	for _, data := range bad {
		x.in.accept(data, onePeer, x.now)
	}
	x.play(1)
	for reason := range bad {
		if x.dropped(reason) != 1 {
			t.Errorf("%d were dropped as %s", x.dropped(reason), reason)
		}
	}
	x.in.accept(changed(func(s *pdu.EntityState) { s.Velocity.X = float32(math.NaN()) }), onePeer, x.now)
	if x.play(1); x.dropped(malformed) != 2 || len(x.run.Frame().Outsiders) != 1 || x.run.Frame().Outsiders[0].At.Len() > 0.01 {
		t.Fatalf("%v got in; %v", x.run.Frame().Outsiders, x.Report())
	}
	if testing.Short() {
		return
	}
	for round := range 2 {
		for i := range mostFromPeer + 5 {
			x.hear(x.rifleman(10+round*mostFromPeer+i, geo.Vec{X: float64(i % 200), Y: float64(i / 200)}, geo.Vec{}))
		}
		x.in.accept(packet(x.rifleman(3+round, geo.Vec{}, geo.Vec{}), 0), otherPeer, x.now)
		x.play(1)
	}
	if n := len(x.run.Frame().Outsiders); n != mostOfPeer+3 || x.dropped(flood) != 10 || x.dropped(tooMany) != 2*mostFromPeer-mostOfPeer {
		t.Errorf("%d are present after a flood; %v", n, x.Report())
	}
	for range 3000 {
		_, d := x.shot(10, geo.Vec{}, 0, pdu.GroundImpact)
		x.hear(d)
	}
	if x.play(1); x.count(trace.Shot, outside) != mostFireOfPeer {
		t.Errorf("%d rounds of a flood landed", x.count(trace.Shot, outside))
	}
}

func TestOnlyALeadStartsAndStopsTheOthers(t *testing.T) {
	for want, control := range []string{Defaults().Control, Lead} {
		x := begin(t, idle, picket.Options{}, func(o *Options) { o.Control = control })
		x.play(2)
		x.detach()
		x.gather()
		if starts, stops := len(bodies[*pdu.Start](x.sent)), len(bodies[*pdu.Stop](x.sent)); starts != want || stops != want {
			t.Errorf("%s sent %d Starts and %d Stops", control, starts, stops)
		}
	}
}

func TestStartAndStop(t *testing.T) {
	x := begin(t, idle, picket.Options{}, func(o *Options) { o.Control, o.Listen = Wait, "127.0.0.1:0" })
	expect := func(after string, steps int, seconds float64) {
		t.Helper()
		if x.play(steps); x.run.Seconds() != seconds {
			t.Fatalf("after %s the run is at %g s, not %g", after, x.run.Seconds(), seconds)
		}
	}
	expect("waiting", 60, 0)
	if states := bodies[*pdu.EntityState](x.sent); len(states) != 8 || states[7].Appearance&frozenBit == 0 {
		t.Errorf("four frozen people sent %d states in 6 s", len(states))
	}
	x.hear(&pdu.Start{Parties: pdu.Parties{To: theirs(0)}})
	expect("another's Start", 5, 0)
	x.hear(&pdu.Start{Parties: pdu.Parties{From: theirs(0), To: x.self()}, When: pdu.ClockAt(x.now.Add(1050 * time.Millisecond)), Request: 7})
	expect("a Start for later", 20, 1)
	x.hear(&pdu.Stop{Parties: pdu.Parties{To: pdu.ID{Site: pdu.All, Application: pdu.All, Number: pdu.All}}, Reason: pdu.Recess})
	expect("a Stop", 5, 1)
	x.hear(&pdu.Start{})
	expect("a Resume", 5, 1.5)
	answers := bodies[*pdu.Acknowledge](x.sent)
	if len(answers) != 3 || answers[0].Request != 7 || answers[0].To != theirs(0) || answers[1].Of != pdu.OfStop || len(bodies[*pdu.Start](x.sent)) > 0 {
		t.Errorf("it answered %+v", answers)
	}
	// The last goes through the socket and the real clock.
	_, err := loopback(t).WriteTo(packet(&pdu.Stop{Reason: pdu.Termination}, 0), x.listener.LocalAddr())
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if must(t, x.Run(ctx)); !x.Terminated() {
		t.Error("the run went on")
	}
}

// Whatever arrives, the run takes its commands and goes on.
func FuzzGateway(f *testing.F) {
	const scenario = "map: {draw: {size: [80, 80], buildings: [{x: 0, y: 20, width: 10, depth: 8}]}}\nunits: {alpha: {size: 2, at: [0, 0]}}"
	x := begin(f, scenario, picket.Options{})
	fire, end := x.shot(1, geo.Vec{Y: 20}, 0, pdu.EntityImpact)
	f.Add(slices.Concat(packet(x.rifleman(1, geo.Vec{Y: 20}, geo.Vec{X: 1}), 0), packet(fire, 0), packet(end, 0)))
	end.Descriptor, end.Result = pdu.Descriptor{Warhead: explosive}, pdu.Detonated
	f.Add(slices.Concat(packet(fire, 0), packet(end, 0), packet(&pdu.EntityUpdate{ID: theirs(1)}, 0), packet(&pdu.Stop{}, 0), packet(&pdu.Start{}, 0)))
	s, err := picket.Parse("fuzz.yaml", []byte(scenario))
	must(f, err)
	x.out.conn = nil
	f.Fuzz(func(t *testing.T, data []byte) {
		run, err := picket.New(s, 1, picket.Options{})
		must(t, err)
		must(t, x.Attach(run))
		x.in.accept(data, onePeer, x.now)
		for range 8 {
			x.now = x.now.Add(7 * tick)
			must(t, x.Tick(x.now))
		}
	})
}
