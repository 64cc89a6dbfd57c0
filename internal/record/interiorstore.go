package record

import (
	"fmt"
	"slices"

	"picket/trace"
)

// Interior records an interior that has come into the run. Call it before the frame of that step. It must not change afterwards.
func (w *Writer) Interior(in *Interior) error {
	if !in.fits(w.header.Plan) {
		return fmt.Errorf("cannot record the interior of building %d: its rooms, openings and storeys do not match", in.Index)
	}
	if w.interiors[in.Index] != nil {
		return nil
	}
	w.interiors[in.Index] = in
	step := w.next
	return w.store.send(func(s *statements) {
		var block coder
		codeInterior(&block, in)
		s.run("INSERT INTO interiors VALUES (?, ?, ?)", in.Index, step, pack(block.data))
	})
}

// placedEvent is an event with the floor that its person was on.
type placedEvent struct {
	trace.Event
	// in is nil out of doors.
	in    *Interior
	floor int32
}

func (w *Writer) place(e trace.Event, f *trace.Frame) placedEvent {
	p := placedEvent{Event: e}
	if within(e.Who, f.Poses) {
		p.floor = f.Poses[e.Who].Floor
	} else if e.Who >= trace.FirstOutsider && len(w.interiors) > 0 {
		if i := slices.IndexFunc(f.Outsiders, func(o trace.Outsider) bool { return o.Who == e.Who }); i >= 0 {
			p.floor = f.Outsiders[i].Floor
		}
	} else if len(w.interiors) > 0 {
		if i := slices.IndexFunc(f.Bystanders, func(b trace.Bystander) bool { return b.Who == e.Who-int32(len(f.Poses)) }); i >= 0 {
			p.floor = f.Bystanders[i].Floor
		}
	}
	p.in = w.interiors.Of(p.floor)
	return p
}

// columns returns its level and room, which are NULL out of doors.
func (p *placedEvent) columns() (level, room any) {
	if where := p.in.Locate(p.floor, p.At); where != nil {
		return int64(where.Level), where.Room
	}
	return nil, nil
}

// Interiors returns those that came into the run. Callers must not change them.
func (r *Recording) Interiors() (Interiors, error) { return r.interiors() }

func (r *Recording) readInteriors() (Interiors, error) {
	blocks, err := selectAll(r.db, func(b *[]byte) []any { return []any{b} }, "SELECT data FROM interiors")
	all := Interiors{}
	for i := 0; err == nil && i < len(blocks); i++ {
		in := new(Interior)
		if err = decode(blocks[i], in, codeInterior); err == nil && !in.fits(r.header.Plan) {
			err = errGarbled
		}
		if err == nil {
			in.ID, all[in.Index] = r.header.Plan.Buildings[in.Index].ID, in
		}
	}
	return all, r.damaged(err)
}
