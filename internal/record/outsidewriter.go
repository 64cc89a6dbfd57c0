package record

import (
	"slices"

	"picket/trace"
)

// outsideBlock codes outside entities' poses over some steps. Each step is a flag, set if the
// company has changed; then who is present, if so; and then their poses, as in a chunk of tracks.
type outsideBlock struct {
	first  int32
	data   *coder
	who    []int32
	states []trackState
}

// codeCompany stores indices by their differences, which are mostly 1.
func codeCompany(c *coder, who *[]int32) {
	before := int32(trace.FirstOutsider)
	list(c, who, func(c *coder, index *int32) {
		since(c, index, before)
		before = *index
	})
}

// outsideWriter records outside entities.
type outsideWriter struct {
	outsideBlock
	met   int32
	poses []trace.Pose
}

func (w *outsideWriter) frame(f *trace.Frame, to *store) error {
	if len(f.Met) > 0 {
		step, first, met := f.Step, trace.FirstOutsider+w.met, slices.Clone(f.Met)
		w.met += int32(len(met))
		err := to.send(func(s *statements) {
			for i, p := range met {
				s.run("INSERT INTO outsiders VALUES (?, ?, ?, ?, ?)", first+int32(i), p.Name, p.Unit, p.Side, step)
			}
		})
		if err != nil {
			return err
		}
	}
	if w.data == nil {
		if len(f.Outsiders) == 0 {
			return nil
		}
		w.first, w.data, w.who = f.Step, new(coder), w.who[:0]
	}
	changed := !slices.EqualFunc(w.who, f.Outsiders, func(who int32, o trace.Outsider) bool { return who == o.Who })
	w.who, w.poses = w.who[:0], w.poses[:0]
	for _, o := range f.Outsiders {
		w.who, w.poses = append(w.who, o.Who), append(w.poses, o.Pose)
	}
	if w.data.flag(&changed); changed {
		codeCompany(w.data, &w.who)
		w.states = make([]trackState, len(w.who))
	}
	w.data.data = appendPoses(w.data.data, w.states, w.poses, changed)
	return nil
}

// flush sends the open block, if there is one, which ends at a step.
func (w *outsideWriter) flush(last int32, to *store) error {
	if w.data == nil {
		return nil
	}
	first, data := w.first, w.data.data
	w.data = nil
	return to.send(func(s *statements) { s.run("INSERT INTO outside_tracks VALUES (?, ?, ?)", first, last, pack(data)) })
}
