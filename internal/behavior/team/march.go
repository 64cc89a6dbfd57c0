package team

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	slack   = param.Declare("formation.slack", 8, 0, 100, "m", param.Assumed, "How far a teammate may fall behind his place before the leader slows.")
	leash   = param.Declare("formation.leash", 30, 5, 500, "m", param.Assumed, "How far the leader must be seen from where the order puts him for it to count as out of date.")
	slowest = param.Declare("formation.slowest_pace", 0.25, 0.05, 1, "share", param.Assumed, "Share of the pace that a leader keeps while waiting for stragglers, so that none can halt the team.")
)

const (
	// lookAhead is how far beyond his place on the route he aims, which rounds off corners.
	lookAhead = 4.0
	// elbowRoom is the extra distance that he keeps from a wall when he can.
	elbowRoom = 0.5
)

// March is his part in a move. Everyone works out the same route from the
// order, and keeps his place by watching those ahead and changing his speed.
type March struct {
	Route Route
	// Front is how far along the route he believes the leader to be, going at FrontSpeed.
	Front, FrontSpeed float64
	// Guided is when he last corrected Front by watching someone, and Steered when he last set Aim and Speed.
	Guided, Steered mind.Tick
	Aim             geo.Spot
	Speed           float64
	Direction       geo.Vec
	Over            bool
}

// Marching reports whether he is under an order to move that has not been carried out.
func (m *Member) Marching() bool { return m.Ordered && m.Order.Pace > 0 && !m.March.Over }

func (m *Member) startMarch() {
	order, route := &m.Order, m.March.Route
	var found bool
	if route.Corners, found = m.Terrain.Route(order.From, order.To, append(route.Corners[:0], order.From)); !found {
		route.Corners = append(route.Corners[:1], order.To)
	}
	route.measure()
	now := m.Percept.Now
	m.March = March{Route: route, FrontSpeed: m.able(order.Pace), Guided: now, Steered: now - mind.Second}
	_, m.March.Direction = route.at(0)
	// Someone who hears the order late is already part of the way.
	if along, off := route.project(m.Percept.At.Vec, 0, float64(order.Pace*mind.Seconds(now-order.Issued))); off < m.Params[leash] {
		m.March.Front = along
	}
}

func (m *Member) march(t *Turn) Progress {
	march, now := &m.March, m.Percept.Now
	if m.Talk.Announcing {
		t.Note("waits until the order is given")
		if m.Mission.Task == mind.Assault {
			m.settle()
		}
		return pandemonium.Working
	}
	if m.halted() {
		t.Note("halted for a teammate who must rest")
		march.Guided, march.FrontSpeed, m.Intent.Posture = now, 0, trace.Kneeling
		return pandemonium.Working
	}
	if since := now - march.Steered; m.Percept.Reviewed || since >= mind.Second {
		march.Steered = now
		if m.Leads() {
			m.setThePace()
		} else {
			m.keepThePace(mind.Seconds(min(since, mind.Second)))
		}
		march.Over = march.Front >= march.Route.length()-1.5
	}
	t.Note("on the march")
	t.Term("metres to go", march.Route.length()-march.Front)
	if march.Speed > 0 && !m.staysDown() {
		m.moveAt(t, march.Aim, march.Speed)
	}
	return pandemonium.Working
}

// staysDown reports whether he is pinned, and so far ahead of his place that he would get up only for a step or two.
func (m *Member) staysDown() bool {
	return !m.Leads() && m.Nerve.Suppression >= stress.Pinned && m.Percept.Posture != trace.Standing && m.Percept.At.Dist(m.March.Aim.Vec) < lookAhead/2
}

// rushing reports whether the move is one in which nobody waits for anyone else.
func (m *Member) rushing() bool { return m.Order.Retreat || m.Order.Mission.Task >= mind.Support }

// setThePace steers the leader.
func (m *Member) setThePace() {
	march := &m.March
	march.Front, _ = march.Route.project(m.Percept.At.Vec, march.Front, march.Front+lookAhead)
	m.aimAt(march.Front+lookAhead, 0)
	march.Speed = m.able(m.Order.Pace)
	if m.synchronises() && !m.rushing() {
		lag, _ := m.Lag()
		march.Speed *= geo.Clamp(2-lag/(m.Params[slack]+1), m.Params[slowest], 1)
	}
}

