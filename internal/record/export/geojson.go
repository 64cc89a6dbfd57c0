package export

import (
	"encoding/json"
	"fmt"
	"io"
	"math"

	"picket/internal/record"
	"picket/trace"
)

// pointsAtOnce bounds memory: a longer export reads the recording once for each group of people.
const pointsAtOnce = 1 << 22

// position is a longitude and a latitude.
type position = [2]float64

type feature struct {
	Type       string   `json:"type"`
	Geometry   geometry `json:"geometry"`
	Properties any      `json:"properties"`
}

type geometry struct {
	Type        string `json:"type"`
	Coordinates any    `json:"coordinates"`
}

type trackProperties struct {
	Kind   string `json:"kind"`
	Person string `json:"person"`
	Unit   string `json:"unit"`
	Side   string `json:"side"`
	// Health is his at the end. A trip has none, and Detail names where it leads.
	Health string `json:"health,omitempty"`
	Detail string `json:"detail,omitempty"`
	// Times has the seconds of each position, nested as the coordinates are.
	Times any `json:"times"`
	// Rooms has an entry for each sample at which he is in another room than before.
	Rooms []visit `json:"rooms,omitempty"`
}

// visit has only its time when he has gone outside.
type visit struct {
	Seconds float64 `json:"seconds"`
	*record.Whereabouts
}

// withVisit adds a sample to someone's visits, if he has changed rooms.
func (s *source) withVisit(visits []visit, step int32, pose trace.Pose) []visit {
	var before *record.Whereabouts
	if len(visits) > 0 {
		before = visits[len(visits)-1].Whereabouts
	}
	now := s.interiors.Of(pose.Floor).Locate(pose.Floor, pose.At)
	if now == before || now != nil && before != nil && *now == *before {
		return visits
	}
	return append(visits, visit{record.Seconds(step), now})
}

// writeGeoJSON writes a FeatureCollection with one feature a line.
func writeGeoJSON(w io.Writer, s *source) error {
	credit, err := json.Marshal(s.Header().Plan.Credit)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, `{"type":"FeatureCollection","mode":%q,"credit":%s,"features":[`, s.Header().Mode(), credit); err != nil {
		return err
	}
	separator := ""
	add := func(g geometry, properties any) error {
		text, err := json.Marshal(feature{"Feature", g, properties})
		if err == nil {
			_, err = fmt.Fprintf(w, "%s\n%s", separator, text)
		}
		separator = ","
		return err
	}
	if s.tracks && s.LastStep() >= 0 && len(s.Header().Roster) > 0 {
		if err := s.eachTrack(pointsAtOnce, add); err != nil {
			return err
		}
	}
	if s.tracks && len(s.Header().Outsiders) > 0 {
		if err := s.eachStay(pointsAtOnce, add); err != nil {
			return err
		}
	}
	if err := s.eachStretch(func(t *stretch) error { return add(s.stretchFeature(t)) }); err != nil {
		return err
	}
	if s.events {
		events := *s
		events.tracks = false
		if err := events.eachRow(func(r row) error { return add(geometry{"Point", position{r.Lon, r.Lat}}, r) }); err != nil {
			return err
		}
	}
	_, err = io.WriteString(w, "\n]}\n")
	return err
}

// eachTrack passes on each person's whole track, holding about maxPoints at a time.
func (s *source) eachTrack(maxPoints int, use func(geometry, any) error) error {
	var times []float64
	for step := range s.LastStep() + 1 {
		if s.samples(step) {
			times = append(times, record.Seconds(step))
		}
	}
	last, err := s.Poses(s.LastStep())
	if err != nil {
		return err
	}
	roster, group := s.Header().Roster, max(maxPoints/len(times), 1)
	for first := 0; first < len(roster); first += group {
		lines, visits, err := s.lines(first, min(group, len(roster)-first), len(times))
		if err != nil {
			return err
		}
		for i, line := range lines {
			p := roster[first+i]
			shape, when := trackShape(line, times)
			if err := use(shape, trackProperties{trackKind, p.Name, p.Unit, p.Side, last[first+i].Health.String(), "", when, visits[i]}); err != nil {
				return err
			}
		}
	}
	return nil
}

// lines returns the sampled positions and the visits of some people who follow each other in the roster.
func (s *source) lines(first, people, samples int) ([][]position, [][]visit, error) {
	lines, visits := make([][]position, people), make([][]visit, people)
	for i := range lines {
		lines[i] = make([]position, 0, samples)
	}
	for f, err := range s.Frames(0, s.LastStep()) {
		if err != nil {
			return nil, nil, err
		}
		for i := 0; i < people && s.samples(f.Step); i++ {
			at := s.onEarth(f.Poses[first+i].At)
			lines[i] = append(lines[i], position{at.Lon, at.Lat})
			visits[i] = s.withVisit(visits[i], f.Step, f.Poses[first+i])
		}
	}
	return lines, visits, nil
}

// trackShape returns a track's geometry and times. RFC 7946 wants at least two
// positions in a line, and a line cut where it crosses the antimeridian.
func trackShape(line []position, times []float64) (geometry, any) {
	if len(line) == 1 {
		line, times = []position{line[0], line[0]}, []float64{times[0], times[0]}
	}
	parts, partTimes := [][]position{{line[0]}}, [][]float64{{times[0]}}
	extend := func(p position, seconds float64) {
		n := len(parts) - 1
		parts[n], partTimes[n] = append(parts[n], p), append(partTimes[n], seconds)
	}
	for i := 1; i < len(line); i++ {
		if a, b := line[i-1], line[i]; math.Abs(b[0]-a[0]) > 180 {
			edge := math.Copysign(180, a[0])
			share := math.Abs(edge-a[0]) / max(360-math.Abs(b[0]-a[0]), 1e-9)
			lat, seconds := a[1]+share*(b[1]-a[1]), times[i-1]+share*(times[i]-times[i-1])
			extend(position{edge, lat}, seconds)
			parts, partTimes = append(parts, nil), append(partTimes, nil)
			extend(position{-edge, lat}, seconds)
		}
		extend(line[i], times[i])
	}
	if len(parts) == 1 {
		return geometry{"LineString", parts[0]}, partTimes[0]
	}
	return geometry{"MultiLineString", parts}, partTimes
}
