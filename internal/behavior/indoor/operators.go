package indoor

import (
	"picket/internal/behavior/team"
	"picket/mind"
	"picket/mind/goal"
	"picket/trace"
)

type (
	operator  = goal.Operator[*Fighter]
	condition = goal.Condition[*Fighter]
	needs     = []condition
)

func when(name string, holds func(*Fighter) bool) condition {
	return condition{Name: name, Holds: holds}
}

func toStart(c condition) condition {
	c.ToStart = true
	return c
}

func duty(task mind.Task, name string) condition {
	return when(name, func(f *Fighter) bool { return f.Duty.Task == task })
}

func prefer(value float64) func(*Fighter) float64 { return func(*Fighter) float64 { return value } }

var (
	defending  = when("he is defending the building", func(f *Fighter) bool { return f.Duty.Task != mind.Clear && f.inside() })
	clearing   = duty(mind.Clear, "his duty is to clear")
	knowsEnemy = when("he knows of an enemy", (*Fighter).inContact)
	seesEnemy  = when("he sees an enemy", func(f *Fighter) bool { return f.Scene.InView })
	armed      = when("he can fire his weapon", func(f *Fighter) bool { return f.CanShoot() })
	hasArm     = when("he can use his arm", func(f *Fighter) bool { return f.Percept.Health&trace.FirepowerWound == 0 })
	hasGrenade = toStart(when("he has a grenade", func(f *Fighter) bool { return f.Percept.Grenades > 0 }))
	hasLine    = toStart(when("he has a line to throw along", (*Fighter).hasLine))
	rested     = toStart(when("he has not just thrown", func(f *Fighter) bool { return f.Fight.Threw == 0 || f.now()-f.Fight.Threw > 2*fuse }))
	hasCover   = toStart(when("there is somewhere in the room to hide", (*Fighter).canHide))
	freeToHide = toStart(when("he is defending, or others are in his line of fire", func(f *Fighter) bool { return defending.Holds(f) || f.masked() }))
	hasWayOut  = toStart(when("he knows a way out that is away from the threat", func(f *Fighter) bool { return f.wayOut() != none }))
	noFanatic  = when("he is no fanatic", func(f *Fighter) bool { return !f.is(mind.Fanatic) })
	leading    = when("he leads, or has lost his leader", (*Fighter).leading)
	following  = when("he has a leader to follow", func(f *Fighter) bool { return !f.leading() })
	hasDoor    = when("a door has been chosen", func(f *Fighter) bool { return f.Entry.Opening != none })
	atDoor     = when("he is in the room that it opens from", (*Fighter).atDoor)
	stacked    = toStart(when("the team is at the door, or has had time to be", (*Fighter).stacked))
	onDuty     = when("he is in his room", (*Fighter).onDuty)
	offDuty    = when("he is not in his room", func(f *Fighter) bool { return !f.onDuty() })
)

func (f *Fighter) inContact() bool { return f.InContact() }

func stopped(stoppage mind.Stoppage, name string) condition {
	return when(name, func(f *Fighter) bool { return f.Percept.Stoppage == stoppage })
}

func strategy(name string, strategy team.Strategy, preference float64) operator {
	return operator{Name: name, Rank: 1, Prefer: prefer(preference), Start: func(f *Fighter) { f.Strategy = strategy }}
}

var top = []string{"dodge", "reconsider", "give-up", "recover", "service-weapon", "engage", "await", "defend-room", "defend-hallway", "sentry", "roam", "clear", "leave"}

