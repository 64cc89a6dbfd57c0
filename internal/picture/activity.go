package picture

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"picket/geo"
	"picket/trace"
)

// The sizes of the activity chart, in pixels.
const (
	activityHeight = 380
	activityLeft   = margin + 60
	activityRight  = pageWidth - margin - 290
)

// layer is one band of the activity chart.
type layer struct {
	name   string
	colour color.NRGBA
	// people is by census.
	people []int32
}

// actionColours are given out from the largest band down, so the palest comes first.
var actionColours = []color.NRGBA{
	rgb(0xe4e0d2), rgb(0x7fb2e0), rgb(0xe9a227), rgb(0xcc79a7), rgb(0x8c6d46), rgb(0xf0e442), rgb(0x9aa5b1), rgb(0xb8a2d8),
}

// layers returns what anyone was ever doing, from the bottom of the chart up. The largest go
// on top, so that the small ones lie near the axis and keep their shapes.
func (t *populace) layers(series []census) []layer {
	var layers []layer
	add := func(name string, colour color.NRGBA, people func(census) int32) {
		l := layer{name: name, colour: colour}
		for _, c := range series {
			l.people = append(l.people, people(c))
		}
		if slices.Max(l.people) > 0 {
			layers = append(layers, l)
		}
	}
	for i, name := range t.Actions {
		add(legible(fmt.Sprint("action ", i+1), name), color.NRGBA{}, func(c census) int32 { return c.Doing[i] })
	}
	add("walking", rgb(0x3fa985), func(c census) int32 { return c.Walking })
	add("sheltering", rgb(0x6b4c9a), func(c census) int32 { return c.Sheltering })
	add("fleeing", rgb(0xd1321b), func(c census) int32 { return c.Fleeing })
	add("dead", ink, func(c census) int32 { return c.Dead })
	total := func(l layer) (sum int) {
		for _, n := range l.people {
			sum += int(n)
		}
		return sum
	}
	slices.SortStableFunc(layers, func(a, b layer) int { return total(a) - total(b) })
	for i, actions := len(layers)-1, 0; i >= 0; i-- {
		if layers[i].colour.A == 0 {
			layers[i].colour = actionColours[actions%len(actionColours)]
			actions++
		}
	}
	return layers
}

// activityChart stacks the civilians by what they are doing, over local time.
type activityChart struct {
	*canvas
	town   *populace
	series []census
	plot   geo.Box
}

func (c *canvas) drawActivity(t *populace, top float64) {
	c.writeTitle("Activity by hour", "Civilians by what they are doing, over local time. An action counts those who have reached its place.",
		xy(margin, top), pageWidth-2*margin, ink)
	a := activityChart{c, t, t.series(), geo.Box{Min: xy(activityLeft, top+72), Max: xy(activityRight, top+activityHeight-30)}}
	if len(a.series) < 2 {
		c.write("The run is too short for a chart.", a.plot.Min, bodyText, faintInk)
		return
	}
	layers := t.layers(a.series)
	a.drawLayers(layers)
	a.drawAxes()
	a.drawIncidents()
	a.drawKey(layers)
}

func (a activityChart) at(step int32, people float64) geo.Vec {
	size := a.plot.Size()
	return xy(a.plot.Min.X+size.X*float64(step)/float64(a.town.latest.step), a.plot.Max.Y-size.Y*people/float64(max(len(a.town.Residents), 1)))
}

func (a activityChart) drawLayers(layers []layer) {
	below, floor := make([]float64, len(a.series)), []geo.Vec{a.at(a.town.latest.step, 0), a.at(0, 0)}
	var names []func()
	for _, l := range layers {
		var roof []geo.Vec
		for i, c := range a.series {
			below[i] += float64(l.people[i])
			roof = append(roof, a.at(c.step, below[i]))
		}
		a.fill(l.colour, slices.Concat(roof, floor))
		// A band is named where it is thickest, if there is room.
		i := slices.Index(l.people, slices.Max(l.people))
		if middle := a.at(a.series[i].step, below[i]-float64(l.people[i])/2); middle.Y-roof[i].Y > 7 {
			width := a.widthOf(l.name, personText)
			middle.X = geo.Clamp(middle.X-width/2, a.plot.Min.X+8, a.plot.Max.X-width-8)
			names = append(names, func() { a.writeOverMap(l.name, middle, personText, ink) })
		}
		slices.Reverse(roof)
		floor = roof
	}
	for _, write := range names {
		write()
	}
}

func (a activityChart) drawAxes() {
	grid, last := pen{colour: faded(ink, 0.15), width: 1}, a.town.latest.step
	all := len(a.town.Residents)
	for people := 0; people <= all; people += max(int(roundDown(float64(all+1)/3)), 1) {
		a.stroke(grid, []geo.Vec{a.at(0, float64(people)), a.at(last, float64(people))})
		a.writeLeftward(commas(people), a.at(0, float64(people)).Sub(xy(6, 0)), smallText, faintInk)
	}
	start, end := a.town.local(0), a.town.local(last)
	var every time.Duration
	for _, seconds := range []time.Duration{10, 60, 300, 900, 1800, 3600, 3 * 3600, 6 * 3600, 86400, 7 * 86400, 91 * 86400} {
		if every = seconds * time.Second; end.Sub(start) <= 24*every {
			break
		}
	}
	midnight := time.Date(start.Year(), start.Month(), start.Day(), 0, 0, 0, 0, start.Location())
	for tick := midnight.Add((start.Sub(midnight) + every - 1) / every * every); !tick.After(end); tick = tick.Add(every) {
		layout := "15:04"
		if every < time.Minute {
			layout = time.TimeOnly
		} else if every > time.Hour && tick.Hour() == 0 {
			layout = "2 Jan"
		}
		foot := a.at(int32(tick.Sub(start)/(time.Second/trace.StepsPerSecond)), 0)
		a.stroke(grid, []geo.Vec{foot.Add(xy(0, 4)), xy(foot.X, a.plot.Min.Y)})
		a.writeCentred(tick.Format(layout), foot.Add(xy(0, 14)), smallText, faintInk)
	}
	a.stroke(mapFrame, closed(corners(a.plot)))
}

func (a activityChart) drawIncidents() {
	free := a.plot.Min.X - margin
	for _, e := range a.town.incidents {
		head := xy(a.at(min(e.Step, a.town.latest.step), 0).X, a.plot.Min.Y-12)
		a.stroke(pen{colour: incidentPens[e.Kind].colour, width: 1, dashes: shotDashes}, []geo.Vec{head, xy(head.X, a.plot.Max.Y)})
		if head.X > free {
			a.write(string(e.Kind), head.Add(xy(3, 0)), smallText, incidentPens[e.Kind].colour)
			free = head.X + a.widthOf(string(e.Kind), smallText) + 4
		}
	}
}

// drawKey lists the bands in their order, each with its peak.
func (a activityChart) drawKey(layers []layer) {
	at, spacing := xy(a.plot.Max.X+24, a.plot.Min.Y+8), min(rowHeight, a.plot.Size().Y/float64(max(len(layers), 1)))
	for _, l := range slices.Backward(layers) {
		most := slices.Max(l.people)
		when := a.town.local(a.series[slices.Index(l.people, most)].step)
		a.fill(l.colour, corners(around(at, min(7, spacing/2))))
		a.write(a.shorten(l.name, bodyText, 100), at.Add(xy(14, 0)), bodyText, ink)
		a.writeLeftward(fmt.Sprintf("most %s at %s", commas(int(most)), when.Format("15:04")), xy(pageWidth-margin, at.Y), smallText, faintInk)
		at.Y += spacing
	}
}
