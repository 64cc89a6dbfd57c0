package validate

import (
	"math"
	"slices"

	"picket"
	"picket/geo"
	"picket/trace"
)

// tolerance is how far from a true line or ring someone may stand and still be in formation, in metres.
const tolerance = 1.0

// teamRun is what one run showed of the unit named "team", which comes first in the roster.
type teamRun struct {
	// held lists, in turn, the formations that most of its members kept at once.
	held []string
	// firedFromLine and endsInCoil are judged from where they really stood.
	firedFromLine, endsInCoil   bool
	messages, shots, fratricide int
	enemiesLeft, modeChanges    int
	largestTeamKnown            int
	// farthestAsGoodSoldier is the farthest that anyone but the leader went before he first changed mode.
	farthestAsGoodSoldier float64
	// scared marks those who ever were, and retreat is how far each ended up back from where he began.
	scared, alive []bool
	retreat       []float64
}

func (r teamRun) misaligned() bool { return !r.endsInCoil }

// withdrew reports whether some lived, and all who did had been scared and ended well back from the enemy.
func (r teamRun) withdrew() bool {
	for i, alive := range r.alive {
		if alive && (!r.scared[i] || r.retreat[i] < 30) {
			return false
		}
	}
	return slices.Contains(r.alive, true)
}

func watchTeam(simulation *picket.Simulation) (teamRun, error) {
	size := simulation.Summary().Units["team"].Members
	start := slices.Clone(simulation.Frame().Poses)
	r := teamRun{scared: make([]bool, size)}
	formations, strayed := make([]string, size), make([]bool, size)
	for !simulation.Done() {
		if err := simulation.Step(); err != nil {
			return r, err
		}
		frame := simulation.Frame()
		team := frame.Poses[:size]
		for _, d := range frame.Decisions {
			if int(d.Who) < size {
				formations[d.Who], r.largestTeamKnown = d.Beliefs.Formation, max(r.largestTeamKnown, d.Beliefs.TeamSize)
			}
		}
		if len(frame.Decisions) > 0 {
			r.noteFormation(formations)
		}
		for _, e := range frame.Events {
			if int(e.Who) < size {
				r.noteEvent(e, team)
				strayed[e.Who] = strayed[e.Who] || e.Kind == trace.Mode
			}
		}
		for i := 1; i < size; i++ {
			if !strayed[i] {
				r.farthestAsGoodSoldier = max(r.farthestAsGoodSoldier, team[i].At.Dist(start[i].At))
			}
		}
	}

	summary, end := simulation.Summary(), simulation.Frame().Poses
	r.shots, r.fratricide = summary.Units["team"].Shots, summary.Units["team"].Fratricide
	r.enemiesLeft = summary.Units["enemy"].Members - summary.Units["enemy"].Dead
	r.endsInCoil = inCoil(living(end[:size]))
	enemy := centre(living(start[size:]))
	for i := range size {
		r.alive, r.retreat = append(r.alive, end[i].Health.Alive()), append(r.retreat, end[i].At.Dist(enemy)-start[i].At.Dist(enemy))
	}
	return r, nil
}

func (r *teamRun) noteFormation(formations []string) {
	keeping := map[string]int{}
	for _, formation := range formations {
		keeping[formation]++
		if 2*keeping[formation] > len(formations) && (len(r.held) == 0 || r.held[len(r.held)-1] != formation) {
			r.held = append(r.held, formation)
		}
	}
}

func (r *teamRun) noteEvent(e trace.Event, team []trace.Pose) {
	switch e.Kind {
	case trace.Report, trace.Order:
		r.messages++
	case trace.Shot:
		r.firedFromLine = r.firedFromLine || inLine(living(team), e.At.Toward(e.To))
	case trace.Mode:
		r.modeChanges++
		r.scared[e.Who] = r.scared[e.Who] || e.Detail == "scared"
	}
}

func living(poses []trace.Pose) []geo.Vec {
	var points []geo.Vec
	for _, pose := range poses {
		if pose.Health.Alive() {
			points = append(points, pose.At)
		}
	}
	return points
}

func centre(points []geo.Vec) (middle geo.Vec) {
	for _, p := range points {
		middle = middle.Along(p, 1/float64(len(points)))
	}
	return middle
}

// inLine reports whether people stand evenly spaced on a straight line across a direction of fire.
func inLine(points []geo.Vec, fire geo.Vec) bool {
	if len(points) < 3 {
		return false
	}
	slices.SortFunc(points, func(a, b geo.Vec) int { return int(math.Copysign(1, a.Sub(b).Dot(fire.Right()))) })
	first, last := points[0], points[len(points)-1]
	for i, p := range points {
		if p.Dist(first.Lerp(last, float64(i)/float64(len(points)-1))) > tolerance {
			return false
		}
	}
	return math.Abs(first.Toward(last).Dot(fire)) < 0.5
}

// inCoil reports whether people stand evenly spaced on one small ring.
func inCoil(points []geo.Vec) bool {
	if len(points) == 0 {
		return false
	}
	middle := centre(points)
	slices.SortFunc(points, func(a, b geo.Vec) int { return int(math.Copysign(1, a.Sub(middle).Bearing()-b.Sub(middle).Bearing())) })
	spoke := points[0].Sub(middle)
	for i, p := range points {
		if p.Dist(middle.Add(spoke.Turn(geo.Heading(360*float64(i)/float64(len(points)))))) > tolerance {
			return false
		}
	}
	return spoke.Len() > 2 && spoke.Len() < 6
}
