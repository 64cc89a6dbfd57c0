package sim

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// Outsiders' bodies lie among the bystanders', each with a blank mind. They are inert, so they are
// seen, heard and shot at like anyone else, but only traffic moves or hurts them.

// Outside is the entities of other simulators.
type Outside struct {
	// All and Roster hold everyone who has ever come, by his ID less trace.FirstOutsider. Frames have told of the first Announced.
	All       []Outsider
	Roster    []trace.Person
	Announced int
	Named     map[string]int32
	// Present counts those who are Here, and Embodied those who have bodies. Coming may still need theirs.
	Present, Embodied int
	Coming            []int32
	// Fire is for the next step, and Beaten is where it has lately fallen.
	Fire   []Incoming
	Beaten []Beaten
}

// Outsider is the latest news of an entity, which held in the step Since.
type Outsider struct {
	trace.Entity
	Since mind.Tick
	Here  bool
	// Slot is his place in Bodies, or Nobody.
	Slot mind.ID
	// StruckBy is the soldier who last hit him, at Struck. Quiet is as a Unit's.
	StruckBy      mind.ID
	Struck, Quiet mind.Tick
}

func (b *Body) outsider() bool { return b.ID >= trace.FirstOutsider }

func (w *World) outsiderOf(b *Body) *Outsider { return &w.Outside.All[b.ID-trace.FirstOutsider] }

// civilianBodies counts the civilians who have one.
func (w *World) civilianBodies() int { return len(w.Bystanders) - w.Outside.Embodied }

// meetOutsiders brings their bodies up to date, and then lands their fire.
func (w *World) meetOutsiders() {
	out := &w.Outside
	w.frame.Met, out.Announced = out.Roster[out.Announced:], len(out.Roster)
	regrouped := w.dismiss(func(slot mind.ID) bool { return w.Bodies[slot].outsider() && !w.outsiderOf(&w.Bodies[slot]).Here })
	for _, index := range out.Coming {
		if o := &out.All[index]; o.Here && o.Slot == mind.Nobody {
			w.addOutsider(index)
			regrouped = true
		}
	}
	out.Coming = out.Coming[:0]
	for slot := w.soldiers(); int(slot) < len(w.Bodies); slot++ {
		if body := &w.Bodies[slot]; body.outsider() {
			side, from := body.Side, body.At.Vec
			w.moveOutsider(slot)
			// If many jump, refreshing the crowd would take quadratic time.
			regrouped = regrouped || body.Side != side || body.At.Dist2(from) > closing*closing
		}
	}
	if regrouped {
		w.crowd.rebuild(w)
	}
	if w.crowd.refresh(w); len(out.Fire) > 0 {
		w.takeFire()
		w.crowd.refresh(w)
	}
}

func (w *World) addOutsider(index int32) {
	o, id := &w.Outside.All[index], trace.FirstOutsider+index
	o.Slot = mind.ID(len(w.Bodies))
	w.Outside.Embodied++
	w.Bodies = append(w.Bodies, Body{
		At: geo.Spot{Vec: o.At}, ID: id, Dice: w.diceOf(o.Name), Odds: unharmed, Unit: -1, Team: -id, Side: w.sideOf(o.Side), Inert: true,
		Health: o.Health, Changed: w.Now, Fired: mind.Never, Facing: geo.North, Skill: 1,
	})
	w.Senses, w.Flesh, w.Wills, w.Bystanders = append(w.Senses, Senses{}), append(w.Flesh, Flesh{}), append(w.Wills, Will{}), append(w.Bystanders, Bystander{})
}

// sideOf puts neutrals with the civilians, and anyone of an unknown side with the strangers.
func (w *World) sideOf(name string) uint8 {
	side := slices.IndexFunc(w.setup.Sides, func(side string) bool { return strings.EqualFold(side, name) })
	if name == "" {
		side = len(w.setup.Sides)
	} else if side < 0 {
		side = len(w.setup.Sides) + 1
	}
	return uint8(side)
}

func (w *World) moveOutsider(slot mind.ID) {
	body := &w.Bodies[slot]
	o, reach := w.outsiderOf(body), w.Reach()
	at := o.After(w.Now - o.Since)
	spot := w.spotOf(geo.Vec{X: geo.Clamp(at.X, reach.Min.X, reach.Max.X), Y: geo.Clamp(at.Y, reach.Min.Y, reach.Max.Y)}, o.Height)
	posture := o.Posture
	if !o.Health.Alive() {
		posture = trace.Prone
	}
	if spot != body.At || posture != body.Posture || o.Health != body.Health {
		body.At, body.Posture, body.Changed = spot, posture, w.Now
	}
	if body.Velocity = o.Velocity; w.Now-o.Since >= trace.ReckonSteps {
		body.Velocity = geo.Vec{}
	}
	if o.Since != w.Now {
		return
	}
	body.Facing, body.Side = cmp.Or(o.Facing.Unit(), body.Facing), w.sideOf(o.Side)
	const answersWithin = 5 * mind.Second
	worse := o.Health &^ body.Health
	if body.Health = o.Health; worse&^trace.Surrendered != 0 && w.Now-o.Struck < answersWithin {
		w.emit(trace.Hit, slot, o.StruckBy, w.Bodies[o.StruckBy].At.Vec, body.Health.String())
	}
}

// spotOf puts a point on the ground, or on the nearest floor of the interior that it is in.
func (w *World) spotOf(at geo.Vec, height float64) geo.Spot {
	spot := geo.Spot{Vec: at}
	if len(w.Changes.Interiors) == 0 || !w.terrain.Solid(at) {
		return spot
	}
	building, _ := w.terrain.BuildingNear(at)
	house, wanted, least := w.terrain.Admitted(building), w.terrain.Ground(at)+height, math.Inf(1)
	for storey := 0; house != nil && storey < len(house.Meshes); storey++ {
		on, found := house.Meshes[storey].Locate(at)
		if !found {
			on = geo.Spot{Vec: at, Floor: mind.FloorOf(building, storey)}
		}
		if off := math.Abs(w.terrain.Underfoot(on) - wanted); off < least {
			spot, least = on, off
		}
	}
	return spot
}

// strike notes a hit on an outsider. What it does to him is for his own simulator to say.
func (w *World) strike(slot, by mind.ID, from geo.Vec) {
	if shooter := &w.Bodies[by]; !shooter.outsider() {
		o := w.outsiderOf(&w.Bodies[slot])
		o.StruckBy, o.Struck = by, w.Now
		w.emit(trace.Struck, slot, by, from, trace.SettledOutside)
	}
}
