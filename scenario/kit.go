package scenario

import (
	_ "embed"
	"slices"
	"sync"
)

//go:embed kits.yaml
var standardKitsText []byte

var standardKits = sync.OnceValue(func() catalogue[Kit] { return readStandard[Kit]("kits", standardKitsText).kits })

const (
	// mostPieces bounds the items in a unit's kit, and the pieces of armour in each.
	mostPieces = 20
	// heaviestKit is in kilograms.
	heaviestKit = 100
)

// Kit is what one person wears and carries, or one item of it.
type Kit struct {
	Like         string       `json:"like" doc:"A standard kit, or one defined above, that gives the defaults. Without it, a new kit starts from nothing."`
	Mass         float64      `json:"mass" range:"0 100" doc:"In kilograms, with clothing, water and food."`
	Clo          float64      `json:"clo" range:"0 6" doc:"Its insulation. A uniform's is 1."`
	Permeability float64      `json:"permeability" range:"0.01 1" doc:"How freely sweat evaporates through it, as Woodcock's index. The default is 0.38, a uniform's."`
	Pumping      float64      `json:"pumping" range:"0 1" doc:"How far wind and movement air it, from 0 (sealed) to 1 (a uniform, the default)."`
	Water        float64      `json:"water" range:"0 30" doc:"The litres of water in it."`
	Food         float64      `json:"food" range:"0 5000" doc:"The grams of carbohydrate in it."`
	Armour       List[Armour] `json:"armour" doc:"Its pieces of ballistic protection."`
}

// Armour is one piece of ballistic protection.
type Armour struct {
	Class  int     `json:"class" range:"1 4" required:"true" doc:"Its class, as in NIJ 0101.04."`
	Covers float64 `json:"covers" range:"0 1" required:"true" doc:"The share of the whole body, as a target, that it lies over."`
	Part   string  `json:"part" oneof:"part" doc:"Pieces on one part lie over each other. The default is torso."`
}

// PartRank numbers the torso 0, the head 1 and the limbs 2.
func (a Armour) PartRank() int { return max(slices.Index(choices["part"], a.Part), 0) }

// define reads a kit. One that has the name of a standard kit changes it.
func (k *Kit) define(d *decoder, name string, n *node, path string) {
	before := d.damage
	*k = d.kits.base(d, name, n, path, Kit{Permeability: 0.38, Pumping: 1})
	given := d.fields(n, path, k)
	if len(k.Armour) > mostPieces {
		d.fault(given["armour"], path, "%s is past the limit of %d pieces of armour", label(path), mostPieces)
		k.Armour = nil
	}
	if supplies := k.Water + k.Food/1000; d.damage == before && k.Mass < supplies {
		d.fault(n, path, "%s has a mass of %g kg, which must include its %g kg of water and food", label(path), k.Mass, supplies)
	}
	d.kits.put(name, *k)
}

// with returns two kits worn together. The tighter one decides how sweat and air get through.
func (k Kit) with(item Kit) Kit {
	return Kit{
		Mass: k.Mass + item.Mass, Clo: k.Clo + item.Clo, Water: k.Water + item.Water, Food: k.Food + item.Food,
		Permeability: min(k.Permeability, item.Permeability), Pumping: min(k.Pumping, item.Pumping),
		Armour: slices.Concat(k.Armour, item.Armour),
	}
}

// Outfit is the sum of the kits that a unit names.
type Outfit struct{ Kit }

func (o *Outfit) read(d *decoder, n *node, path string) {
	if n.kind == mapping || n.kind == list && (len(n.items) == 0 || len(n.items) > mostPieces) {
		d.wrong(n, path, "a name from kits, or a list of 1 to 20 names")
		return
	}
	var names List[Text]
	d.into(n, path, &names)
	o.Kit = Kit{Permeability: 1, Pumping: 1}
	for _, name := range names {
		if !name.Broken {
			o.Kit = o.with(d.kits.named(d, name.Value, name.Source))
		}
	}
	if o.Mass > heaviestKit {
		d.fault(n, path, "this kit comes to %g kg, which is past the limit of %d", o.Mass, heaviestKit)
	}
}

func (Outfit) schema(defs definitions) object { return List[Text]{}.schema(defs) }

// equip gives a unit the standard kit and munitions, as the file leaves them, where it names none.
func (u *Unit) equip(d *decoder) {
	if u.Kit == nil {
		u.Kit = &Outfit{d.kits.entries["standard"]}
	}
	if u.Grenade == nil {
		u.Grenade = &Round{d.munitions.entries["frag"]}
	}
	if u.MortarRound == nil {
		u.MortarRound = &Round{d.munitions.entries["mortar"]}
	}
}
