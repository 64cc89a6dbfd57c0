package pandemonium

import (
	"fmt"
	"slices"
)

// Pandemonium is a fixed set of demons. It is safe for concurrent use.
type Pandemonium[P any] struct {
	demons    []Demon[P]
	shriekers []shrieker[P]
	cast      cast
}

type shrieker[P any] struct {
	shriek func(P, *Turn) float64
	demon  uint8
}

// cast is the part of a pandemonium that does not depend on the type of person.
type cast struct {
	names     []string
	resources []string
	children  [][]child
	parents   [][]string
}

type child struct {
	name  string
	index uint8
}

// New checks a set of demons. Of two equally loud, the earlier acts first.
func New[P any](resources []string, demons []Demon[P]) (*Pandemonium[P], error) {
	if len(demons) > MaxDemons || len(resources) > MaxResources {
		return nil, fmt.Errorf("a pandemonium holds at most %d demons and %d resources", MaxDemons, MaxResources)
	}
	p := &Pandemonium[P]{demons: demons}
	p.cast = cast{resources: resources, children: make([][]child, len(demons)), parents: make([][]string, len(demons))}
	for i, demon := range demons {
		if demon.Name == "" || slices.Contains(p.cast.names, demon.Name) {
			return nil, fmt.Errorf("demon %q needs a name of its own", demon.Name)
		}
		p.cast.names = append(p.cast.names, demon.Name)
		if demon.Shriek != nil {
			p.shriekers = append(p.shriekers, shrieker[P]{demon.Shriek, uint8(i)})
		}
		for _, need := range demon.Needs {
			if int(need.Resource) >= len(resources) || !(need.Least >= 0 && need.Least <= need.Ideal && need.Ideal > 0) {
				return nil, fmt.Errorf("demon %q needs a known resource, with 0 <= least <= ideal and ideal above 0", demon.Name)
			}
		}
	}
	for i, demon := range demons {
		for _, name := range demon.Children {
			index := slices.Index(p.cast.names, name)
			if index < 0 {
				return nil, fmt.Errorf("demon %q has an unknown child %q", demon.Name, name)
			}
			p.cast.children[i] = append(p.cast.children[i], child{name, uint8(index)})
			p.cast.parents[index] = append(p.cast.parents[index], demon.Name)
		}
	}
	return p, nil
}

// Cycle runs the competition once for one person.
func (p *Pandemonium[P]) Cycle(person P, memory *Memory, t *Turn) {
	t.reset(&p.cast, *memory)
	for _, s := range p.shriekers {
		t.demon = s.demon
		if level := s.shriek(person, t); level > 0 {
			t.enter(t.demon, level)
		}
	}
	for _, entry := range t.queue[:t.entered] {
		if impair := p.demons[entry.demon].Impair; impair != nil {
			t.demon, t.level = entry.demon, entry.level
			impair(person, t)
		}
	}
	*memory = Memory{}
	// The queue grows as parents wake their children.
	for t.next < t.entered {
		entry := t.queue[t.next]
		t.next++
		t.demon, t.level = entry.demon, entry.level
		demon := &p.demons[entry.demon]
		if demon.Act == nil || !t.afford(demon.Needs) {
			continue
		}
		progress := demon.Act(person, t)
		if progress == Idle {
			continue
		}
		t.take(demon.Needs)
		memory.Acted |= 1 << entry.demon
		if progress == Done {
			memory.Done |= 1 << entry.demon
		}
	}
}
