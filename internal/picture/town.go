package picture

import (
	"slices"
	"time"

	"picket/geo"
	"picket/trace"
)

// What a picture keeps of a town, however long the run.
const (
	maxCensuses  = 600
	maxIncidents = 60
	maxWalkers   = 8000
)

// populace is what a picture keeps of the civilians.
type populace struct {
	*trace.Town
	start time.Time
	// extent surrounds its sites.
	extent geo.Box
	// counts and latest are censuses without their positions.
	counts  thinned[census]
	latest  census
	density density
	// crowdSites are where crowds have formed. peak is the moment of the largest, or else of the most walkers.
	crowdSites []int
	peak       peak
	// incidents are the first hazards, repairs, rumours and crowds, of incidentsSeen.
	incidents     []trace.Event
	incidentsSeen int
	tips          int
	bystanders
}

type census struct {
	step int32
	trace.Census
}

type peak struct {
	step int32
	// crowd counts those at site, and walking all who are in the streets, of whom walkers is a sample.
	crowd, site, walking int
	walkers              []geo.Vec
}

// AddTown makes the picture show a run's civilians, unless t is nil. start is the local time at step 0.
// Call it before the first frame.
func (r *Run) AddTown(t *trace.Town, start time.Time) {
	if t == nil {
		return
	}
	box := geo.BoxOf()
	for _, s := range t.Sites {
		box = box.Extend(s.At)
	}
	box = withMargin(atLeast(box, 100), 0.04)
	r.town = &populace{Town: t, start: start, extent: box, counts: thinned[census]{every: 1, limit: maxCensuses}, density: newDensity(box)}
	r.cast.civilians, r.cast.told.Districts = len(t.Residents), t.Districts
}

func (t *populace) frame(f *trace.Frame) {
	t.follow(f)
	c := f.Census
	if c == nil {
		return
	}
	t.latest = census{f.Step, *c}
	kept := &t.latest
	kept.Doing, kept.Districts, kept.AtSite, kept.Walkers = slices.Clone(c.Doing), slices.Clone(c.Districts), nil, nil
	for i, d := range kept.Districts {
		kept.Districts[i].Attitudes = slices.Clone(d.Attitudes)
	}
	t.counts.offer(t.latest)
	t.density.add(t.Sites, c)

	now := peak{step: f.Step, walking: len(c.Walkers)}
	for _, site := range t.crowdSites {
		if site < len(c.AtSite) && int(c.AtSite[site]) > now.crowd {
			now.crowd, now.site = int(c.AtSite[site]), site
		}
	}
	if now.crowd > t.peak.crowd || t.peak.crowd == 0 && now.walking > t.peak.walking {
		for i := 0; i < now.walking; i += 1 + now.walking/maxWalkers {
			now.walkers = append(now.walkers, c.Walkers[i])
		}
		t.peak = now
	}
}

// note takes in an event that is no soldier's. A civilian's index is his person's less soldiers.
func (t *populace) note(e trace.Event, soldiers int) {
	switch e.Kind {
	case trace.Tip:
		t.tips++
	case trace.Hit:
		t.hurt(e.Who-int32(soldiers), e)
	case trace.Hazard, trace.Repair, trace.Rumour, trace.Crowd:
		// A crowd that lasts is announced again and again.
		if e.Kind == trace.Crowd && slices.ContainsFunc(t.incidents, func(o trace.Event) bool { return o.Kind == e.Kind && o.At == e.At }) {
			return
		}
		if t.incidentsSeen++; len(t.incidents) < maxIncidents {
			t.incidents = append(t.incidents, e)
		}
	}
	if e.Kind == trace.Crowd {
		if site := nearest(t.Sites, e.At, func(s trace.Site) geo.Vec { return s.At }); site >= 0 && !slices.Contains(t.crowdSites, site) {
			t.crowdSites = append(t.crowdSites, site)
		}
	}
}

// nearest returns the index of the item nearest to a point, or -1 if there is none.
func nearest[T any](items []T, to geo.Vec, at func(T) geo.Vec) int {
	best := -1
	for i, item := range items {
		if best < 0 || at(item).Dist2(to) < at(items[best]).Dist2(to) {
			best = i
		}
	}
	return best
}

// series returns the censuses that were kept, and the latest.
func (t *populace) series() []census {
	kept := t.counts.kept
	if len(kept) == 0 || kept[len(kept)-1].step == t.latest.step {
		return kept
	}
	return append(slices.Clip(kept), t.latest)
}

// local returns the time on the map at a step.
func (t *populace) local(step int32) time.Time {
	return t.start.Add(time.Duration(step) * time.Second / trace.StepsPerSecond)
}
