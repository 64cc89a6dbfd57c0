package indoor

import (
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

// Posture is trace's.
type Posture = trace.Posture

// trait is a constant with a value for each profile.
type trait [4]param.Key

func byProfile(name string, values [4]float64, most float64, unit, about string) (keys trait) {
	for profile, value := range values {
		keys[profile] = param.Declare("profile."+mind.Profile(profile).String()+"."+name, value, 0, most, unit, param.Assumed, about)
	}
	return keys
}

// The values are for the novice, the regular, the expert and the fanatic.
var (
	overlooks = byProfile("overlooks", [4]float64{0.4, 0.15, 0.03, 0.25}, 0.95, "probability", "Chance that he fails to take in a new enemy indoors, each half second.")
	mistakes  = byProfile("mistakes", [4]float64{0.06, 0.015, 0.003, 0.1}, 1, "probability", "Chance that in a fight he takes a stranger for an enemy, each two seconds.")
	misjudges = byProfile("misjudges", [4]float64{0.45, 0.15, 0.03, 0.3}, 1, "probability", "Chance that he watches the wrong door, or throws with no thought for who is near.")
	keenness  = byProfile("keenness", [4]float64{0, 5, 9, 1}, 10, "power", "Power to which he raises his preferences among positions. At 0 any will do.")
	courage   = byProfile("courage", [4]float64{0.5, 1, 1.5, 30}, 1000, "preference", "His preference for standing fast when overmatched.")
	announces = byProfile("announces", [4]float64{0.3, 0.7, 0.95, 0.3}, 1, "probability", "Chance that he tells those near him that he is retreating.")

	forOverlooking, forMistaking, forMisjudging = mind.For("overlook"), mind.For("mistake"), mind.For("misjudge")
)

func (f *Fighter) trait(t *trait) float64 { return f.Params[t[f.Unit.Profile]] }

func (f *Fighter) is(profile mind.Profile) bool { return f.Unit.Profile == profile }

func (f *Fighter) misjudges(occasion mind.Tick) bool {
	return f.Dice.Once(f.trait(&misjudges), forMisjudging, occasion)
}

// Misperceive spoils the percept with his errors, before he takes it in.
func (f *Fighter) Misperceive() {
	p := f.Percept
	kept := p.Seen[:0]
	for _, seen := range p.Seen {
		// Names do not reach a mind, but a place in the roster must not shift anyone's luck; so the draw is the same for all whom he sees at once.
		switch known := f.Strangers.Find(seen.Who); {
		case seen.Relation == mind.Enemy && (known == nil || p.Now-known.When > 2*mind.Second || known.Source != mind.Seen):
			if f.Dice.Chance(f.trait(&overlooks), forOverlooking, p.Now/5) {
				continue
			}
		case seen.Relation != mind.Teammate && (known == nil || known.Relation == mind.Enemy) && seen.Health.Active() && f.InContact() && p.At.Floor != 0:
			if f.Dice.Chance(f.trait(&mistakes), forMistaking, p.Now/20) {
				seen.Relation = mind.Enemy
			}
		}
		kept = append(kept, seen)
	}
	p.Seen = kept
}
