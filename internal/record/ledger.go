package record

import (
	"database/sql"
	"errors"
	"fmt"
)

// The ledgers, by the names of their tables.
const (
	legsTable    = "legs"
	choicesTable = "choices"
)

const (
	// blockEntries is the most legs or choices in a block.
	blockEntries = 2048
	// A keyframe is due when an entry for every third civilian has followed the last, so keyframes
	// stay the same small share of any file. A block counts as blockCost entries, for the time that it takes to fetch.
	leastBetweenKeyframes, blockCost = 20_000, 32
)

// ledger is a table of blocks that hold all civilians' entries in order of time, and are numbered from 1.
type ledger struct {
	table string
	// written counts the blocks so far. entries is how many wait for the next, the earliest of them from the step first.
	written, first int32
	entries        int
	sinceKeyframe  int
	// latest gives the block with each civilian's latest entry, or 0.
	latest []int32
}

// note counts an entry for the next block, and reports whether that is now full.
func (l *ledger) note(who, step int32) (full bool) {
	if l.entries == 0 {
		l.first = step
	}
	l.entries++
	l.latest[who] = l.written + 1
	return l.entries == blockEntries
}

// keyframe is the state of a ledger after a block, from which a seek to a later step starts.
type keyframe struct {
	block  int32
	latest []int32
	// resting is for legs only. It gives each civilian's place as one of the codes below, or as atSite plus a site.
	resting []int32
}

const (
	seeLeg = iota
	atHome
	atWork
	atSite
)

func codeKeyframe(c *coder, k *keyframe) {
	list(c, &k.latest, integer)
	list(c, &k.resting, integer)
}

// write sends the next block, and a keyframe if one is due. resting may be nil.
func (l *ledger) write(to *store, data []byte, step int32, resting func(step int32) []int32) error {
	l.written++
	l.sinceKeyframe += l.entries + blockCost
	l.entries = 0
	var key coder
	if l.sinceKeyframe >= max(len(l.latest)/3, leastBetweenKeyframes) {
		k := keyframe{latest: l.latest}
		if resting != nil {
			k.resting = resting(step)
		}
		codeKeyframe(&key, &k)
		l.sinceKeyframe = 0
	}
	table, block, first := l.table, l.written, l.first
	return to.send(func(s *statements) {
		s.run("INSERT INTO "+table+" VALUES (?, ?, ?)", block, first, pack(data))
		if key.data != nil {
			s.run("INSERT INTO keyframes VALUES (?, ?, ?, ?)", table, step, block, pack(key.data))
		}
	})
}

// seek returns a ledger's last keyframe by a step, which is empty if there is none, and the last block begun by then.
func (r *Recording) seek(table string, step int32) (k keyframe, last int32, err error) {
	err = r.db.QueryRow("SELECT coalesce((SELECT block FROM "+table+" WHERE first_step <= ? ORDER BY first_step DESC, block DESC LIMIT 1), 0)", step).Scan(&last)
	if err != nil {
		return k, 0, err
	}
	var data []byte
	err = r.db.QueryRow("SELECT block, data FROM keyframes WHERE ledger = ? AND step <= ? ORDER BY step DESC, rowid DESC LIMIT 1", table, step).Scan(&k.block, &data)
	if errors.Is(err, sql.ErrNoRows) {
		return k, last, nil
	}
	r.recent.Lock()
	defer r.recent.Unlock()
	if held := r.recent.keyframes[table]; err != nil || held.block == k.block {
		return held, last, err
	}
	n := len(r.header.Town.Residents)
	if k.latest = make([]int32, 0, n); table == legsTable {
		k.resting = make([]int32, 0, n)
	}
	if err = decode(data, &k, codeKeyframe); err == nil && (len(k.latest) != n || table == legsTable && len(k.resting) != n || k.block < 0 || k.block > last) {
		err = errGarbled
	}
	if err == nil {
		r.recent.keyframes[table] = k
	}
	return k, last, err
}

func (r *Recording) block(table string, block int32) (data []byte, err error) {
	if err = r.db.QueryRow("SELECT data FROM "+table+" WHERE block = ?", block).Scan(&data); err != nil {
		return nil, fmt.Errorf("block %d of its %s: %w", block, table, err)
	}
	return unpack(data)
}

// latestEntry returns what find makes of the last block in which it finds anything of a civilian by a step, or nil.
func latestEntry[T any](r *Recording, table string, who, step int32, find func(block []byte) (*T, error)) (*T, error) {
	if err := r.checkCivilian(who, step); err != nil {
		return nil, err
	}
	k, last, err := r.seek(table, step)
	var found *T
	for block := last; err == nil && found == nil && block > 0 && block >= k.block; block-- {
		if block == k.block {
			if block = k.latest[who]; block == 0 {
				break
			}
		}
		var data []byte
		if data, err = r.block(table, block); err == nil {
			found, err = find(data)
		}
	}
	return found, r.damaged(err)
}
