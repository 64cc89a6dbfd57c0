package sim

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"picket/geo"
	"picket/internal/behavior"
	"picket/internal/terrain/nav"
	"picket/mind"
	"picket/trace"
)

// peoplePerWorker is about the fewest for whom another goroutine pays for its start.
const peoplePerWorker = 300

// Senses is what is on its way to one person's mind, and whom his eyes are following.
type Senses struct {
	// When he last took his bearings, Neighbours were all who could get in his way, and Alone was set
	// if no enemy could come within reach of a near look by the next time. They only spare searches of the crowd.
	Neighbours []mind.ID
	Alone      bool
	// Startled makes him think at once: something has happened that cannot wait for his next review. Thought is when he last did.
	Startled, Said, Balked bool
	Thought                mind.Tick
	// Listening is the step until which he can hear a teammate speaking.
	Listening mind.Tick
	// Alarmed is when a sound last startled him.
	Alarmed mind.Tick
	// Volley and Beside are as in a Percept.
	Volley mind.Tick
	Beside mind.ID

	Tracks []Track
	Sounds []mind.Sound
	Heard  []mind.Message
	Tasked *mind.Mission
	Did    mind.Deed
}

// workers share out the people. They read bodies, and each writes only its own people's senses and minds.
type workers struct {
	all []*worker
	// order lists the units by place. It changes no result, but neighbours look
	// at the same walls and people, so taking them in turn keeps those in the cache.
	order []placedUnit
	busy  sync.WaitGroup
}

type placedUnit struct {
	first, end mind.ID
	strip      int32
	x          float64
}

type worker struct {
	world *World
	// first and end are its share of the people, counted along the order of units.
	index, first, end int
	// panicked is what stopped it on a goroutine of its own.
	panicked error
	// start is made once, so that starting a goroutine allocates nothing.
	start func()

	view   view
	desk   behavior.Desk
	cursor cursor
	lines  sightLines
}

func (w *World) hire() {
	people, count := len(w.Minds), w.options.Workers
	if count <= 0 {
		count = min(runtime.GOMAXPROCS(0), people/peoplePerWorker)
	}
	count = max(min(count, people), 1)
	for i := range count {
		k := &worker{world: w, index: i, first: i * people / count, end: (i + 1) * people / count}
		k.view = view{terrain: w.terrain, routers: map[int32]*nav.Router{}, seeThrough: w.rules.params[woodRange], covers: make([]geo.Cover, 0, 16)}
		k.start = k.runApart
		k.desk = behavior.NewDesk(&k.view, w.setup.Rules, w.options.Explain)
		w.workers.all = append(w.workers.all, k)
	}
}

// arrange sorts the units into strips, and from west to east within each.
func (w *World) arrange() {
	const bandsInStrip = 8
	order := w.workers.order[:0]
	for i := range w.Units {
		unit := &w.Units[i]
		at := w.Bodies[min(unit.Leader, unit.End-1)].At
		order = append(order, placedUnit{unit.First, unit.End, bandOf(at.Y / bandsInStrip), at.X})
	}
	slices.SortFunc(order, func(a, b placedUnit) int { return cmp.Or(cmp.Compare(a.strip, b.strip), cmp.Compare(a.x, b.x)) })
	w.workers.order = order
}

func (w *World) senseAndThink() {
	if w.workers.order == nil || w.Now%(20*mind.Second) == 0 {
		w.arrange()
	}
	for _, k := range w.workers.all[1:] {
		w.workers.busy.Add(1)
		go k.start()
	}
	w.workers.all[0].run()
	w.workers.busy.Wait()
	frame, commanded := &w.frame, len(w.frame.Events)
	for _, k := range w.workers.all {
		if k.panicked != nil {
			panic(k.panicked)
		}
		desk := &k.desk
		frame.Events, frame.Decisions, frame.Readings = append(frame.Events, desk.Events...), append(frame.Decisions, desk.Decisions...), append(frame.Readings, desk.Readings...)
		desk.Events, desk.Decisions, desk.Readings = desk.Events[:0], desk.Decisions[:0], desk.Readings[:0]
	}
	slices.SortStableFunc(frame.Events[commanded:], func(a, b trace.Event) int { return cmp.Compare(a.Who, b.Who) })
	slices.SortFunc(frame.Decisions, func(a, b trace.Decision) int { return cmp.Compare(a.Who, b.Who) })
	slices.SortFunc(frame.Readings, func(a, b trace.Reading) int { return cmp.Compare(a.Who, b.Who) })
}

