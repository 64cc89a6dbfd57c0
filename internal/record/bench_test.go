//go:build unix

package record_test

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	. "picket/internal/record/recordtest"
	"picket/internal/terrain/town"
	"picket/trace"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// repeated plays a chunk's worth of frames over and over, so that making them is
// not timed. Chunks are compressed apart, so the repeats save nothing.
func repeated(frames []*trace.Frame, steps int32) iter.Seq[*trace.Frame] {
	return func(yield func(*trace.Frame) bool) {
		for step := range steps {
			f := frames[(int(step)+len(frames)-1)%len(frames)]
			f.Step = step
			for i := range f.Events {
				f.Events[i].Step = step
			}
			for i := range f.Decisions {
				f.Decisions[i].Step = step
			}
			if !yield(f) {
				return
			}
		}
	}
}

func BenchmarkRecordAFight(b *testing.B) {
	const personSteps = 4_000_000
	for _, people := range []int{14, 10_000} {
		b.Run(fmt.Sprint(people), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "run")
			h, frames := Header(people), repeated(Keep(Frames(people, 50))[1:], int32(personSteps/people))
			start := cpuTime(b)
			for b.Loop() {
				Write(b, path, h, frames)
			}
			b.ReportMetric(float64(cpuTime(b)-start)/float64(b.N)/personSteps, "cpu-ns/person-step")
			info, err := os.Stat(path)
			Must(b, err)
			b.ReportMetric(float64(info.Size())/personSteps, "bytes/person-step")
		})
	}
}

func BenchmarkSeek(b *testing.B) {
	for _, size := range [][2]int{{14, 72_000}, {10_000, 100}} {
		b.Run(fmt.Sprint(size[0]), func(b *testing.B) {
			rec := Record(b, Header(size[0]), Frames(size[0], int32(size[1])))
			for b.Loop() {
				_, err := rec.Poses(rec.LastStep())
				Must(b, err)
				_, err = rec.DecisionAt(9, rec.LastStep())
				Must(b, err)
			}
		})
	}
}

func BenchmarkStoreAMapOf50000Buildings(b *testing.B) {
	h, path := Header(14), filepath.Join(b.TempDir(), "run")
	p, err := town.Generate(50_000, 1)
	Must(b, err)
	h.Plan = p
	for b.Loop() {
		Write(b, path, h, Frames(14, 0))
	}
}

// BenchmarkTown seeks in an hour of 100,000 civilians, who make ten trips each in it.
func BenchmarkTown(b *testing.B) {
	const civilians, last = 100_000, 36_000
	h := WithTown(Header(0), civilians)
	rec := Record(b, h, TownFrames(h.Town, last, 28, 1))
	for name, seek := range map[string]func(who, step int32) error{
		"everyone":   func(_, step int32) error { _, err := rec.CivilianPoses(step); return err },
		"one trip":   func(who, step int32) error { _, err := rec.LegAt(who, step); return err },
		"one choice": func(who, step int32) error { _, err := rec.ChoiceAt(who, step); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for i := int32(0); b.Loop(); i++ {
				Must(b, seek(i*613%civilians, i*7919%last))
			}
		})
	}
}
