package sim

import (
	"math"
	"slices"
	"sort"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	throwRange  = param.Declare("smoke.throw", 25, 1, 200, "m", param.Assumed, "Farthest that a smoke grenade is thrown.")
	cloudRadius = param.Declare("smoke.radius", 9, 1, 100, "m", param.Assumed, "Radius of its cloud, which nobody sees through.")
	cloudBuilds = param.Declare("smoke.builds", 4, 0.1, 120, "s", param.Assumed, "Time in which the cloud grows to that, and in which it thins away at the end.")
	cloudLasts  = param.Declare("smoke.lasts", 50, 1, 3600, "s", param.Assumed, "Time from the throw until it is gone.")
)

// Cloud is the smoke of one grenade. A run keeps its clouds in order from west to east.
type Cloud struct {
	At     geo.Vec
	Thrown mind.Tick
	Radius float64
}

// throwSmoke lobs a grenade over low walls, but not through buildings.
func (w *World) throwSmoke(id mind.ID, at geo.Vec) {
	body := &w.Bodies[id]
	distance := body.At.Dist(at)
	if body.Smoke == 0 || body.Health&trace.FirepowerWound != 0 || !(distance < math.MaxFloat32) {
		return
	}
	const arc = 2.5
	direction := body.At.Toward(at)
	at = body.At.Along(direction, w.terrain.Flight(body.At, w.terrain.Underfoot(body.At)+arc, direction, 0.1, min(distance, w.rules.params[throwRange])))
	body.Smoke--
	w.Clouds = slices.Insert(w.Clouds, w.cloudsFrom(at.X), Cloud{At: at, Thrown: w.Now})
	w.emit(trace.Smoke, id, mind.Nobody, at, "")
}

func (w *World) cloudsFrom(west float64) int {
	return sort.Search(len(w.Clouds), func(i int) bool { return w.Clouds[i].At.X >= west })
}

// CloudRadius returns that of a cloud so many seconds after the throw. It is not above 0 once the cloud has gone.
func CloudRadius(v param.Values, age float64) float64 {
	return v[cloudRadius] * min(min(age, v[cloudLasts]-age)/v[cloudBuilds], 1)
}

// billow grows and thins the clouds.
func (w *World) billow() {
	v, kept := w.rules.params, w.Clouds[:0]
	for _, cloud := range w.Clouds {
		if age := mind.Seconds(w.Now - cloud.Thrown); age < v[cloudLasts] {
			cloud.Radius = CloudRadius(v, age)
			kept = append(kept, cloud)
		}
	}
	w.Clouds = kept
}

// smoky reports whether smoke hides one point from another. At arm's length it does not.
func (w *World) smoky(a, b geo.Vec) bool {
	if len(w.Clouds) == 0 || a.Dist2(b) < w.rules.allRound2 {
		return false
	}
	box := geo.BoxOf(a, b).Pad(w.rules.params[cloudRadius])
	for i := w.cloudsFrom(box.Min.X); i < len(w.Clouds) && w.Clouds[i].At.X <= box.Max.X; i++ {
		if c := &w.Clouds[i]; box.Contains(c.At) && c.At.Dist2(a.Lerp(b, c.At.ShareAlong(a, b))) < c.Radius*c.Radius {
			return true
		}
	}
	return false
}
