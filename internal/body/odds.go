package body

// Odds are a person in expected-outcome mode: how much of him is unhurt, and how much
// has only a mobility wound and still fights. The rest is out of action.
type Odds struct{ Unhurt, Lame float64 }

// Weight is how much of him still fights.
func (o Odds) Weight() float64 { return o.Unhurt + o.Lame }

// Risk is the mean of Hit, for a round that strikes him with the given chance.
func (b *Build) Risk(o Odds, chance float64) Odds {
	lamed := (float64(o.Unhurt*(1-b.kills)) + float64(o.Lame*(1-b.killsWounded))) * b.woundsLegs
	return Odds{float64(o.Unhurt * (1 - chance)), float64(o.Lame*(1-chance)) + float64(lamed*chance)}
}
