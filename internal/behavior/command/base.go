package command

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/behavior/ooda"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
)

var (
	silentBase   = param.Declare("command.silent_base", 15, 1, 600, "s", param.Assumed, "Time that a base of fire may be in place without firing before its commander moves it.")
	prepareRange = param.Declare("attack.prepare_range", 300, 0, 5000, "m", param.Assumed, "Distance from the place at which a commander of three elements or more sets up a base of fire for an attack, whether or not he has met the enemy.")
)

// mostMoves is how often he moves the base of fire in one fight.
const mostMoves = 3

// base returns the part that is firing from nearest the enemy. If there is none, it makes one of those in contact the base of fire.
func (s *Staff) base() *Part {
	var base *Part
	least := math.Inf(1)
	for i := range s.Parts {
		part := &s.Parts[i]
		cost := part.Report.At.Dist(s.Situation.EnemyAt)
		// A part that has not reported the enemy may well be in the fight, unless it is long since it reported at all.
		if !part.Report.Engaged {
			cost += mind.Seconds(max(s.Situation.Sensed-part.Report.Sent, 0))
		}
		if part.Role != firing {
			cost += 1e4
		}
		// One that he has sent to a chosen place comes before one that merely met the enemy.
		if !part.placed() || !s.Stalking && !part.arrived() {
			cost += 2e3
		}
		if part.able() && part.Role != assaulting && cost < least {
			base, least = part, cost
		}
	}
	if base != nil {
		base.Role = firing
	}
	return base
}

// fighting reports whether he is in a fight, or is moving into position for one.
func (s *Staff) fighting() bool { return s.Situation.Engaged || s.Stalking }

// prepareAttack treats the place that he is to attack as held, once he is near it.
func (c *Commander) prepareAttack() {
	s, place := c.post.Staff, c.post.Mission.Place()
	if !s.Prepared && len(s.Parts) > 2 && c.post == &c.Posts[len(c.Posts)-1] && c.Percept.At.Dist(place.Vec) < c.Params[prepareRange] {
		if s.Prepared = true; !s.fighting() && c.Percept.At.Dist(place.Vec) > c.VoiceRange {
			s.Situation.EnemyAt, s.Stalking = place.Vec, true
		}
	}
	c.visitPlaces()
}

// siteBase moves a base of fire that cannot get at the enemy. If it finds nobody where he was expected, he assaults the place or moves on.
func (c *Commander) siteBase() {
	s, now := c.post.Staff, c.Percept.Now
	base := s.base()
	if base == nil || base.Task.Task != mind.Support || !base.acknowledged() {
		s.Stalking, s.BaseReady = s.Stalking && base != nil, now
		return
	}
	far := !base.placed() && base.Report.At.Dist(s.Situation.EnemyAt) > c.Params[fightRange]
	moving := base.placed() && !base.arrived() && now < base.Due
	if firing := now-s.Situation.Fired < 2*c.Params.Steps(reportEvery); moving || firing && !far {
		s.Stalking, s.BaseReady = s.Stalking && moving, now
		return
	}
	if !far && (!s.Stalking || s.Moves > 0) && now-s.BaseReady < c.Params.Steps(silentBase) {
		return
	}
	s.BaseReady = now
	if s.Moves < mostMoves && (s.Situation.Engaged && !s.Stronghold.Known || s.Moves == 0) {
		s.Moves++
		eye := c.eye(&s.Situation)
		// One that is under fire is better left to return it, if he has another to spare.
		mover := base
		if i := c.flanker(); i >= 0 && c.reserves() > 1 && base.Report.Suppression > 0 {
			mover = &s.Parts[i]
		}
		if way := eye.Base(mover.Report.At, base.Report.At.Vec); way != nil {
			mover.Role, mover.Way, s.Stalking = firing, way, true
			return
		}
	}
	if s.Stalking = false; c.onTop() && c.Fight != nil && c.Fight.Course != ooda.Assault && (c.atObjective() || s.Stronghold.Known) {
		c.ponder(ooda.Assault, &s.Situation)
	}
}

// atObjective reports whether the enemy is on the place that he is to attack.
func (c *Commander) atObjective() bool {
	mission := &c.post.Mission
	return mission.Pursued() == mind.Attack && c.post.Staff.Situation.EnemyAt.Dist(mission.Place().Vec) < c.HeldRadius()
}

// commit finds a part a place to fire from, near a spot and clear of the others, and reports whether there is one.
func (c *Commander) commit(index int, near geo.Spot, enemy geo.Vec) bool {
	s := c.post.Staff
	var buffer [mostParts]geo.Vec
	taken := buffer[:0]
	for i := range s.Parts {
		if other := &s.Parts[i]; other.Role == firing {
			taken = append(taken, other.firingFrom().Vec)
		}
	}
	part, eye := &s.Parts[index], c.eye(&mind.Situation{EnemyAt: enemy})
	// A second base of fire goes where it can cross its fire with the first, and never into ground where that one is being beaten.
	if eye.Large && goesOn(&c.post.Mission) {
		if way := eye.Crossfire(part.Report.At, near.Vec); way != nil {
			part.Role, part.Way = firing, way
			return true
		}
		if base := s.base(); base != nil && base.Report.Suppression > stress.Pinned/2 {
			return false
		}
	}
	// Large elements bunch up more than a formation would have them.
	front := math.Sqrt(20 * extent(c.Params, c.Unit.Chart, c.Unit.Chart[c.post.Element].Parts[index], mind.Line))
	position, found := eye.FirePosition(near, front, taken)
	if found {
		part.Role, part.Way = firing, []geo.Spot{position}
	}
	return found
}

func (p *Part) placed() bool { return len(p.Way) > 0 }

func (p *Part) firingFrom() geo.Spot {
	if p.placed() {
		return p.Way[len(p.Way)-1]
	}
	return p.Report.At
}

// formBase brings all his parts into the fight, as he has been ordered to. Unless he is sent elsewhere, those already firing stay where they are.
func (c *Commander) formBase() {
	s, mission := c.post.Staff, &c.post.Mission
	near, sent := mission.End(), mission.Run
	if sent && near == s.SentTo {
		return
	}
	s.SentTo = near
	for i := range s.Parts {
		switch part := &s.Parts[i]; {
		case sent || part.Role == assaulting:
			part.Role, part.Way = uncommitted, nil
		case part.Report.Engaged && (c.Percept.Now-part.Report.Fired < fightLingers || !s.any(isFiring)):
			part.Role, near = firing, part.firingFrom()
		}
	}
	for i := range s.Parts {
		part := &s.Parts[i]
		if part.Role == firing || !part.able() {
			continue
		}
		if !c.commit(i, near, mission.Enemy) && (sent || !s.any(isFiring)) {
			// With no better place, it waits close behind, and fires if it can.
			part.Role, part.Way = firing, []geo.Spot{c.Beside(near, mission.Enemy.Toward(near.Vec).Scale(float64(i)*c.VoiceRange/5))}
		}
		if part.placed() {
			part.Way = append(slices.Clone(mission.Places[:len(mission.Places)-1]), part.Way...)
		}
	}
}

func isFiring(p *Part) bool { return p.Role == firing }

func (c *Commander) keepBase() {
	s, mission := c.post.Staff, &c.post.Mission
	c.fireOn(mission.Enemy, mission.Suppress, mission.Rapid)
	s.Arrived = s.any(func(p *Part) bool { return p.Role == firing && p.arrived() })
}
