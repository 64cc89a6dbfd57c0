package dis

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/record/export"
	"picket/trace"
)

// Entities come, fire and go among soldiers and fleeing civilians, whose bodies share the same lists.
func TestAnExerciseRepeatsAndIsExplained(t *testing.T) {
	long(t)
	dir := t.TempDir()
	path := filepath.Join(dir, "run.picket")
	x := begin(t, "map: {generate: town, buildings: 100}\nstart: 2027-06-14 07:50\nduration: 40s\ncivilians: 300\nunits: {alpha: {type: squad, at: [0, 0]}}",
		picket.Options{Record: path, Picture: true}, func(o *Options) { o.Send, o.Timeout = "", 3*Defaults().Heartbeat/5 })
	var snapshot []byte
	var seen [][]trace.Outsider
	for step := 0; !x.run.Done(); step++ {
		n := 1 + step/20%7
		at := x.run.Figures(nil)[0].At.Along(geo.Heading(float64(50*n)), 25)
		if step%20 == 0 && step < 330 {
			x.hear(x.rifleman(n, at, geo.Heading(float64(step))))
		}
		if fire, end := x.shot(n, at, int32(step/10%9), []uint8{pdu.GroundImpact, pdu.EntityImpact, pdu.Detonated}[step%3]); step%31 == 5 {
			x.hear(fire, end)
		}
		x.play(1)
		if seen = append(seen, slices.Clone(x.run.Frame().Outsiders)); step == 150 {
			var err error
			snapshot, err = x.run.Snapshot()
			must(t, err)
		}
	}
	want := x.run.Summary().Digest
	_, err := x.run.Picture()
	must(t, err)
	must(t, x.run.Close())

	again, err := picket.Repeat(path, picket.Options{Workers: 3})
	must(t, err)
	summary, err := again.Run(t.Context())
	must(t, err)
	restored, err := picket.Repeat(path, picket.Options{})
	must(t, err)
	must(t, restored.Restore(snapshot))
	rest, err := restored.Run(t.Context())
	if must(t, err); summary.Digest != want || rest.Digest != want {
		t.Errorf("the digest was %s; repeated it is %s, and from a snapshot %s", want, summary.Digest, rest.Digest)
	}

	rec, err := record.Open(path)
	must(t, err)
	defer func() { _ = rec.Close() }()
	for f, err := range rec.Frames(1, rec.LastStep()) {
		must(t, err)
		if !slices.EqualFunc(f.Outsiders, seen[f.Step-1], func(a, b trace.Outsider) bool { return a.Who == b.Who && a.At.Dist(b.At) < 0.01 && a.Floor == b.Floor }) {
			t.Fatalf("at step %d the recording has %v, not %v", f.Step, f.Outsiders, seen[f.Step-1])
		}
	}
	for who, phrase := range map[string]string{"dis/1.2.1": "another simulator", "alpha/1": "dis/1.2."} {
		e, err := explain.At(rec, who, 150, "")
		if must(t, err); !strings.Contains(e.Text(), phrase) {
			t.Errorf("%s is explained as:\n%s", who, e.Text())
		}
	}
	for name, phrase := range map[string]string{"out.csv": "track,15,dis/1.2.1,RED,opposing", "out.geojson": `"kind":"track","person":"dis/1.2.7"`} {
		_, err := export.To(rec, filepath.Join(dir, name), export.Options{})
		must(t, err)
		if text, _ := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(text), phrase) {
			t.Errorf("%s lacks %s", name, phrase)
		}
	}
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer func() { _ = db.Close() }()
	var shots int
	must(t, db.QueryRow("SELECT count(*) FROM event_log WHERE kind = 'shot' AND person LIKE 'dis/%' AND side = 'opposing' AND other LIKE 'alpha/%'").Scan(&shots))
	if shots == 0 || shots != x.count(trace.Shot, outside) {
		t.Errorf("the event log has %d of their %d shots", shots, x.count(trace.Shot, outside))
	}
}
