package indoor

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

var (
	callLevel = param.Declare("indoor.call_level", 116, 0, 200, "points", param.Assumed, "Level of a shout to his team inside a building.")
	leftAlone = param.Declare("indoor.sentry_waits", 45, 0, 86400, "s", param.Assumed, "Time after first contact for which a sentry or a roamer waits for an order before he takes up a defence by himself.")
)

// Calls is the state of his shouting.
type Calls struct {
	// Next is what he has to say, while Owed.
	Next mind.Call
	Owed bool
	// Recalled has a bit for each of his team, by rank, who has acknowledged being called in. Tries counts his calls since the last answer, of which the last was at Tried.
	Recalled uint64
	Tries    int32
	Tried    mind.Tick
}

func (f *Fighter) call(call mind.Call) {
	call.Building = f.Building
	f.Calls.Next, f.Calls.Owed = call, true
}

// WantsToCall is the level of the demon that shouts.
func (f *Fighter) WantsToCall(t *pandemonium.Turn) float64 {
	if !f.Calls.Owed || f.Picture.Size == 1 {
		f.Calls.Owed = false
		return 0
	}
	return f.Params[callLevel]
}

// Call shouts what he has to say, and starts again if that has changed.
func (f *Fighter) Call(t *pandemonium.Turn) pandemonium.Progress {
	if f.Intent.Speech != mind.Silent {
		return pandemonium.Idle
	}
	if said := f.Intent.Message.Call; t.Continuing() && !f.Percept.Said && said != nil && *said == f.Calls.Next {
		f.Intent.Speech = mind.GoOn
		return pandemonium.Working
	}
	call := f.Calls.Next
	if !f.Begin(t, mind.Message{Call: &call, Report: f.PointOut()}) {
		f.Calls.Owed = false
		return pandemonium.Idle
	}
	return pandemonium.Working
}

func (f *Fighter) hearCalls() {
	if said := f.Intent.Message.Call; f.Percept.Said && said != nil && *said == f.Calls.Next {
		f.Calls.Owed = false
	}
	for i := range f.Percept.Heard {
		message := &f.Percept.Heard[i]
		if call := message.Call; call != nil && call.Kind == mind.Grenade {
			// It is still in his hand.
			f.noticeMissile(geo.Spot{Vec: call.At, Floor: message.FromAt.Floor}, f.now()+mind.Second/2)
		} else if call != nil && f.Teammates.Find(message.From) != nil && (call.To == mind.Nobody || call.To == f.ID) && call.Building == f.Building {
			f.hearCall(message, call)
		}
	}
	if f.Percept.Reviewed && f.InContact() && f.Duty.Task != mind.Clear && f.Mission.Indoors != nil {
		f.callIn()
	}
}

func (f *Fighter) hearCall(message *mind.Message, call *mind.Call) {
	switch call.Kind {
	case mind.StackUp, mind.Go:
		f.hearEntry(message.From, call)
	case mind.FallingBack:
		if call.Opening != none {
			f.hearRepulse(call)
		} else if message.FromAt.Floor == f.Percept.At.Floor && message.FromAt.Dist(f.Percept.At.Vec) < f.Params[nearRange]/2 {
			f.Crisis.PartnerLeft, f.Crisis.PartnerRoom, f.Crisis.Settled = f.now(), call.Room, 0
		}
	case mind.DefendRoom:
		if f.Duty.Task != mind.Withdraw {
			f.Duty.Task, f.Duty.Room = mind.Defend, call.Room
		}
		f.call(mind.Call{Kind: mind.Understood, To: message.From, Room: call.Room, Opening: none, At: call.At})
	case mind.Understood:
		f.Calls.Recalled, f.Calls.Tries = f.Calls.Recalled|1<<(message.From-f.Unit.First), 0
	}
}

// callIn is a leader's answer to word of the enemy: he gives each sentry and roamer a room to defend, and repeats it, less and less often, until he is answered.
func (f *Fighter) callIn() {
	const every, mostTries, mostCalled = 3 * mind.Second, 6, 64
	if watching := f.Duty.Task == mind.Sentry || f.Duty.Task == mind.Roam; watching && f.now()-f.Picture.Engaged > f.Params.Steps(leftAlone) && f.inside() {
		f.Duty.Task, f.Duty.Room = mind.Defend, f.stationFor(&f.Duty, f.Scene.Room)
	}
	c, team := &f.Calls, &f.Unit.Chart[f.Team]
	if !f.Leads() || c.Owed || f.now()-c.Tried < every*(1+c.Tries) || c.Tries >= mostTries || f.Mission.Pursued() != mind.Defend {
		return
	}
	c.Tried = f.now()
	for i := range int32(team.Size()) {
		place := team.First + (i+c.Tries)%int32(team.Size())
		who := f.Teammates.Find(f.Unit.First + place)
		if who == nil || !who.Health.Active() || place >= mostCalled || c.Recalled>>place&1 != 0 {
			continue
		}
		if duty := f.dutyOf(place); duty.Task == mind.Defend {
			c.Recalled |= 1 << place
		} else if room := f.stationFor(&duty, f.Duty.Room); room >= 0 {
			c.Tries++
			f.call(mind.Call{Kind: mind.DefendRoom, To: who.Who, Room: room, Opening: none, At: f.house.Rooms[room].Middle.Vec})
			return
		}
	}
}

func (f *Fighter) stationFor(duty *Duty, otherwise int32) int32 {
	if len(duty.Fallbacks) > 0 {
		return duty.Fallbacks[0]
	}
	return otherwise
}