// Lag returns how far the worst-placed teammate whom he has lately seen is
// outside the formation, and whether he has lately seen them all. Anyone very
// far out is left to catch up by himself.
func (m *Member) Lag() (lag float64, all bool) {
	index, known := 0, 0
	for i := range m.Teammates {
		c := &m.Teammates[i]
		if !present(c) {
			continue
		}
		if index++; m.Percept.Now-c.When < current {
			known++
			// The leader has moved on since he looked, so the teammate is taken to have kept his course.
			at := c.At.Along(c.Velocity, mind.Seconds(m.Percept.Now-c.When))
			if out := at.Dist(m.Percept.At.Vec) - m.slot(index).Len(); out > lag && out < 2*m.Params[leash] {
				lag = out
			}
		}
	}
	return lag, known == index
}

// keepThePace steers a follower.
func (m *Member) keepThePace(seconds float64) {
	march, here := &m.March, m.Percept.At.Vec
	if m.Percept.Now-march.Guided > current/2 {
		march.FrontSpeed = m.able(m.Order.Pace)
	}
	march.Front += float64(march.FrontSpeed * seconds)
	if m.watchGuide(); m.rushing() {
		march.FrontSpeed = m.able(m.Order.Pace)
	}

	slot := m.slot(m.Picture.Index)
	place := march.Front + slot.Y
	m.aimAt(place+lookAhead, slot.X)
	behind := here.Dist(march.Aim.Vec) - lookAhead
	if place < 0 {
		// His place has not reached the start of the route yet.
		behind = here.Dist(m.Order.From.Vec) + place
	}
	reach := m.Params[leash] + math.Abs(slot.X)
	if mine, off := march.Route.project(here, place-reach, march.Front+reach); mine > max(place, 0)+1 && off < reach/2 {
		behind = place - mine
	}
	march.Speed = geo.Clamp(march.FrontSpeed+float64(0.4*behind), 0, m.able(m.Order.Pace)+m.catchingUp())
	if march.Speed < 0.2*m.able(m.WalkSpeed) {
		march.Speed = 0
	}
}

// watchGuide corrects his idea of the formation's progress by the most senior teammate in view.
func (m *Member) watchGuide() {
	march, now, index := &m.March, m.Percept.Now, -1
	for i := range m.Teammates {
		c := &m.Teammates[i]
		if c.Who > m.ID {
			return
		}
		if !present(c) {
			continue
		}
		index++
		speed := c.Velocity.Len()
		// A halted leader halts the column; anyone else who stands still may just be out of step.
		if !m.InView(c) || index > 0 && (speed == 0 || now-march.Guided < current/4) {
			continue
		}
		slot, reach := m.slot(index), m.Params[leash]
		along, off := march.Route.project(c.Expected(now), march.Front+slot.Y-reach, march.Front+slot.Y+reach)
		if off > reach/2 && index == 0 {
			if along, off = march.Route.project(c.At, 0, march.Route.length()); off > reach {
				m.dropOrder()
				return
			}
		} else if index > 0 && (along == 0 || off-math.Abs(slot.X) > reach/2) {
			continue
		}
		march.Front, march.FrontSpeed, march.Guided = along-slot.Y, min(speed, m.able(m.Order.Pace)), now
		return
	}
}

// aimAt sets the point that he walks toward: beside the route, as far as the walls allow.
func (m *Member) aimAt(along, right float64) {
	march := &m.March
	point, direction := march.Route.at(along)
	march.Aim, march.Direction = m.Terrain.Nearest(m.Percept.At, point), direction
	if right != 0 {
		march.Aim = m.reach(march.Aim, march.Aim.Along(direction.Right(), right))
	}
}

// reach goes straight from a spot toward a point, and stops short of any wall.
func (m *Member) reach(from geo.Spot, to geo.Vec) geo.Spot {
	spot, open := m.Terrain.Cast(from, to)
	if open {
		return spot
	}
	if spot.Dist2(from.Vec) <= elbowRoom*elbowRoom {
		return from
	}
	spot, _ = m.Terrain.Cast(spot, spot.Along(spot.Toward(from.Vec), elbowRoom))
	return spot
}

// dropOrder gives up an order that the leader is plainly no longer following, to stay with him instead.
func (m *Member) dropOrder() { m.Ordered, m.Post.Chosen = false, false }
