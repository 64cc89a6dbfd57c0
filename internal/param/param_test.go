package param

import (
	"math"
	"strings"
	"testing"
)

var patience = Declare("test.patience", 2.5, 1, 10, "s", Assumed, "For the test.")

func TestSetChangesOneRunOnly(t *testing.T) {
	values := Defaults()
	if err := values.Set("Test.Patience", 4); err != nil || values[patience] != 4 || values.Steps(patience) != 40 {
		t.Errorf("got %v, %v", values[patience], err)
	}
	if Defaults().Steps(patience) != 25 {
		t.Error("the default changed")
	}
}

func TestSetNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		name  string
		value float64
		want  string
	}{
		{"test.patiense", 2, `did you mean "test.patience"`},
		{"test.patience", 11, "from 1 to 10 s"},
		{"test.patience", math.NaN(), "not NaN"},
	} {
		if err := Defaults().Set(c.name, c.value); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s = %v: got %v, want %q", c.name, c.value, err, c.want)
		}
	}
}
