package mind

// Chart is a unit's chain of command. Its first element is the whole unit, and
// each is followed by those within it.
type Chart []Element

// Element is a unit or a part of one: either a fire team, or a commander and the elements under him.
type Element struct {
	// Its members are the places in the unit, counted from 0, from First up to End. The first leads it.
	First, End int32
	// Parent is the index in the chart of the element above it, or -1.
	Parent int32
	// Parts are the indexes of the elements directly under it. A fire team has none.
	Parts []int32
}

// Size returns how many belong to it at full strength.
func (e *Element) Size() int { return int(e.End - e.First) }

// Holds reports whether a place in the unit belongs to it.
func (e *Element) Holds(place int32) bool { return place >= e.First && place < e.End }

// Smallest returns the index of the smallest element that holds a place: a person's fire team, or the element that he commands.
func (c Chart) Smallest(place int32) int32 {
	i := len(c) - 1
	for !c[i].Holds(place) {
		i--
	}
	return int32(i)
}
