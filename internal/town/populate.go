package town

import (
	"math"
	"strconv"

	"picket/geo"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/internal/terrain/landuse"
	"picket/mind"
	"picket/mind/policy"
)

var (
	usualPace   = param.Declare("civilian.walk_speed", 1.3, 0.3, 2.5, "m/s", param.Assumed, "Mean walking speed. People differ by up to a sixth either way.")
	commuteEase = param.Declare("civilian.commute", 600, 10, 100_000, "m", param.Assumed, "A workplace this far from home is a quarter as likely as one next door. For errands it is half the distance.")
	errandHours = param.Declare("civilian.errand_hours", 2, 0.5, 24, "h", param.Assumed, "Part of a place's opening hours that someone without a job spends on errands there.")

	forHome, forWork, forJob = mind.For("home"), mind.For("workplace"), mind.For("job")
	forTraits, forErrands    = mind.For("traits"), mind.For("errands")
)

// Name returns a civilian's.
func Name(who int32) string { return "civilian/" + strconv.Itoa(int(who)+1) }

func (t *Town) populate() {
	people, sites := t.setup.Civilians, len(t.land.Sites)
	for _, standing := range t.setup.Standings {
		t.Sides = append(t.Sides, Side{Resources: standing.Resources, Information: standing.Information})
	}
	t.Residents, t.Present, t.Crowds = make([]Resident, 0, people.Count), make([][]int32, sites), make([]mind.Tick, sites)
	t.Numbers = make([]float32, people.Count*(len(t.chooser.Own())+len(t.life.Goals)+len(t.Sides)))
	jobs := t.lottery(func(s *landuse.Site) float32 { return s.Jobs })
	errands := t.lottery(func(s *landuse.Site) float32 { return s.Errands })
	if len(errands.sites) == 0 {
		errands = jobs
	}
	for index := range people.Groups {
		group := &people.Groups[index]
		homes := t.homesOf(group)
		for range group.Count {
			who := int32(len(t.Residents))
			r := Resident{Group: uint8(index), Chose: mind.Never, Due: mind.Never, Troubled: true}
			r.Dice = mind.NewDice(t.options.Seed, Name(who))
			r.Home = homes.draw(r.Dice.Uniform(forHome, 0))
			t.employ(&r, group, &jobs, &errands)
			t.Residents = append(t.Residents, r)
			t.drawTraits(who, group)
			t.enter(who, r.Home)
			t.decide(who)
		}
	}
}

// homesOf returns the homes within a group's radius, or within the first doubling of it that holds any.
func (t *Town) homesOf(group *setup.Group) (homes lottery) {
	for radius := group.Radius; len(homes.sites) == 0; radius *= 2 {
		homes = t.lottery(func(s *landuse.Site) float32 {
			if radius > 0 && s.At.Dist(group.Near) > radius {
				return 0
			}
			return s.Homes
		})
	}
	return homes
}

// employ draws a few places by their size, and one of those by its nearness to his home.
func (t *Town) employ(r *Resident, group *setup.Group, jobs, errands *lottery) {
	const candidates = 8
	employed, places, ease := r.Dice.Chance(group.Employed, forJob, 0), jobs, t.params[commuteEase]
	if !employed {
		places, ease = errands, ease/2
	}
	home, total := t.land.Sites[r.Home].At, 0.0
	for i := range mind.Tick(candidates) {
		site := places.draw(r.Dice.Uniform(forWork, 2*i))
		far := ease + home.Dist(t.land.Sites[site].At)
		pull := 1 / float64(far*far)
		if total += pull; r.Dice.Chance(pull/total, forWork, 2*i+1) {
			r.Work = site
		}
	}
	if r.Hours = t.land.Sites[r.Work].Working; employed {
		return
	}
	// Nobody runs errands at night, whatever is open.
	const earliest, latest = 8, 19
	serving := t.land.Sites[r.Work].Serving
	first, last := max(float64(serving.Open), earliest), min(float64(serving.Close), latest)
	if last-first < 1 {
		first, last = float64(serving.Open), float64(serving.Close)
	}
	length := min(t.params[errandHours], last-first)
	first += float64(r.Dice.Uniform(forErrands, 0) * (last - first - length))
	r.Hours = landuse.Hours{Open: float32(first), Close: float32(first + length)}
}

func (t *Town) drawTraits(who int32, group *setup.Group) {
	r, f := &t.Residents[who], t.figuresOf(who)
	draw := func(spread policy.Spread, what string) float64 {
		purpose := forTraits + mind.For(what)
		return spread.Draw(r.Dice.Uniform(purpose, 0), r.Dice.Normal(purpose, 1))
	}
	for i, variable := range t.chooser.Own() {
		f.Own[i] = float32(draw(t.life.Start[variable], t.life.Variables[variable]))
	}
	r.Dice.Key++
	for i, spread := range group.Goals {
		f.Weights[i] = float32(draw(spread, t.life.Variables[t.life.Goals[i].Variable]))
	}
	r.Dice.Key++
	for i, spread := range group.Attitudes {
		f.Attitudes[i] = float32(geo.Clamp(draw(spread, t.setup.Sides[i]), -1, 1))
		t.Sides[i].Attitudes += float64(f.Attitudes[i])
	}
	r.Dice.Key++
	r.Horizon = uint8(geo.Clamp(math.Round(draw(group.Horizon, "horizon")), 1, float64(group.Farthest())))
	r.Pace = float32(draw(policy.Spread{Mean: t.params[usualPace], Reach: t.params[usualPace] / 6}, "pace"))
}
