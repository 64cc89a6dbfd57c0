package sim

import (
	"picket/geo"
	"picket/trace"
)

// Headcount returns the number of soldiers and civilians.
func (w *World) Headcount() int {
	if w.town == nil {
		return len(w.Minds)
	}
	return len(w.Minds) + len(w.town.Residents)
}

// Figures appends every soldier and then every civilian. One who has no body faces nowhere.
func (w *World) Figures(figures []trace.Figure) []trace.Figure {
	first := len(figures)
	figures = append(figures, make([]trace.Figure, w.Headcount())...)
	if civilians := figures[first+len(w.Minds):]; w.town != nil {
		w.town.Everyone(func(who int32, pose trace.Pose) {
			civilians[who] = trace.Figure{Pose: pose, Concealed: w.town.Indoors(who)}
		})
	}
	for i := range w.Bodies {
		if body := &w.Bodies[i]; !body.outsider() {
			figures[first+int(body.ID)] = trace.Figure{Pose: body.pose()}
		}
	}
	return figures
}

// Underfoot returns the elevation of the ground or a floor.
func (w *World) Underfoot(at geo.Vec, floor int32) float64 {
	return w.terrain.Underfoot(geo.Spot{Vec: at, Floor: floor})
}

func (w *World) observeOutsiders() {
	w.frame.Outsiders = w.frame.Outsiders[:0]
	for i := len(w.Minds); w.Outside.Embodied > 0 && i < len(w.Bodies); i++ {
		if body := &w.Bodies[i]; body.outsider() {
			w.frame.Outsiders = append(w.frame.Outsiders, trace.Outsider{Who: body.ID, Pose: body.pose()})
		}
	}
}
