package explain

import (
	"fmt"
	"math"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// Where is a person's true position.
type Where struct {
	geo.Vec
	geo.LatLon
	Floor int32 `json:"floor"`
	// Indoors is nil out of doors.
	Indoors *record.Whereabouts `json:"indoors,omitempty"`
	// Facing is in degrees clockwise from north.
	Facing float64 `json:"facing"`
	// From gives it from the scenario's nearest place, and then from the map's if that is much nearer.
	From []Landmark `json:"from"`
}

// Landmark is the way from a named place to a person.
type Landmark struct {
	Place string `json:"place"`
	Offset
}

// Offset is the way from one point to another.
type Offset struct {
	Metres float64 `json:"metres"`
	// Direction is one of the eight points of the compass, such as "north-east".
	Direction string `json:"direction"`
}

func offset(from, to geo.Vec) Offset {
	return Offset{tenths(from.Dist(to)), compass(to.Sub(from).Bearing())}
}

func (o Offset) String() string {
	if o.Metres < 1 {
		return "where he is"
	}
	return fmt.Sprintf("%.0f m %s", o.Metres, o.Direction)
}

func compass(bearing float64) string {
	points := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	return points[int(math.Round(bearing/45))&7]
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

func whereIs(h *record.Header, interiors record.Interiors, pose trace.Pose) Where {
	w := Where{
		Vec: pose.At, LatLon: geo.NewFrame(h.Plan.Origin).Unproject(pose.At),
		Floor: pose.Floor, Facing: tenths(pose.Facing.Bearing()), From: []Landmark{},
		Indoors: interiors.Of(pose.Floor).Locate(pose.Floor, pose.At),
	}
	var onMap []record.Place
	for _, p := range h.Plan.Places {
		if len(p.Names) > 0 {
			onMap = append(onMap, record.Place{Name: p.Names[0], At: p.At})
		}
	}
	nearest := math.Inf(1)
	for _, places := range [][]record.Place{h.Places, onMap} {
		var best *record.Place
		for i, p := range places {
			if metres := p.At.Dist(pose.At); metres < nearest {
				best, nearest = &places[i], metres
			}
		}
		if best != nil {
			w.From = append(w.From, Landmark{best.Name, offset(best.At, pose.At)})
			// A scenario's place is often a place of the map under another name.
			nearest /= 2
		}
	}
	return w
}
