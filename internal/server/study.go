package server

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"picket/internal/experiment"
	"picket/internal/link"
	"picket/internal/record"
)

// ReportRoute is where a study's report is, if the served folder is a study.
const ReportRoute = "/report"

// reportPolicy allows the report its own styles and pictures, and no script.
const reportPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

type study struct {
	hub *link.Hub
	// mu lets one run be replayed at a time, and guards the names of the recordings that have been made.
	mu       sync.Mutex
	replayed map[experiment.Run]string
}

func (s *study) report(w http.ResponseWriter, r *http.Request) {
	file, err := s.hub.Folder.Open(experiment.ReportFile)
	if err != nil {
		http.Error(w, "This study has no report yet. Write one with: picket report --partial DIR", http.StatusNotFound)
		return
	}
	defer func() { _ = file.Close() }()
	w.Header().Set("Content-Security-Policy", reportPolicy)
	http.ServeContent(w, r, experiment.ReportFile, time.Time{}, file)
}

// replay makes a run of the study again with recording, and sends the browser to its review.
func (s *study) replay(w http.ResponseWriter, r *http.Request) {
	point, badPoint := strconv.Atoi(r.URL.Query().Get("point"))
	replication, badReplication := strconv.Atoi(r.URL.Query().Get("replication"))
	if badPoint != nil || badReplication != nil {
		fail(w, record.BadInput("a replay needs a point and a replication, as in /replay?point=1&replication=2"))
		return
	}
	run, err := s.open(r, experiment.Run{Point: point, Replication: replication})
	if err != nil {
		fail(w, err)
		return
	}
	http.Redirect(w, r, "/#"+url.Values{"run": {run.ID}, "tape": {run.Info().Recording}, "tab": {"Moments"}}.Encode(), http.StatusSeeOther)
}

func (s *study) open(r *http.Request, run experiment.Run) (*link.Run, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	name := s.replayed[run]
	if _, gone := s.hub.Folder.Find(name); name == "" || gone != nil {
		folder, err := experiment.Open(s.hub.Folder.Root)
		if err != nil {
			return nil, err
		}
		name, err = s.hub.Folder.NewRecording(run.String(), func(target string) error {
			_, err := folder.Replay(r.Context(), run, target, false)
			return err
		})
		// What led up to a failure is worth seeing.
		if err != nil && !errors.Is(err, experiment.ErrRunFailed) {
			return nil, err
		}
		s.replayed[run] = name
	}
	return s.hub.Load(link.LoadParams{Recording: name})
}