// runApart keeps a panic for the goroutine that takes the step, so that a server can end that run alone.
func (k *worker) runApart() {
	defer k.world.workers.busy.Done()
	defer func() {
		if cause := recover(); cause != nil {
			k.panicked = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	k.run()
}

func (k *worker) run() {
	w := k.world
	before := 0
	for _, unit := range w.workers.order {
		size := int(unit.end - unit.first)
		for i := max(k.first-before, 0); i < min(k.end-before, size); i++ {
			if id := unit.first + mind.ID(i); w.Bodies[id].thinks() && k.sense(id) {
				k.think(id)
			}
		}
		before += size
	}
	bystanders, workers := len(w.Bystanders), len(w.workers.all)
	for i := k.index * bystanders / workers; i < (k.index+1)*bystanders/workers; i++ {
		if slot := w.soldiers() + mind.ID(i); w.Bodies[slot].thinks() && !w.Wills[slot].Enter && k.sense(slot) {
			k.think(slot)
		}
	}
}

func (k *worker) think(id mind.ID) {
	w := k.world
	if unit := w.Bodies[id].Unit; unit < 0 {
		k.thinkAsCivilian(id)
	} else if w.Wills[id].Driver == RawIntents {
		w.kind.Watch(&w.Minds[id], &w.briefs[unit], w.setup.Units[unit].Tactics, &k.desk)
	} else {
		w.kind.Think(&w.Minds[id], &w.briefs[unit], w.setup.Units[unit].Tactics, &k.desk)
		w.Wills[id].take(&w.Minds[id])
	}
	if w.Taken(id) {
		w.perceived[id].add(&k.desk.Percept)
	}
	w.Senses[id].used(w.Now)
}

// used clears what a thought has taken in.
func (s *Senses) used(now mind.Tick) {
	s.Thought, s.Startled, s.Said, s.Balked, s.Did.Kind = now, false, false, false, mind.NoDeed
	s.Sounds, s.Heard, s.Tasked = s.Sounds[:0], s.Heard[:0], nil
}

// sense reports whether a person has anything to think about, and if so fills in the worker's percept.
func (k *worker) sense(id mind.ID) bool {
	w, p := k.world, &k.desk.Percept
	body, senses := &w.Bodies[id], &w.Senses[id]
	if k.look(id); w.Ceded != nil {
		k.recall(id)
	}
	p.Hindered = body.Gait.Hindered > 0
	due := w.Wills[id].ThinkAt
	if !p.Reviewed && !p.Hindered && !senses.Startled && len(p.Seen) == 0 && (due == 0 || due > w.Now) && !w.Taken(id) {
		return false
	}
	p.Elapsed, p.Said, p.Balked, p.Did = w.Now-senses.Thought, senses.Said, senses.Balked, senses.Did
	if p.Reviewed && body.Unit >= 0 {
		senses.Beside = w.leaderBeside(id)
	}
	w.feel(id, p)
	w.senseRoom(body, p)
	p.Sounds, p.Heard, p.Tasked = senses.Sounds, senses.Heard, senses.Tasked
	return true
}

// feel fills in what a person knows of his own present state.
func (w *World) feel(id mind.ID, p *mind.Percept) {
	body, senses := &w.Bodies[id], &w.Senses[id]
	p.Now, p.At, p.Facing, p.Posture, p.Health, p.Body = w.Now, body.At, body.Facing, body.Posture, body.Health, &w.Flesh[id].Signals
	p.Fired, p.Volley, p.Rounds, p.Smoke, p.Grenades = body.Fired, senses.Volley, body.Rounds, body.Smoke, body.Grenades
	p.Stoppage, p.Busy, p.Beside, p.Listening = body.Stoppage, body.busy(), senses.Beside, senses.Listening >= w.Now
}
