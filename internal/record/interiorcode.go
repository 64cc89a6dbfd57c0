package record

import (
	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// codeDrawnInterior is the stored layout of an interior on the map.
func codeDrawnInterior(c *coder, in *plan.Interior) {
	list(c, &in.Floors, func(c *coder, f *plan.Floor) {
		integer(c, &f.Level)
		list(c, &f.Rooms, codeDrawnRoom)
		list(c, &f.Doors, codeDrawnDoor)
		list(c, &f.Windows, codeDrawnDoor)
		list(c, &f.Stairs, codePoint)
	})
}

func codeDrawnRoom(c *coder, r *plan.Room) {
	c.text(&r.Name)
	c.text(&r.Kind)
	codePolygon(c, &r.Polygon)
	c.flag(&r.Open)
}

func codeDrawnDoor(c *coder, d *plan.Door) {
	codePoint(c, &d.At)
	c.exact(&d.Width)
	integer(c, &d.State)
}

// codeInterior is the stored layout of an interior as built.
func codeInterior(c *coder, in *Interior) {
	integer(c, &in.Index)
	list(c, &in.Storeys, func(c *coder, s *mind.Storey) {
		integer(c, &s.Level)
		c.exact(&s.Base)
		c.exact(&s.Height)
	})
	list(c, &in.Rooms, codeRoom)
	list(c, &in.Openings, codeOpening)
	list(c, &in.Outer, integer)
	list(c, &in.Walls, func(c *coder, walls *[]interior.Wall) { list(c, walls, codeWall) })
	list(c, &in.Doors, integer)
}

func codeRoom(c *coder, r *mind.Room) {
	c.text(&r.Name)
	integer(c, &r.Kind)
	list(c, &r.Outline, codePoint)
	c.exact(&r.Area)
	codeSpot(c, &r.Middle)
	list(c, &r.Openings, integer)
	list(c, &r.Posts, func(c *coder, p *mind.Post) {
		codeSpot(c, &p.Spot)
		integer(c, &p.Kind)
		integer(c, &p.Opening)
	})
	list(c, &r.Sweep, codeSpot)
}

func codeOpening(c *coder, o *mind.Opening) {
	integer(c, &o.Kind)
	for side := range o.Rooms {
		integer(c, &o.Rooms[side])
		codeSpot(c, &o.Ends[side])
	}
	c.flag(&o.Passable)
	codePoint(c, &o.At)
	codePoint(c, &o.Through)
	c.exact(&o.Width)
	c.exact(&o.Sill)
	c.exact(&o.Head)
}

func codeWall(c *coder, w *interior.Wall) {
	codePoint(c, &w.A)
	codePoint(c, &w.B)
	c.flag(&w.Outer)
}

func codeSpot(c *coder, s *geo.Spot) {
	codePoint(c, &s.Vec)
	integer(c, &s.Floor)
	integer(c, &s.Cell)
}
