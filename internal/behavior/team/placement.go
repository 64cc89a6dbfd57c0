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
	m      *Member
	ideal  geo.Vec
	target *mind.Contact
	// shifting is set when everyone is about to move, so that where they stand now tells nothing.
	shifting bool
	best     geo.Spot
	cost     float64
}

func (m *Member) placeNear(ideal geo.Vec) placement {
	return placement{m: m, ideal: ideal, target: m.Contacts.Find(m.Picture.Target), best: m.Percept.At, cost: math.Inf(1)}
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
	search.shifting = m.Ordered && m.Percept.Now-m.Order.Issued < current/2 && !m.Post.Chosen
	for _, swing := range swings {
		if search.consider(m.reach(anchor, anchor.Add(offset.Turn(swing))), 0); search.cost < 1 || picture.Index == 0 {
			break
		}
	}
	if search.target != nil {
		search.consider(here, 0)
		search.consider(m.Terrain.Nearest(here, search.ideal), 0)
		search.considerCover(m.Terrain.Nearest(here, search.ideal))
	}
	m.takePost(search.best)
	m.Post.Anchor = anchor.Vec
}

func (m *Member) takePost(spot geo.Spot) {
	post := &m.Post
	post.Chosen, post.At, post.Index, post.Size, post.Since = true, spot, m.Picture.Index, m.Picture.Size, m.Percept.Now
	post.Wary = m.InContact()
	post.Reached = spot.Dist2(m.Percept.At.Vec) < mind.Arrived*mind.Arrived
}

func (s *placement) considerCover(near geo.Spot) {
	for _, cover := range s.m.Terrain.Covers(near, s.m.Params[coverReach], s.target.At) {
		s.consider(cover.Spot, 1-float64((1-min(cover.Height/s.m.EyeHeight[trace.Kneeling], 1))*(1-cover.Side)))
	}
}

// consider weighs a spot that shields a share of him. The dearer checks come last, and only for a spot that can still win.
func (s *placement) consider(spot geo.Spot, shielded float64) {
	m, here := s.m, s.m.Percept.At
	cost := spot.Dist(s.ideal)
	if s.target != nil {
		// Under threat every metre walked is a risk.
		cost += float64(m.Params[coverWorth]*(1-shielded)) + float64(0.5*spot.Dist(here.Vec))
	}
	if cost >= s.cost {
		return
	}
	if m.taken(spot.Vec, s.shifting) {
		cost += m.Params[coverReach] + m.Params[coverWorth]
	}
	if s.target != nil && cost < s.cost {
		if m.canShoot() && (!s.shifting && m.friendInLine(spot.Vec, s.target.At) || !m.seesFrom(spot, trace.Standing, s.target)) {
			cost += m.Params[fireWorth]
		}
		if cost < s.cost {
			cost += m.detour(here, spot)
		}
	}
	if cost < s.cost {
		s.best, s.cost = spot, cost
	}
}

// taken reports whether someone with a better claim stands at a point.
func (m *Member) taken(at geo.Vec, shifting bool) bool {
	for i := range m.Contacts {
		c := &m.Contacts[i]
		// Of two teammates in one place, the junior moves, unless he is there in a fight and the senior is not.
		yields := c.Relation == mind.Teammate && (shifting || c.Who > m.ID && (!m.InContact() || at == m.Percept.At.Vec))
		if c.At.Dist2(at) < 1.2*1.2 && c.Health.Alive() && !yields && c.Velocity == (geo.Vec{}) && m.Percept.Now-c.When < current {
			return true
		}
	}
	return false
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
