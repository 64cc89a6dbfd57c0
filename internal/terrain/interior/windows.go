package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/mind"
)

// windowPitch is the metres of outer wall for each window. No room gets more than mostWindows.
const windowPitch, mostWindows = 3.5, 6

// glaze adds windows above ground, unless the drawing has its own.
func (d *draft) glaze() {
	windowsDrawn := slices.ContainsFunc(d.storeys, func(s *storey) bool { return len(s.Windows) > 0 })
	for _, s := range d.storeys {
		if s.Level >= 0 && len(s.Windows) == 0 && (s.generated() || !windowsDrawn) {
			d.addWindows(s)
		}
	}
}

// addWindows spaces windows along the outer walls that face open ground.
func (d *draft) addWindows(s *storey) {
	frontage := map[*room]float64{}
	walls := slices.DeleteFunc(s.wallsByPreference(true), func(w *wall) bool { return w.length() < windowWidth+4*jamb })
	for _, w := range walls {
		frontage[w.rooms[0]] += w.length()
	}
	made := map[*room]int{}
	for _, w := range walls {
		r := w.rooms[0]
		count := max(1, math.Floor(w.length()/max(windowPitch, frontage[r]/mostWindows)))
		for i := range int(count) {
			along := float64((float64(i) + 0.5) / count * w.length())
			if made[r] < mostWindows && d.facesOpenGround(w, along) && d.pierceNear(w, mind.Window, along, 0) != nil {
				made[r]++
			}
		}
	}
}

// facesOpenGround looks across the whole width in which a window might end up. A passage or a hillside is not open ground.
func (d *draft) facesOpenGround(w *wall, along float64) bool {
	for _, shift := range []float64{0, -windowWidth, windowWidth} {
		p := w.a.Along(w.along(), geo.Clamp(along+shift, jamb, w.length()-jamb)).Along(w.along().Right(), endDepth)
		if d.Solid(p) || anyContains(d.Parts, p) || d.Ground(p) > d.base(w.rooms[0].storey)+windowSill {
			return false
		}
	}
	return true
}
