package export

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"picket/internal/record"
	. "picket/internal/record/recordtest"
)

func TestVitalsAreATableOfTheirOwn(t *testing.T) {
	rec, only := Record(t, Header(TeamSize), March()), Options{Only: "vitals"}
	lines := strings.Split(strings.TrimSpace(exported(t, rec, "out.csv", only)), "\n")
	if !strings.HasPrefix(lines[0], "seconds,person,unit,side,resting,core,skin,heat_content,power,speed,water,stress_heat,") ||
		len(lines) != 1+2*61 || lines[2*52] != "510,team1/2,team1,blue,true,38.7,36,9.25,450,1.25,0.5,0.85,0,0,0,0,0,ordinary" {
		t.Errorf("%d lines, among them\n%s\n%s", len(lines), lines[0], lines[2*52])
	}
	data := exported(t, rec, "out.parquet", only)
	rows, err := parquet.Read[vitalsRow](strings.NewReader(data), int64(len(data)))
	Must(t, err)
	for i, r := range rows {
		if got := strings.Join(r.cells(), ","); len(rows) != len(lines)-1 || got != lines[i+1] {
			t.Fatalf("row %d of %d is %s", i, len(rows), got)
		}
	}
	if _, err := To(rec, filepath.Join(t.TempDir(), "out.geojson"), only); !errors.Is(err, record.ErrBadInput) {
		t.Errorf("as GeoJSON: %v", err)
	}
}
