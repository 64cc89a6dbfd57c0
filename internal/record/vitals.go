package record

import (
	"database/sql"
	"errors"
	"iter"
	"math"

	"picket/trace"
)

// Round is everyone's vitals at one step.
type Round struct {
	Step   int32
	Vitals []trace.Vitals
}

// codeRound is the stored layout of a round, without its step.
func codeRound(c *coder, vitals *[]trace.Vitals) {
	last := int32(0)
	list(c, vitals, func(c *coder, v *trace.Vitals) {
		since(c, &v.Who, last)
		last = v.Who
		c.fixed(&v.Core, 100)
		c.fixed(&v.Skin, 100)
		c.fixed(&v.Heat, 100)
		c.fixed(&v.Power, 1)
		c.fixed(&v.Speed, 100)
		c.fixed(&v.Water, 100)
		for i := range v.Stress {
			c.fixed(&v.Stress[i], 1000)
		}
		c.flag(&v.Resting)
	})
}

// fixed codes a number as a whole count of parts, of which so many make 1.
func (c *coder) fixed(v *float64, parts float64) {
	count := int64(math.Round(*v * parts))
	if integer(c, &count); c.reading {
		*v = float64(count) / parts
	}
}

// VitalsAt returns the last round at or before a step, or nil if there is none.
func (r *Recording) VitalsAt(step int32) (*Round, error) {
	return r.round("step <= ? ORDER BY step DESC", min(step, r.last))
}

// Rounds yields every round of vitals, in order of time.
func (r *Recording) Rounds() iter.Seq2[*Round, error] {
	return func(yield func(*Round, error) bool) {
		for after := int32(-1); ; {
			round, err := r.round("step > ? AND step <= ? ORDER BY step", after, r.last)
			if round == nil && err == nil || !yield(round, err) || err != nil {
				return
			}
			after = round.Step
		}
	}
}

func (r *Recording) round(clauses string, args ...any) (*Round, error) {
	var round Round
	var block []byte
	err := r.db.QueryRow("SELECT step, data FROM vitals WHERE "+clauses+" LIMIT 1", args...).Scan(&round.Step, &block)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err == nil {
		err = decode(block, &round.Vitals, codeRound)
	}
	if err != nil {
		return nil, r.damaged(err)
	}
	return &round, nil
}
