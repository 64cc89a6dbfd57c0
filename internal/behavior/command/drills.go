package command

import (
	"picket/internal/behavior/leader"
	"picket/internal/behavior/ooda"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
)

var (
	mopUpOdds   = param.Declare("attack.mop_up_odds", 5, 1, 1000, "ratio", param.Assumed, "His own who can shoot for each known enemy at which a commander of squads or platoons who has reached the place leaves the rest of the fight to them.")
	ambushLasts = param.Declare("ambush.lasts", 180, 1, 86400, "s", param.Assumed, "Time after it is sprung at which the ambush of a squad or more is over, even if some of the enemy are still there.")
)

type pursuit = leader.Pursuit[*Commander]

var (
	manoeuvring = []string{"break contact", "flank and assault", "support by fire", "hold and fight", "react to contact", "march", "secure"}
	holding     = []string{"send in", "break contact", "hold and fight", "march", "secure"}
)

var goals = leader.Missions(map[mind.Task]pursuit{
	mind.Hold:     {Drills: []string{"break contact", "hold and fight", "secure"}},
	mind.Move:     {Track: (*Commander).visitPlaces, Drills: manoeuvring},
	mind.Patrol:   {Track: (*Commander).visitPlaces, Drills: manoeuvring},
	mind.Attack:   {Track: (*Commander).prepareAttack, Drills: manoeuvring},
	mind.Defend:   {Track: (*Commander).holdPlace, Drills: holding},
	mind.Clear:    {Drills: []string{"send in"}},
	mind.Sentry:   {Drills: []string{"send in"}},
	mind.Roam:     {Drills: []string{"send in"}},
	mind.Ambush:   {Track: (*Commander).holdPlace, Drills: holding},
	mind.Support:  {Track: (*Commander).keepStation, Drills: []string{"form a base of fire"}},
	mind.Reserve:  {Track: (*Commander).keepStation, Drills: []string{"wait"}},
	mind.Assault:  {Track: (*Commander).keepStation, Drills: []string{"assault by bounds"}},
	mind.Withdraw: {Drills: []string{"fall back"}},
}, []goal.Operator[*Commander]{
	{Name: "send in", Score: (*Commander).mustSendIn, Start: (*Commander).sendIn, Apply: (*Commander).keepSendingIn},
	{Name: "break contact", Score: chosen(ooda.BreakContact, 100), Start: (*Commander).breakContact, Apply: (*Commander).keepBreakingContact},
	{Name: "flank and assault", Score: chosen(ooda.Assault, 90), Start: (*Commander).flank, Apply: (*Commander).keepFlanking},
	{Name: "support by fire", Score: chosen(ooda.SupportByFire, 80), Apply: (*Commander).deploy},
	{Name: "hold and fight", Score: (*Commander).mustHold, Apply: (*Commander).holdAndFight},
	{Name: "react to contact", Score: (*Commander).mustReact, Apply: (*Commander).deploy},
	{Name: "march", Score: (*Commander).mustMarch, Start: (*Commander).march, Apply: (*Commander).keepMarching},
	{Name: "secure", Score: ordered(10)},
	{Name: "form a base of fire", Score: ordered(80), Start: (*Commander).formBase, Apply: (*Commander).keepBase},
	{Name: "wait", Score: ordered(80), Start: (*Commander).wait},
	{Name: "assault by bounds", Score: ordered(90), Start: (*Commander).assault, Apply: (*Commander).keepAssaulting},
	{Name: "fall back", Score: ordered(100), Start: (*Commander).fallBack, Apply: (*Commander).keepFallingBack},
}, func(c *Commander) *mind.Mission { return &c.post.Mission }, (*Commander).DrawGoal)

// direct runs one post's goal stack.
func (c *Commander) direct(level int) {
	c.post = &c.Posts[level]
	s, mission := c.post.Staff, &c.post.Mission
	if s.Serial != mission.Serial {
		// A unit that is given a new mission in mid-fight sets off without waiting.
		s.Bypassing = mission.Regardless || s.Serial >= 0 && level == len(c.Posts)-1
		s.Serial, s.Stack.Depth, s.Arrived, s.Sprung, s.Retreats = mission.Serial, 0, false, 0, 0
		s.Prepared, s.Stalking, s.Contested, s.Stronghold.Known, s.Stronghold.Left = false, false, false, false, nil
		if c.onTop() && c.Fight != nil {
			c.Fight.reconsider()
			s.recall()
		}
	}
	s.Bypassing = s.Situation.Engaged && goesOn(mission) && !s.any((*Part).clearing) && c.bypasses()
	c.watchStronghold()
	if s.Bypassing && c.onTop() && c.Fight != nil && c.Fight.Course == ooda.Assault {
		c.Fight.reconsider()
		s.recall()
	}
	goals.Cycle(c, &s.Stack, c.Percept.Now)
}

