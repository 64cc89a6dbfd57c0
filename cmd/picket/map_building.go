package main

import (
	"errors"
	"fmt"

	"picket/geo"
	"picket/internal/picture"
	"picket/internal/record"
	"picket/internal/terrain"
	"picket/internal/terrain/interior"
	"picket/mind"
)

// mostMappedListed is how many buildings with mapped interiors are printed as text.
const mostMappedListed = 20

// mappedBuilding is a building whose rooms the map gives.
type mappedBuilding struct {
	ID string `json:"id"`
	geo.LatLon
	Floors int `json:"floors"`
	Rooms  int `json:"rooms"`
}

func mappedBuildings(m *terrain.Map) []mappedBuilding {
	all, frame := []mappedBuilding{}, geo.NewFrame(m.Plan.Origin)
	for _, b := range m.Plan.Buildings {
		if b.Interior == nil {
			continue
		}
		mapped := mappedBuilding{ID: b.ID, LatLon: frame.Unproject(b.Parts[0].Middle()), Floors: len(b.Interior.Floors)}
		for _, floor := range b.Interior.Floors {
			mapped.Rooms += len(floor.Rooms)
		}
		all = append(all, mapped)
	}
	return all
}

func printMapped(out *output, all []mappedBuilding) {
	if len(all) > 0 {
		fmt.Fprintf(out, "Buildings with mapped interiors: %d (--building LAT,LON lists one's rooms)\n", len(all))
	}
	for _, b := range all[:min(len(all), mostMappedListed)] {
		fmt.Fprintf(out, "%8d  rooms, floors: %d, in %s at %.6f,%.6f\n", b.Rooms, b.Floors, b.ID, b.Lat, b.Lon)
	}
	if more := len(all) - mostMappedListed; more > 0 {
		fmt.Fprintf(out, "          and %d more, which --json lists\n", more)
	}
}

// buildingReport is what `picket map --building` prints.
type buildingReport struct {
	ID string `json:"id"`
	// Metres is its distance from the place that was asked for.
	Metres float64       `json:"metres"`
	Mapped bool          `json:"mapped"`
	Floors []floorReport `json:"floors"`
	Notes  []string      `json:"notes"`
	Credit string        `json:"credit"`
}

type floorReport struct {
	Floor int          `json:"floor"`
	Rooms []roomReport `json:"rooms"`
}

type roomReport struct {
	Name         string  `json:"name"`
	Kind         string  `json:"kind"`
	SquareMetres float64 `json:"square_metres"`
	geo.LatLon
}

func findBuilding(m *terrain.Map, where string) (*interior.Building, *buildingReport, error) {
	point, err := pointNamed(m, where)
	if err != nil {
		return nil, nil, err
	}
	index, metres := m.BuildingNear(point)
	if index < 0 {
		return nil, nil, errors.New("the map has no building that can be entered")
	}
	in, b, frame := m.Interior(index), &m.Plan.Buildings[index], geo.NewFrame(m.Plan.Origin)
	report := &buildingReport{ID: b.ID, Metres: metres, Mapped: b.Interior != nil, Notes: append([]string{}, in.Notes...), Credit: m.Plan.Credit}
	for _, storey := range in.Storeys {
		report.Floors = append(report.Floors, floorReport{Floor: storey.Level})
	}
	for _, room := range in.Rooms {
		floor := &report.Floors[mind.StoreyOf(room.Middle.Floor)]
		floor.Rooms = append(floor.Rooms, roomReport{room.Name, room.Kind.String(), room.Area, frame.Unproject(room.Middle.Vec)})
	}
	return in, report, nil
}

func printBuilding(out *output, r *buildingReport) {
	origin := "generated"
	if r.Mapped {
		origin = "mapped"
	}
	fmt.Fprintf(out, "%s, whose interior is %s\n", r.ID, origin)
	if r.Metres >= 1 {
		fmt.Fprintf(out, "It is the nearest building that can be entered, %.0f m away.\n", r.Metres)
	}
	for _, floor := range r.Floors {
		fmt.Fprintf(out, "Floor %d\n", floor.Floor)
		for _, room := range floor.Rooms {
			fmt.Fprintf(out, "%8.0f m²  %-9s  %s\n", room.SquareMetres, room.Kind, room.Name)
		}
	}
	for _, note := range r.Notes {
		fmt.Fprintf(out, "Note: %s\n", note)
	}
	fmt.Fprintln(out, r.Credit)
}

// showBuilding reports on the building at a place, and draws its floors if there is a path for the picture.
func showBuilding(out *output, m *terrain.Map, where, picturePath string) error {
	in, report, err := findBuilding(m, where)
	if err != nil {
		return record.BadInput("--building: %w", err)
	}
	if picturePath != "" {
		if err := picture.Save(picturePath, picture.Floors(m.Plan, record.InteriorOf(m.Plan, in))); err != nil {
			return err
		}
	}
	return out.show(report, func() { printBuilding(out, report) })
}
