package team

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	coverReach = param.Declare("cover.reach", 12, 0, 50, "m", param.Assumed, "How far from his place a person looks for cover.")
	coverWorth = param.Declare("cover.worth", 18, 0, 100, "m", param.Assumed, "How far out of place he would go for cover that hid all of him.")
	fireWorth  = param.Declare("cover.field_of_fire_worth", 36, 0, 200, "m", param.Assumed, "How far out of place he would go to have a shot at the enemy.")

	forSecondBest = mind.For("second best")
)

// swings are the turns by which a place that walls cut off is swung round the leader's, nearest first.
var swings = func() (turns [10]geo.Vec) {
	for i, degrees := range [...]float64{0, 25, -25, 50, -50, 80, -80, 120, -120, 180} {
		turns[i] = geo.Heading(degrees)
	}
	return turns
}()

// placement is a search for the best spot near an ideal one. Costs are in metres out of place.
type placement struct {
	m     *Member
	ideal geo.Vec
	// threat is whom to take cover from, if he is wary.
	threat mind.Sighting
	wary   bool
	// shifting is set when everyone is about to move, so that where they stand now tells nothing.
	shifting bool
	shortlist
}

func (m *Member) placeNear(ideal geo.Vec) placement {
	threat, wary := m.threat()
	return placement{m: m, ideal: ideal, threat: threat, wary: wary}
}

// Beside returns a spot so far from another. If walls cut that short, it is swung round until they do not, or as little as they will.
func (m *Member) Beside(anchor geo.Spot, offset geo.Vec) geo.Spot {
	best := anchor
	for _, swing := range swings {
		if spot := m.reach(anchor, anchor.Add(offset.Turn(swing))); spot.Dist(anchor.Vec) > best.Dist(anchor.Vec)+1 {
			best = spot
		}
		if best.Dist(anchor.Vec) > 0.7*offset.Len() {
			break
		}
	}
	return best
}

// choosePost fits his place in the formation to the ground.
func (m *Member) choosePost() {
	here, picture := m.Percept.At, &m.Picture
	anchor := m.Order.To
	if !m.Ordered {
		anchor = m.Terrain.Nearest(here, m.head())
	}
	offset := m.slot(picture.Index).Turn(m.Order.Facing)
	search := m.placeNear(anchor.Add(offset))
	search.shifting = m.Ordered && (!m.Post.Chosen || !m.Post.Wary && m.InContact()) && m.Percept.Now-m.Order.Issued < current
	for _, swing := range swings {
		spot := m.reach(anchor, anchor.Add(offset.Turn(swing)))
		if search.offer(spot, 0); picture.Index == 0 || spot.Dist2(search.ideal) < 1 && !m.taken(spot.Vec, search.shifting) {
			break
		}
	}
	if search.wary {
		nearest := m.Terrain.Nearest(here, search.ideal)
		search.offer(here, 0)
		search.offer(nearest, 0)
		search.offerCover(nearest)
	}
	m.takePost(search.best())
	m.Post.Anchor = anchor.Vec
}

func (m *Member) takePost(chosen *option) {
	post, spot := &m.Post, chosen.spot
	post.Reached = spot.Dist2(m.Percept.At.Vec) < mind.Arrived*mind.Arrived
	if post.InVain++; !post.Chosen || !post.Reached {
		post.InVain = 0
	}
	post.Chosen, post.At, post.Index, post.Size, post.Since = true, spot, m.Picture.Index, m.Picture.Size, m.Percept.Now
	post.Wary, post.Shielded = m.InContact(), chosen.shielded
}

func (s *placement) offerCover(near geo.Spot) {
	for _, cover := range s.m.Terrain.Covers(near, s.m.Params[coverReach], s.threat.At) {
		s.offer(cover.Spot, 1-float64((1-min(cover.Height/s.m.EyeHeight[trace.Kneeling], 1))*(1-cover.Side)))
	}
}

// offer adds a spot that shields a share of him.
func (s *placement) offer(spot geo.Spot, shielded float64) {
	cost := spot.Dist(s.ideal)
	if s.wary {
		// Under threat every metre walked is a risk.
		cost += float64(s.m.Params[coverWorth]*(1-shielded)) + float64(0.5*spot.Dist(s.m.Percept.At.Vec))
	}
	s.add(option{spot: spot, cost: cost, shielded: shielded})
}

// best returns the cheapest option. The dearest check comes last.
func (s *placement) best() *option {
	m := s.m
	for {
		lead := s.lead()
		switch lead.checks++; {
		case lead.checks == 1:
			if m.taken(lead.spot.Vec, s.shifting) {
				lead.cost += m.Params[coverReach] + m.Params[coverWorth]
			}
			if s.shifting && !m.ownLane(lead.spot.Vec) {
				// Those who are crowded out would otherwise all pick the same second best.
				lead.claimed = true
				lead.cost += float64(m.Params[coverReach] * m.Dice.Uniform(forSecondBest, mind.Tick(lead.spot.X+lead.spot.Y)))
			}
		case !s.wary || lead.checks > 3:
			return lead
		case lead.checks == 2:
			if m.needsFieldOfFire() && (lead.claimed || !s.shifting && m.friendInLine(lead.spot.Vec, s.threat.At, 1) || !m.seesFrom(lead.spot, trace.Standing, &s.threat)) {
				lead.cost += m.Params[fireWorth]
			}
		default:
			lead.cost += m.detour(m.Percept.At, lead.spot)
		}
	}
}

func (m *Member) needsFieldOfFire() bool { return m.CanShoot() && m.Mission.Pursued() != mind.Reserve }

// ownLane reports whether a point lies in the strip, toward the enemy and away
// from him, that a line gives him. So each keeps out of the others' fire, and no
// two make for one corner, without a word said.
func (m *Member) ownLane(at geo.Vec) bool {
	if m.Formation() != mind.Line {
		return true
	}
	size := m.Picture.Size
	left, right := min(wing(size-1), wing(max(size-2, 0))), max(wing(size-1), wing(max(size-2, 0)))
	lane := math.Round(at.Sub(m.Order.To.Vec).Dot(m.Order.Facing.Right()) / m.Params[interval])
	return geo.Clamp(lane, left, right) == wing(m.Picture.Index)
}

// taken reports whether someone with a better claim stands at a point.
func (m *Member) taken(at geo.Vec, shifting bool) bool {
	return m.Anyone(func(c *mind.Contact) bool {
		// Of two teammates in one place, the junior moves, unless he is there in a fight and the senior is not.
		yields := c.Relation == mind.Teammate && (shifting || c.Who > m.ID && (!m.InContact() || at == m.Percept.At.Vec))
		return c.At.Dist2(at) < 1.2*1.2 && c.Health.Alive() && !yields && c.Velocity == (geo.Vec{}) && m.Percept.Now-c.When < current
	})
}

// way returns the corners of the walk between two spots. It borrows the walker's path, which is then planned afresh.
func (m *Member) way(from, to geo.Spot) ([]geo.Spot, bool) {
	corners, found := m.Terrain.Route(from, to, m.Walker.Path[:0])
	m.Walker.Path = corners[:0]
	return corners, found
}

// detour returns how much longer the walk between two spots is than the straight line.
func (m *Member) detour(from, to geo.Spot) float64 {
	corners, found := m.way(from, to)
	if !found {
		return math.Inf(1)
	}
	extra := -from.Dist(to.Vec)
	for _, corner := range corners {
		extra, from = extra+from.Dist(corner.Vec), corner
	}
	return extra
}
