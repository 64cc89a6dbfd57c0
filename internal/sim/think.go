package sim

import (
	"runtime"
	"sync"

	"picket/geo"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// peoplePerWorker is about the fewest for whom another goroutine pays for its start.
const peoplePerWorker = 300

// Senses is what is on its way to one person's mind, and whom his eyes are following.
type Senses struct {
	Tracks []Track
	Sounds []mind.Sound
	Heard  []mind.Message
	Tasked *mind.Mission
	Said   bool
	// Crowded is set when someone else is close enough to get in his way.
	Crowded bool
}

// workers share out the people. They read bodies, and each writes only its own people's senses and minds.
type workers struct {
	all  []*worker
	busy sync.WaitGroup
}

type worker struct {
	world      *World
	first, end mind.ID
	// start is made once, so that starting a goroutine allocates nothing.
	start func()

	view      view
	turn      pandemonium.Turn
	percept   mind.Percept
	near      []mind.ID
	decisions []trace.Decision
}

func (w *World) hire() {
	people, count := len(w.Bodies), w.options.Workers
	if count <= 0 {
		count = min(runtime.GOMAXPROCS(0), people/peoplePerWorker)
	}
	count = max(min(count, people), 1)
	for i := range count {
		k := &worker{world: w, first: mind.ID(i * people / count), end: mind.ID((i + 1) * people / count)}
		k.view = view{terrain: w.terrain, router: w.terrain.Mesh.NewRouter(), seeThrough: w.rules.params[woodRange], covers: make([]geo.Cover, 0, 12)}
		k.start = func() { k.run(); w.workers.busy.Done() }
		if w.options.Explain {
			k.turn.KeepReasons()
		}
		w.workers.all = append(w.workers.all, k)
	}
}

func (w *World) senseAndThink() {
	for _, k := range w.workers.all[1:] {
		w.workers.busy.Add(1)
		go k.start()
	}
	w.workers.all[0].run()
	w.workers.busy.Wait()
	for _, k := range w.workers.all {
		w.frame.Decisions = append(w.frame.Decisions, k.decisions...)
	}
}

func (k *worker) run() {
	w := k.world
	k.decisions = k.decisions[:0]
	for id := k.first; id < k.end; id++ {
		if !w.Bodies[id].thinks() {
			continue
		}
		person, senses := &w.Minds[id], &w.Senses[id]
		if news := k.sense(id); news || !person.Intent.Rest {
			w.kind.Think(person, &k.percept, &k.view, &k.turn)
			if w.options.Explain {
				if decision, changed := person.Decision(&k.percept, &k.turn); changed {
					k.decisions = append(k.decisions, decision)
				}
			}
		}
		senses.Sounds, senses.Heard, senses.Said = senses.Sounds[:0], senses.Heard[:0], false
		if senses.Tasked != nil {
			senses.Tasked = nil
		}
	}
}

// sense fills in the worker's percept, and reports whether it holds anything to wake a resting mind.
func (k *worker) sense(id mind.ID) bool {
	w, p := k.world, &k.percept
	body, senses := &w.Bodies[id], &w.Senses[id]
	p.Now, p.At, p.Facing, p.Posture, p.Health = w.Now, body.At, body.Facing, body.Posture, body.Health
	p.Hindered, p.Loaded, p.Said = body.Gait.Hindered > 0, w.canFire(body), senses.Said
	k.look(id)
	p.Sounds, p.Heard, p.Tasked = senses.Sounds, senses.Heard, senses.Tasked
	return p.Reviewed || len(p.Seen)+len(p.Sounds)+len(p.Heard) > 0 || p.Tasked != nil
}
