package scenario

// Limits on a population.
const (
	MaxGroups  = 200
	MaxHorizon = 8
)

// Civilians is the town's population.
type Civilians struct {
	Source `json:"-"`
	Count  *int  `json:"count" range:"0 5000000" doc:"The number of civilians. It may be left out if every group has a count."`
	Model  *Path `json:"model" doc:"The path of a model that replaces the standard civilian."`
	Character
	Groups Named[Group] `json:"groups" doc:"Up to 200 groups, each with its own homes and character."`

	// Total is the number of civilians, however it was given.
	Total int `json:"-"`
}

// Character is how civilians differ. What a group leaves out comes from the whole population's.
type Character struct {
	Employed  *float64      `json:"employed" range:"0 1" doc:"The share who have a job. The default is 0.65."`
	Goals     Named[Spread] `json:"goals" doc:"Weights that replace those of the model's goals."`
	Horizon   *Spread       `json:"horizon" doc:"The number of actions that they look ahead, from 1 to 8. The default is the model's."`
	Attitudes Named[Spread] `json:"attitudes" doc:"Their attitude to each side, from -1 to 1. The default is {mean: 0, sd: 0.15}."`
}

// Group is a part of the population.
type Group struct {
	Source `json:"-"`
	Count  *int    `json:"count" range:"0 5000000" doc:"The number in this group, instead of a share."`
	Share  float64 `json:"share" range:"0 1000000000" doc:"Its part of those whom no count takes, relative to the other shares. The default is 1."`
	Near   *Place  `json:"near" doc:"The place round which they live. The default is the whole map."`
	Radius float64 `json:"radius" range:"1 100000" doc:"How far from near they live, in metres. The default is 500."`
	Character

	// Size is the number of people that count or share comes to.
	Size int `json:"-"`
}

// Side is how one side stands with the others, and among the civilians.
type Side struct {
	Friendly    List[Text] `json:"friendly" doc:"Its allies. The feeling is mutual."`
	Neutral     List[Text] `json:"neutral" doc:"Sides that it leaves alone, and that leave it alone."`
	Office      *Place     `json:"office" doc:"Where civilians can always find it."`
	Resources   *float64   `json:"resources" range:"0 1000000000" doc:"What it can spend on events that have a cost. The default is 1."`
	Information float64    `json:"information" range:"0 1000000000" doc:"The tactical information that it starts with. The default is 0."`
}

func (g *Group) read(d *decoder, n *node, path string) {
	g.Share, g.Radius = 1, 500
	given := d.fields(n, path, g)
	d.exclusive(path, given, "count", "share")
	if given["radius"] != nil && given["near"] == nil {
		d.fault(given["radius"], path, "%s has radius, so it also needs near", label(path))
	}
}

func (c *Civilians) read(d *decoder, n *node, path string) {
	if n.kind == scalar {
		n = mappingOf("count", n)
	}
	before := d.damage
	given := d.fields(n, path, c)
	if len(c.Groups) > MaxGroups {
		d.faultAt(c.Groups[MaxGroups].Source, "%s is past the limit of %d groups", c.Groups[MaxGroups].Name, MaxGroups)
		c.Groups = c.Groups[:MaxGroups]
	}
	if d.damage > before {
		return
	}
	counted, shares, shared := 0, 0.0, false
	for _, group := range c.Groups {
		if group.Value.Count != nil {
			counted += *group.Value.Count
		} else {
			shares, shared = shares+group.Value.Share, true
		}
	}
	if c.Total = counted; c.Count != nil {
		c.Total = *c.Count
	}
	switch {
	case c.Count == nil && (shared || len(c.Groups) == 0):
		d.fault(n, path, "civilians needs a count, unless it has groups that all have one")
	case c.Total == 0 || len(c.Groups) == 0:
	case c.Total < counted:
		d.fault(given["count"], path, "the groups' counts add up to %d, which is more than the count of %d", counted, c.Total)
	case c.Total > counted && shares == 0:
		d.fault(given["count"], path, "the groups hold %d of the %d civilians; give a group a share, or leave out this count", counted, c.Total)
	default:
		c.divide(c.Total-counted, shares)
	}
}

// divide sizes the groups. It rounds running totals, so that nobody is left over.
func (c *Civilians) divide(rest int, shares float64) {
	sum, dealt := 0.0, 0
	for i := range c.Groups {
		if g := &c.Groups[i].Value; g.Count != nil {
			g.Size = *g.Count
		} else if g.Share > 0 {
			sum += g.Share
			g.Size = int(float64(sum/shares*float64(rest))+0.5) - dealt
			dealt += g.Size
		}
	}
}
