package sim

import (
	"slices"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/internal/town"
	"picket/mind"
	"picket/trace"
)

var (
	embodyWithin = param.Declare("civilian.body_within", 120, 0, 1000, "m", param.Assumed, "Distance from a fight, or from one that is about to begin, within which a civilian in the open has a full mind and body.")
	mostBodies   = param.Declare("civilian.most_bodies", 5000, 0, 200_000, "people", param.Assumed, "Most civilians who have bodies at once. Any more keep to the streets and their policy, and cannot be hit.")
)

// Civilians with bodies follow the soldiers in Bodies, Senses and Wills. Their places there change as
// others come and go, so whatever leaves the package names them by Body.ID.

// Bystander is the mind of a civilian with a body.
type Bystander = civilian.Person

func (w *World) soldiers() mind.ID { return mind.ID(len(w.Minds)) }

// changeDetail gives bodies to the civilians who have come near a fight, and takes them from those who have got away.
func (w *World) changeDetail() {
	ground, searched := w.fightingGround(), w.beingCleared()
	if len(ground)+len(searched)+w.civilianBodies() == 0 {
		return
	}
	newcomers := w.town.Embody(ground, int(w.rules.params[mostBodies])-w.civilianBodies())
	released := w.release(searched)
	spots := make([]geo.Spot, len(newcomers))
	for i := range newcomers {
		spots[i], _ = w.terrain.Usable(newcomers[i].At)
	}
	for _, building := range searched {
		newcomers, spots = w.findOccupants(building, newcomers, spots)
	}
	if len(newcomers) > 0 {
		// Walkers do not collide, so they may need to be moved apart.
		floor := startingFloor{}
		for i := range w.Bodies {
			floor.claim(w.Bodies[i].At)
		}
		for i := range newcomers {
			w.embody(&newcomers[i], w.freeSpot(spots[i], floor))
		}
	}
	if released || len(newcomers) > 0 {
		w.crowd.rebuild(w)
	}
}

// fightingGround returns discs along the line from each fire team to the enemy that it is fighting, or is closing with.
func (w *World) fightingGround() []town.Disc {
	radius, ground := w.rules.params[embodyWithin], w.scratch.ground[:0]
	add := func(at geo.Vec) {
		if !slices.ContainsFunc(ground[max(len(ground)-8, 0):], func(d town.Disc) bool { return d.At.Dist(at) < radius/4 }) {
			ground = append(ground, town.Disc{At: at, Radius: radius})
		}
	}
	for _, team := range w.presences() {
		enemy, found := w.Minds[team.Who].Picture.TargetAt, w.InContact(team.Who)
		if body := &w.Bodies[team.Who]; !found && w.Now-body.Changed < 5*mind.Second {
			enemy, found = w.nearestEnemy(body, 2*radius)
		}
		for i, parts := 0, int(team.At.Dist(enemy)/max(radius, 10))+1; found && i <= parts; i++ {
			add(team.At.Lerp(enemy, float64(i)/float64(parts)))
		}
	}
	for i := range w.Barrages {
		add(w.Barrages[i].At)
	}
	for _, beaten := range w.Outside.Beaten {
		if beaten.Until >= w.Now {
			add(beaten.At)
		}
	}
	w.scratch.ground = ground
	return ground
}

func (w *World) nearestEnemy(body *Body, reach float64) (at geo.Vec, found bool) {
	w.scratch.near = w.crowd.within(body.At.Vec, reach, w.scratch.near[:0])
	for _, who := range w.scratch.near {
		if other := &w.Bodies[who]; other.Health.Active() && w.relation(body, other) == mind.Enemy && body.At.Dist(other.At.Vec) <= reach {
			at, found, reach = other.At.Vec, true, body.At.Dist(other.At.Vec)
		}
	}
	return at, found
}

