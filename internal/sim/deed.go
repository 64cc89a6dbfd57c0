package sim

import (
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var deedTimes = [...]param.Key{
	mind.Reload:       param.Declare("deed.reload", 3, 0.1, 60, "s", param.Assumed, "Time for a trained person to change a magazine; a belt takes twice as long. Deeds with a weapon are quicker with skill."),
	mind.ClearJam:     param.Declare("deed.clear_jam", 4, 0.1, 60, "s", param.Assumed, "Time to clear a jam."),
	mind.ThrowGrenade: param.Declare("deed.throw_grenade", 1.5, 0.1, 60, "s", param.Assumed, "Time to ready and throw a grenade."),
	mind.ThrowRock:    param.Declare("deed.throw_rock", 1.2, 0.1, 60, "s", param.Assumed, "Time to pick up and throw a rock."),
	mind.Drink:        param.Declare("deed.drink", 8, 0.1, 600, "s", param.Assumed, "Time to drink a quarter of a litre, which he can do on the move."),
	mind.Eat:          param.Declare("deed.eat", 45, 0.1, 3600, "s", param.Assumed, "The same for 30 g of carbohydrate."),
	mind.OpenDoor:     param.Declare("deed.open_door", 0.8, 0.1, 60, "s", param.Assumed, "Time to open a door, or to find it locked."),
	mind.ShutDoor:     param.Declare("deed.shut_door", 0.6, 0.1, 60, "s", param.Assumed, "Time to shut one."),
	mind.Breach:       param.Declare("deed.breach", 8, 0.1, 600, "s", param.Assumed, "Time to break down a locked one."),
	mind.Pass:         param.Declare("deed.doorway", 0.2, 0.1, 60, "s", param.Assumed, "Time to step through a doorway."),
	mind.Mark:         param.Declare("deed.mark", 0.5, 0.1, 60, "s", param.Assumed, "Time to mark a room as clear."),
	mind.Surrender:    param.Declare("deed.surrender", 0.5, 0.1, 60, "s", param.Assumed, "Time to drop a weapon and raise the hands."),
	mind.Capture:      param.Declare("deed.capture", 6, 0.1, 600, "s", param.Assumed, "Time to secure a prisoner."),
}

// Work is the deed that a person is doing, Until a step.
type Work struct {
	mind.Deed
	Until mind.Tick
}

func (b *Body) busy() bool { return b.Work.Kind != mind.NoDeed }

// rooted reports whether his deed keeps him from walking.
func (b *Body) rooted() bool { return b.Work.Kind >= mind.ThrowGrenade }

// work begins the deed that a person has asked for, or finishes the one that he is doing.
func (w *World) work(id mind.ID, will *Will) {
	body, wanted := &w.Bodies[id], will.Deed
	if will.Deed.Kind = mind.NoDeed; !body.busy() {
		if seconds, possible := w.timeFor(body, &wanted); possible {
			body.Work = Work{wanted, w.Now + param.StepsIn(seconds)}
		}
		return
	}
	if w.Now < body.Work.Until {
		return
	}
	senses, deed := &w.Senses[id], body.Work.Deed
	body.Work, senses.Did, senses.Startled = Work{}, deed, true
	switch deed.Kind {
	case mind.Reload:
		body.Loaded, body.Stoppage = min(int32(w.setup.Weapons[body.Weapon].Magazine), body.Rounds), mind.NoStoppage
		w.emit(trace.Weapon, id, mind.Nobody, body.At.Vec, "reloaded")
	case mind.ClearJam:
		body.Stoppage = mind.NoStoppage
		w.emit(trace.Weapon, id, mind.Nobody, body.At.Vec, "cleared")
	case mind.ThrowGrenade, mind.ThrowRock:
		w.throw(id, &deed)
	case mind.Surrender:
		body.Health, body.Posture, body.Changed, body.Speech.Left = body.Health|trace.Surrendered, trace.Kneeling, w.Now, 0
		w.emit(trace.Surrender, id, mind.Nobody, body.At.Vec, "")
	case mind.Capture:
		w.emit(trace.Capture, id, deed.Who, w.Bodies[deed.Who].At.Vec, "")
	case mind.Drink:
		w.constitutionOf(body).Drink(&w.Flesh[id].State, 0.25)
		w.constitutionOf(body).Feel(&w.Flesh[id].State, &w.Flesh[id].Signals)
	case mind.Eat:
		w.constitutionOf(body).Eat(&w.Flesh[id].State, 30)
	case mind.Mark:
		w.mark(body)
	default:
		w.useOpening(id, &deed)
	}
}

// timeFor returns how long a deed takes, and whether it can be done at all. It fills in the building of one that is done indoors.
func (w *World) timeFor(body *Body, deed *mind.Deed) (seconds float64, possible bool) {
	if deed.Kind == mind.NoDeed || deed.Kind > mind.Capture {
		return 0, false
	}
	seconds = w.rules.params[deedTimes[deed.Kind]]
	handy := body.Health&trace.FirepowerWound == 0
	switch deed.Kind {
	case mind.Reload, mind.ClearJam:
		if deed.Kind == mind.Reload && w.setup.Weapons[body.Weapon].Burst > 1 {
			seconds *= 2
		}
		return seconds * mind.Quality(1) / mind.Quality(int(body.Skill)), handy && (deed.Kind == mind.ClearJam || body.Stoppage != mind.Jam)
	case mind.ThrowGrenade, mind.ThrowRock:
		return seconds, handy && (deed.Kind == mind.ThrowRock || body.Grenades > 0) && deed.At.Dist(body.At.Vec) < 1e6
	case mind.Drink, mind.Eat, mind.Surrender:
		return seconds, true
	case mind.Capture:
		return seconds, deed.Who >= 0 && deed.Who < w.soldiers() && w.Bodies[deed.Who].Health&trace.Surrendered != 0
	case mind.Mark:
		return seconds, body.At.Floor != 0
	}
	return w.timeAtOpening(body, deed, seconds)
}
