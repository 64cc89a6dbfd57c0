package story

import (
	"fmt"
	"slices"
	"testing"

	"picket/trace"
)

func TestALongDayTellsEachOfItsFights(t *testing.T) {
	const hour, fights = 3600 * trace.StepsPerSecond, 10
	roster := []trace.Person{{Unit: "a", Side: "blue"}, {Unit: "a", Side: "blue"}, {Unit: "b", Side: "red"}}
	cast := &Cast{Name: func(who int32) string { return fmt.Sprint("man", who) }, Legible: func(_ string, names ...string) string { return names[0] }}
	_, cast.UnitOf = Muster(roster)
	s := New(cast)
	s.Whole = true
	for fight := range int32(fights) {
		// The first fight is by far the busiest.
		for i := range 1 + 500/(100*fight+1) {
			step := 2*hour*fight + i
			s.Note(trace.Event{Step: step, Kind: trace.Shot, Other: 2}, nil)
			s.Note(trace.Event{Step: step, Kind: trace.Course, Detail: trace.Assault}, nil)
			s.Note(trace.Event{Step: step, Kind: trace.Hit, Who: 2, Detail: "mobility wound"}, nil)
		}
	}
	s.Note(trace.Event{Step: 23 * hour, Kind: trace.Hit, Who: 1, Detail: "dead"}, nil)
	chosen, all := s.Between(0, 24*hour, 20)
	var told []string
	for _, m := range chosen {
		told = append(told, Clock(m.Step)+" "+s.Sentence(m))
	}
	for _, want := range []string{"0:00 man0 opens fire", "8:00:00 man0 opens fire", "18:00:00 man0 opens fire", "23:00:00 man1 is killed by man0 (own side)"} {
		if !slices.Contains(told, want) || len(told) != 20 || all < 1000 {
			t.Errorf("%q is not among %q, of %d", want, told, all)
		}
	}
}
