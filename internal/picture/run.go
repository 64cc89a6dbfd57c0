package picture

import (
	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/story"
	"picket/internal/terrain/plan"
	"picket/trace"
)

// What a picture keeps of a run, however long or large.
const (
	maxTracks = 400
	maxPoints = 200_000
)

// Explaining is affordable, and a picture shows demons' levels, in a run of up to so many soldiers and civilians.
const explainedSoldiers, explainedCivilians = 2 * maxBodies, 2000

// WantsDecisions reports whether a picture of a run of this size is worth the cost of explaining.
func WantsDecisions(soldiers, civilians int) bool {
	return soldiers > 0 && soldiers <= explainedSoldiers && civilians <= explainedCivilians
}

// Run gathers what a picture of a run needs, in memory that does not grow with the run's length.
type Run struct {
	title  string
	plan   *plan.Plan
	places []record.Place
	cast   *cast

	step  int32
	poses []trace.Pose
	// tracked lists the people whose tracks are kept, and samples their positions.
	tracked []int
	samples thinned[[]geo.Spot]
	fire
	// fight surrounds everyone who fired, was fired at or was hit, and every barrage and flanking move.
	fight geo.Box
	story *story.Story
	tasks []*task
	// successors gives who last took the place of each appointed commander.
	successors map[int32]int32
	journals   journals
	// followed lists the units whose commanders the caller chose.
	followed []*group
	// town is nil without civilians.
	town *populace
	// houses holds the buildings whose interiors are in the run.
	houses map[int32]*house
	stays  stays
	bodies bodies

	outsiders outsiders
}

// NewRun starts a picture of a run on the map p.
func NewRun(title string, p *plan.Plan, roster []trace.Person, places []record.Place) *Run {
	r := &Run{title: title, plan: p, places: places, cast: newCast(roster), fight: geo.BoxOf()}
	r.story, r.cast.told.Places, r.successors = story.New(&r.cast.told), places, map[int32]int32{}
	r.houses, r.stays.latest = map[int32]*house{}, map[int32]*stay{}
	stride := (len(roster) + maxTracks - 1) / maxTracks
	for who := range roster {
		if who%stride == 0 || len(r.cast.units) <= maxTracks && r.cast.unitOf[who].members[0] == who {
			r.tracked = append(r.tracked, who)
		}
	}
	r.samples = thinned[[]geo.Spot]{every: 2, limit: min(maxPoints/max(len(r.tracked), 1), 4096)}
	r.fire, r.journals.limit, r.bodies = newFire(), mostReadings, bodies{}
	return r
}

// Frame takes in one step. Steps must come in order from 0. It keeps nothing of f.
func (r *Run) Frame(f *trace.Frame) {
	r.step, r.poses = f.Step, append(r.poses[:0], f.Poses...)
	if r.samples.due() {
		positions := make([]geo.Spot, len(r.tracked))
		for i, who := range r.tracked {
			positions[i] = geo.Spot{Vec: f.Poses[who].At, Floor: f.Poses[who].Floor}
		}
		r.samples.keep(positions)
	}
	for _, reading := range f.Readings {
		if r.cast.has(reading.Who) {
			unit := r.cast.unitOf[reading.Who]
			unit.Commander = reading.Who
			r.journals.open(unit).read(f.Step, reading)
		}
	}
	r.followOutsiders(f)
	for i, e := range f.Events {
		if e.Who >= trace.FirstOutsider {
			r.story.Note(e, f.Events)
			r.noteFire(f.Events, i)
			continue
		}
		if !r.cast.has(e.Who) {
			if r.town != nil {
				r.story.Note(e, f.Events)
				r.town.note(e, len(r.poses))
			}
			continue
		}
		r.story.Note(e, f.Events)
		r.noteIndoors(e, f.Events)
		r.cast.unitOf[e.Who].Note(e)
		r.noteFire(f.Events, i)
		r.noteTask(e)
		r.noteCommand(e)
	}
	r.noteBodies(f)
	r.followTasks()
	r.followIndoors(f)
	if r.town != nil {
		r.town.frame(f)
	}
}

// track is where one person went: a point every so many steps, and then where he ended.
type track struct {
	who    int
	points []geo.Vec
	// indoors is by point.
	indoors []bool
}

func (r *Run) tracks() []track {
	if len(r.poses) == 0 {
		return nil
	}
	tracks := make([]track, len(r.tracked))
	for i, who := range r.tracked {
		t := track{who: who}
		for _, spots := range r.samples.kept {
			t.points, t.indoors = append(t.points, spots[i].Vec), append(t.indoors, spots[i].Floor != 0)
		}
		t.points, t.indoors = append(t.points, r.poses[who].At), append(t.indoors, r.poses[who].Floor != 0)
		t.waitAtDoors()
		tracks[i] = t
	}
	return tracks
}
