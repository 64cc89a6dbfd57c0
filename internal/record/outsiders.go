package record

import (
	"database/sql"
	"errors"
	"math"
	"slices"

	"picket/trace"
)

// readOutsiders adds to those that are known. A recording from before there were any has no such table.
func readOutsiders(db *sql.DB, known []trace.Person) ([]trace.Person, error) {
	var has bool
	if err := db.QueryRow("SELECT count(*) FROM sqlite_schema WHERE name = 'outsiders'").Scan(&has); err != nil || !has {
		return nil, err
	}
	more, err := selectAll(db, func(p *trace.Person) []any { return []any{&p.Name, &p.Unit, &p.Side} },
		"SELECT name, unit, side FROM outsiders WHERE id >= ? ORDER BY id", trace.FirstOutsider+len(known))
	return append(slices.Clip(known), more...), err
}

// OutsidersAt returns the outside entities that were present at a step.
func (r *Recording) OutsidersAt(step int32) ([]trace.Outsider, error) {
	if err := r.checkStep(step); err != nil {
		return nil, err
	}
	return (&outsideReader{last: -1}).read(r, step, nil)
}

func (r *Recording) outsiderPose(who, step int32) (trace.Pose, error) {
	present, err := r.OutsidersAt(step)
	if err != nil {
		return trace.Pose{}, err
	}
	i := slices.IndexFunc(present, func(o trace.Outsider) bool { return o.Who == who })
	if i < 0 {
		return trace.Pose{}, BadInput("%s belongs to another simulator, and was not on the map at %s", r.header.NameOf(who), Clock(step))
	}
	return present[i].Pose, nil
}

// outsideReader reads forward through the blocks.
type outsideReader struct {
	outsideBlock
	next, last int32
}

// read moves on to a step, and appends those who were present.
func (o *outsideReader) read(r *Recording, step int32, present []trace.Outsider) ([]trace.Outsider, error) {
	if len(r.header.Outsiders) == 0 {
		return present, nil
	}
	if step > o.last {
		var data []byte
		err := r.db.QueryRow("SELECT first_step, last_step, data FROM outside_tracks WHERE last_step >= ? ORDER BY last_step LIMIT 1", step).Scan(&o.first, &o.last, &data)
		if errors.Is(err, sql.ErrNoRows) {
			o.first, o.last, err = math.MaxInt32, math.MaxInt32, nil
		} else if err == nil {
			data, err = unpack(data)
		}
		if err != nil {
			return nil, r.damaged(err)
		}
		o.next, o.data, o.who, o.states = o.first, reader(data), nil, nil
	}
	for ; o.next <= step; o.next++ {
		var changed bool
		if o.data.flag(&changed); changed {
			o.who = nil
			codeCompany(o.data, &o.who)
			o.states = make([]trackState, len(o.who))
		}
		if readPoses(o.data, o.states, changed); o.data.broken {
			return nil, r.damaged(errGarbled)
		}
	}
	for i, who := range o.who {
		if !within(who-trace.FirstOutsider, r.header.Outsiders) {
			return nil, r.damaged(errGarbled)
		}
		present = append(present, trace.Outsider{Who: who, Pose: o.states[i].pose()})
	}
	return present, nil
}
