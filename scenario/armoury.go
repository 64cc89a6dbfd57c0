package scenario

import (
	_ "embed"
	"slices"
	"sync"
)

//go:embed weapons.yaml
var standardWeaponsText []byte

var standardWeapons = sync.OnceValue(func() []Weapon {
	return readStandard[Weapon]("weapons", standardWeaponsText).armoury.weapons
})

// StandardWeapons returns the M4, M249, M240, AK47 and PKM.
func StandardWeapons() []Weapon { return slices.Clone(standardWeapons()) }

// armoury holds the weapons known so far. Its maps are by squeezed name.
type armoury struct {
	weapons []Weapon
	index   map[string]int
	// defined holds those that the file defines, and full means that there were too many.
	defined map[string]bool
	full    bool
}

func (a *armoury) add(weapons ...Weapon) {
	for _, w := range weapons {
		a.index[squeeze(w.Name)] = len(a.weapons)
		a.weapons = append(a.weapons, w)
	}
}

// find returns the index of a weapon, or -1.
func (a *armoury) find(name string) int {
	if i, known := a.index[squeeze(name)]; known {
		return i
	}
	return -1
}

// issue is the weapons dealt to a fire team. Each byte is an index in the armoury, so that issues can be compared.
type issue string

// standardIssue is three M4s and an M249.
const standardIssue issue = "\x00\x00\x00\x01"

// issueOf resolves the names that were read from n.
func (d *decoder) issueOf(names []Text, n *node, path string) issue {
	if n.kind == list && (len(names) == 0 || len(names) > maxSize) {
		d.wrong(n, path, "a weapon's name, or a list of 1 to 200 names")
		return ""
	}
	var indices []byte
	for _, name := range names {
		if name.Broken {
			continue
		}
		if i := d.weaponNamed(name.Value, name.Source); i >= 0 {
			indices = append(indices, byte(i))
		}
	}
	return issue(indices)
}
