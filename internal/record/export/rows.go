package export

import (
	"math"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// trackKind is the kind of a row that is a sample of a track and not an event.
const trackKind = "track"

// row is a person's pose at one step, with an event of his if Kind names one.
// Its tags name the columns of every format.
type row struct {
	Kind    string  `parquet:"kind,dict" json:"kind"`
	Seconds float64 `parquet:"seconds" json:"seconds"`
	Person  string  `parquet:"person,dict" json:"person"`
	Unit    string  `parquet:"unit,dict" json:"unit"`
	Side    string  `parquet:"side,dict" json:"side"`
	X       float64 `parquet:"x" json:"x"`
	Y       float64 `parquet:"y" json:"y"`
	Lat     float64 `parquet:"lat" json:"-"`
	Lon     float64 `parquet:"lon" json:"-"`
	Floor   int32   `parquet:"floor" json:"floor"`
	Facing  float64 `parquet:"facing" json:"facing"`
	Posture string  `parquet:"posture,dict" json:"posture,omitempty"`
	Health  string  `parquet:"health,dict" json:"health,omitempty"`

	Other     string   `parquet:"other,dict,optional" json:"other,omitempty"`
	Detail    string   `parquet:"detail,dict,optional" json:"detail,omitempty"`
	TargetX   *float64 `parquet:"target_x" json:"target_x,omitempty"`
	TargetY   *float64 `parquet:"target_y" json:"target_y,omitempty"`
	TargetLat *float64 `parquet:"target_lat" json:"target_lat,omitempty"`
	TargetLon *float64 `parquet:"target_lon" json:"target_lon,omitempty"`

	Building string `parquet:"building,dict,optional" json:"building,omitempty"`
	Level    *int32 `parquet:"level" json:"level,omitempty"`
	Room     string `parquet:"room,dict,optional" json:"room,omitempty"`

	// Mode is the run's. GeoJSON gives it once.
	Mode string `parquet:"mode,dict" json:"-"`
}

// source is the part of a recording that is to be exported.
type source struct {
	*record.Recording
	interiors      record.Interiors
	earth          geo.Frame
	every          int32
	tracks, events bool
}

func newSource(rec *record.Recording, every int32, only string) (*source, error) {
	interiors, err := rec.Interiors()
	return &source{rec, interiors, geo.NewFrame(rec.Header().Plan.Origin), every, only != "events", only != "tracks"}, err
}

func (s *source) samples(step int32) bool {
	return s.tracks && (step%s.every == 0 || step == s.LastStep())
}

// eachRow passes on rows in order of time, a step's events before its tracks, and then the civilians' tracks.
func (s *source) eachRow(use func(row) error) error {
	for f, err := range s.Frames(0, s.LastStep()) {
		if err != nil {
			return err
		}
		for i := 0; s.events && i < len(f.Events); i++ {
			r, err := s.eventRow(f, f.Events[i])
			if err == nil {
				err = use(r)
			}
			if err != nil {
				return err
			}
		}
		for who := 0; s.samples(f.Step) && who < len(f.Poses); who++ {
			if err := use(s.trackRow(f.Step, s.Header().Roster[who], f.Poses[who])); err != nil {
				return err
			}
		}
		for i := 0; s.samples(f.Step) && i < len(f.Outsiders); i++ {
			if err := use(s.trackRow(f.Step, s.Header().Person(f.Outsiders[i].Who), f.Outsiders[i].Pose)); err != nil {
				return err
			}
		}
	}
	return s.eachStretch(func(t *stretch) error { return s.eachCorner(t, use) })
}

func (s *source) trackRow(step int32, p trace.Person, pose trace.Pose) row {
	at := s.onEarth(pose.At)
	r := row{
		Kind: trackKind, Seconds: record.Seconds(step), Person: p.Name, Unit: p.Unit, Side: p.Side, Mode: s.Header().Mode(),
		X: pose.At.X, Y: pose.At.Y, Lat: at.Lat, Lon: at.Lon, Floor: pose.Floor,
		Facing: float64(int(math.Round(10*pose.Facing.Bearing()))%3600) / 10, Posture: pose.Posture.String(), Health: pose.Health.String(),
	}
	if where := s.interiors.Of(pose.Floor).Locate(pose.Floor, pose.At); where != nil {
		r.Building, r.Level, r.Room = where.Building, new(int32(where.Level)), where.Room
	}
	return r
}

func (s *source) eventRow(f *trace.Frame, e trace.Event) (row, error) {
	var pose trace.Pose
	soldier := e.Who >= 0 && int(e.Who) < len(f.Poses)
	if soldier {
		pose = f.Poses[e.Who]
	} else if e.Kind == trace.Hit && len(s.interiors) > 0 {
		body, err := s.PoseOf(e.Who, e.Step)
		if err != nil {
			return row{}, err
		}
		pose.Floor = body.Floor
	}
	pose.At = e.At
	r := s.trackRow(e.Step, s.Header().Person(e.Who), pose)
	if !soldier {
		r.Posture, r.Health = "", ""
	}
	r.Kind, r.Other, r.Detail = string(e.Kind), s.Header().NameOf(e.Other), e.Detail
	if hasTarget(e) {
		to := s.onEarth(e.To)
		r.TargetX, r.TargetY, r.TargetLat, r.TargetLon = &e.To.X, &e.To.Y, &to.Lat, &to.Lon
	}
	return r, nil
}

// hasTarget goes by the kind, since those that have no use for To leave it at zero, which is also a real place.
func hasTarget(e trace.Event) bool {
	switch e.Kind {
	case trace.Mode, trace.Mission, trace.Stuck, trace.Rejected, trace.Plan, trace.Succeeded, trace.Crowd,
		trace.Weapon, trace.Abandon, trace.Surrender, trace.Rest, trace.Resume:
		return false
	case trace.Sitrep, trace.Cleared, trace.Retreat, trace.Call, trace.Capture:
		return e.To != geo.Vec{}
	}
	return true
}

// onEarth keeps seven decimals, which is about the centimetre that tracks have.
func (s *source) onEarth(v geo.Vec) geo.LatLon {
	p := s.earth.Unproject(v)
	return geo.LatLon{Lat: math.Round(p.Lat*1e7) / 1e7, Lon: math.Round(p.Lon*1e7) / 1e7}
}
