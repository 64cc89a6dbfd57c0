package town

import "picket/trace"

// Figures appends every resident. It does not know where those are who have bodies, or who died with one.
func (t *Town) Figures(figures []trace.Figure) []trace.Figure {
	for who := range t.Residents {
		r := &t.Residents[who]
		f := trace.Figure{Pose: trace.Pose{Health: r.Health}}
		if r.Status <= walking {
			f.At, f.Concealed = t.position(int32(who)), r.Status == staying && r.Site >= 0 && t.land.Sites[r.Site].Radius == 0
		}
		figures = append(figures, f)
	}
	return figures
}
