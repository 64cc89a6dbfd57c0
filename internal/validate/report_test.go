package validate

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestTheReportShowsIntervalsDoubtsAndFailures(t *testing.T) {
	claims := []Claim{
		newClaim("leaders", "close", "a <paper>", "80 %", "", true, calibrated).printed("about 37 s").with(share{164, 200}.figure("runs").against(80)),
		newClaim("leaders", "short", "", "", "", false, independent).with(paired("one town", "", []float64{1}, []float64{2}), share{}.figure("nobody")),
		agree("exact", figure{1, 1, 0}),
	}
	var page strings.Builder
	if err := WriteReport(&page, claims, 200); err != nil {
		t.Fatal(err)
	}
	// statsmodels gives 76.09 to 86.71 % for 164 of 200.
	for _, want := range []string{
		"runs: 82 % (76 to 87)", "The threshold is inside it", "a &lt;paper&gt;", "about 37 s", "2 of 3 claims pass", "1 of the 3 are calibrated",
		">FAIL<", tooFew, computed, "not validation against real combat",
	} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the report lacks %q", want)
		}
	}
	if _, err := json.Marshal(claims); err != nil {
		t.Error(err)
	}
}

func TestTrialsThatShareASeedCountAsOne(t *testing.T) {
	var runs []bool
	for i := range 10 * 40 {
		runs = append(runs, i%2 == 0)
	}
	clustered, alone := bySeed("", 40, runs, once), share{20, 40}.figure("")
	if clustered.Value != 50 || clustered.Low > alone.Low || clustered.Low < alone.Low-2 {
		t.Errorf("ten copies of forty runs give %v, and the forty %v", clustered, alone)
	}
}
