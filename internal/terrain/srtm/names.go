package srtm

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// corner is the south-west corner of a tile, in degrees.
type corner struct{ lat, lon int }

// wrapped returns the corner with its longitude from -180 to 179.
func (c corner) wrapped() corner { return corner{c.lat, (c.lon+540)%360 - 180} }

// String returns the tile's name, such as N50E011.
func (c corner) String() string {
	c = c.wrapped()
	ns, ew := "N", "E"
	if c.lat < 0 {
		ns, c.lat = "S", -c.lat
	}
	if c.lon < 0 {
		ew, c.lon = "W", -c.lon
	}
	return fmt.Sprintf("%s%02d%s%03d", ns, c.lat, ew, c.lon)
}

var (
	tileName      = regexp.MustCompile(`(?i)([NS])(\d\d)_?([EW])(\d\d\d)`)
	tileExtension = regexp.MustCompile(`(?i)^[^.].*\.hgt(\.zip|\.gz)?$`)
)

func cornerNamed(path string) (corner, bool) {
	match := tileName.FindStringSubmatch(filepath.Base(path))
	if match == nil {
		return corner{}, false
	}
	degrees := func(hemisphere, digits string) int {
		n, _ := strconv.Atoi(digits) // the pattern admits only digits
		if strings.ContainsAny(hemisphere, "SsWw") {
			return -n
		}
		return n
	}
	return corner{degrees(match[1], match[2]), degrees(match[3], match[4])}, true
}

// findFiles returns the files for each tile, in order of name.
func findFiles(paths []string) (map[corner][]string, error) {
	files := map[corner][]string{}
	for _, path := range paths {
		found, err := tilesAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			c, ok := cornerNamed(file)
			if !ok {
				return nil, fmt.Errorf("%s: the name of an SRTM tile must give its position, as N50E011.hgt does", file)
			}
			files[c] = append(files[c], file)
			slices.Sort(files[c])
		}
	}
	return files, nil
}

func tilesAt(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var found []string
	for _, entry := range entries {
		if name := entry.Name(); tileExtension.MatchString(name) && tileName.MatchString(name) && !entry.IsDir() {
			found = append(found, filepath.Join(path, name))
		}
	}
	if found == nil {
		return nil, fmt.Errorf("%s: the directory holds no SRTM tiles, which have names like N50E011.hgt or N50E011.hgt.zip", path)
	}
	return found, nil
}

// checkCover names the needed tiles that were not given.
func checkCover(files map[corner][]string, needed []corner) error {
	missing := slices.DeleteFunc(needed, func(c corner) bool { return files[c.wrapped()] != nil })
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("the elevation does not cover the map: it needs %s (given: %s)", listOf(missing), listOf(slices.Collect(maps.Keys(files))))
}

func listOf(corners []corner) string {
	const mostNamed = 8
	var names []string
	for _, c := range corners {
		names = append(names, c.String()+".hgt")
	}
	slices.Sort(names)
	switch {
	case len(names) == 0:
		return "none"
	case len(names) > mostNamed:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return strings.Join(names, ", ")
}
