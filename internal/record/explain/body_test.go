package explain

import (
	"encoding/json"
	"strings"
	"testing"

	. "picket/internal/record/recordtest"
)

func TestAStrainedPersonShowsHisBodyAndWhatLedUpToIt(t *testing.T) {
	rec := Record(t, Header(TeamSize), March())
	e, err := At(rec, "team1/2", 5105, "")
	Must(t, err)
	wantWords(t, e.Text(), "heat, since 8m10s", "His body at 8m30s", "core 38.7 C, skin 36.0 C", "450 W, resting", "0.5 litres", "heat 0.85",
		"a mark every 16s", "▁▂", "▇  level 85, at most 85", "work rate impaired")
	if h := e.History; len(h.Seconds) != samples || h.Seconds[samples-1] != 510.5 || len(h.Levels[1].Values) != samples || h.Impaired[0].Values[samples-1] != 0.85 {
		t.Errorf("got %+v", h)
	}
	text, err := json.Marshal(e)
	Must(t, err)
	wantWords(t, string(text), `"core":38.7`, `{"name":"lactate","value":0}`, `"used":[]`)

	if e, err = At(rec, "team1/3", 5105, ""); err != nil || e.Body != nil || strings.Contains(e.Text(), "His body") {
		t.Errorf("someone without vitals got %+v, %v", e, err)
	}
}