// bypasses reports whether to leave the present enemy alone: one who is far off and out of his way, or whom he has no time for.
func (c *Commander) bypasses() bool {
	s, mission, here := c.post.Staff, &c.post.Mission, c.Percept.At.Vec
	if c.onTop() && c.Fight != nil && c.Fight.GivenUp {
		return true
	}
	enemy, place := s.Situation.EnemyAt, mission.Place().Vec
	s.Contested = s.Contested || c.atObjective() && s.any(isFiring)
	distant := !s.any(isFiring) && !s.Stronghold.Known && enemy.Dist(s.Situation.At.Vec) > c.Params[fightRange]
	dislodged := s.Contested && s.Situation.Suppression < drawnIn
	aside := (distant || dislodged) && enemy.Dist(here.Lerp(place, enemy.ShareAlong(here, place))) > c.HeldRadius()
	// With the place in his hands he does not chase those who have left it, and leaves a last few to the parts that meet them.
	taken := s.any(c.onObjective)
	if taken && depthOf(c.Unit.Chart, c.post.Element) > 1 && float64(s.Situation.Armed) >= c.Params[mopUpOdds]*float64(s.Situation.Enemies) {
		return true
	}
	return !c.atObjective() && (s.Bypassing || aside || taken || mission.Task == mind.Move && mission.Run)
}

// onObjective reports whether a part has got on to the place that he is to attack.
func (c *Commander) onObjective(p *Part) bool {
	mission := &c.post.Mission
	return mission.Task == mind.Attack && p.able() && p.Role != assaulting && p.Report.At.Dist(mission.Place().Vec) < c.HeldRadius()/3
}

// onTop reports whether the present post is the one that his loop is for.
func (c *Commander) onTop() bool { return c.post == &c.Posts[c.Held-1] }

func ordered(score float64) func(*Commander, bool) float64 {
	return func(*Commander, bool) float64 { return score }
}

// chosen scores the drill that carries out a course of action.
func chosen(course ooda.Course, score float64) func(*Commander, bool) float64 {
	return func(c *Commander, _ bool) float64 {
		return leader.When(c.onTop() && c.Fight != nil && c.Fight.Course == course && (course == ooda.BreakContact || !c.post.Staff.Bypassing), score)
	}
}

func (c *Commander) mustReact(bool) float64 {
	return leader.When(c.post.Staff.fighting() && !c.post.Staff.Bypassing, 60)
}

// mustHold applies to any fight at the place that he is to hold, and elsewhere once he has chosen to defend.
func (c *Commander) mustHold(held bool) float64 {
	s := c.post.Staff
	if !goesOn(&c.post.Mission) {
		return leader.When(s.Situation.Engaged && (s.Arrived || c.post.Mission.Pursued() == mind.Hold), 70)
	}
	return chosen(ooda.Defend, 70)(c, held)
}

// holdAndFight leaves those who hold a place to fight from where they were put.
func (c *Commander) holdAndFight() {
	if goesOn(&c.post.Mission) {
		c.deploy()
	}
}

// goesOn reports whether a mission needs the element to get past whatever it meets.
func goesOn(mission *mind.Mission) bool {
	task := mission.Pursued()
	return task == mind.Move || task == mind.Patrol || task == mind.Attack
}

func (c *Commander) mustMarch(bool) float64 { return leader.When(!c.post.Staff.Arrived, 40) }

// heedWarning treats an enemy who is said to be on his way as he would a place to attack: he sets up a base of fire first.
func (c *Commander) heedWarning() {
	s, warning, here := c.post.Staff, &c.Warning, c.Percept.At.Vec
	reach := c.Params[prepareRange]
	if warning.Floor != 0 {
		// Among houses, he can bring everyone much closer unseen.
		reach /= 2
	}
	if c.Percept.Now >= warning.Until || s.fighting() || c.post != &c.Posts[len(c.Posts)-1] || here.Dist(warning.At) > reach {
		return
	}
	place := c.post.Mission.Place().Vec
	onTheWay := warning.At.Dist(here.Lerp(place, warning.At.ShareAlong(here, place))) < c.HeldRadius()
	if onTheWay && s.WarnedOf.Dist(warning.At) > c.VoiceRange && c.suspect(warning.Floor, true) {
		if s.WarnedOf, s.Situation.EnemyAt, s.Stalking = warning.At, warning.At, true; s.Stronghold.Known {
			s.Situation.EnemyAt = s.Stronghold.At
		}
	}
}

func (c *Commander) visitPlaces() {
	c.heedWarning()
	if s := c.post.Staff; s.Arrived {
		if c.post.Mission.Reached(); c.post.Mission.Status == mind.Active {
			s.Arrived = false
			c.march()
		}
	}
}

// holdPlace brings back any part that ran once the fight is over, and ends an ambush that has been sprung.
func (c *Commander) holdPlace() {
	s, now := c.post.Staff, c.Percept.Now
	if s.Sprung == 0 && s.Arrived && s.Situation.Engaged && now-s.Situation.Exchanged < fightLingers {
		s.Sprung = now
	}
	switch {
	case s.Sprung != 0 && c.post.Mission.Task == mind.Ambush && (!s.Situation.Engaged || now-s.Sprung > c.Params.Steps(ambushLasts)):
		c.post.Mission.Status = mind.Done
	case s.Situation.Engaged:
	case s.any(func(p *Part) bool { return p.broken() && !p.lost() }):
		s.Arrived = false
	}
}

// keepStation fails a drill for which he has nobody left.
func (c *Commander) keepStation() {
	// Parts that failed at an earlier task have yet to be given this one.
	if s := c.post.Staff; s.Stack.Depth > 1 && !s.any((*Part).able) {
		c.post.Mission.Status = mind.Failed
	}
}
