package record

import (
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

const (
	// applicationID is "PICK", and marks the file as a recording.
	applicationID = 0x5049434b
	// format is stored as the user_version. Raise it with any change that an
	// earlier release would misread, and keep reading every earlier format.
	format = 1
	// bandSize is how many people share a row of decisions.
	bandSize = 32
)

// schema keeps its comments in the file, where sqlite3's .schema shows them.
const schema = `
CREATE TABLE run (
  name TEXT NOT NULL,
  scenario_file TEXT NOT NULL,
  scenario_text TEXT NOT NULL,
  sets TEXT NOT NULL,   -- JSON list of KEY=VALUE
  seed TEXT NOT NULL,   -- decimal
  start TEXT NOT NULL,  -- RFC 3339
  build TEXT NOT NULL,
  mode TEXT NOT NULL    -- ordinary or expected
);
CREATE TABLE files (name TEXT PRIMARY KEY, data BLOB NOT NULL);  -- that the scenario names, but not its map
CREATE TABLE summary (json TEXT NOT NULL);  -- one row once the run has finished
CREATE TABLE parent (file TEXT NOT NULL, step INTEGER NOT NULL);  -- one row in a branch
CREATE TABLE map (data BLOB NOT NULL);
CREATE TABLE interiors (
  building INTEGER PRIMARY KEY,  -- its place among the map's buildings, from 0
  step INTEGER NOT NULL,         -- when it came into the run
  data BLOB NOT NULL
);
CREATE TABLE operators (name TEXT NOT NULL, parents TEXT NOT NULL);  -- JSON list of the goals that propose it
CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL, unit TEXT NOT NULL, side TEXT NOT NULL);
CREATE TABLE outsiders (  -- the entities of other simulators
  id INTEGER PRIMARY KEY,  -- from 16777216
  name TEXT NOT NULL, unit TEXT NOT NULL, side TEXT NOT NULL,
  came INTEGER NOT NULL    -- the step in which he first did
);
CREATE TABLE outside_tracks (first_step INTEGER NOT NULL, last_step INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE places (id INTEGER PRIMARY KEY, name TEXT NOT NULL, x REAL NOT NULL, y REAL NOT NULL);
CREATE TABLE commands (id INTEGER PRIMARY KEY, step INTEGER NOT NULL, kind TEXT NOT NULL, body TEXT NOT NULL);
CREATE TABLE events (
  step INTEGER NOT NULL,  -- tenths of a second from the start
  seq INTEGER NOT NULL,   -- order within the step
  kind TEXT NOT NULL,
  who INTEGER,            -- people.id, outsiders.id or NULL; civilian/1 and the rest follow the last id
  other INTEGER,          -- the same
  x REAL, y REAL,         -- metres east and north of the map's centre
  to_x REAL, to_y REAL,
  detail TEXT NOT NULL,
  to_floor INTEGER,       -- of a throw or a blast, as in tracks
  level INTEGER,          -- of who: 0 for the ground floor, NULL out of doors
  room TEXT,
  PRIMARY KEY (step, seq)
) WITHOUT ROWID;
CREATE INDEX hits ON events (who, step) WHERE kind = 'hit';
CREATE TABLE tracks (first_step INTEGER PRIMARY KEY, last_step INTEGER NOT NULL, data BLOB NOT NULL);
CREATE TABLE decisions (
  band INTEGER NOT NULL,        -- people.id / 32
  first_step INTEGER NOT NULL,
  people INTEGER NOT NULL,      -- bit (people.id % 32) is set for each who decided
  data BLOB NOT NULL
);
CREATE INDEX decisions_by_band ON decisions (band, first_step, people);
CREATE TABLE vitals (step INTEGER PRIMARY KEY, data BLOB NOT NULL);  -- of everyone with a body, every 10 s
CREATE TABLE town (data BLOB NOT NULL);  -- one row if there are civilians
CREATE TABLE legs (block INTEGER PRIMARY KEY, first_step INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX legs_by_step ON legs (first_step);
CREATE TABLE links (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE choices (block INTEGER PRIMARY KEY, first_step INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX choices_by_step ON choices (first_step);
CREATE TABLE keyframes (
  ledger TEXT NOT NULL,    -- 'legs' or 'choices'
  step INTEGER NOT NULL,
  block INTEGER NOT NULL,  -- the last that it covers
  data BLOB NOT NULL
);
CREATE INDEX keyframes_by_step ON keyframes (ledger, step);
CREATE TABLE censuses (step INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE snapshots (build TEXT NOT NULL, step INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (build, step));
CREATE VIEW event_log AS
  SELECT step / 10.0 AS seconds, kind,
    coalesce(p.name, op.name, 'civilian/' || (who - soldiers + 1)) AS person, coalesce(p.unit, op.unit) AS unit,
    CASE WHEN who >= soldiers THEN coalesce(op.side, 'civilian') ELSE p.side END AS side,
    coalesce(o.name, oo.name, 'civilian/' || (events.other - soldiers + 1)) AS other, detail, x, y, to_x, to_y, level, room
  FROM (SELECT count(*) AS soldiers FROM people), events LEFT JOIN people p ON p.id = who LEFT JOIN people o ON o.id = events.other
    LEFT JOIN outsiders op ON op.id = who LEFT JOIN outsiders oo ON oo.id = events.other
  ORDER BY step, seq;
`

// connect opens the database at path, with options in the form of a URL's query.
func connect(path, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A URL escapes ?, # and %. Its path starts with a slash, also before a drive letter.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	// The writer's transactions span many calls, which must all meet the same connection.
	db.SetMaxOpenConns(1)
	return db, nil
}

// resultCode returns the primary SQLite result code of err, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}
