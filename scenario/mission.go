package scenario

// Mission is what a unit is to do. Exactly one of its first eight keys is given.
type Mission struct {
	Source    `json:"-"`
	Move      Route   `json:"move" form:"move" doc:"Go to a place, or through several in order."`
	Patrol    Route   `json:"patrol" form:"patrol" doc:"Patrol to a place, or through several in order."`
	Defend    Route   `json:"defend" form:"defend" doc:"Hold a place, or some rooms of one building."`
	Attack    *Place  `json:"attack" form:"attack" doc:"Take a place."`
	Ambush    *Place  `json:"ambush" form:"ambush" doc:"Lie in wait at a place, looking toward facing."`
	Clear     Route   `json:"clear" form:"clear" doc:"Enter and search the building nearest to a place, or some of its rooms."`
	Sentry    Route   `json:"sentry" form:"sentry" doc:"Keep watch from a building, or from some of its rooms."`
	Roam      Route   `json:"roam" form:"roam" doc:"Wander through a building, or through some of its rooms."`
	Fallback  Route   `json:"fallback" doc:"Indoors, the rooms to retreat to, in order."`
	Threat    *Facing `json:"threat" doc:"Indoors, the direction or the place from which the enemy is expected."`
	Loop      bool    `json:"loop" doc:"Repeat a move or a patrol without end."`
	Facing    *Facing `json:"facing" doc:"The direction to face at the last place."`
	Formation string  `json:"formation" oneof:"formation" doc:"The formation on the march. By default the leader chooses."`
	Pace      string  `json:"pace" oneof:"pace" doc:"The default is walk."`
}

// Task returns the kind of mission, which is its key, and its places. A Broken mission may have neither.
func (m *Mission) Task() (kind string, places []Place) {
	switch {
	case m.Move != nil:
		return "move", m.Move
	case m.Patrol != nil:
		return "patrol", m.Patrol
	case m.Defend != nil:
		return "defend", m.Defend
	case m.Attack != nil:
		return "attack", []Place{*m.Attack}
	case m.Ambush != nil:
		return "ambush", []Place{*m.Ambush}
	case m.Clear != nil:
		return "clear", m.Clear
	case m.Sentry != nil:
		return "sentry", m.Sentry
	case m.Roam != nil:
		return "roam", m.Roam
	}
	return "", nil
}

func (m *Mission) read(d *decoder, n *node, path string) {
	m.Pace = "walk"
	given := d.fields(n, path, m)
	kind, _ := m.Task()
	marches := kind == "move" || kind == "patrol"
	if m.Loop && kind != "" && !marches {
		d.fault(later(given[kind], given["loop"]), join(path, "loop"), "loop repeats a move or a patrol; it cannot go with %s", kind)
	}
	for _, key := range []string{"fallback", "threat"} {
		if given[key] != nil && (marches || kind == "attack" || kind == "ambush") {
			d.fault(later(given[kind], given[key]), join(path, key), "%s is for a mission inside a building; it cannot go with %s", key, kind)
		}
	}
}

// Role is one member's own part in his unit's mission. Exactly one of its first three keys is given.
type Role struct {
	Source   `json:"-"`
	Defend   Route   `json:"defend" form:"defend" doc:"The rooms that he holds."`
	Sentry   Route   `json:"sentry" form:"sentry" doc:"The rooms from which he keeps watch."`
	Roam     Route   `json:"roam" form:"roam" doc:"The rooms through which he wanders."`
	Fallback Route   `json:"fallback" doc:"The rooms to retreat to, in order. The default is the mission's."`
	Threat   *Facing `json:"threat" doc:"Where he expects the enemy. The default is the mission's."`
}

// Mission returns the role as a mission of his own.
func (r *Role) Mission() *Mission {
	return &Mission{Source: r.Source, Defend: r.Defend, Sentry: r.Sentry, Roam: r.Roam, Fallback: r.Fallback, Threat: r.Threat}
}
