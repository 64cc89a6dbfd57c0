package scenario

import "strings"

// maxBursts is the most bursts a minute: one every 0.2 s.
const maxBursts = 300

// Weapon is a kind of small arm, with its defaults filled in.
type Weapon struct {
	Name           string  `json:"-"`
	Like           string  `json:"like" doc:"A standard weapon, or one defined above, that gives the defaults. Without it, a new weapon is like the M4."`
	MuzzleVelocity float64 `json:"muzzle_velocity" range:"50 2000" doc:"In metres a second."`
	Bullet         float64 `json:"bullet" range:"0.5 200" doc:"The bullet's mass in grams."`
	Retardation    float64 `json:"retardation" range:"50 10000" doc:"In metres. The larger it is, the better a bullet keeps its speed."`
	Range          float64 `json:"range" range:"1 2000" doc:"The farthest target that it is fired at, in metres."`
	Sustained      float64 `json:"sustained" range:"1 1200" doc:"Rounds a minute at the sustained rate."`
	Rapid          float64 `json:"rapid" range:"1 1200" doc:"Rounds a minute at the rapid rate: at least sustained, and at most 300 times burst."`
	Burst          int     `json:"burst" range:"1 20" doc:"The rounds fired together."`
	Rounds         int     `json:"rounds" range:"1 10000" doc:"The rounds that one person usually carries."`
	Magazine       int     `json:"magazine" range:"1 10000" doc:"The rounds that it holds at once: at least one burst."`
	Spread         float64 `json:"spread" range:"0.1 20" doc:"Multiplies the error of the shooter's aim. The M4's is 1."`
	Lethal         bool    `json:"lethal" doc:"false means that a hit shocks but does not wound. The standard weapons are lethal."`
}

// define reads a weapon. One that has the name of a standard weapon changes it.
func (w *Weapon) define(d *decoder, name string, n *node, path string) {
	before := d.damage
	index, base := d.armoury.find(name), 0
	if index >= 0 {
		name, base = d.armoury.weapons[index].Name, index
	}
	if like := n.child("like"); like != nil && like.kind == scalar {
		base = d.weaponNamed(like.text, like.source(join(path, "like")))
	}
	if base >= 0 && base < len(d.armoury.weapons) {
		*w = d.armoury.weapons[base]
	}
	w.Name, w.Like = name, ""
	// Rates that could not be read have no bearing on each other.
	if given := d.fields(n, path, w); d.damage == before && base >= 0 {
		w.checkRates(d, given, path)
	}
	switch {
	case d.armoury.defined[squeeze(name)]:
		d.fault(n, path, "the weapon %q is given twice; spaces and hyphens make no difference to its name", name)
	case index >= 0:
		d.armoury.weapons[index] = *w
	case len(d.armoury.weapons) < MaxWeapons:
		d.armoury.add(*w)
	case !d.armoury.full:
		d.armoury.full = true
		d.fault(n, path, "%s is past the limit of %d weapons, which includes the standard ones", name, MaxWeapons)
	}
	d.armoury.defined[squeeze(name)] = true
}

// checkRates blames only what is written here, because a weapon that this one is like has had its own check.
func (w *Weapon) checkRates(d *decoder, given map[string]*node, path string) {
	if culprit := later(given["sustained"], given["rapid"]); culprit != nil && w.Rapid < w.Sustained {
		d.fault(culprit, path, "%s has a rapid rate of %v, which is under its sustained rate of %v", label(path), w.Rapid, w.Sustained)
	}
	if culprit := later(given["burst"], given["magazine"]); culprit != nil && w.Magazine < w.Burst {
		d.fault(culprit, path, "%s has a magazine of %d, which is less than its burst of %d", label(path), w.Magazine, w.Burst)
	}
	if culprit := later(given["burst"], given["rapid"]); culprit != nil && w.Rapid > float64(maxBursts*w.Burst) {
		d.fault(culprit, path, "%s would fire more than 5 bursts a second; raise burst, or lower rapid to %d", label(path), maxBursts*w.Burst)
	}
}

// weaponNamed returns the index of a weapon, or -1 if there is a fault.
func (d *decoder) weaponNamed(name string, at Source) int {
	index := d.armoury.find(name)
	if index >= 0 || d.armoury.defined[squeeze(name)] || d.lost.include("weapons", name) {
		return index
	}
	var names []string
	for _, w := range d.armoury.weapons {
		names = append(names, w.Name)
	}
	advice := DidYouMean(d.Closest(name, names), names)
	if strings.Contains(name, ",") {
		advice = "; put a list in [ ]"
	} else if strings.HasPrefix(at.Path, "weapons.") {
		advice += " (a weapon is like one defined above it)"
	}
	d.faultAt(at, "unknown weapon %.60q%s", name, advice)
	return -1
}
