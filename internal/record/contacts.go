package record

import (
	"bytes"
	"iter"

	"picket/trace"
)

// Enemy is the relation of a contact who is one.
const Enemy = "enemy"

// DecisionsInContact yields the soldiers' decisions that hold a belief about an enemy, in the chunks that begin from one
// step to another. Each person's come in order of time.
func (r *Recording) DecisionsInContact(from, to int32) iter.Seq2[*trace.Decision, error] {
	// Most decisions of a long day hold no enemy, and their bytes show that without being read.
	var word coder
	word.text(new(Enemy))
	wanted := func(who int32, body []byte) bool {
		return within(who, r.header.Roster) && bytes.Contains(body, word.data)
	}
	return func(yield func(*trace.Decision, error) bool) {
		for band := 0; band*bandSize < len(r.header.Roster); band++ {
			blocks, err := selectAll(r.db, func(b *[]byte) []any { return []any{b} },
				"SELECT data FROM decisions WHERE band = ? AND first_step BETWEEN ? AND ? ORDER BY first_step", band, from, to)
			for i := 0; err == nil && i < len(blocks); i++ {
				var found []trace.Decision
				if blocks[i], err = unpack(blocks[i]); err == nil && bytes.Contains(blocks[i], word.data) {
					found, err = decisionsWhere(blocks[i], wanted)
				}
				blocks[i] = nil
				for k := range found {
					if !yield(&found[k], nil) {
						return
					}
				}
			}
			if err != nil {
				yield(nil, r.damaged(err))
				return
			}
		}
	}
}
