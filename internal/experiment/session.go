package experiment

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// syncEvery bounds what a power cut can take. A killed process loses nothing that it was given.
const syncEvery = 2 * time.Second

// Session is a folder that is open for adding runs. One goroutine at a time may use it.
type Session struct {
	// OnProgress, if not nil, is told of every new row.
	OnProgress func(Status)
	// Postponed lists the points that are left until last, because processes died while running them.
	Postponed []int

	*ledger
	shard   Shard
	counts  Status
	file    *os.File
	synced  time.Time
	release func() error
	// write is file.Write, or in tests a disk that fills.
	write func([]byte) (int, error)
	// broken is the error after which the journal may end in half a line.
	broken error
	// pending holds the runs that have not been handed out. Its last span comes first.
	pending []span
}

// span is a point's replications from one to another.
type span struct{ point, from, to int }

// Begin opens dir for the stage's study, or for a shard of it. A folder that
// holds the same study is resumed, and one that holds another is refused.
func (s *Stage) Begin(dir string, shard Shard) (*Session, error) {
	if err := adopt(dir, s.Study, s.WriteInputs); err != nil {
		return nil, err
	}
	s.Study.Dir = dir
	return begin(s.Study, shard)
}

func begin(study *Study, shard Shard) (s *Session, err error) {
	s = &Session{shard: shard, synced: time.Now()}
	if s.release, err = claim(study.Dir, shard); err != nil {
		return nil, err
	}
	if s.ledger, err = readLedger(study, shard.journal()); err != nil {
		return nil, errors.Join(err, s.release())
	}
	if err := s.openJournal(filepath.Join(study.Dir, runsFolder, shard.journal())); err != nil {
		return nil, errors.Join(err, s.close(), s.release())
	}
	s.counts = s.status(shard)
	for point := len(s.points); point >= 1; point-- {
		s.pending = append(s.pending, span{point, 1, s.points[point-1].wanted})
	}
	s.postponeFatal()
	return s, nil
}

// openJournal reads the session's own journal, last of all, and cuts off any half-written line at its end.
func (s *Session) openJournal(path string) (err error) {
	if s.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666); err != nil {
		return err
	}
	start := s.end
	if err := s.scan(s.file); err != nil {
		return err
	}
	if err := s.file.Truncate(s.end - start); err != nil {
		return err
	}
	if _, err = s.file.Seek(0, io.SeekEnd); err == nil && s.end == start {
		s.end += int64(len(s.heading))
		_, err = s.file.WriteString(s.heading)
	}
	s.write = s.file.Write
	return err
}

// Status returns how far the session's share of the study has come.
func (s *Session) Status() Status { return s.counts }

// Shard returns the session's share of the study.
func (s *Session) Shard() Shard { return s.shard }

// Missing reports whether the folder lacks a run.
func (s *Session) Missing(run Run) bool { return s.place(run) == 0 }

// Next hands out a missing run, once. More may come later, when a point turns out to need them.
func (s *Session) Next() (Run, bool) {
	for len(s.pending) > 0 {
		next := &s.pending[len(s.pending)-1]
		for next.from <= next.to {
			run := Run{next.point, next.from}
			if next.from++; s.shard.owns(s.study, run) && s.Missing(run) {
				return run, true
			}
		}
		s.pending = s.pending[:len(s.pending)-1]
	}
	return Run{}, false
}

// Add keeps a row, unless the folder has it already.
func (s *Session) Add(row Row) error {
	line := row.AppendLine(nil)
	if known, err := s.holds(&row, line); known || s.broken != nil {
		return errors.Join(err, s.broken)
	}
	_, err := s.write(line)
	if err == nil && time.Since(s.synced) > syncEvery {
		err, s.synced = s.file.Sync(), time.Now()
	}
	if err != nil {
		s.broken = fmt.Errorf("cannot keep a run: %w", err)
		return s.broken
	}
	point := &s.points[row.Point-1]
	before := *point
	if err := s.note(&row, len(line)); err != nil {
		return err
	}
	s.count(&row, &before, point)
	if s.OnProgress != nil {
		s.OnProgress(s.counts)
	}
	return nil
}

// count brings the status and the pending runs up to date with a new row.
func (s *Session) count(row *Row, before, after *progress) {
	if row.Replication <= before.wanted {
		s.counts.Done++
	}
	for replication := before.wanted + 1; replication <= after.wanted; replication++ {
		if s.counts.Total++; !s.Missing(Run{row.Point, replication}) {
			s.counts.Done++
		}
	}
	if after.wanted > before.wanted {
		s.pending = append(s.pending, span{row.Point, before.wanted + 1, after.wanted})
	}
	if after.wide && !before.wide {
		s.counts.Wide++
	}
	s.counts.Failed = s.failed
}

// Close puts the runs safely on disk and frees the folder.
func (s *Session) Close() error {
	_ = os.Remove(s.attemptPath()) // one that stays only changes the order of the runs
	return errors.Join(s.file.Sync(), s.close(), s.release())
}
