package scenario

// Mission is what a unit is to do. Exactly one of its first five keys is given.
type Mission struct {
	Source    `json:"-"`
	Move      Route   `json:"move" form:"move" doc:"Go to a place, or through several in order."`
	Patrol    Route   `json:"patrol" form:"patrol" doc:"Patrol to a place, or through several in order."`
	Defend    *Place  `json:"defend" form:"defend" doc:"Hold a place."`
	Attack    *Place  `json:"attack" form:"attack" doc:"Take a place."`
	Ambush    *Place  `json:"ambush" form:"ambush" doc:"Lie in wait at a place, looking toward facing."`
	Loop      bool    `json:"loop" doc:"Repeat a move or a patrol without end."`
	Facing    *Facing `json:"facing" doc:"The direction to face at the last place."`
	Formation string  `json:"formation" oneof:"formation" doc:"The formation on the march. By default the leader chooses."`
	Pace      string  `json:"pace" oneof:"pace" doc:"The default is walk."`
}

// Task returns the kind of mission (move, patrol, defend, attack or ambush) and
// its places. A Broken mission may have neither.
func (m *Mission) Task() (kind string, places []Place) {
	switch {
	case m.Move != nil:
		return "move", m.Move
	case m.Patrol != nil:
		return "patrol", m.Patrol
	case m.Defend != nil:
		return "defend", []Place{*m.Defend}
	case m.Attack != nil:
		return "attack", []Place{*m.Attack}
	case m.Ambush != nil:
		return "ambush", []Place{*m.Ambush}
	}
	return "", nil
}

func (m *Mission) read(d *decoder, n *node, path string) {
	for _, kind := range []string{"clear", "sentry", "roam"} {
		at := n
		if i := n.find(kind); i >= 0 {
			at = n.keys[i]
		}
		if Fold(at.text) == kind {
			d.fault(at, join(path, kind), "this release does not simulate the mission %s; use move, patrol, defend, attack or ambush", kind)
			return
		}
	}
	m.Pace = "walk"
	given := d.fields(n, path, m)
	if kind, _ := m.Task(); m.Loop && (kind == "defend" || kind == "attack" || kind == "ambush") {
		d.fault(later(given[kind], given["loop"]), join(path, "loop"), "loop repeats a move or a patrol; it cannot go with %s", kind)
	}
}