func (w *World) embody(p *town.Passerby, at geo.Spot) {
	id, build := w.soldiers()+p.Who, &w.rules.build
	spot := func(at geo.Vec) geo.Spot {
		spot, _ := w.terrain.Usable(at)
		return spot
	}
	person := civilian.NewPerson(mind.Identity{ID: id, Dice: p.Dice, WalkSpeed: p.Pace, RunSpeed: build.RunSpeed, EyeHeight: build.Eye}, p.Heading, w.rules.params)
	if person.Bound = p.Bound; p.Bound {
		person.Errand = spot(p.Errand)
	}
	for _, door := range p.Doors {
		person.Doors = append(person.Doors, spot(door))
	}
	w.Bystanders, w.Senses = append(w.Bystanders, person), append(w.Senses, Senses{Thought: w.Now, Startled: true, Volley: mind.Never, Beside: mind.Nobody})
	w.Wills, w.Bodies = append(w.Wills, Will{Face: p.Heading}), append(w.Bodies, Body{
		At: at, ID: id, Dice: p.Dice, Odds: unharmed, Unit: -1, Team: -1 - p.Who, Side: uint8(len(w.setup.Sides)),
		Health: p.Health, Changed: w.Now, Fired: mind.Never, Facing: p.Heading,
	})
	w.Flesh = append(w.Flesh, w.freshFlesh(&w.Bodies[len(w.Bodies)-1]))
}

// release returns to the town those who have gone indoors, got away or long been dead, and reports whether there were any.
func (w *World) release(searched []int32) bool {
	const margin = 20
	first := w.soldiers()
	return w.dismiss(func(slot mind.ID) bool {
		body := &w.Bodies[slot]
		alive, entered := body.Health.Alive(), w.Wills[slot].Enter
		indoors, clear := body.At.Floor != 0, entered || !w.town.Near(body.At.Vec, margin)
		if indoors {
			clear = !slices.Contains(searched, mind.BuildingOf(body.At.Floor))
		}
		leaves := !body.outsider() && (alive && clear || !alive && w.Now-body.Changed > freshDeath)
		if leaves && indoors {
			w.town.ReturnIndoors(body.ID - first)
		} else if leaves {
			w.town.Return(body.ID-first, body.At.Vec, entered)
		}
		return leaves
	})
}

// dismiss takes the bodies from those after the soldiers who leave, and reports whether any did.
func (w *World) dismiss(leaves func(slot mind.ID) bool) bool {
	first := w.soldiers()
	moved, kept := w.scratch.moved[:0], first
	for slot := first; int(slot) < len(w.Bodies); slot++ {
		place := kept
		if leaves(slot) {
			place = mind.Nobody
		}
		if body := &w.Bodies[slot]; body.outsider() {
			if w.outsiderOf(body).Slot = place; place == mind.Nobody {
				w.Outside.Embodied--
			}
		}
		if moved = append(moved, place); place == mind.Nobody {
			continue
		}
		if kept++; place != slot {
			w.Bodies[place], w.Senses[place], w.Wills[place], w.Bystanders[place-first] = w.Bodies[slot], w.Senses[slot], w.Wills[slot], w.Bystanders[slot-first]
			w.Flesh[place] = w.Flesh[slot]
		}
	}
	if w.scratch.moved = moved; int(kept) == len(w.Bodies) {
		return false
	}
	w.truncate(kept)
	w.renumber(moved)
	return true
}

func (w *World) truncate(kept mind.ID) {
	w.Bodies, w.Senses, w.Wills, w.Bystanders = w.Bodies[:kept], w.Senses[:kept], w.Wills[:kept], w.Bystanders[:kept-w.soldiers()]
	w.Flesh = w.Flesh[:kept]
}

// renumber mends every reference to a civilian's place. moved gives the new place of each, or Nobody.
func (w *World) renumber(moved []mind.ID) {
	first := w.soldiers()
	gone := func(slot *mind.ID) bool {
		if *slot >= first {
			*slot = moved[*slot-first]
		}
		return *slot == mind.Nobody
	}
	for i := range w.Senses {
		senses := &w.Senses[i]
		tracks, neighbours := senses.Tracks[:0], senses.Neighbours[:0]
		for _, track := range senses.Tracks {
			if !gone(&track.Who) {
				tracks = append(tracks, track)
			}
		}
		for _, who := range senses.Neighbours {
			if !gone(&who) {
				neighbours = append(neighbours, who)
			}
		}
		senses.Tracks, senses.Neighbours = tracks, neighbours
		gone(&w.Bodies[i].Gait.YieldTo)
	}
}

func (k *worker) thinkAsCivilian(slot mind.ID) {
	w := k.world
	person := &w.Bystanders[slot-w.soldiers()]
	k.desk.ThinkAsCivilian(w.civilians, person)
	w.Wills[slot] = Will{Action: person.Intent.Action, Face: person.Intent.Face, Posture: person.Intent.Posture, Thought: person.Memory.Acted}
}

func (b *Body) pose() trace.Pose {
	return trace.Pose{At: b.At.Vec, Floor: b.At.Floor, Facing: b.Facing, Posture: b.Posture, Health: b.Health}
}
