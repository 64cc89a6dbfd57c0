// Package civilian is the mind of a townsman. Most of the time he is a Resident,
// who picks where to go by the lookahead of Pynadath, Jalal-Kamali and Merchant.
// Near a fight he is a Person as well, with demons like a soldier's.
package civilian

import (
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var (
	retelling  = param.Declare("news.retelling", 0.85, 0, 1, "factor", param.Assumed, "Credence that news keeps each time that it is passed on.")
	worthTell  = param.Declare("news.worth_telling", 0.25, 0.01, 1, "risk", param.Assumed, "Believed risk under which a person no longer passes news on.")
	indoorRisk = param.Declare("risk.indoors", 0.15, 0, 1, "factor", param.Assumed, "Share of the risk of gunfire that is left indoors.")
	passing    = param.Declare("risk.passing", 0.8, 0, 1, "factor", param.Assumed, "Risk of walking through a danger, as a share of that of staying in it.")
)

// Kind is what a piece of news is about.
type Kind uint8

// The kinds of news.
const (
	Hazard Kind = iota
	Gunfire
	// Repair is word that a hazard is gone. It keeps the hazard's figures, as what would have been.
	Repair
	Soldiers
)

func (k Kind) String() string { return [...]string{"hazard", "gunfire", "repair", "soldiers"}[k] }

// Story is a danger or a sighting, true or false.
type Story struct {
	// ID is the same in every telling.
	ID   int32
	Kind Kind
	// Side is who is held responsible or was seen, or -1.
	Side int16
	// Risk is that within Radius of At when it Began. It fades to nothing over For.
	Began, For   mind.Tick
	Radius, Risk float32
	At           geo.Vec
	// Who is one of the soldiers seen, and Floor is 0 unless he was in a building.
	Who   mind.ID
	Floor int32
}

// Level returns the risk at its middle.
func (s *Story) Level(now mind.Tick) float64 {
	return float64(float64(s.Risk) * max(1-float64(now-s.Began)/float64(s.For), 0))
}

// Dangerous reports whether it is something to keep away from.
func (s *Story) Dangerous() bool { return s.Kind <= Gunfire }

// reach returns the share of its risk at a point: all within its radius, and none from half as far again.
func (s *Story) reach(p geo.Vec) float64 {
	radius := float64(s.Radius)
	if distance2 := s.At.Dist2(p); distance2 <= radius*radius {
		return 1
	} else if distance2 >= 2.25*radius*radius {
		return 0
	}
	return 3 - 2*s.At.Dist(p)/radius
}

// RiskAt returns the risk in the open at a point.
func (s *Story) RiskAt(now mind.Tick, p geo.Vec) float64 { return float64(s.Level(now) * s.reach(p)) }

// Threat returns the risk of going from where he is to a place, and staying there.
func (s *Story) Threat(now mind.Tick, from geo.Vec, to *Place, v param.Values) float64 {
	there := s.reach(to.At)
	staying := there
	if s.Kind == Gunfire && to.Indoors {
		staying *= v[indoorRisk]
	}
	if !to.Reached {
		if to.Barred && s.Dangerous() {
			there = 1
		}
		staying = max(staying, v[passing]*max(there, s.reach(from)))
	}
	return float64(s.Level(now) * staying)
}

// Belief is a story as one person holds it.
type Belief struct {
	Story
	Source  mind.Source
	Learned mind.Tick
	// Credence is how far he believes it, and Felt the most expected reward that it has cost or brought him.
	Credence, Felt float32
	// Reported is set once he has told a side of these soldiers.
	Reported bool
}

// Weight returns its level, by his credence.
func (b *Belief) Weight(now mind.Tick) float64 { return float64(b.Level(now) * float64(b.Credence)) }

const (
	mostBeliefs = 6
	// faint is the weight under which news is forgotten.
	faint = 0.03
)

// Beliefs is all the news that someone has.
type Beliefs []Belief

// Find returns his version of a story, or nil.
func (bs Beliefs) Find(id int32) *Belief {
	for i := range bs {
		if bs[i].ID == id {
			return &bs[i]
		}
	}
	return nil
}

// Learn takes in a story, and reports whether it tells him something worth thinking about.
func (bs *Beliefs) Learn(story *Story, source mind.Source, credence float32, now mind.Tick) bool {
	fresh := Belief{Story: *story, Source: source, Learned: now, Credence: credence}
	if old := bs.Find(story.ID); old != nil {
		return old.revise(&fresh, now)
	}
	if fresh.Weight(now) < faint {
		return false
	}
	if len(*bs) < mostBeliefs {
		*bs = append(*bs, fresh)
		return true
	}
	least := &(*bs)[0]
	for i := range *bs {
		if b := &(*bs)[i]; b.Weight(now) < least.Weight(now) {
			least = b
		}
	}
	if least.Weight(now) >= fresh.Weight(now) {
		return false
	}
	*least = fresh
	return true
}

func (b *Belief) revise(fresh *Belief, now mind.Tick) bool {
	const markedly = 0.2
	gain := fresh.Weight(now) - b.Weight(now)
	switch {
	case fresh.Kind == Repair && b.Kind != Repair:
		*b = *fresh
		return true
	// Hearsay does not move someone who has seen that there is nothing there.
	case gain <= 0, fresh.Kind != b.Kind, b.Credence == 0 && fresh.Source == mind.Told:
		return false
	}
	fresh.Felt, fresh.Reported = b.Felt, b.Reported && b.At.Dist(fresh.At) < float64(b.Radius)
	*b = *fresh
	return gain > markedly
}

// Disprove is his seeing that a danger is not there. He remembers the story, so as not to believe it again.
func (b *Belief) Disprove() { b.Credence, b.Source = 0, mind.Seen }

// forget drops what has faded, and reports whether there was any.
func (bs *Beliefs) forget(now mind.Tick) bool {
	before := len(*bs)
	*bs = slices.DeleteFunc(*bs, func(b Belief) bool { return b.Level(now) < faint })
	return len(*bs) < before
}

// Gossip returns the news that he would pass on, or nil, and the credence that it would get. He takes his stories in turn, by a draw.
func (bs Beliefs) Gossip(now mind.Tick, draw float64, v param.Values) (*Belief, float32) {
	for i := range bs {
		if b := &bs[(i+int(draw*float64(len(bs))))%len(bs)]; b.Weight(now) >= v[worthTell] {
			return b, b.Credence * float32(v[retelling])
		}
	}
	return nil, 0
}

// Threat returns the believed risk of going to a place: the worst of the dangers that he knows of.
func (bs Beliefs) Threat(now mind.Tick, from geo.Vec, to *Place, v param.Values) (risk float64) {
	for i := range bs {
		if b := &bs[i]; b.Dangerous() {
			risk = max(risk, b.Threat(now, from, to, v)*float64(b.Credence))
		}
	}
	return risk
}
