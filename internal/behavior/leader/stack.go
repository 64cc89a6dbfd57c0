package leader

import (
	"picket/mind"
	"picket/mind/goal"
)

// Pursuit is how one kind of mission is pursued: what keeps track of its progress, and the drills that may serve it.
type Pursuit[P any] struct {
	Track  func(P)
	Drills []string
}

// Missions returns a goal stack with the kinds of mission at its top, of which exactly one applies at a time, and drills beneath.
func Missions[P any](pursuits map[mind.Task]Pursuit[P], drills []goal.Operator[P], mission func(P) *mind.Mission, draw func(P, int) float64) *goal.Set[P] {
	var top []string
	for task := mind.Hold; task <= mind.Withdraw; task++ {
		top = append(top, task.String())
		drills = append(drills, goal.Operator[P]{
			Name: task.String(), Apply: pursuits[task].Track, Subgoals: pursuits[task].Drills,
			Score: func(p P, _ bool) float64 { return When(mission(p).Pursued() == task, 100) },
		})
	}
	set, err := goal.New(top, drills, draw)
	if err != nil {
		panic(err)
	}
	return set
}

// When returns a goal's score if it applies, and otherwise 0.
func When(applies bool, score float64) float64 {
	if applies {
		return score
	}
	return 0
}
