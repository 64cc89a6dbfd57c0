package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"picket/trace"
)

const mostDemons = 8

func heightOfLanes(lanes int) int {
	if lanes == 0 {
		return 0
	}
	return partGap + lanes*(laneHeight+laneGap)
}

// entryAt returns a column of a beat, which lacks those that came later.
func entryAt[T any](cells []T, i int) (value T) {
	if i < len(cells) {
		value = cells[i]
	}
	return value
}

// telling returns the columns of the demons that mattered most: the body's stresses, and then the loudest over time.
func (b *bodyLog) telling() (columns []int) {
	const audible = 10
	noise := make([]float64, len(b.demons))
	for i, name := range b.demons {
		peak := 0.0
		for _, beat := range b.beats.kept {
			level := float64(entryAt(beat.demons, i).level)
			// Squares let a short, loud spell count for more than a murmur.
			peak, noise[i] = max(peak, level), noise[i]+level*level
		}
		if slices.Contains(trace.Strains[:], name) {
			noise[i] = math.Inf(1)
		}
		if peak >= audible {
			columns = append(columns, i)
		}
	}
	slices.SortStableFunc(columns, func(i, j int) int { return cmp.Compare(noise[j], noise[i]) })
	return columns[:min(len(columns), mostDemons)]
}

// drawDemons draws a lane for each demon's level, all to one scale, and returns the pixel below them.
func (c bodyChart) drawDemons(top float64) float64 {
	columns, full := c.log.telling(), 100.0
	for _, i := range columns {
		for _, b := range c.log.beats.kept {
			full = max(full, float64(entryAt(b.demons, i).level))
		}
	}
	key := []legendEntry{c.swatch("it acted", actedInk), c.swatch("it only shrieked, or impaired a resource", waitingInk)}
	return c.drawLanes(top, fmt.Sprintf("Demons' levels, 0 to %.0f", full), key, len(columns), func(lane int, y float64) string {
		i := columns[lane]
		c.drawArea(waitingInk, y, laneHeight, func(b beat) float64 { return float64(entryAt(b.demons, i).level) / full })
		c.drawArea(actedInk, y, laneHeight, func(b beat) float64 {
			if s := entryAt(b.demons, i); s.acted {
				return float64(s.level) / full
			}
			return 0
		})
		return c.log.demons[i]
	})
}

func (c bodyChart) drawResources(top float64) float64 {
	key := []legendEntry{c.swatch("impaired", impairedInk), c.swatch("used", usedInk), c.swatch("free", greyBand)}
	return c.drawLanes(top, "Resources' shares", key, len(c.log.resources), func(i int, y float64) string {
		c.drawArea(usedInk, y, laneHeight, func(b beat) float64 { return float64(entryAt(b.shares, i).impaired + entryAt(b.shares, i).used) })
		c.drawArea(impairedInk, y, laneHeight, func(b beat) float64 { return float64(entryAt(b.shares, i).impaired) })
		return c.log.resources[i]
	})
}

// drawLanes heads some lanes, each of which draw fills and names.
func (c bodyChart) drawLanes(top float64, title string, key []legendEntry, lanes int, draw func(lane int, top float64) string) float64 {
	for lane := range lanes {
		if lane == 0 {
			c.write(title, xy(margin, top+partGap-10), personText, ink)
			c.drawKey(xy(bodyLeft, top+partGap-10), key)
		}
		y := top + partGap + laneGap + float64(lane*(laneHeight+laneGap))
		c.drawGround(y, laneHeight)
		name := legible(fmt.Sprint("demon ", lane+1), draw(lane, y))
		c.write(c.shorten(name, bodyText, bodyLeft-2*margin), xy(margin+10, y+laneHeight/2), bodyText, ink)
	}
	return top + float64(heightOfLanes(lanes))
}
