package link_test

import (
	"testing"

	"picket/internal/link"
)

// twoInLockstep returns two clients who each hold a soldier of one run, and have joined its lock step.
func twoInLockstep(t *testing.T) (a, b *testPeer, run string) {
	t.Helper()
	s := serveFolder(t, link.Options{})
	a, b = s.overTCP(), s.overSocket()
	run = a.do("load", args{"text": meeting, "record": false}).Run
	for who, p := range map[string]*testPeer{"alpha/2": a, "guard/2": b} {
		ask[link.Percepts](p, "take", args{"run": run, "people": []string{who}})
		ask[link.Percepts](p, "lockstep", args{"run": run, "steps": 0})
	}
	return a, b, run
}

// lockstepping sends so many patient lock steps from another goroutine, and gives the step of each answer, or -1.
func (p *testPeer) lockstepping(run string, calls, steps int) <-chan int32 {
	reached := make(chan int32, calls)
	go func() {
		for range calls {
			got := link.Percepts{Step: -1}
			_ = p.Call("lockstep", args{"run": run, "steps": steps, "patience": 600}, &got) // the step tells
			reached <- got.Step
		}
	}()
	return reached
}

func TestLockstepWaitsForEveryClientInIt(t *testing.T) {
	a, b, run := twoInLockstep(t)
	for range 2 {
		fives, ones := a.lockstepping(run, 10, 5), b.lockstepping(run, 50, 1)
		for step := int32(1); step <= 50; step++ {
			if got := <-ones; got != step {
				t.Fatalf("lock step %d ended at %d", step, got)
			}
			if step%5 == 0 && <-fives != step {
				t.Fatalf("the other client did not stop at %d", step)
			}
		}
		a.do("reset", args{"run": run})
	}
}

func TestLockstepGoesOnWithoutTheLateAndTheGone(t *testing.T) {
	a, b, run := twoInLockstep(t)
	if got := ask[link.Percepts](a, "lockstep", args{"run": run, "patience": 0.01}); got.Step != 1 {
		t.Fatalf("came to %d", got.Step)
	}
	if step := <-a.lockstepping(run, 1, 2); step != 3 {
		t.Fatalf("without the late client, it came to %d", step)
	}
	if got := ask[link.Percepts](b, "lockstep", args{"run": run, "steps": 0}); got.Step != 3 || len(got.Percepts) != 1 {
		t.Fatalf("he came back to %+v", got)
	}
	waiting := a.lockstepping(run, 1, 2)
	if step := <-b.lockstepping(run, 1, 1); step != 4 || b.do("pause", args{"run": run}).Step != 4 {
		t.Fatalf("he is not waited for again: %d", step)
	}
	if must(t, b.Close()); <-waiting != 5 {
		t.Error("a client who has gone is waited for")
	}
	a.refused("lockstep", args{"run": run, "patience": -1}, link.InvalidParams, "patience")
}

func TestClosingARunEndsTheWaitForALockstep(t *testing.T) {
	a, b, run := twoInLockstep(t)
	waiting := a.lockstepping(run, 1, 2)
	<-b.lockstepping(run, 1, 1)
	if b.do("close", args{"run": run}); <-waiting != -1 {
		t.Error("the lock step succeeded")
	}
}
