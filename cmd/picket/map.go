package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"picket/geo"
	"picket/internal/picture"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
)

// mapReport is what `picket map` prints.
type mapReport struct {
	Name      string           `json:"name"`
	Credit    string           `json:"credit"`
	Centre    geo.LatLon       `json:"centre"`
	Width     float64          `json:"width"`
	Height    float64          `json:"height"`
	Buildings int              `json:"buildings"`
	Streets   int              `json:"streets"`
	Barriers  int              `json:"barriers"`
	Water     int              `json:"water"`
	Woods     int              `json:"woods"`
	Places    int              `json:"places"`
	Interiors []mappedBuilding `json:"interiors"`
	// Skipped is the sum of SkippedWhy.
	Skipped    int            `json:"skipped"`
	SkippedWhy map[string]int `json:"skipped_why"`
	CutOff     cutOff         `json:"cut_off"`
	Route      *route         `json:"route,omitempty"`
}

// cutOff is the walkable ground that cannot be reached, such as closed courtyards.
type cutOff struct {
	Regions      int      `json:"regions"`
	SquareMetres float64  `json:"square_metres"`
	Largest      []pocket `json:"largest"`
}

type pocket struct {
	SquareMetres float64 `json:"square_metres"`
	geo.LatLon
}

type route struct {
	Metres float64      `json:"metres"`
	Points []geo.LatLon `json:"points"`
	// Moved is how far each end was moved to ground that can be reached.
	Moved [2]float64 `json:"moved"`
	line  []geo.Vec
}

func mapCommand(out *output) *cobra.Command {
	var (
		picturePath, ends, building string
		elevation                   []string
	)
	cmd := &cobra.Command{
		Use:   "map MAP",
		Short: "Report what a map file gives, and find a walking route on it",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkPicturePath(picturePath); err != nil {
				return err
			}
			m, err := setup.LoadMap(args[0], elevation)
			if err != nil {
				return record.BadInput("%w", err)
			}
			if cmd.Flags().Changed("building") {
				return showBuilding(out, m, building, picturePath)
			}
			report, options := describe(m), picture.MapOptions{CutOff: unreachable(m)}
			if ends != "" {
				if report.Route, err = findRoute(m, ends); err != nil {
					return record.BadInput("--route: %w", err)
				}
				options.Route = report.Route.line
			}
			if picturePath != "" {
				if err := picture.Save(picturePath, picture.Map(m.Plan, options)); err != nil {
					return err
				}
			}
			return out.show(report, func() { printMap(out, report) })
		},
	}
	cmd.Flags().StringVar(&picturePath, "picture", "", "draw the map in this `FILE.png`")
	cmd.Flags().StringVar(&ends, "route", "", "find the walk between two points, as `LAT,LON:LAT,LON`; a name on the map does for either")
	cmd.Flags().StringArrayVar(&elevation, "elevation", nil, "an SRTM `TILE`, or a folder of them; may be repeated")
	cmd.Flags().StringVar(&building, "building", "", "list the floors and rooms of the building at this `NAME_OR_LAT,LON`; --picture then draws them")
	cmd.MarkFlagsMutuallyExclusive("building", "route")
	return cmd
}

func describe(m *terrain.Map) *mapReport {
	p, frame := m.Plan, geo.NewFrame(m.Plan.Origin)
	report := &mapReport{
		Name: p.Name, Credit: p.Credit, Centre: p.Origin, Width: p.Bounds.Size().X, Height: p.Bounds.Size().Y,
		Buildings: len(p.Buildings), Streets: len(p.Streets), Barriers: len(p.Barriers), Water: len(p.Water), Woods: len(p.Woods),
		Places: len(p.Places), Interiors: mappedBuildings(m), SkippedWhy: map[string]int{}, CutOff: cutOff{Largest: []pocket{}},
	}
	for why, count := range p.Skipped {
		report.Skipped += count
		report.SkippedWhy[why] = count
	}
	for i, region := range m.CutOff() {
		report.CutOff.Regions++
		report.CutOff.SquareMetres += region.Area
		if i < 3 {
			report.CutOff.Largest = append(report.CutOff.Largest, pocket{region.Area, frame.Unproject(region.At)})
		}
	}
	return report
}

