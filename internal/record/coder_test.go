package record

import (
	"flag"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"picket/internal/terrain/plan"
	"picket/trace"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// fill gives every field within v a value that survives rounding, so that a
// field added to a stored type and not to its layout fails a round trip.
func fill(t *rapid.T, v reflect.Value) {
	n := rapid.IntRange(0, 3).Draw(t, "n")
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i))
		}
	case reflect.Slice:
		for i := range n {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			fill(t, v.Index(i))
		}
	case reflect.Pointer:
		if n > 0 {
			v.Set(reflect.New(v.Type().Elem()))
			fill(t, v.Elem())
		}
	case reflect.Map:
		if n > 0 {
			v.Set(reflect.ValueOf(map[string]int{"a": n, rapid.String().Draw(t, "key"): 7}))
		}
	case reflect.String:
		v.SetString(rapid.String().Draw(t, "text"))
	case reflect.Bool:
		v.SetBool(n > 1)
	case reflect.Uint8:
		v.SetUint(uint64(n))
	case reflect.Uint64:
		v.SetUint(rapid.Uint64().Draw(t, "seed"))
	case reflect.Array:
		for i := range v.Len() {
			fill(t, v.Index(i))
		}
	case reflect.Float32, reflect.Float64:
		v.SetFloat(float64(rapid.IntRange(-999_999, 999_999).Draw(t, "hundredths")) / 100)
	default:
		v.SetInt(int64(rapid.Int32().Draw(t, "integer")))
	}
}

func TestEveryFieldOfAMapComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want, got plan.Plan
		fill(t, reflect.ValueOf(&want).Elem())
		want.Bounds.Max.X = rapid.Float64().Draw(t, "every bit")
		var out coder
		codePlan(&out, &want)
		in := reader(out.data)
		if codePlan(in, &got); in.finish() != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v", got, want)
		}
		cut := reader(out.data[:rapid.IntRange(0, len(out.data)-1).Draw(t, "length")])
		if codePlan(cut, new(plan.Plan)); cut.finish() == nil {
			t.Fatal("a cut block was read without complaint")
		}
	})
}

func TestEveryFieldOfAnInteriorComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want, got Interior
		fill(t, reflect.ValueOf(&want).Elem())
		got.ID = want.ID // the map has it
		var out coder
		codeInterior(&out, &want)
		if err := decode(pack(out.data), &got, codeInterior); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
		}
	})
}

func TestEveryFieldOfADecisionComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want trace.Decision
		fill(t, reflect.ValueOf(&want).Elem())
		want.Who = 33
		var b band
		b.add(&trace.Decision{Who: 32})
		b.add(&want)
		if got, err := decisionsOf(33, b.data); err != nil || !reflect.DeepEqual(got, []trace.Decision{want}) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
		}
		b.data[rapid.IntRange(0, len(b.data)-1).Draw(t, "place")] = rapid.Byte().Draw(t, "byte")
		if _, err := decisionsOf(33, b.data[:len(b.data)-1]); err == nil {
			t.Fatal("a garbled block was read without complaint")
		}
	})
}

func TestEveryFieldOfAPoseComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := make([]trace.Pose, 6)
		var data []byte
		written, read := make([]trackState, 1), make([]trackState, 1)
		for i := range want {
			if i > 0 && rapid.Bool().Draw(t, "still") {
				want[i] = want[i-1]
			} else {
				fill(t, reflect.ValueOf(&want[i]).Elem())
				want[i].Facing = want[i].Facing.Unit()
			}
			data = appendPoses(data, written, want[i:i+1], i == 0)
		}
		in := reader(data)
		for i, pose := range want {
			readPoses(in, read, i == 0)
			got := read[0].pose()
			if got.Facing.Dist(pose.Facing) < 0.001 {
				got.Facing = pose.Facing
			}
			if got != pose {
				t.Fatalf("step %d: got %+v, want %+v", i, got, pose)
			}
		}
	})
}
