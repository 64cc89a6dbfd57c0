package seek

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"

	"picket"
	"picket/internal/cputime"
	"picket/internal/record"
	"picket/internal/record/review"
)

// Record makes the recording of Scenario at a path, and returns the seconds of CPU time that it took.
func Record(mapFile, path string) (float64, error) {
	text, err := Scenario(mapFile)
	if err != nil {
		return 0, err
	}
	file := filepath.Join(filepath.Dir(path), filepath.Base(path)+".yaml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		return 0, err
	}
	day, err := picket.Load(file)
	if err != nil {
		return 0, err
	}
	run, err := picket.New(day, 1, picket.Options{Record: path})
	if err != nil {
		return 0, err
	}
	summary, err := run.Run(context.Background())
	return summary.CPUSeconds, err
}

// Times are those of one kind of request, in milliseconds of the whole process's CPU time.
type Times struct {
	Mean, Worst float64
	count       float64
}

func (t *Times) add(work func() error) error {
	began := cputime.Seconds()
	err := work()
	took := 1000 * (cputime.Seconds() - began)
	t.count++
	t.Mean, t.Worst = t.Mean+(took-t.Mean)/t.count, max(t.Worst, took)
	return err
}

// Result is what it costs to review a recording.
type Result struct {
	// Read is everyone's position and the last events at a step. Index is the first question of a review, and Search a later one.
	Open, Read, Index, Search, Head Times
	Events                          int
}

// Measure seeks to so many steps, one in each equal part of the recording, in random order.
func Measure(path string, seeks int) (r Result, err error) {
	var rec *record.Recording
	if err = r.Open.add(func() (err error) { rec, err = record.Open(path); return err }); err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, rec.Close()) }()
	steps, reviewed := Steps(rec.LastStep(), seeks), review.Of(rec)
	for _, step := range steps {
		err = errors.Join(err, r.Read.add(func() error {
			_, soldiers := rec.Poses(step)
			_, civilians := rec.CivilianPoses(step)
			_, events := rec.Events(step-30, step)
			return errors.Join(soldiers, civilians, events)
		}))
	}
	err = errors.Join(err, r.Index.add(func() error {
		page, err := reviewed.Events(review.Search{})
		if err == nil {
			r.Events = page.Total
		}
		return err
	}))
	h := rec.Header()
	for i, step := range steps[:len(steps)/4] {
		soldier := h.NameOf(step % int32(len(h.Roster)))
		who := [...]string{soldier, record.CivilianName(step % int32(len(h.Town.Residents)))}[i%2]
		err = errors.Join(err,
			r.Search.add(func() error { _, err := reviewed.Events(review.Search{Text: soldier, Step: &step}); return err }),
			r.Head.add(func() error { _, err := reviewed.Head(who, step, ""); return err }))
	}
	return r, err
}

// Steps returns the steps that Measure seeks to.
func Steps(last int32, seeks int) (steps []int32) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, part := range random.Perm(seeks) {
		steps = append(steps, int32((float64(part)+random.Float64())/float64(seeks)*float64(last)))
	}
	return steps
}