func unreachable(m *terrain.Map) func(func([3]geo.Vec) bool) {
	return func(yield func([3]geo.Vec) bool) {
		for triangle, region := range m.Mesh.Triangles() {
			if region != m.MainRegion() && !yield(triangle) {
				return
			}
		}
	}
}

func findRoute(m *terrain.Map, ends string) (*route, error) {
	first, second, found := strings.Cut(ends, ":")
	if !found {
		return nil, fmt.Errorf("%q needs two ends, as LAT,LON:LAT,LON", ends)
	}
	r, frame := &route{}, geo.NewFrame(m.Plan.Origin)
	var spots [2]geo.Spot
	for i, end := range [2]string{first, second} {
		point, err := pointNamed(m, end)
		if err != nil {
			return nil, err
		}
		spots[i], r.Moved[i] = m.Usable(point)
	}
	corners, found := m.Mesh.NewRouter().Route(spots[0], spots[1], spots[:1:1])
	if !found {
		return nil, fmt.Errorf("there is no way from %s to %s", first, second)
	}
	for i, corner := range corners {
		r.Metres += corner.Dist(corners[max(i-1, 0)].Vec)
		r.Points, r.line = append(r.Points, frame.Unproject(corner.Vec)), append(r.line, corner.Vec)
	}
	return r, nil
}

func pointNamed(m *terrain.Map, text string) (geo.Vec, error) {
	latText, lonText, _ := strings.Cut(text, ",")
	lat, latErr := strconv.ParseFloat(strings.TrimSpace(latText), 64)
	lon, lonErr := strconv.ParseFloat(strings.TrimSpace(lonText), 64)
	if latErr != nil {
		return m.Find(text)
	}
	if lonErr != nil {
		return geo.Vec{}, fmt.Errorf("%q is not LAT,LON in decimal degrees", text)
	}
	frame, near := geo.NewFrame(m.Plan.Origin), m.Plan.Bounds.Pad(100)
	point := frame.Project(geo.LatLon{Lat: lat, Lon: lon})
	if near.Contains(point) {
		return point, nil
	}
	if near.Contains(frame.Project(geo.LatLon{Lat: lon, Lon: lat})) {
		return point, fmt.Errorf("%s is off the map; the latitude goes first", text)
	}
	return point, fmt.Errorf("%s is off the map, whose centre is %.5f,%.5f", text, m.Plan.Origin.Lat, m.Plan.Origin.Lon)
}

func printMap(out *output, r *mapReport) {
	fmt.Fprintf(out, "%s: %.0f m by %.0f m around %.5f,%.5f\n", r.Name, r.Width, r.Height, r.Centre.Lat, r.Centre.Lon)
	fmt.Fprintf(out, "Imported: %d buildings, %d streets, %d barriers, %d waters, %d woods, %d places\n",
		r.Buildings, r.Streets, r.Barriers, r.Water, r.Woods, r.Places)
	printMapped(out, r.Interiors)
	fmt.Fprintf(out, "Skipped: %d\n", r.Skipped)
	for _, why := range slices.Sorted(maps.Keys(r.SkippedWhy)) {
		fmt.Fprintf(out, "%8d  %s\n", r.SkippedWhy[why], why)
	}
	fmt.Fprintf(out, "Cut off from the main ground: %d regions, %.0f m² in all\n", r.CutOff.Regions, r.CutOff.SquareMetres)
	for _, p := range r.CutOff.Largest {
		fmt.Fprintf(out, "%8.0f  m² at %.5f,%.5f\n", p.SquareMetres, p.Lat, p.Lon)
	}
	if r.Route != nil {
		fmt.Fprintf(out, "Route: %.0f m through %d points\n", r.Route.Metres, len(r.Route.Points))
		for i, end := range [2]string{"start", "end"} {
			if r.Route.Moved[i] >= 1 {
				fmt.Fprintf(out, "  Its %s was moved %.0f m, to ground that can be reached.\n", end, r.Route.Moved[i])
			}
		}
	}
	fmt.Fprintln(out, r.Credit)
}
