package indoor

import (
	"slices"

	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	tooMany    = param.Declare("indoor.overmatched", 2, 0.1, 100, "ratio", param.Assumed, "Enemies near for each of his own in the room at which a defender thinks again.")
	standsFor  = param.Declare("indoor.stands_for", 8, 0.5, 600, "s", param.Assumed, "Time for which he keeps to a choice to stand fast, or to the room that he has retreated to.")
	attackEnds = param.Declare("indoor.clear_fails", 0.34, 0, 1, "share", param.Assumed, "Share of his team still able to shoot at which a leader gives up clearing.")

	forAnnouncing = mind.For("announce")
)

// Crisis is the state of his thinking about whether to go on.
type Crisis struct {
	// Until Settled he does not ask himself again. Resolved is set once he has carried out his answer.
	Settled  mind.Tick
	Resolved bool
	// He is leaving the room From by the opening Exit, for Refuge.
	From, Exit, Refuge int32
	// PartnerLeft is when he last heard someone near say that he was falling back, to PartnerRoom.
	PartnerLeft mind.Tick
	PartnerRoom int32
}

func (f *Fighter) followsPartner() bool { return f.now()-f.Crisis.PartnerLeft < 5*mind.Second }

func (f *Fighter) helpless() bool {
	return !f.CanShoot() && f.Percept.Grenades == 0 || f.Percept.Health&trace.FirepowerWound != 0
}

// overmatched is a defender's sense that he cannot hold where he is.
func (f *Fighter) overmatched() bool {
	s := &f.Scene
	shaken := f.Nerve.Morale < 0.8*f.Nerve.Initial || f.Mode() == team.Scared || f.Percept.Health != trace.Unhurt || f.helpless()
	// Counting his friends is dear, so it is left until it can matter.
	odds := float64(s.Enemies) / f.Params[tooMany]
	return f.followsPartner() || s.Enemies > 0 && (shaken || odds >= 1 && odds >= float64(f.friends()+1))
}

func (f *Fighter) settle() {
	f.Crisis.Settled, f.Crisis.Resolved, f.Crisis.PartnerLeft = f.spell(f.Params[standsFor]), true, mind.Never
}

// wayOut returns the opening of his room that is best to leave by, away from the threat, or none.
func (f *Fighter) wayOut() (best int32) {
	best, most := int32(none), 0.0
	if !f.inside() {
		return none
	}
	threat, here := f.threatPoint().Vec, f.Percept.At.Vec
	for _, opening := range f.room().Openings {
		o := &f.house.Openings[opening]
		if !o.Passable || opening == f.Scene.Door || f.Map.Openings[opening].Locked || f.Map.knows(f.Scene.Predicted) && o.Beyond(f.Scene.Room) == f.Scene.Predicted {
			continue
		}
		// It is no way out if the enemy is nearer to it than he is.
		lead := o.At.Dist(threat) - float64(o.At.Dist(here)/2)
		if merit := lead / f.toll(opening); merit > most {
			best, most = opening, merit
		}
	}
	return best
}

// refuge returns the room to make for once he is out: his partner's, the next that he was given, or else the one beyond the exit.
func (f *Fighter) refuge() int32 {
	if f.followsPartner() && f.Map.knows(f.Crisis.PartnerRoom) && f.Crisis.PartnerRoom != f.Scene.Room {
		return f.Crisis.PartnerRoom
	}
	fallbacks := f.Duty.Fallbacks
	for _, room := range fallbacks[slices.Index(fallbacks, f.Scene.Room)+1:] {
		if f.Map.knows(room) && room != f.Scene.Predicted {
			return room
		}
	}
	beyond := f.house.Openings[f.Crisis.Exit].Beyond(f.Scene.Room)
	if beyond == mind.Outside || !f.Map.knows(beyond) {
		return beyond
	}
	// One more room puts a second door between them.
	for _, opening := range f.openings(beyond) {
		o := &f.house.Openings[opening]
		if next := o.Beyond(beyond); o.Passable && next >= 0 && next != f.Scene.Room && next != f.Scene.Predicted && f.Map.knows(next) && !f.Map.Openings[opening].Locked &&
			o.At.Dist(f.threatPoint().Vec) > f.house.Openings[f.Crisis.Exit].At.Dist(f.threatPoint().Vec) {
			return next
		}
	}
	return beyond
}

func (f *Fighter) startRetreat() {
	const longest = 25
	c := &f.Crisis
	c.From, c.Exit, f.Fight.Until = f.Scene.Room, f.wayOut(), f.spell(longest)
	c.Refuge = f.refuge()
	to := f.house.Openings[c.Exit].At
	if f.Record(trace.Retreat, mind.Nobody, to, f.roomName(c.Refuge)); !f.followsPartner() && f.Dice.Once(f.trait(&announces), forAnnouncing, f.now()) {
		f.call(mind.Call{Kind: mind.FallingBack, To: mind.Nobody, Room: c.Refuge, Opening: none, At: to})
	}
}

func (f *Fighter) retreat() {
	c, here := &f.Crisis, f.Scene.Room
	f.Fleeing = true
	avoid := func(room int32) float64 {
		if room == c.From {
			return 500
		}
		return f.wary(room)
	}
	// A door that turns out to be locked, or a way that takes too long, ends the attempt: he makes his stand where he has got to.
	failed := f.Map.Openings[c.Exit].Locked || f.now() > f.Fight.Until
	if !failed && here == c.From {
		f.pass(c.Exit, f.RunSpeed)
	} else if failed || here == c.Refuge || !f.travel(c.Refuge, f.RunSpeed, avoid) {
		if f.Duty.Task, f.Duty.Room = mind.Defend, here; here == mind.Outside {
			f.abandon()
		}
		f.settle()
	}
}

// abandon gives up his mission. He gets out of the building, and is on his own from there.
func (f *Fighter) abandon() {
	f.Record(trace.Abandon, mind.Nobody, f.Percept.At.Vec, "")
	f.Duty = Duty{Task: mind.Withdraw, Room: mind.Outside}
	f.endMission(mind.Failed)
	f.settle()
}

// spent is a clearing team's having lost too many, or meeting an enemy with nobody armed.
func (f *Fighter) spent() bool {
	return f.Picture.Armed == 0 && f.InContact() || f.Leads() && f.Picture.Dead+f.Picture.Hurt > 0 && float64(f.Picture.Armed) <= f.Params[attackEnds]*float64(f.Unit.Chart[f.Team].Size())
}

func (f *Fighter) leave() {
	f.Fleeing = true
	if f.Unit.KnowsMap || f.search(f.Scene.Room, f.Percept.At.Vec, mind.Outside, f.wary).to(mind.Outside).first != none {
		f.travel(mind.Outside, f.pace(), f.wary)
	} else {
		f.explore(f.pace(), f.wary)
	}
}

func (f *Fighter) preferSurrender() float64 {
	switch {
	case f.helpless():
		return 5
	case f.inside() && f.wayOut() == none:
		return 0.5
	}
	return 0.1
}