// operators is all that he can do in a building. A higher rank comes first; equals are drawn by their preferences.
func operators() []operator {
	holding := []string{"go-to-room", "take-position"}
	inHallway := func(f *Fighter) bool { return f.Duty.Room >= 0 && f.house.Rooms[f.Duty.Room].Kind == mind.Hallway }
	return []operator{
		{
			Name: "dodge", Rank: 100, Start: (*Fighter).startDodging, Apply: (*Fighter).dodge,
			Needs: needs{when("something thrown has landed near him, or is about to", func(f *Fighter) bool { return f.now()-f.Fight.Landed < fuse }), noFanatic},
		},
		{
			Name: "reconsider", Rank: 90, Subgoals: []string{"stand-fast", "retreat", "abandon-mission", "surrender"},
			Needs: needs{
				toStart(defending), toStart(when("he has not just made up his mind", func(f *Fighter) bool { return f.now() >= f.Crisis.Settled })),
				toStart(when("he is overmatched, or his partner has said that he is falling back", (*Fighter).overmatched)),
			},
			Start: func(f *Fighter) { f.Crisis.Resolved = false }, Done: func(f *Fighter) bool { return f.Crisis.Resolved },
		},
		{Name: "stand-fast", Rank: 1, Prefer: func(f *Fighter) float64 { return f.trait(&courage) }, Start: (*Fighter).settle, Apply: (*Fighter).shoot},
		{
			Name: "retreat", Rank: 1, Needs: needs{hasWayOut}, Start: (*Fighter).startRetreat, Apply: (*Fighter).retreat,
			Prefer: func(f *Fighter) float64 {
				if f.followsPartner() {
					return 10
				}
				return 1.5
			},
		},
		{
			Name: "abandon-mission", Rank: 1, Start: (*Fighter).abandon,
			Needs:  needs{noFanatic, toStart(when("he still has a mission", func(f *Fighter) bool { return f.Duty.Task != mind.Withdraw })), hasWayOut},
			Prefer: func(f *Fighter) float64 { return goal.Average(0.1, 2*(1-f.Nerve.Morale/f.Nerve.Initial)) },
		},
		{
			Name: "surrender", Rank: 1, Needs: needs{noFanatic, toStart(seesEnemy)}, Prefer: (*Fighter).preferSurrender,
			Apply: func(f *Fighter) { f.Plan.Deed.Kind = mind.Surrender },
		},
		{Name: "give-up", Rank: 85, Needs: needs{clearing, when("his team has lost too many", (*Fighter).spent)}, Start: (*Fighter).abandon},
		{
			Name: "recover", Rank: 80, Subgoals: []string{"pull-back", "press-on"},
			Needs: needs{when("his team has just had a loss at a door", func(f *Fighter) bool { return f.Entry.Repulsed })},
		},
		{
			Name: "pull-back", Rank: 1, Needs: needs{toStart(knowsEnemy), noFanatic}, Start: (*Fighter).startPullingBack, Apply: (*Fighter).pullBack,
			Prefer: func(f *Fighter) float64 {
				if f.followsPartner() {
					return 20
				}
				return float64(1+f.Entry.Losses) / 2
			},
		},
		{
			Name: "press-on", Rank: 1, Start: func(f *Fighter) { f.Entry.Repulsed = false }, Apply: (*Fighter).shoot,
			// Another loss, or a call to fall back, may come in the very next step.
			Done: func(*Fighter) bool { return true },
		},

		{
			Name: "service-weapon", Rank: 70, Subgoals: []string{"reload", "clear-jam", "take-cover-first"},
			Needs: needs{when("his weapon has clicked or jammed", func(f *Fighter) bool { return f.Percept.Stoppage != mind.NoStoppage }), armed},
		},
		{Name: "reload", Rank: 1, Needs: needs{stopped(mind.Click, "it clicked")}, Apply: (*Fighter).service},
		{Name: "clear-jam", Rank: 1, Needs: needs{stopped(mind.Jam, "it jammed")}, Apply: (*Fighter).service},
		{
			Name: "take-cover-first", Rank: 1, Needs: needs{toStart(seesEnemy), hasCover}, Start: (*Fighter).startHiding, Apply: (*Fighter).coverFirst,
			Prefer: func(f *Fighter) float64 { return 0.3 + float64(f.trait(&keenness)/2) },
		},

		{
			Name: "engage", Rank: 60, Subgoals: []string{"shoot", "throw-grenade", "throw-rock", "hide", "pop-out", "charge"},
			Needs: needs{
				knowsEnemy, when("he sees an enemy, or is hiding from one", func(f *Fighter) bool { return f.Scene.InView || f.Fight.Hiding }),
				when("the enemy is close, or he is not bound elsewhere or keeping watch", (*Fighter).freeToFight),
			},
		},
		{
			Name: "shoot", Rank: 1, Needs: needs{armed}, Start: lasting(2.5), Apply: (*Fighter).shoot,
			Done:     func(f *Fighter) bool { return f.over() || f.masked() && f.Percept.Reviewed },
			Subgoals: []string{"aim-at-nearest", "aim-at-shooter", "aim-at-most-exposed", "keep-target"},
		},
		strategy("aim-at-nearest", team.Nearest, 4), strategy("aim-at-shooter", team.Shooter, 3), strategy("aim-at-most-exposed", team.MostExposed, 2), strategy("keep-target", team.Same, 1),
		{
			Name: "throw-grenade", Rank: 1, Prefer: (*Fighter).preferGrenade, Start: lasting(3), Apply: throwing(mind.ThrowGrenade), Done: (*Fighter).thrown,
			Needs: needs{knowsEnemy, hasGrenade, hasArm, rested, hasLine, toStart(when("he thinks that it would hurt only the enemy", (*Fighter).safeToThrow))},
		},
		{
			Name: "throw-rock", Rank: 1, Start: lasting(3), Apply: throwing(mind.ThrowRock), Done: (*Fighter).thrown, Prefer: prefer(0.3),
			Needs: needs{knowsEnemy, defending, when("he has no grenade", func(f *Fighter) bool { return f.Percept.Grenades == 0 }), hasArm, rested, hasLine},
		},
		{
			Name: "hide", Rank: 1, Needs: needs{freeToHide, hasCover}, Start: (*Fighter).startHiding, Apply: (*Fighter).hide, Done: (*Fighter).over,
			Prefer: (*Fighter).preferHiding,
		},
		{
			Name: "pop-out", Rank: 2, Start: lasting(2), Apply: (*Fighter).popOut,
			Needs: needs{toStart(when("he has been hiding for long enough", func(f *Fighter) bool { return f.Fight.Hiding && f.now() >= f.Fight.Until }))},
			Done: func(f *Fighter) bool {
				f.Fight.Hiding = !f.over()
				return f.over()
			},
		},
		{
			Name: "charge", Rank: 1, Start: lasting(3), Apply: (*Fighter).closeIn, Done: (*Fighter).over, Prefer: (*Fighter).preferCharge,
			Needs: needs{knowsEnemy, armed, toStart(when("the enemy is in the building", func(f *Fighter) bool { return f.Scene.Predicted >= 0 }))},
		},

		{
			Name: "await", Rank: 50, Subgoals: []string{"cover-door", "shut-door", "throw-grenade", "throw-rock", "charge"},
			Needs: needs{
				defending, knowsEnemy, when("he is in his room", func(f *Fighter) bool { return f.Duty.Task == mind.Defend && f.onDuty() }),
				when("an enemy is near", func(f *Fighter) bool { return f.Scene.Enemies > 0 }),
			},
		},
		{Name: "cover-door", Rank: 1, Start: lasting(4), Done: (*Fighter).over, Apply: (*Fighter).takePosition},
		{
			Name: "shut-door", Rank: 1, Prefer: prefer(0.3), Start: lasting(4), Done: (*Fighter).over, Apply: (*Fighter).shutDoor,
			Needs: needs{when("the door that he watches is open, close by, and the enemy is not yet at it", (*Fighter).canShutDoor)},
		},

		{Name: "defend-room", Rank: 10, Subgoals: holding, Needs: needs{duty(mind.Defend, "his duty is to defend"), when("it is a room", func(f *Fighter) bool { return !inHallway(f) })}},
		{Name: "defend-hallway", Rank: 10, Subgoals: holding, Needs: needs{duty(mind.Defend, "his duty is to defend"), when("it is a hallway", inHallway)}},
		{Name: "sentry", Rank: 10, Subgoals: holding, Needs: needs{duty(mind.Sentry, "his duty is to keep watch")}},
		{Name: "go-to-room", Rank: 1, Needs: needs{offDuty}, Apply: (*Fighter).goOnDuty},
		{Name: "take-position", Rank: 1, Needs: needs{onDuty, when("he is indoors", (*Fighter).inside)}, Apply: (*Fighter).takePosition},
		{Name: "roam", Rank: 10, Needs: needs{duty(mind.Roam, "his duty is to roam")}, Start: (*Fighter).roamOn, Apply: (*Fighter).roam},
		{Name: "leave", Rank: 10, Needs: needs{duty(mind.Withdraw, "his business is outside"), when("he is indoors", (*Fighter).inside)}, Apply: (*Fighter).leave},

		{Name: "clear", Rank: 10, Needs: needs{clearing}, Subgoals: []string{"take-prisoner", "search-room", "lead-entry", "follow", "guard"}},
		{
			Name: "take-prisoner", Rank: 5, Apply: (*Fighter).takePrisoner,
			Needs: needs{leading, when("someone in the room has surrendered", func(f *Fighter) bool { return f.Scene.Prisoner != mind.Nobody })},
		},
		{
			Name: "search-room", Rank: 4, Start: (*Fighter).startSearch, Apply: (*Fighter).searchRoom,
			Needs: needs{when("he is in a room that is not yet clear", (*Fighter).roomUnsearched)},
		},
		{
			Name: "lead-entry", Rank: 3, Needs: needs{leading}, Start: (*Fighter).chooseDoor, Done: (*Fighter).entered,
			Subgoals: []string{"go-to-door", "stack", "open-door", "grenade-first", "go-in"},
		},
		{Name: "go-to-door", Rank: 1, Needs: needs{hasDoor}, Apply: (*Fighter).approach},
		{Name: "stack", Rank: 2, Needs: needs{atDoor, when("he has marked the room that he has cleared", func(f *Fighter) bool { return !f.Entry.Marking })}, Apply: (*Fighter).stack},
		{Name: "open-door", Rank: 4, Needs: needs{atDoor, when("the door is shut", (*Fighter).doorShut), stacked}, Apply: (*Fighter).tryDoor},
		{
			Name: "grenade-first", Rank: 3, Apply: (*Fighter).lob, Done: func(f *Fighter) bool { return f.Entry.Clears != 0 && f.now() > f.Entry.Clears },
			Needs: needs{
				atDoor, stacked, hasGrenade, hasArm, toStart(when("he has not just thrown one through it", (*Fighter).unbombed)),
				toStart(when("it is not a flight of stairs", func(f *Fighter) bool { return f.house.Openings[f.Entry.Opening].Kind != mind.Stairs })),
				toStart(when("he believes that the enemy is in the room", func(f *Fighter) bool { return f.Map.Rooms[f.beyond()].Held })),
				toStart(when("he knows of no civilians in the building", func(f *Fighter) bool { return !f.Scene.Civilians })),
				toStart(when("he knows of none of his own whom it could reach", func(f *Fighter) bool { return !f.friendsBeyond() })),
			},
			Prefer: prefer(6),
		},
		{Name: "go-in", Rank: 3, Needs: needs{atDoor, stacked}, Start: (*Fighter).giveTheWord, Apply: (*Fighter).enter},
		{
			Name: "follow", Rank: 2, Subgoals: []string{"go-to-door", "stack", "follow-in"},
			Needs: needs{following, when("his leader has called a door that he has yet to go through", func(f *Fighter) bool { return !f.entered() })},
		},
		{Name: "follow-in", Rank: 3, Needs: needs{atDoor, when("the word has been given, or his leader has gone in", (*Fighter).sentIn)}, Apply: (*Fighter).enter},
		{Name: "guard", Rank: 1, Apply: (*Fighter).guard},
	}
}
