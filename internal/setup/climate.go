package setup

import (
	"cmp"
	"slices"
	"time"

	"picket/geo"
	"picket/internal/body"
	"picket/scenario"
	"picket/trace"
)

// What a scenario leaves unsaid about its climate.
const (
	usualLatitude = 50
	HeatRadius    = 20
	heatHumidity  = 20
	stillAir      = 0.1
)

// Weather is the weather throughout the run.
type Weather struct {
	// Air is in degrees Celsius, Humidity in per cent and Wind in metres a second. Cloud runs from 0 to 1.
	Air, Humidity, Wind, Cloud float64
	// Visibility is in metres, or 0 for no limit.
	Visibility float64
}

// HeatZone is a place with a climate of its own: a disc out of doors, or all or part of a building.
type HeatZone struct {
	Climate body.Climate

	centre geo.Vec
	radius float64
	// floors is nil out of doors. rooms is nil if all of those floors are meant.
	floors, rooms []int32
}

// Holds reports whether a spot is in the zone. room is the index of the spot's room in its building, and is ignored out of doors.
func (z *HeatZone) Holds(spot geo.Spot, room int32) bool {
	if z.floors == nil {
		return spot.Floor == 0 && spot.Dist(z.centre) <= z.radius
	}
	return slices.Contains(z.floors, spot.Floor) && (z.rooms == nil || slices.Contains(z.rooms, room))
}

// HeatAt returns the last zone that holds a spot, so that a room can be hotter than its building, or nil.
func (s *Setup) HeatAt(spot geo.Spot, room int32) *HeatZone {
	for i := len(s.Heat) - 1; i >= 0; i-- {
		if s.Heat[i].Holds(spot, room) {
			return &s.Heat[i]
		}
	}
	return nil
}

// Sun is body.Sun at a step of the run.
func (s *Setup) Sun(step int32) (direction geo.Vec, sineOfHeight float64) {
	now := s.Start.Add(time.Duration(step) * time.Second / trace.StepsPerSecond)
	return body.Sun(s.Where, now.YearDay(), float64(now.Sub(now.Truncate(24*time.Hour)))/float64(time.Hour))
}

func (r *resolver) setClimate(s *scenario.Scenario) {
	w := s.Weather
	r.out.Weather = Weather{w.Air, w.Humidity, w.Wind, w.Cloud, w.Visibility}
	r.out.Where = geo.LatLon{Lat: *cmp.Or(s.Latitude, new(float64(usualLatitude)))}
	if m := r.out.Map; m != nil && m.Plan.Origin != (geo.LatLon{}) {
		r.out.Where = m.Plan.Origin
	}
	for i := range s.Heat {
		if s.Heat[i].At != nil {
			r.out.Heat = append(r.out.Heat, r.heatZone(&s.Heat[i]))
		}
	}
}

func (r *resolver) heatZone(h *scenario.Heat) HeatZone {
	place, wind := r.asPoint(h.At), r.out.Weather.Wind
	zone := HeatZone{centre: place.point, radius: cmp.Or(h.Radius, HeatRadius), rooms: place.rooms}
	if b := place.building; b != nil {
		wind = stillAir
		for _, room := range b.Rooms {
			if !slices.Contains(zone.floors, room.Middle.Floor) {
				zone.floors = append(zone.floors, room.Middle.Floor)
			}
		}
		if h.Radius != 0 {
			r.notes.Add(h.Source, "%s is indoors, so the heat fills it and radius changes nothing", describe(h.At))
		}
	} else if place.ok && r.out.Map.Solid(place.point) {
		r.notes.Add(h.Source, "this heat is only out of doors; for the inside of a building, write at: {building: ...}")
	}
	zone.Climate = body.Climate{
		Air: h.Air, Radiant: *cmp.Or(h.Radiant, &h.Air), Humidity: *cmp.Or(h.Humidity, new(float64(heatHumidity))), Wind: *cmp.Or(h.Wind, &wind),
	}
	return zone
}
