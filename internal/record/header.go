package record

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"picket/internal/terrain/plan"
	"picket/trace"
)

// writeHeader makes an empty file into a recording with no steps.
func writeHeader(path string, h *Header) (err error) {
	// The file is a draft until it is whole, so it needs no journal.
	db, err := connect(path, "mode=rw&_pragma=journal_mode(off)&_pragma=synchronous(off)")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	sets, err := json.Marshal(append([]string{}, h.Sets...))
	if err != nil {
		return err
	}
	var terrain coder
	codePlan(&terrain, h.Plan)

	s := newStatements(db)
	s.run(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; BEGIN; %s", applicationID, format, schema))
	s.run("INSERT INTO run VALUES (?, ?, ?, ?, ?, ?, ?, ?)", h.Name, h.ScenarioFile, h.ScenarioText, string(sets),
		strconv.FormatUint(h.Seed, 10), h.Start.Format(time.RFC3339Nano), h.Build, h.Mode())
	for _, name := range slices.Sorted(maps.Keys(h.Files)) {
		s.run("INSERT INTO files VALUES (?, coalesce(?, x''))", name, h.Files[name])
	}
	s.run("INSERT INTO map VALUES (?)", pack(terrain.data))
	if h.Town != nil {
		var town coder
		codeTown(&town, h.Town)
		s.run("INSERT INTO town VALUES (?)", pack(town.data))
	}
	for i, p := range h.Roster {
		s.run("INSERT INTO people VALUES (?, ?, ?, ?)", i, p.Name, p.Unit, p.Side)
	}
	for i, p := range h.Places {
		s.run("INSERT INTO places VALUES (?, ?, ?, ?)", i, p.Name, p.At.X, p.At.Y)
	}
	for _, o := range h.Operators {
		parents, _ := json.Marshal(append([]string{}, o.Parents...)) // strings always marshal
		s.run("INSERT INTO operators VALUES (?, ?)", o.Name, string(parents))
	}
	s.run("COMMIT; PRAGMA journal_mode = wal")
	return s.err
}

func readFiles(db *sql.DB) (map[string][]byte, error) {
	rows, err := selectAll(db, func(f *[2]string) []any { return []any{&f[0], &f[1]} }, "SELECT name, data FROM files")
	if len(rows) == 0 {
		return nil, err
	}
	files := map[string][]byte{}
	for _, f := range rows {
		files[f[0]] = []byte(f[1])
	}
	return files, err
}

func readOperators(db *sql.DB) (operators []Operator, err error) {
	rows, err := selectAll(db, func(o *[2]string) []any { return []any{&o[0], &o[1]} }, "SELECT name, parents FROM operators ORDER BY rowid")
	for i := 0; err == nil && i < len(rows); i++ {
		operators = append(operators, Operator{Name: rows[i][0]})
		err = json.Unmarshal([]byte(rows[i][1]), &operators[i].Parents)
	}
	return operators, err
}

func readHeader(db *sql.DB) (h Header, err error) {
	var sets, start string
	var terrain, town []byte
	err = db.QueryRow("SELECT name, scenario_file, scenario_text, sets, seed, start, build, data, (SELECT data FROM town) FROM run, map").
		Scan(&h.Name, &h.ScenarioFile, &h.ScenarioText, &sets, &h.Seed, &start, &h.Build, &terrain, &town)
	if err != nil {
		return h, err
	}
	// A name that the inner table lacks is taken from the outer, so a recording from before the column was an ordinary run.
	if err = db.QueryRow("SELECT (SELECT mode FROM run) = 'expected' FROM (SELECT 'ordinary' AS mode)").Scan(&h.Expected); err != nil {
		return h, err
	}
	if err = json.Unmarshal([]byte(sets), &h.Sets); err != nil {
		return h, err
	}
	if h.Start, err = time.Parse(time.RFC3339Nano, start); err != nil {
		return h, err
	}
	h.Plan = new(plan.Plan)
	if err = decode(terrain, h.Plan, codePlan); err != nil {
		return h, err
	}
	if town != nil {
		h.Town = new(trace.Town)
		if err = decode(town, h.Town, codeTown); err != nil || !whole(h.Town) {
			return h, cmp.Or(err, errGarbled)
		}
	}
	if h.Files, err = readFiles(db); err != nil {
		return h, err
	}
	if h.Operators, err = readOperators(db); err != nil {
		return h, err
	}
	h.Roster, err = selectAll(db, func(p *trace.Person) []any { return []any{&p.Name, &p.Unit, &p.Side} },
		"SELECT name, unit, side FROM people ORDER BY id")
	if err != nil {
		return h, err
	}
	h.Places, err = selectAll(db, func(p *Place) []any { return []any{&p.Name, &p.At.X, &p.At.Y} },
		"SELECT name, x, y FROM places ORDER BY id")
	return h, err
}
