package experiment

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"sort"
	"strings"

	"picket/internal/record"
)

// A journal is a file in runs/ with a heading and then a line for each run, in
// the order in which they finished. Lines are only ever added. One that was cut
// short or damaged fails its checksum, and its run counts as missing.
const journalSuffix = ".log"

// ledger knows where each run's line is. It holds eight bytes a run, and no rows.
type ledger struct {
	study    *Study
	heading  string
	journals []journal
	// end is the length of all the journals, laid end to end.
	end    int64
	points []progress
	// failed counts the rows with an error.
	failed int
}

type journal struct {
	*os.File
	start int64
}

func (j journal) name() string { return filepath.Base(j.Name()) }

// place is a line's position in the journals times 2*maxLine, plus its length. It is 0 for a missing run.
type place int64

// progress is how one point stands.
type progress struct {
	places []place
	// wanted is how many replications it is known to need, and the first unbroken are all there.
	wanted, unbroken int
	// wide means that it has the most allowed and has not met the precision.
	wide bool
}

func (s *Study) journalHeading() string { return "picket runs of study " + s.ID() + "\n" }

// readLedger reads every journal in the study's folder but one.
func readLedger(s *Study, except string) (*ledger, error) {
	l := &ledger{study: s, heading: s.journalHeading(), points: make([]progress, len(s.Points))}
	for i := range l.points {
		l.points[i].wanted = s.Replications
	}
	entries, err := os.ReadDir(filepath.Join(s.Dir, runsFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		// Copies made by macOS bring a hidden twin of each file.
		if name := entry.Name(); name == except || !strings.HasSuffix(name, journalSuffix) || name[0] == '.' {
			continue
		}
		file, err := os.Open(filepath.Join(s.Dir, runsFolder, entry.Name()))
		if err == nil {
			err = l.scan(file)
		}
		if err != nil {
			return nil, errors.Join(err, l.close())
		}
	}
	return l, nil
}

// scan takes over a journal and notes its runs, up to its last whole line.
func (l *ledger) scan(file *os.File) error {
	l.journals = append(l.journals, journal{file, l.end})
	lines := bufio.NewReaderSize(file, maxLine)
	for first := true; ; first = false {
		line, err := lines.ReadSlice('\n')
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return err
		case first && string(line) != l.heading:
			return record.BadInput("%s is not part of the study that %s describes; move it out of the folder", file.Name(), StudyFile)
		}
		if row, err := l.study.ParseLine(line); err == nil {
			if known, err := l.holds(&row, line); err != nil {
				return err
			} else if !known {
				if err := l.note(&row, len(line)); err != nil {
					return err
				}
				continue
			}
		}
		l.end += int64(len(line))
	}
}

func (l *ledger) place(run Run) place {
	if places := l.points[run.Point-1].places; run.Replication <= len(places) {
		return places[run.Replication-1]
	}
	return 0
}

// holds reports whether a run is there already. It must then have gone the same way.
func (l *ledger) holds(row *Row, line []byte) (bool, error) {
	if l.place(row.Run) == 0 {
		return false, nil
	}
	earlier, err := l.line(row.Run)
	if err == nil && !bytes.Equal(earlier, line) {
		err = fmt.Errorf("%v was run twice with different results, so the machines that ran it do not compute alike", row.Run)
	}
	return true, err
}

// note takes in a new row, whose line stands at the end, and judges its point if that is due.
func (l *ledger) note(row *Row, length int) error {
	p := &l.points[row.Point-1]
	if len(p.places) < row.Replication {
		p.places = append(p.places, make([]place, max(row.Replication, p.wanted)-len(p.places))...)
	}
	p.places[row.Replication-1] = place(l.end*2*maxLine + int64(length))
	l.end += int64(length)
	if row.Error != "" {
		l.failed++
	}
	for p.unbroken < p.wanted && l.place(Run{row.Point, p.unbroken + 1}) != 0 {
		if p.unbroken++; p.unbroken == p.wanted && l.study.Precision != nil {
			narrow, err := l.narrow(row.Point)
			if err != nil || narrow {
				return err
			}
			p.wanted = l.study.Precision.after(p.wanted)
			p.wide = p.wanted == p.unbroken
		}
	}
	return nil
}

func (l *ledger) line(run Run) ([]byte, error) {
	at := l.place(run)
	offset, line := int64(at/(2*maxLine)), make([]byte, at%(2*maxLine))
	j := l.journals[sort.Search(len(l.journals), func(i int) bool { return l.journals[i].start > offset })-1]
	_, err := j.ReadAt(line, offset-j.start)
	return line, err
}

func (l *ledger) read(run Run) (Row, error) {
	line, err := l.line(run)
	if err != nil {
		return Row{}, err
	}
	return l.study.ParseLine(line)
}

// rows gives those that are there, by point and then replication.
func (l *ledger) rows(yield func(Row, error) bool) {
	for i := range l.points {
		p := &l.points[i]
		for r, at := range p.places[:min(len(p.places), p.wanted)] {
			if at == 0 {
				continue
			}
			if row, err := l.read(Run{i + 1, r + 1}); !yield(row, err) || err != nil {
				return
			}
		}
	}
}

func (l *ledger) close() (err error) {
	for _, j := range l.journals {
		err = errors.Join(err, j.Close())
	}
	return err
}

// Rows streams the runs that the folder holds, by point and then replication. It ends at the first error.
func (s *Study) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		l, err := readLedger(s, "")
		if err != nil {
			yield(Row{}, err)
			return
		}
		defer func() { _ = l.close() }() // nothing was written
		l.rows(yield)
	}
}

// Row returns one run's result.
func (s *Study) Row(run Run) (Row, error) {
	if !s.Has(run) {
		return Row{}, record.BadInput("there is no %v: the points go from 1 to %d, and the replications from 1 to %d", run, len(s.Points), s.mostReplications())
	}
	l, err := readLedger(s, "")
	if err != nil {
		return Row{}, err
	}
	defer func() { _ = l.close() }() // nothing was written
	if l.place(run) == 0 {
		return Row{}, record.BadInput("%v has not been run in %s", run, s.Dir)
	}
	return l.read(run)
}
