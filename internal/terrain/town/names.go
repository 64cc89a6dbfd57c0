package town

import (
	"strings"

	"picket/internal/terrain/plan"
)

const (
	stems = "Alder Ash Barley Beech Birch Bramble Bridle Brook Cedar Cherry Clover Cooper Copper Crow Elder Elm Fern Flax " +
		"Forge Fox Garden Glebe Granary Hawthorn Hazel Heather Holly Ivy Kiln Lark Laurel Lime Malt Maple Meadow Mill " +
		"Oak Orchard Pound Reed Rose Rowan Rye Saddler Silver Spring Swan Tanner Thorn Vine Weaver Wheat Willow"
	endings    = "field ford bank croft wood dale hurst ley mead well brook combe side stead worth wick"
	qualifiers = "Old New Upper Lower Great Little Long Broad High Far Back Middle Inner Outer Green White"
)

// newName returns a name that no earlier call has. They grow longer as the short ones run out.
func (t *town) newName() string {
	stem, ending, qualifier := t.words[0], t.words[1], t.words[2]
	n := t.names
	t.names++
	// The number of stems is prime, so any stride visits them all.
	stride := 1 + int(t.seed.fork(forNames)%dice(len(stem)-1))
	name := stem[(n+1)*stride%len(stem)]
	if k := n / len(stem) % (len(ending) + 1); k > 0 {
		name += ending[(k+n%len(stem))%len(ending)]
	}
	for n /= len(stem) * (len(ending) + 1); n > 0; n = (n - 1) / len(qualifier) {
		name = qualifier[(n-1)%len(qualifier)] + " " + name
	}
	return name
}

func nameWords() [3][]string {
	return [...][]string{strings.Fields(stems), strings.Fields(endings), strings.Fields(qualifiers)}
}

func (t *town) streetName(r *road) string {
	switch {
	case r.crossing == plan.Bridge:
		return t.newName() + " Bridge"
	case r.class == "living_street":
		return t.newName() + pick(&t.dice, " Street", " Lane", " Row")
	case r.class == "residential":
		return t.newName() + pick(&t.dice, " Lane", " Way", " Avenue", " Drive")
	}
	return t.newName() + pick(&t.dice, " Street", " Road")
}
