package record

import (
	"cmp"
	"fmt"
	"io/fs"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// commitDelay is the longest that anything waits in an open transaction.
const commitDelay = 250 * time.Millisecond

// store compresses and writes on a goroutine of its own.
type store struct {
	jobs   chan func(*statements)
	spare  chan *chunk
	closed bool
	// stopped is closed when the goroutine has ended, and err says why if it failed.
	stopped chan struct{}
	err     error
}

func openStore(path string, people int) (*store, error) {
	// With a write-ahead log, readers never block the run and a kill never needs a
	// rollback. A checkpoint after every commit keeps the main file up to date too.
	db, err := connect(path, "mode=rw&_pragma=busy_timeout(2000)&_pragma=synchronous(normal)&_pragma=wal_autocheckpoint(1)")
	if err != nil {
		return nil, err
	}
	// The queue holds about as many person-steps whatever the size of the run:
	// enough to ride out a slow disk, and little to lose in a kill.
	depth := min(max(2000/max(people, 1), 1), 128)
	s := &store{
		stopped: make(chan struct{}),
		jobs:    make(chan func(*statements), depth), spare: make(chan *chunk, depth+2),
	}
	// Beginning makes the log, by which a reader can tell that the file may change.
	writes := newStatements(db)
	writes.run("BEGIN IMMEDIATE")
	go func() {
		defer close(s.stopped)
		err := s.work(writes)
		if err = cmp.Or(err, db.Close()); err != nil {
			s.err = fmt.Errorf("write %s: %w", path, err)
		}
	}()
	return s, nil
}

// work runs jobs until there are no more or one fails. Only whole jobs are committed.
func (s *store) work(db *statements) error {
	tick := time.NewTicker(commitDelay)
	defer tick.Stop()
	for db.err == nil {
		select {
		case <-tick.C:
			db.run("COMMIT; BEGIN IMMEDIATE")
		case job, more := <-s.jobs:
			if !more {
				return finish(db)
			}
			job(db)
		}
	}
	return db.err
}

// finish commits and gives up the log, so that any program can read the file from a read-only folder.
func finish(db *statements) error {
	if db.run("COMMIT"); db.err != nil {
		return db.err
	}
	db.run("PRAGMA journal_mode = memory")
	if resultCode(db.err) == sqlite3.SQLITE_BUSY {
		return nil // Someone is reading. The recording is whole, and keeps its log.
	}
	return db.err
}

// send queues a job, waiting if the queue is full.
func (s *store) send(job func(*statements)) error {
	if s.closed {
		return fs.ErrClosed
	}
	select {
	case <-s.stopped:
		return s.err
	case s.jobs <- job:
		return nil
	}
}

func (s *store) close() error {
	if s.closed {
		return fs.ErrClosed
	}
	s.closed = true
	close(s.jobs)
	<-s.stopped
	return s.err
}

func (s *store) emptyChunk() *chunk {
	select {
	case c := <-s.spare:
		return c
	default:
		return &chunk{bands: map[int32]*band{}}
	}
}

// recycle never waits: spare has room for the queue, the chunk being filled and the one being written.
func (s *store) recycle(c *chunk) {
	c.clear()
	s.spare <- c
}
