package command

import "picket/mind"

// takeStock brings his picture of one post up to date, and chases the parts that owe him word.
func (c *Commander) takeStock(level int) {
	c.post = &c.Posts[level]
	s := c.post.Staff
	if c.post.Part >= 0 {
		own := c.sitrep(level - 1)
		s.Parts[c.post.Part].Leader = c.ID
		s.Parts[c.post.Part].hear(c.ID, &own)
	}
	c.sumUp(s)
	c.chase(level)
}

// sumUp weighs the reports of a fight by their freshness. That of the base of fire counts for most.
func (c *Commander) sumUp(s *Staff) {
	now, last := c.Percept.Now, s.Situation
	sum := mind.Situation{At: c.Percept.At, Sensed: mind.Never, Exchanged: last.Exchanged, Fired: last.Fired}
	total := 0.0
	add := func(from *mind.Situation, weight float64) {
		sum.Engaged, total = true, total+weight
		sum.Sensed, sum.Exchanged, sum.Enemies = max(sum.Sensed, from.Sensed), max(sum.Exchanged, from.Exchanged), max(sum.Enemies, from.Enemies)
		sum.EnemyFloor = max(sum.EnemyFloor, from.EnemyFloor)
		sum.Firepower, sum.Fired = max(sum.Firepower, from.Firepower), max(sum.Fired, from.Fired)
		sum.At.Vec, sum.EnemyAt = sum.At.Lerp(from.At.Vec, weight/total), sum.EnemyAt.Lerp(from.EnemyAt, weight/total)
		sum.Suppression += (from.Suppression - sum.Suppression) * weight / total
		sum.EnemySuppression += (from.EnemySuppression - sum.EnemySuppression) * weight / total
	}
	for i := range s.Parts {
		part := &s.Parts[i]
		// Without radios, silence is no sign of losses.
		if part.lost() && c.Unit.Radio {
			continue
		}
		sum.Strength, sum.Armed = sum.Strength+part.Report.Strength, sum.Armed+part.Report.Armed
		if part.Report.Engaged && now-part.Report.Sensed < fightLingers+c.Params.Steps(reportEvery) {
			weight := 1 / (1 + mind.Seconds(now-part.Report.Sent))
			if part.Role != firing {
				weight /= 20
			}
			add(&part.Report.Situation, weight)
		}
	}
	// What he feels himself tells of the fight only while he is in the thick of it.
	if own := c.situation(-1); c.post.Part < 0 && own.Engaged {
		beside := !sum.Engaged || c.Percept.At.Dist(sum.At.Vec) < c.VoiceRange/2
		if beside && now-c.Nerve.Shot < fightLingers || !sum.Engaged && now-c.Picture.Saw < fightLingers {
			add(&own, 2)
		}
	}
	s.Stronghold.presume(&sum, &last)
	// Reports by ear scatter widely, so he makes up his mind over some seconds.
	const settling = 0.15
	if !sum.Engaged {
		sum.EnemyAt = last.EnemyAt
	} else if s.fighting() {
		sum.EnemyAt = last.EnemyAt.Lerp(sum.EnemyAt, settling)
	}
	if sum.At.Vec != c.Percept.At.Vec {
		sum.At = c.Terrain.Nearest(c.Percept.At, sum.At.Vec)
	}
	s.Situation = sum
}
