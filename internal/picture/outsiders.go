package picture

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"picket/geo"
	"picket/trace"
)

// outsider is an entity of another simulator, as he was last seen.
type outsider struct {
	trace.Pose
	way  thinned[geo.Vec]
	seen int32
}

// outsiders holds the first few thousand, by their index less trace.FirstOutsider.
type outsiders []outsider

const maxOutsiders = 5000

var (
	opposingInk = rgb(0xb3261e)
	neutralInk  = rgb(0x00876a)
)

func (r *Run) followOutsiders(f *trace.Frame) {
	told := &r.cast.told
	told.Outsiders = append(told.Outsiders, f.Met...)
	for len(r.outsiders) < min(len(told.Outsiders), maxOutsiders) {
		r.outsiders = append(r.outsiders, outsider{way: thinned[geo.Vec]{every: 2, limit: maxFlightPoints}})
	}
	for _, present := range f.Outsiders {
		if i := int(present.Who - trace.FirstOutsider); i < len(r.outsiders) {
			o := &r.outsiders[i]
			if i < maxTracks && (present.At != o.At || o.seen == 0) {
				o.way.offer(present.At)
			}
			o.Pose, o.seen = present.Pose, f.Step
		}
	}
}

// whereIs returns the last position of a soldier or an outsider.
func (r *Run) whereIs(who int32) (at geo.Vec, known bool) {
	if i := int(who - trace.FirstOutsider); i >= 0 && i < len(r.outsiders) {
		return r.outsiders[i].At, r.outsiders[i].seen > 0
	}
	if r.cast.has(who) {
		return r.poses[who].At, true
	}
	return at, false
}

// colourOfOutsider is that of his side, if any soldier is on it.
func (c *cast) colourOfOutsider(p *trace.Person) color.NRGBA {
	for _, side := range c.sides {
		if strings.EqualFold(side.name, p.Side) {
			return side.colour
		}
	}
	if p.Side == "neutral" {
		return neutralInk
	}
	if slices.ContainsFunc(c.sides, func(side *group) bool { return strings.EqualFold(side.name, "red") }) {
		return ink
	}
	return opposingInk
}

// extend widens a box to hold those who were on the map.
func (all outsiders) extend(box, bounds geo.Box) geo.Box {
	for i := range all {
		for _, at := range append(slices.Clip(all[i].way.kept), all[i].At) {
			if all[i].seen > 0 && bounds.Contains(at) {
				box = box.Extend(at)
			}
		}
	}
	return box
}

// markOutsider boxes a person's mark.
func (c *canvas) markOutsider(at, facing geo.Vec, health trace.Health, radius float64, colour color.NRGBA) {
	c.stroke(pen{colour: colour, width: 1.2}, closed(corners(around(at, 1.8*radius))))
	c.markPerson(at, facing, health, radius, colour)
}

// drawOutsiders returns their labels, unless there are too many.
func (s *scene) drawOutsiders() (labels []label) {
	for i := range s.run.outsiders {
		o, who := &s.run.outsiders[i], trace.FirstOutsider+int32(i)
		if o.seen == 0 {
			continue
		}
		colour := s.run.colourOf(who)
		s.stroke(pen{colour: faded(colour, 0.5), width: 1.6}, s.path(append(slices.Clip(o.way.kept), o.At)))
		if !s.box.Contains(o.At) {
			continue
		}
		if o.seen < s.run.step {
			colour = faded(colour, 0.55)
		}
		s.markOutsider(s.at(o.At), xy(o.Facing.X, -o.Facing.Y), o.Health, s.radius, colour)
		text := s.run.cast.name(who)
		labels = append(labels, label{text: cmp.Or(legible("", s.run.cast.told.Outsiders[i].Unit), text), at: s.at(o.At), style: personText, colour: colour, gap: 2*s.radius + 4, reach: 96})
	}
	if len(labels) > maxNamedPeople {
		return nil
	}
	return labels
}
