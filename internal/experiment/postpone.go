package experiment

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

// attempt is kept beside a journal while its session is open, so one that is found there is of a process that died.
// A run that exhausts memory does that, and would be the first to be tried again, for ever. It is not made a
// failed row: it cannot be told from a run that was killed, and may succeed with more memory.
type attempt struct {
	// First is the first run that was handed out, and Postponed the points that were left until last, in order.
	First     Run
	Postponed []int
}

func (s *Session) attemptPath() string {
	return filepath.Join(s.study.Dir, runsFolder, "."+s.shard.journal()+".attempt")
}

// postponeFatal leaves a point until last if the process before died without finishing its first run.
func (s *Session) postponeFatal() {
	var last attempt
	if text, err := os.ReadFile(s.attemptPath()); err != nil || json.Unmarshal(text, &last) != nil {
		last = attempt{}
	}
	for _, point := range last.Postponed {
		s.postpone(point)
	}
	if s.study.Has(last.First) && s.Missing(last.First) {
		s.postpone(last.First.Point)
	}
	pending := slices.Clone(s.pending)
	first, _ := s.Next()
	s.pending = pending
	text, _ := json.Marshal(attempt{first, s.Postponed}) // numbers always marshal
	_ = os.WriteFile(s.attemptPath(), text, 0o666)       // only the order of the runs depends on it
}

func (s *Session) postpone(point int) {
	if i := slices.IndexFunc(s.pending, func(runs span) bool { return runs.point == point }); i >= 0 {
		runs := s.pending[i]
		s.pending = slices.Insert(slices.Delete(s.pending, i, i+1), 0, runs)
		s.Postponed = append(slices.DeleteFunc(s.Postponed, func(other int) bool { return other == point }), point)
	}
}
