package record

import (
	"bytes"

	"picket/trace"
)

// Enemy is the relation of a contact who is one.
const Enemy = "enemy"

// EnemyContacts visits each belief about an enemy in each decision of a soldier, in the chunks that begin from one step to
// another. One person's come in order of time.
func (r *Recording) EnemyContacts(from, to int32, visit func(who, step int32, c *trace.Contact)) error {
	// Most decisions of a long day hold no enemy, and their bytes show that without being read.
	var word coder
	word.text(new(Enemy))
	var scratch trace.Decision
	read := func(who, step int32, body *coder) error {
		if !within(who, r.header.Roster) || !bytes.Contains(body.data, word.data) {
			return nil
		}
		body.skimming = true
		codeContest(body, &scratch)
		body.skimming, scratch.Beliefs = false, trace.Beliefs{Contacts: scratch.Beliefs.Contacts[:0]}
		if codeBeliefs(body, &scratch.Beliefs); body.broken {
			return errGarbled
		}
		for i := range scratch.Beliefs.Contacts {
			if c := &scratch.Beliefs.Contacts[i]; c.Relation == Enemy {
				visit(who, step, c)
			}
		}
		return nil
	}
	var data []byte
	for band := 0; band*bandSize < len(r.header.Roster); band++ {
		blocks, err := selectAll(r.db, func(b *[]byte) []any { return []any{b} },
			"SELECT data FROM decisions WHERE band = ? AND first_step BETWEEN ? AND ? ORDER BY first_step", band, from, to)
		for i := 0; err == nil && i < len(blocks); i++ {
			if data, err = unpackInto(data, blocks[i]); err == nil {
				err = eachDecision(data, read)
			}
		}
		if err != nil {
			return r.damaged(err)
		}
	}
	return nil
}
