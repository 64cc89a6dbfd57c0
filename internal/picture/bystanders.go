package picture

import (
	"maps"
	"slices"

	"picket/geo"
	"picket/trace"
)

const maxFlights, maxFlightPoints, maxCasualtyMarks = 400, 128, 2000

// bystanders is the civilians who have had bodies.
type bystanders struct {
	// flights are the first few, and running those of them that are not over, by civilian.
	flights []*flight
	running map[int32]*flight
	// casualties holds each one's last hit.
	casualties map[int32]trace.Event
}

// flight is where a civilian went while he had a body.
type flight struct {
	way  thinned[geo.Vec]
	end  geo.Vec
	seen int32
}

func (b *bystanders) follow(f *trace.Frame) {
	for _, p := range f.Bystanders {
		run := b.running[p.Who]
		if run == nil || run.seen < f.Step-1 {
			if len(b.flights) == maxFlights {
				continue
			}
			if b.running == nil {
				b.running = map[int32]*flight{}
			}
			run = &flight{way: thinned[geo.Vec]{every: 5, limit: maxFlightPoints}}
			b.flights, b.running[p.Who] = append(b.flights, run), run
		}
		if p.Floor != 0 && run.way.seen > 0 {
			run.seen = f.Step
			continue
		}
		if p.At != run.end || run.way.seen == 0 {
			run.way.offer(p.At)
		}
		run.end, run.seen = p.At, f.Step
	}
}

func (b *bystanders) hurt(who int32, hit trace.Event) {
	if b.casualties == nil {
		b.casualties = map[int32]trace.Event{}
	}
	b.casualties[who] = hit
}

func killed(hit trace.Event) bool { return hit.Detail == trace.Dead.String() }

func (b *bystanders) losses() (wounded, dead int) {
	for _, hit := range b.casualties {
		if killed(hit) {
			dead++
		}
	}
	return len(b.casualties) - dead, dead
}

var flightPen = pen{colour: faded(civilianInk, 0.7), width: 1.2}

func (v *view) drawBystanders(b *bystanders) {
	// Many take the same streets, where together they would hide the fight.
	faint := pen{colour: faded(civilianInk, geo.Clamp(20/float64(len(b.flights)+1), 0.12, 0.7)), width: 1}
	for _, f := range b.flights {
		v.stroke(faint, v.path(append(slices.Clip(f.way.kept), f.end)))
		if v.box.Contains(f.end) {
			v.fill(civilianInk, disc(v.at(f.end), geo.Clamp(v.scale, 1.2, 2.6)))
		}
	}
	hit := slices.Sorted(maps.Keys(b.casualties))
	for _, who := range hit[:min(len(hit), maxCasualtyMarks)] {
		e, health := b.casualties[who], trace.MobilityWound
		if killed(e) {
			health = trace.Dead
		}
		if v.box.Contains(e.At) {
			v.markPerson(v.at(e.At), geo.Vec{}, health, 3.9, civilianInk)
		}
	}
}
