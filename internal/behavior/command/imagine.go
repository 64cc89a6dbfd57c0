package command

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/ooda"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	assaultOdds    = param.Declare("leader.assault_odds", 2, 0.1, 100, "ratio", param.Assumed, "Known enemies for each of an assault's people at which a leader will not send it.")
	holdOdds       = param.Declare("leader.hold_odds", 3, 0.1, 1000, "ratio", param.Assumed, "Known enemies for each of his own at which a leader will leave a place that he was told to hold.")
	holdMorale     = param.Declare("leader.hold_morale", 0.75, 0, 1.5, "share", param.Assumed, "Share of his starting morale under which he will leave it in any case.")
	bearableLoss   = param.Declare("leader.bearable_loss", 0.6, 0.01, 1, "share", param.Assumed, "Share of his unit, its commanders included, that cannot shoot when a commander gives up his mission.")
	tooPinned      = param.Declare("leader.too_pinned", 1.53, 0, 2.1, "suppression", param.Calibrated, "Suppression at which a leader knows that no order will get his people up to break contact.")
	secondThoughts = param.Declare("leader.second_thoughts", 2, 1, 10, "factor", param.Calibrated, "How much riskier breaking contact seems once he has settled on defending.")
	smokeSpares    = param.Declare("smoke.spares", 0.057, 0, 1, "share", param.Calibrated, "Share of the risk of breaking contact that a leader expects smoke to take away.")
)

// imagine is the mental simulation of one course. Defending always works.
func (c *Commander) imagine(course ooda.Course, s *mind.Situation) trace.Weighed {
	w := trace.Weighed{Course: course.String()}
	switch course {
	case ooda.Assault:
		c.imagineAssault(&w, s)
	case ooda.SupportByFire:
		if s.Armed == 0 {
			w.Rejected = "he has nobody who can fire"
		} else if task := c.missionAt(c.Held - 1).Pursued(); task == mind.Defend || task == mind.Ambush || task == mind.Hold {
			w.Rejected = "his task is to " + task.String()
		}
	case ooda.BreakContact:
		c.imagineRetreat(&w, s)
	}
	return w
}

// spent reports whether a unit with parts has lost too many to go on with its mission.
func (c *Commander) spent(s *mind.Situation) bool {
	return c.Held > 0 && c.Held == len(c.Posts) && float64(s.Armed) <= (1-c.Params[bearableLoss])*float64(len(c.Unit.Members))
}

// flanker returns the strongest part that is free to assault, or -1. Past his patience, any but the base of fire is.
func (c *Commander) flanker() int {
	best, staff := -1, c.post.Staff
	base, least := staff.base(), math.Inf(1)
	for i := range staff.Parts {
		part := &staff.Parts[i]
		free := part.Role == uncommitted || c.overdue() > 0 && base != nil && part != base
		cost := part.Report.At.Dist(staff.Situation.EnemyAt)/100 + float64(10*part.Report.Suppression) - float64(part.Report.Armed)
		if free && part.able() && part.Report.Suppression < stress.Pinned && cost < least {
			best, least = i, cost
		}
	}
	return best
}

func (c *Commander) imagineAssault(w *trace.Weighed, s *mind.Situation) {
	f, flanker := c.Fight, -1
	if c.Held > 0 {
		flanker = c.flanker()
	}
	w.Terms = append(w.Terms, trace.Term{Name: "known enemies", Value: float64(s.Enemies)}, trace.Term{Name: "his own who can shoot", Value: float64(s.Armed)})
	if mission := c.missionAt(c.Held - 1); !goesOn(mission) {
		w.Rejected = "his task is to " + mission.Pursued().String()
		return
	}
	if c.Held > 0 && c.staff().Bypassing {
		w.Rejected = "he is pressing on to his place"
		return
	}
	if c.spent(s) {
		w.Rejected = "he has lost too many"
		return
	}
	if flanker < 0 {
		w.Rejected = "he has no uncommitted element to send"
		return
	}
	part, eye := &c.staff().Parts[flanker], c.eye(s)
	if float64(s.Enemies) >= c.Params[assaultOdds]*float64(part.Report.Armed) {
		w.Rejected = "the element that he could send would be outnumbered"
		return
	}
	way, found := eye.Flank(part.Report.At, c.staff().base().Report.At.Vec)
	if !found {
		w.Rejected = "there is no way round either flank"
		return
	}
	if c.bearable(w, way.Risk, way.Length, way.Exposed) {
		f.Way, f.Flanker = way, flanker
	}
}

func (c *Commander) imagineRetreat(w *trace.Weighed, s *mind.Situation) {
	task := c.missionAt(c.Held - 1).Pursued()
	// Those who can no longer fight go whatever the risk.
	routed := c.Held > 0 && !c.staff().any((*Part).able)
	steadfast := task == mind.Defend && !c.spent(s) && c.Nerve.Morale > c.Params[holdMorale]*c.Nerve.Initial && float64(s.Enemies) < c.Params[holdOdds]*float64(s.Armed)
	switch {
	case c.Held < len(c.Posts):
		w.Rejected = "that is for his commander to decide"
	case routed || s.Armed == 0:
	case c.Fight.Verdict != ooda.Losing && c.Fight.Recognised() < ooda.BreakContact && !c.spent(s):
		w.Rejected = "he is not losing"
	case steadfast:
		w.Rejected = "he was told to hold the place, and still can"
	case s.Suppression >= c.Params[tooPinned]:
		w.Rejected = "his people are pinned down"
	}
	if w.Terms = append(w.Terms, trace.Term{Name: "own suppression", Value: s.Suppression}); w.Rejected != "" {
		return
	}
	eye := c.eye(s)
	eye.RunSpeed *= stress.Mobility(s.Suppression, c.Params)
	way := eye.Retreat(s.At, c.rallyPoint(s))
	if c.Percept.Smoke > 0 {
		way.Risk *= 1 - c.Params[smokeSpares]
	}
	if c.Fight.Course == ooda.Defend {
		way.Risk *= c.Params[secondThoughts]
	}
	if !routed && way.Length < c.VoiceRange/2 {
		w.Rejected = "there is nowhere to fall back to"
	} else if routed || c.bearable(w, way.Risk, way.Length, way.Exposed) {
		c.Fight.Way = way
	}
}

// rallyPoint returns a spot well back from the firing line, or where one of his parts is if that is farther back still.
func (c *Commander) rallyPoint(s *mind.Situation) geo.Spot {
	rally := c.RallyPoint(s.At, s.EnemyAt)
	for i := 0; c.Held > 0 && i < len(c.staff().Parts); i++ {
		if part := &c.staff().Parts[i]; part.able() && part.Report.At.Dist(s.EnemyAt) > rally.Dist(s.EnemyAt) {
			rally = part.Report.At
		}
	}
	return rally
}

func (c *Commander) bearable(w *trace.Weighed, risk, length, exposed float64) bool {
	tolerance := c.Fight.Plane.Tolerance
	w.Terms = append(w.Terms,
		trace.Term{Name: "metres", Value: length}, trace.Term{Name: "metres in the enemy's view", Value: exposed},
		trace.Term{Name: "risk", Value: risk}, trace.Term{Name: "tolerance", Value: tolerance})
	if risk > tolerance {
		w.Rejected = "the safest way is riskier than he will bear"
	}
	return risk <= tolerance
}
