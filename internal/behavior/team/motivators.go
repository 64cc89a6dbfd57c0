package team

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

const revised = thesis + "V.B.3"

var (
	casualtyWeight = param.Declare("aggression.casualties", 50, 0, 100, "points", revised, "Weight of the team's dead and wounded.")
	nearnessWeight = param.Declare("aggression.nearness", 50, 0, 100, "points", revised, "Weight of the target's nearness.")
	bestRange      = param.Declare("aggression.optimal_distance", 10, 1, 500, "m", param.Assumed, "Distance to the target at which nearness gives half of its weight.")
	rageLasts      = param.Declare("aggression.lasts", 60, 1, 86400, "s", param.Assumed, "Time berserk that uses up all of a person's aggression.")
	rageReturns    = param.Declare("aggression.returns", 900, 1, 86400, "s", param.Assumed, "Time in which it comes back.")

	disciplineWeight = param.Declare("discipline.weight", 100, 0, 100, "points", revised, "Discipline beside an unhurt leader, just after hearing a teammate.")
	silenceHalves    = param.Declare("discipline.silence", 5, 0.1, 600, "s", revised, "Silence, during contact, that halves discipline.")
	hurtLeader       = param.Declare("discipline.wounded_leader", 0.5, 0, 1, "share", revised, "Discipline left when the leader is wounded.")

	injuryWeight = param.Declare("insecurity.injury", 15, 0, 100, "points", revised, "Weight of being wounded.")
	shotsWeight  = param.Declare("insecurity.shots", 35, 0, 100, "points", revised, "Weight of shots in the vicinity.")
	oddsWeight   = param.Declare("insecurity.odds", 35, 0, 100, "points", revised, "Weight of the enemy's share of everyone known to be alive.")
	apartWeight  = param.Declare("insecurity.isolation", 15, 0, 100, "points", revised, "Weight of distance from the team.")
	mostShots    = param.Declare("insecurity.most_shots", 10, 1, 100, "rounds", revised, "Shots in the vicinity that give their full weight.")
	apartHalves  = param.Declare("insecurity.isolation_distance", 30, 1, 500, "m", param.Assumed, "Distance from the team that gives half of its weight; the thesis has 1.")
	moraleStep   = param.Declare("insecurity.morale_step", 0.12, 0, 0.5, "share", param.Assumed, "Insecurity added by low morale in place of average, and removed in proportion by higher.")
	coverCalms   = param.Declare("insecurity.cover", 0.8, 0, 1, "share", param.Calibrated, "Insecurity removed by cover that hides all of him.")
	muteFrom     = param.Declare("insecurity.mute_from", 16, 0, 100, "points", param.Calibrated, "Insecurity at which fear starts to keep a person from speaking.")
	muteAt       = param.Declare("insecurity.mute_at", 26, 0, 200, "points", param.Calibrated, "Insecurity at which he says nothing but orders.")

	smoothing = param.Declare("motivators.smoothing", 2, 0.1, 60, "s", param.Assumed, "Time constant of the low-pass filter; the thesis's half old, half new is 0.2.")
	bonus     = param.Declare("motivators.bonus", 10, 0, 50, "points", thesis+"V.B.1", "Added to the dominant motivator, so that a rival must lead by this much.")
	calming   = param.Declare("motivators.calming", 60, 1, 86400, "s", param.Assumed, "Time after the last threat by which aggression and insecurity have faded away.")
)

// Motivator is one of the three drives whose strongest sets the mode.
type Motivator uint8

// The motivators.
const (
	Aggression Motivator = iota
	Discipline
	Insecurity
)

// Mode is a way of behaving (the thesis's Table 1, with its columns as the prose has them).
type Mode uint8

// The modes.
const (
	GoodSoldier Mode = iota
	Search
	Berserk
	Scared
)

func (m Mode) String() string { return [...]string{"good soldier", "search", "berserk", "scared"}[m] }

// Mood is the motivators' smoothed levels, and the parts of them that change only with his beliefs.
type Mood struct {
	Levels   [3]float64
	Dominant Motivator

	Casualties, Nearness     float64
	NearLeader, LeaderHealth float64
	Injury, Odds, Isolation  float64
	// Arousal is 1 in contact and fades after it, so that a mood cannot hold anyone for ever.
	Arousal float64
	// Spent is the share of his aggression that charging has used up.
	Spent float64
}

// Mode returns the mode that follows from the dominant motivator and whether he has a target.
func (m *Member) Mode() Mode {
	switch {
	case m.Mood.Dominant == Discipline:
		return GoodSoldier
	case !m.InContact():
		return Search
	case m.Mood.Dominant == Aggression:
		return Berserk
	}
	return Scared
}

