package scenario

import (
	_ "embed"
	"sync"
)

//go:embed munitions.yaml
var standardMunitionsText []byte

var standardMunitions = sync.OnceValue(func() catalogue[Munition] {
	return readStandard[Munition]("munitions", standardMunitionsText).munitions
})

// Munition is a grenade or a mortar round. Figures that are nil come from the parameters.
type Munition struct {
	Like             string   `json:"like" doc:"A standard munition, or one defined above, that gives the defaults. Without it, a new one is like frag."`
	Fragments        bool     `json:"fragments" doc:"Whether it works by fragments, which armour and lying low guard against, or by its blast."`
	Lethal           bool     `json:"lethal" doc:"false means that a hit shocks but does not wound."`
	Radius           *float64 `json:"radius" range:"0.1 200" doc:"The metres by which its chance of a hit has fallen to nothing."`
	Suppression      *float64 `json:"suppression" range:"0 2" doc:"Its suppression at the burst."`
	SuppressesWithin *float64 `json:"suppresses_within" range:"0.1 500" doc:"The metres by which that has fallen to nothing. For a grenade, the default is 1.5 times radius."`

	// Shell means that it descends from the standard mortar round, and so takes the parameters mortar.* and not grenade.*.
	Shell bool `json:"-"`
}

// define reads a munition. One that has the name of a standard munition changes it.
func (m *Munition) define(d *decoder, name string, n *node, path string) {
	*m = d.munitions.base(d, name, n, path, d.munitions.entries["frag"])
	m.Shell = m.Shell || squeeze(name) == "mortar"
	d.fields(n, path, m)
	d.munitions.put(name, *m)
}

// Round is the munition that a unit names.
type Round struct{ Munition }

func (r *Round) read(d *decoder, n *node, path string) {
	if n.kind != scalar {
		d.wrong(n, path, "a name from munitions")
		return
	}
	r.Munition = d.munitions.named(d, n.text, n.source(path))
}

func (Round) schema(defs definitions) object { return schemaOf[Text](defs) }
