package sim

import (
	"fmt"
	"math"

	"picket/internal/setup"
	"picket/internal/town"
	"picket/mind"
	"picket/trace"
)

// Unit is the umpire's record of a unit. No mind sees it.
type Unit struct {
	// Its members are the IDs from First up to End. Leader is the first who lives, or End.
	First, End, Leader mind.ID
	// FirstTeam is the Team of its commander. The others follow as in its chart.
	FirstTeam                   int32
	Shots, Fratricide, Barrages int
	// CiviliansHit counts its hits on them. Until Quiet, the town need not be told again of its fire.
	CiviliansHit int
	Quiet        mind.Tick

	// Serial counts its missions. The latest Began at one step and, unless Active, Finished at another.
	Serial          int32
	Status          mind.Status
	Began, Finished mind.Tick
	// Mission is the latest given since the start, and Told the leader who has had it.
	Mission mind.Mission
	Told    mind.ID
}

// account counts the step, notes changes of mode and mission, and folds everything into the digest.
func (w *World) account() {
	digest := w.Digest
	for i := range w.Bodies {
		body, will := &w.Bodies[i], &w.Wills[i]
		words := math.Float64bits(body.At.X) + odd1*math.Float64bits(body.At.Y) + odd2*math.Float64bits(body.Facing.X+0) +
			odd3*(uint64(body.At.Floor)<<48^uint64(body.Health)<<40|uint64(body.Posture)<<32|uint64(uint32(body.Fired)))
		if body.thinks() {
			if body.Unit >= 0 {
				w.SoldierSteps++
			}
			words ^= will.Thought + odd1*uint64(body.Speech.Left)
			if will.Mode != will.Recorded {
				will.Recorded = will.Mode
				w.emit(trace.Mode, mind.ID(i), w.Minds[i].Picture.Target, body.At.Vec, will.Mode.String())
			}
		}
		digest = (digest ^ words) * odd1
		digest ^= digest >> 29
	}
	if w.town != nil {
		digest = (digest ^ w.town.Digest) * odd1
	}
	w.Digest = digest
	for i := range w.Units {
		w.judge(&w.Units[i])
	}
}

// Large odd numbers, which spread each word over all bits of the digest.
const odd1, odd2, odd3 = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb

// judge takes the leader's word for how the mission stands. It fails when nobody is left to go on.
func (w *World) judge(unit *Unit) {
	for unit.Leader < unit.End && !w.Bodies[unit.Leader].Health.Active() {
		unit.Leader++
	}
	if unit.Status != mind.Active {
		return
	}
	who := min(unit.Leader, unit.End-1)
	if unit.Leader == unit.End {
		unit.Status = mind.Failed
	} else if outcome := w.Wills[who].Outcome; outcome.Serial == unit.Serial {
		unit.Status = outcome.Status
	}
	if unit.Status == mind.Active {
		w.passOn(unit)
		return
	}
	unit.Finished = w.Now
	w.emit(trace.Mission, who, mind.Nobody, w.Bodies[who].At.Vec, unit.Status.String())
}

func (w *World) checkEnd() error {
	w.Ended = w.Now >= w.setup.Steps
	if w.setup.Until == nil || w.Ended || !asked(w.setup.Until, w.Now) {
		return nil
	}
	var err error
	if w.Ended, err = w.setup.Until.Holds(w.Facts()); err != nil {
		return fmt.Errorf("at %.1f s: %w", mind.Seconds(w.Now), err)
	}
	return nil
}

// asked reports whether to test a condition at a time. Those about the town are costly, and it changes slowly.
func asked(condition *setup.Condition, now mind.Tick) bool {
	return !condition.AsksTown() || now%town.LookEvery == 0
}

// Facts returns the state of every unit. The next call reuses it.
func (w *World) Facts() *setup.Facts { return w.factsAt(w.Now) }

func (w *World) factsAt(now mind.Tick) *setup.Facts {
	w.facts.Seconds, w.facts.Stuck, w.facts.Units = float64(now)/trace.StepsPerSecond, w.Stuck, w.facts.Units[:0]
	if w.town != nil {
		w.facts.Stuck += w.town.Stuck
	}
	for i := range w.Units {
		unit := &w.Units[i]
		until := now
		if unit.Status != mind.Active {
			until = unit.Finished
		}
		facts := setup.UnitFacts{
			Members: int(unit.End - unit.First), Shots: unit.Shots, Fratricide: unit.Fratricide, Mission: unit.Status.String(),
			MissionSeconds: float64(until-unit.Began) / trace.StepsPerSecond, At: w.Bodies[min(unit.Leader, unit.End-1)].At.Vec,
		}
		for id := unit.First; id < unit.End; id++ {
			health := w.Bodies[id].Health
			switch {
			case health == trace.Unhurt:
				facts.Unhurt++
			case health.Alive() && !health.Active():
				facts.Surrendered++
			case health.Alive():
				facts.Wounded++
			default:
				facts.Dead++
			}
			facts.Contact = facts.Contact || w.InContact(id)
		}
		w.facts.Units = append(w.facts.Units, facts)
	}
	return &w.facts
}

// InContact reports whether a person is alive and knows of a present threat.
func (w *World) InContact(id mind.ID) bool {
	return w.Bodies[id].Health.Active() && w.Minds[id].InContact()
}
