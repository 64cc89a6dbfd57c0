package record

import (
	"path/filepath"
)

// Parent is the recording that a branch was made from.
type Parent struct {
	// Path leads to it from the folder of the branch, with forward slashes.
	Path string
	// Step is the last that the two share.
	Step int32
}

// Branch marks the recording at path, which w writes, as a branch of another after a step.
// It stores the way from one file to the other, so the two can be moved together.
func (w *Writer) Branch(path, parent string, step int32) error {
	// Where there is no such way, as between two drives, the parent is looked for beside the branch.
	from, _ := filepath.Abs(filepath.Dir(path))
	to, _ := filepath.Abs(parent)
	way, err := filepath.Rel(from, to)
	if err != nil {
		way = filepath.Base(to)
	}
	return w.store.send(func(s *statements) { s.run("INSERT INTO parent VALUES (?, ?)", filepath.ToSlash(way), step) })
}

// Parent returns nil unless the recording is a branch. The parent may since have been moved or replaced.
func (r *Recording) Parent() (*Parent, error) {
	var tables int
	if err := r.db.QueryRow("SELECT count(*) FROM sqlite_schema WHERE name = 'parent'").Scan(&tables); err != nil || tables == 0 {
		return nil, r.damaged(err)
	}
	rows, err := selectAll(r.db, func(p *Parent) []any { return []any{&p.Path, &p.Step} }, "SELECT file, step FROM parent")
	if len(rows) == 0 {
		return nil, r.damaged(err)
	}
	return &rows[0], nil
}
