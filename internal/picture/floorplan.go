package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain/plan"
	"picket/mind"
)

var (
	roomTints   = [...]color.NRGBA{mind.Chamber: rgb(0xffffff), mind.Hallway: rgb(0xf6efd9), mind.Stairwell: rgb(0xe3e0ee)}
	clearedTint = faded(rgb(0x5fb878), 0.17)
	clearedInk  = rgb(0x1d6b3a)
	partition   = rgb(0x3d3935)
)

// storeyView is a view of one storey.
type storeyView struct {
	*view
	*record.Interior
	storey int
	floor  int32
}

// newStoreyView draws the rooms, walls and openings of a storey. Its surroundings are paler unless it is at street level.
func newStoreyView(p *plan.Plan, in *record.Interior, storey int, doors []plan.DoorState, size geo.Vec) *storeyView {
	v := &storeyView{newView(p, groundOf(in), int(size.X), int(size.Y)), in, storey, mind.FloorOf(in.Index, storey)}
	if !v.atStreetLevel() {
		v.fill(faded(paper, 0.6), corners(v.area()))
	}
	for _, i := range v.roomsBySize() {
		v.fill(roomTints[min(in.Rooms[i].Kind, mind.Stairwell)], v.path(in.Rooms[i].Outline))
	}
	v.drawWalls(doors, false)
	v.drawWalls(doors, true)
	v.drawScale()
	v.drawNorth()
	name := record.LevelName(in.Storeys[storey].Level)
	v.drawCaption(string(name[0]-'a'+'A') + name[1:])
	return v
}

// drawWalls draws the inner or the outer walls, with their openings.
func (v *storeyView) drawWalls(doors []plan.DoorState, outer bool) {
	for _, w := range v.Walls[v.storey] {
		if w.Outer == outer {
			v.stroke(pen{colour: partition, width: v.wallWidth(outer)}, v.path([]geo.Vec{w.A, w.B}))
		}
	}
	for i, o := range v.Openings {
		if (o.Rooms[1] == mind.Outside) == outer {
			v.drawOpening(&o, doors[i])
		}
	}
}

// groundOf returns what a view of any storey must show.
func groundOf(in *record.Interior) geo.Box {
	box := outlineOf(in)
	return box.Pad(1.5 + 0.04*max(box.Size().X, box.Size().Y))
}

func outlineOf(in *record.Interior) geo.Box {
	var points []geo.Vec
	for _, room := range in.Rooms {
		points = append(points, room.Outline...)
	}
	return atLeast(geo.BoxOf(points...), 2)
}

func (v *storeyView) atStreetLevel() bool { return v.Storeys[v.storey].Level == 0 }

func (v *storeyView) wallWidth(outer bool) float64 {
	if outer {
		return geo.Clamp(0.25*v.scale, 2.5, 7)
	}
	return geo.Clamp(0.12*v.scale, 1.2, 3.5)
}

// roomsBySize returns the storey's rooms, largest first, since one may surround another.
func (v *storeyView) roomsBySize() []int {
	var rooms []int
	for i := range v.Rooms {
		if v.Rooms[i].Middle.Floor == v.floor {
			rooms = append(rooms, i)
		}
	}
	slices.SortStableFunc(rooms, func(a, b int) int { return cmp.Compare(v.Rooms[b].Area, v.Rooms[a].Area) })
	return rooms
}

// nameRooms writes each room's name within it where there is space, above any note on the room.
func (v *storeyView) nameRooms(notes map[int]string) {
	for _, i := range v.roomsBySize() {
		room := &v.Rooms[i]
		outline := v.path(room.Outline)
		style, width := smallText, geo.BoxOf(outline...).Size().X
		name := legible(fmt.Sprint("room ", i+1), room.Name)
		if v.widthOf(name, style) > width-10 {
			style = tinyText
		}
		name = v.shorten(name, style, max(width, 70))
		box := v.boxOf(name, geo.Vec{}, style)
		if note := notes[i]; note != "" {
			below := v.boxOf(note, xy(0, 14), personText)
			box = box.Extend(below.Min).Extend(below.Max)
		}
		at := v.roomIn(outline, v.at(room.Middle.Vec), box.Pad(1))
		if box = geo.BoxOf(at.Add(box.Min), at.Add(box.Max)); !v.free(box) && notes[i] == "" && width < 60 {
			continue
		}
		v.writeOverMap(name, at.Sub(xy(v.widthOf(name, style)/2, 0)), style, faintInk)
		v.writeOverMap(notes[i], at.Add(xy(-v.widthOf(notes[i], personText)/2, 14)), personText, clearedInk)
		v.reserve(box)
	}
}