// weighMotives works out the terms of the motivators that depend on the picture.
func (m *Member) weighMotives() {
	v, p, mood := m.Params, &m.Picture, &m.Mood

	losses := float64(2*p.Dead + p.Hurt)
	mood.Casualties = v[casualtyWeight] * losses / (losses + float64(p.Size-p.Hurt))
	mood.Nearness, mood.Arousal = 0, 1
	if m.InContact() {
		mood.Nearness = v[nearnessWeight] * v[bestRange] / (p.TargetRange + v[bestRange])
	} else {
		mood.Arousal = 1 - pandemonium.Stress(mind.Seconds(m.Percept.Now-max(p.Threatened, 0)), 0, v[calming])
	}

	mood.NearLeader, mood.LeaderHealth = 1, 1
	if !m.Leads() {
		mood.NearLeader = m.VoiceRange / (m.Percept.At.Dist(m.head()) + m.VoiceRange)
		if m.Teammates.Find(p.Leader).Health != trace.Unhurt {
			mood.LeaderHealth = v[hurtLeader]
		}
	}

	mood.Injury = 0
	if m.Percept.Health != trace.Unhurt {
		mood.Injury = v[injuryWeight]
	}
	mood.Odds = v[oddsWeight] * float64(p.Enemies) / float64(p.Enemies+p.Friends+1)
	mood.Isolation = v[apartWeight] * p.Apart / (p.Apart + v[apartHalves])
}

// silence returns the seconds since he heard a teammate. It counts only in
// contact: nobody speaks on a quiet patrol, and that is no loss of discipline.
func (m *Member) silence() float64 {
	if !m.InContact() {
		return 0
	}
	return mind.Seconds(m.Percept.Now - max(m.Talk.Heard, m.Picture.Engaged))
}

// Aggression is the wish to close with the enemy.
func (m *Member) Aggression(t *Turn) float64 {
	t.Term("casualties", m.Mood.Casualties)
	t.Term("nearness of target", m.Mood.Nearness)
	if !m.CanShoot() {
		t.Note("cannot use his weapon")
		return m.smooth(t, Aggression, 0)
	}
	// Without this, a charge would chase a fleeing man across the map.
	if m.Mode() == Berserk {
		m.Mood.Spent = min(m.Mood.Spent+mind.Seconds(m.Percept.Elapsed)/m.Params[rageLasts], 1)
	} else if m.Mood.Spent > 0 {
		m.Mood.Spent = max(m.Mood.Spent-mind.Seconds(m.Percept.Elapsed)/m.Params[rageReturns], 0)
	}
	t.Term("rage not yet spent (factor)", 1-m.Mood.Spent)
	return m.smooth(t, Aggression, m.aroused(t, (m.Mood.Casualties+m.Mood.Nearness)*(1-m.Mood.Spent)))
}

// Discipline is the wish to follow orders.
func (m *Member) Discipline(t *Turn) float64 {
	halves := m.Params[silenceHalves]
	inTouch := halves / (m.silence() + halves)
	t.Term("near leader (factor)", m.Mood.NearLeader)
	t.Term("leader's health (factor)", m.Mood.LeaderHealth)
	t.Term("heard from team (factor)", inTouch)
	return m.smooth(t, Discipline, float64(m.Params[disciplineWeight]*m.Mood.NearLeader*m.Mood.LeaderHealth*inTouch))
}

// Insecurity is the wish not to be killed, given the number of shots in his vicinity.
func (m *Member) Insecurity(t *Turn, shots float64) float64 {
	v := m.Params
	fire := float64(v[shotsWeight] * geo.Clamp(shots/v[mostShots], 0, 1))
	morale := 1 - v[moraleStep]*(m.Nerve.Spirit()-mind.Quality(1))/(mind.Quality(1)-mind.Quality(0))
	cover := 1.0
	if m.Post.Chosen && m.Post.Reached && m.Percept.Now-m.Nerve.Outflanked > current {
		cover -= float64(v[coverCalms] * m.Post.Shielded)
	}
	t.Term("wounded", m.Mood.Injury)
	t.Term("shots nearby", fire)
	t.Term("enemy odds", m.Mood.Odds)
	t.Term("apart from team", m.Mood.Isolation)
	t.Term("morale (factor)", morale)
	t.Term("cover (factor)", cover)
	return m.smooth(t, Insecurity, m.aroused(t, (m.Mood.Injury+fire+m.Mood.Odds+m.Mood.Isolation)*morale*cover))
}

func (m *Member) aroused(t *Turn, level float64) float64 {
	if !m.InContact() {
		t.Term("no threat lately (factor)", m.Mood.Arousal)
	}
	return float64(level * m.Mood.Arousal)
}

// smooth filters a motivator, and returns its shrieking level.
func (m *Member) smooth(t *Turn, motivator Motivator, raw float64) float64 {
	level := &m.Mood.Levels[motivator]
	*level = raw + float64((*level-raw)*m.Percept.Fading(m.Params[smoothing]))
	if *level < 1e-3 && raw == 0 {
		*level = 0
	}
	t.Term("before smoothing", raw)
	if m.Mood.Dominant != motivator {
		return *level
	}
	// The bonus fades with a motivator that is dying away.
	held := geo.Clamp(*level, 0, m.Params[bonus])
	t.Term("bonus for dominance", held)
	return *level + held
}

// fear is how far insecurity keeps him from speaking, from 0 to 1.
func (m *Member) fear() float64 {
	return pandemonium.Stress(m.Mood.Levels[Insecurity], m.Params[muteFrom], m.Params[muteAt])
}

// Mute is insecurity as a stress: the frightened fall silent, which in turn wears down their teammates' discipline.
func (m *Member) Mute(t *Turn) { t.Impair(mind.Voice, m.fear()) }
