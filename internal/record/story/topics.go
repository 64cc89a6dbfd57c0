package story

// topic is a kind of key moment.
type topic int

const (
	missionEnd topic = iota
	firstShot
	firstSighting
	firstReport
	fratricide
	command
	firstDeath
	death
	wound
	panicOrRage
	formationOrder
	newMission
	stuck
	rest
	// These are of a unit's commander.
	verdict
	courseChosen
	courseRejected
	assaultSent
	succession
	// These are of any leader, or of one under the commander.
	callForFire
	juniorCourse
	juniorSuccession
	juniorOpinion
	juniorFormation
	// These are of a building.
	firstEntry
	roomCleared
	thrown
	stoppage
	lockedDoor
	retreat
	called
	surrender
	capture
	positionTaken
	// These are of the town.
	incident
	crowd
	tip
	civilianHit
	topics
)

// worth gives the rank of each topic's first moment, and how much each further one falls behind.
var worth = [topics]struct{ first, further int }{
	missionEnd: {0, 4}, firstShot: {0, 5}, firstReport: {0, 5}, firstDeath: {0, 4}, death: {3, 2}, wound: {3, 3},
	firstSighting: {0, 4}, fratricide: {1, 2}, command: {-4, 1},
	panicOrRage: {3, 4}, formationOrder: {4, 3}, newMission: {2, 4}, stuck: {2, 8}, rest: {2, 4},
	verdict: {1, 1}, courseChosen: {0, 1}, courseRejected: {1, 2}, assaultSent: {2, 3}, succession: {0, 2}, callForFire: {0, 2},
	juniorCourse: {6, 3}, juniorSuccession: {5, 3}, juniorOpinion: {9, 4}, juniorFormation: {24, 6},
	firstEntry: {0, 3}, roomCleared: {6, 2}, thrown: {1, 2}, stoppage: {5, 4}, lockedDoor: {2, 4}, retreat: {1, 3}, called: {3, 4},
	surrender: {0, 2}, capture: {4, 4}, positionTaken: {14, 2},
	incident: {0, 1}, crowd: {0, 2}, tip: {1, 3}, civilianHit: {0, 3},
}

// lastRank keeps one topic from filling the timeline.
const lastRank = 36

// rank returns that of a moment which follows so many of its topic.
func (t topic) rank(told int) int { return worth[t].first + told*worth[t].further }

// Theme returns the broad kind of a moment: "command", "mission", "contact", "fire", "casualty", "decision", "building", "town" or "person".
func (m Moment) Theme() string {
	switch m.topic {
	case command:
		return "command"
	case missionEnd, newMission:
		return "mission"
	case firstSighting, firstReport:
		return "contact"
	case firstShot, callForFire, thrown:
		return "fire"
	case firstDeath, death, wound, fratricide, civilianHit, surrender, capture:
		return "casualty"
	case firstEntry, roomCleared, lockedDoor, retreat, called, positionTaken:
		return "building"
	case incident, crowd, tip:
		return "town"
	case panicOrRage, stuck, rest, stoppage:
		return "person"
	}
	return "decision"
}
