package record

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	sqlite3 "modernc.org/sqlite/lib"

	"picket/trace"
)

// maxStep is the end of the longest scenario, of 30 days.
const maxStep = 30 * 24 * 3600 * trace.StepsPerSecond

// Recording reads a recording, as it stood when it was opened. Several
// goroutines may use it at once.
type Recording struct {
	path    string
	db      *sql.DB
	header  Header
	last    int32
	summary []byte
	// links and interiors read them when they are first needed.
	links     func() (*linkIndex, error)
	interiors func() (Interiors, error)
	recent    *recent
}

// Open opens a recording, which may be unfinished or still being written. It
// never changes the file. Its errors match ErrBadInput.
func Open(path string) (*Recording, error) {
	// SQLite keeps the log beside the file itself, not beside a link to it.
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		err = checkReadable(target)
	}
	if err != nil {
		if about, ok := errors.AsType[*fs.PathError](err); ok {
			err = about.Err
		}
		return nil, BadInput("cannot open the recording %s: %w", path, err)
	}
	if _, err := os.Stat(target + "-wal"); err == nil {
		r, err := open(path, target, "mode=ro&_pragma=busy_timeout(5000)")
		if code := resultCode(err); code != sqlite3.SQLITE_CANTOPEN && code != sqlite3.SQLITE_READONLY {
			return r, err
		}
		// The log needs an index that cannot be made here, and the main file is at most a commit behind.
	}
	// With no log there is no writer, and this way SQLite creates nothing beside the file.
	return open(path, target, "mode=ro&immutable=1")
}

func checkReadable(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is not a file")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return file.Close()
}

func open(path, target, options string) (*Recording, error) {
	db, err := connect(target, options)
	if err != nil {
		return nil, err
	}
	r := &Recording{path: path, db: db, recent: &recent{keyframes: map[string]keyframe{}}}
	r.links, r.interiors = sync.OnceValues(r.readLinks), sync.OnceValues(r.readInteriors)
	if err := r.load(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return r, nil
}

func (r *Recording) load() error {
	var id, version int64
	err := r.db.QueryRow("SELECT * FROM pragma_application_id, pragma_user_version").Scan(&id, &version)
	switch {
	case resultCode(err) == sqlite3.SQLITE_NOTADB, err == nil && id != applicationID:
		return BadInput("%s is not a Picket recording", r.path)
	case err != nil:
		return r.damaged(err)
	case version > format:
		return BadInput("%s is a recording of format %d and this Picket reads up to format %d: use a newer release", r.path, version, format)
	}
	// A view in a table's place could give rows without end.
	var view string
	err = r.db.QueryRow("SELECT name FROM sqlite_schema WHERE type = 'view' AND instr(?, 'TABLE ' || lower(name) || ' (')", schema).Scan(&view)
	if !errors.Is(err, sql.ErrNoRows) {
		return r.damaged(cmp.Or(err, fmt.Errorf("%s is not a table", view)))
	}
	if r.header, err = readHeader(r.db); err != nil {
		return r.damaged(err)
	}
	if r.header.Town != nil {
		// Seeking counts through the blocks by number.
		var gaps bool
		if err := r.db.QueryRow("SELECT coalesce((SELECT max(block) FROM legs), 0) > (SELECT count(*) FROM legs)").Scan(&gaps); err != nil || gaps {
			return r.damaged(cmp.Or(err, errors.New("some of the civilians' trips are missing")))
		}
	}
	return r.readEnd()
}

func (r *Recording) readEnd() error {
	err := r.db.QueryRow(`SELECT
		coalesce((SELECT last_step FROM tracks ORDER BY first_step DESC LIMIT 1), -1),
		(SELECT json FROM summary)`).Scan(&r.last, &r.summary)
	if err == nil && r.last > maxStep {
		err = fmt.Errorf("it ends after %s, and no run is that long", Clock(maxStep))
	}
	// Read after the last step, the names cover every step even if the run has gone on meanwhile.
	if err == nil {
		r.header.Outsiders, err = readOutsiders(r.db, r.header.Outsiders)
	}
	return r.damaged(err)
}

// damaged words a failure to read. It returns nil for nil.
func (r *Recording) damaged(err error) error {
	if err == nil {
		return nil
	}
	return BadInput("the recording %s is damaged: %w", r.path, err)
}

// Path returns the path that the recording was opened by.
func (r *Recording) Path() string { return r.path }

// Header returns what was known before the first step. Callers must not change it.
func (r *Recording) Header() *Header { return &r.header }

// LastStep returns the last step recorded, or -1 if there is none.
func (r *Recording) LastStep() int32 { return r.last }

// Complete reports whether the run reached its end.
func (r *Recording) Complete() bool { return r.summary != nil }

// Summary returns the run's summary as JSON, or nil if the run did not reach its end.
func (r *Recording) Summary() []byte { return r.summary }

// Close releases the file.
func (r *Recording) Close() error { return r.db.Close() }
