package interior

import (
	"fmt"

	"picket/geo"
	"picket/mind"
)

// names returns a different name for each room that is kept, by index. Drawn names are given out first.
func (d *draft) names() []string {
	var names []string
	taken, counts := map[string]bool{"": true}, map[string]int{}
	for _, r := range d.rooms {
		if r.kept() {
			names = append(names, "")
		}
	}
	largest := append([]*room(nil), d.rooms...)
	sortBy(largest, func(r *room) float64 { return -r.area })
	for _, r := range largest {
		if r.kept() && !taken[r.name] {
			names[r.index], taken[r.name] = r.name, true
		}
	}
	for _, r := range d.rooms {
		if !r.kept() || names[r.index] != "" {
			continue
		}
		stem, name := fmt.Sprintf("%s %d", r.kind, r.storey.Level), ""
		for taken[name] {
			if r.name != "" {
				counts[r.name]++
				name = fmt.Sprintf("%s (%d)", r.name, counts[r.name]+1)
			} else if counts[stem]++; counts[stem] == 1 && r.kind != mind.Chamber {
				name = stem
			} else {
				name = fmt.Sprintf("%s.%d", stem, counts[stem])
			}
		}
		names[r.index], taken[name] = name, true
	}
	return names
}

// sketched remembers a drawn room, so that its loss can be noted.
type sketched struct {
	*label
	storey *storey
	at     geo.Vec
}

func (l *label) title() string {
	if l.name == "" {
		return "the " + l.kind.String()
	}
	return fmt.Sprintf("%q", l.name)
}

func where(p geo.Vec) string { return fmt.Sprintf("(%.1f, %.1f)", p.X, p.Y) }

func (d *draft) note(s *storey, format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf("level %d: ", s.Level)+fmt.Sprintf(format, args...))
}

// noteChanges says which rooms were lost or added, and which openings were needed to reach the rest.
func (d *draft) noteChanges(b *Building) {
	raised := map[*label]bool{}
	for _, r := range d.rooms {
		raised[r.label] = true
		switch {
		case r.drawn && !r.walkable():
			d.note(r.storey, "dropped %s at %s: it is too narrow to stand in", r.title(), where(r.box.Centre()))
		case r.drawn && !r.kept():
			d.note(r.storey, "dropped %s at %s: no door or stairs can be made to reach it", r.title(), where(r.box.Centre()))
		case r.spare && r.kept():
			d.note(r.storey, "added %q on ground that no room covers, because a way leads through it", b.Rooms[r.index].Name)
		}
	}
	for _, k := range d.sketched {
		if !raised[k.label] {
			d.note(k.storey, "dropped %s at %s: it is outside the building, under other rooms or too narrow", k.title(), where(k.at))
		}
	}
	for _, o := range d.openings {
		if !o.mended || !o.kept() {
			continue
		}
		what, beyond := "a "+o.Kind.String(), "the outside"
		if o.Kind == mind.Stairs {
			what = "stairs"
		}
		if o.rooms[1] != nil {
			beyond = fmt.Sprintf("%q", b.Rooms[o.Rooms[1]].Name)
		}
		d.note(o.rooms[0].storey, "added %s at %s between %q and %s, which nothing joined", what, where(o.At), b.Rooms[o.Rooms[0]].Name, beyond)
	}
}
