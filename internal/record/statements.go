package record

import (
	"database/sql"
	"errors"
)

// statements runs SQL until the first failure, and prepares each text once.
// Closing the database frees what it prepared.
type statements struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt
	err      error
}

func newStatements(db *sql.DB) *statements {
	return &statements{db: db, prepared: map[string]*sql.Stmt{}}
}

func (s *statements) run(query string, args ...any) {
	if s.err == nil && s.prepared[query] == nil {
		s.prepared[query], s.err = s.db.Prepare(query)
	}
	if s.err == nil {
		_, s.err = s.prepared[query].Exec(args...)
	}
}

// selectAll returns a T for each row, scanned into the pointers that fields gives.
func selectAll[T any](db *sql.DB, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	var row T
	into := fields(&row)
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
