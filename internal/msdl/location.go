package msdl

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/tzneal/coordconv"

	"picket/geo"
)

var errNowhere = errors.New("it has no location")

var systems = []struct {
	name string
	read func(*element) (geo.LatLon, error)
}{{"GDC", geodetic}, {"MGRS", militaryGrid}, {"UTM", mercator}, {"GCC", geocentric}}

// locate returns where a unit or a piece of equipment is.
func locate(item *element) (geo.LatLon, error) {
	location := item.find("Disposition").find("Location")
	for _, system := range systems {
		if data := location.find(system.name); data != nil {
			return system.read(data)
		}
	}
	if choice := location.value("CoordinateChoice"); choice != "" {
		return geo.LatLon{}, fmt.Errorf("its location is said to be %.40q, but has no GDC, MGRS, UTM or GCC data", choice)
	}
	return geo.LatLon{}, errNowhere
}

func geodetic(e *element) (geo.LatLon, error) {
	n, err := e.numbers("Latitude", "Longitude")
	if err != nil {
		return geo.LatLon{}, err
	}
	if math.Abs(n[0]) > 90 || math.Abs(n[1]) > 180 {
		return geo.LatLon{}, fmt.Errorf("latitude %g, longitude %g is nowhere on Earth", n[0], n[1])
	}
	return geo.LatLon{Lat: n[0], Lon: n[1]}, nil
}

func geocentric(e *element) (geo.LatLon, error) {
	n, err := e.numbers("X", "Y", "Z")
	if err != nil {
		return geo.LatLon{}, err
	}
	point := geo.Geocentric{X: n[0], Y: n[1], Z: n[2]}
	if radius := point.Len(); radius < 6.34e6 || radius > 6.4e6 {
		return geo.LatLon{}, fmt.Errorf("its GCC point is %.4g km from the Earth's centre, and so not on the ground", radius/1000)
	}
	at, _ := point.Geodetic()
	return at, nil
}

var (
	gridZone  = regexp.MustCompile(`^(\d\d?)([C-HJ-NP-X])$`)
	reference = regexp.MustCompile(`^(\d\d?[C-HJ-NP-X]|[ABYZ])[A-HJ-NP-Z]{2}(\d\d){0,5}$`)
)

func mercator(e *element) (geo.LatLon, error) {
	n, err := e.numbers("UTMEasting", "UTMNorthing")
	zone := gridZone.FindStringSubmatch(strings.ReplaceAll(e.word("UTMGridZone"), " ", ""))
	if err != nil || zone == nil {
		return geo.LatLon{}, cmp.Or(err, fmt.Errorf("its UTMGridZone is %.40q, and not a zone with its band, such as 33V", e.value("UTMGridZone")))
	}
	point := coordconv.UTMCoord{Hemisphere: coordconv.HemisphereNorth, Easting: n[0], Northing: n[1]}
	point.Zone, _ = strconv.Atoi(zone[1])
	// Band S is from 32 to 40 degrees north. With a northing outside it, S can only be meant for the south.
	if band := zone[2]; band < "N" || band == "S" && (n[1] < 3.53e6 || n[1] > 4.44e6) {
		point.Hemisphere = coordconv.HemisphereSouth
	}
	at, err := coordconv.DefaultUTMConverter.ConvertToGeodetic(point)
	if err != nil {
		return geo.LatLon{}, fmt.Errorf("its UTM position is wrong: %w", err)
	}
	return geo.LatLon{Lat: at.Lat.Degrees(), Lon: at.Lng.Degrees()}, nil
}

// militaryGrid restores the leading zeros that a writer of integers leaves out.
func militaryGrid(e *element) (geo.LatLon, error) {
	east, north := e.value("MGRSEasting"), e.value("MGRSNorthing")
	digits, err := strconv.Atoi(e.value("MGRSPrecision"))
	if err != nil || digits > 5 || digits < max(len(east), len(north)) {
		digits = 5
	}
	text := fmt.Sprintf("%s%s%0*s%0*s", strings.ReplaceAll(e.word("MGRSGridZone"), " ", ""), e.word("MGRSGridSquare"), digits, east, digits, north)
	if !reference.MatchString(text) || digits > 0 && (east == "" || north == "") {
		return geo.LatLon{}, fmt.Errorf("its MGRS parts make %.40q, and not a whole reference such as 33VWE0226389259", text)
	}
	at, err := coordconv.DefaultMGRSConverter.ConvertToGeodetic(text)
	if err != nil {
		return geo.LatLon{}, fmt.Errorf("its MGRS reference %s is wrong: %w", text, err)
	}
	return geo.LatLon{Lat: at.Lat.Degrees(), Lon: at.Lng.Degrees()}, nil
}
