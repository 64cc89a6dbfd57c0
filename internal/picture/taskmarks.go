package picture

import (
	"image/color"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/record/story"
)

// drawTasks draws each base of fire and flanking move, and returns their labels.
func (s *scene) drawTasks() []label {
	const maxLabelled = 8
	var labels []label
	for _, t := range s.run.shownTasks() {
		l := label{style: nameText, colour: t.unit.colour, gap: 14, reach: 84}
		if t.Detail == supportTask {
			l.text, l.at = "base of fire, "+story.Clock(t.Step), s.drawSupport(t)
			l.gap = s.supportSize() + 3
		} else {
			l.text, l.at = "assault, "+story.Clock(t.Step), s.drawAssault(t)
		}
		// Elements with the same task need only one label if they lie side by side.
		said := slices.ContainsFunc(labels, func(other label) bool { return sameTask(other, l) && other.at.Dist(l.at) < 200 })
		if s.area().Contains(l.at) && !said {
			labels = append(labels, l)
		}
	}
	if len(labels) > maxLabelled {
		return nil
	}
	return labels
}

func sameTask(a, b label) bool {
	task, _, _ := strings.Cut(a.text, ",")
	return a.colour == b.colour && strings.HasPrefix(b.text, task)
}

func (s *scene) supportSize() float64 { return geo.Clamp(9*s.scale, 10, 30) }

func (s *scene) drawSupport(t *task) geo.Vec {
	size, toward := s.supportSize(), s.at(t.at).Toward(s.at(t.To))
	if toward.Len() == 0 {
		toward = xy(0, -1)
	}
	// In front of the leader, so that it does not hide his people.
	at := s.at(t.at).Along(toward, 1.3*size)
	s.markSupport(at, toward, size, t.unit.colour)
	s.reserve(around(at.Along(toward, size/2), size))
	return at.Along(toward, size/2)
}

// drawAssault draws a broad arrow along the way that was taken, and dashes on to a goal that was not reached.
func (s *scene) drawAssault(t *task) geo.Vec {
	width := geo.Clamp(4*s.scale, 5, 12)
	var way []geo.Vec
	for _, p := range t.way.kept {
		// Rushes from cover to cover would make a broad line ragged.
		if at := s.at(p); len(way) == 0 || at.Dist(way[len(way)-1]) > 1.5*width && at.Dist(s.at(t.at)) > 3*width {
			way = append(way, at)
		}
	}
	end, goal := s.at(t.at), s.at(t.To)
	if end.Dist(goal) > 3*width {
		s.stroke(pen{colour: t.unit.colour, width: 2.5, dashes: []float64{8, 5}}, []geo.Vec{end, goal})
		s.markArrow(goal, end.Toward(goal), t.unit.colour)
	}
	if way = append(way, end); lengthOf(way) < 3*width {
		return end
	}
	// The head stops short of those who ended on the objective, or they would hide it.
	for least := max(2, 2*len(way)/3); len(way) > least && s.crowded(way[len(way)-1], 1.5*width); {
		way = way[:len(way)-1]
	}
	s.markAssault(way, width, t.unit.colour)
	s.reserveLine(way)
	return way[len(way)/2]
}

// markSupport draws the map symbol for support by fire: a bar with legs, and two arrows toward the enemy.
func (c *canvas) markSupport(at, toward geo.Vec, size float64, colour color.NRGBA) {
	var lines [][]geo.Vec
	for _, side := range []geo.Vec{toward.Right(), toward.Right().Scale(-1)} {
		corner, ahead := at.Along(side, 0.7*size), toward.Along(side, 0.2).Unit()
		tip := corner.Along(ahead, 1.2*size)
		barb, across := tip.Along(ahead, -0.35*size), ahead.Right().Scale(0.25*size)
		lines = append(lines, []geo.Vec{at, corner}, []geo.Vec{corner.Along(side.Sub(toward), 0.3*size), corner}, []geo.Vec{corner, tip},
			[]geo.Vec{barb.Add(across), tip}, []geo.Vec{barb.Sub(across), tip})
	}
	width := max(size/7, 2.1)
	c.stroke(pen{colour: paper, width: width + 3}, lines...)
	c.stroke(pen{colour: colour, width: width}, lines...)
}

// markAssault draws a broad arrow whose tip is the last of at least two points.
func (c *canvas) markAssault(way []geo.Vec, width float64, colour color.NRGBA) {
	tip := way[len(way)-1]
	ahead := way[len(way)-2].Toward(tip)
	neck, side := tip.Along(ahead, -2.4*width), ahead.Right().Scale(1.4*width)
	shaft, head := append(slices.Clone(way[:len(way)-1]), neck), []geo.Vec{tip, neck.Add(side), neck.Sub(side)}
	c.stroke(pen{colour: paper, width: width + 3}, shaft)
	c.stroke(pen{colour: paper, width: 3}, closed(head))
	c.stroke(pen{colour: colour, width: width}, shaft)
	c.fill(colour, head)
}
