package scenario

// Limits on a unit's shape.
const (
	maxSize     = 200 // also the greatest number in the range of Unit.Size
	maxElements = 12
	maxLevels   = 4
)

// shape is how many people a unit or an element has, and how they are organised.
type shape struct {
	// size is 0 after a fault.
	size int
	// command is nil for a fire team.
	command *command
}

// command is a commander and the elements under him. Types and units that
// inherit a list of elements share its command, so it is resolved once, when
// all the types are known.
type command struct {
	// Source has no Path if the list is that of a standard type.
	Source
	names []Text

	resolving, resolved bool
	elements            []element
	// These count everything within it, at the elements' own sizes.
	size, commanders, teams, levels int
}

// element is all that a part of a unit takes from its type.
type element struct {
	shape
	stated traits
}

// newCommand makes a command of the names that were read from n.
func (d *decoder) newCommand(names []Text, n *node, path string) *command {
	c := &command{Source: n.source(path), names: names}
	if c.Broken = len(names) == 0 || len(names) > maxElements; c.Broken {
		c.names = nil
		if n.kind == list {
			d.fault(n, path, "elements must list 1 to %d types, not %d", maxElements, len(names))
		}
	}
	return c
}

// shapeOf returns the shape of a unit or a type. blame is the name in the file that led to it, if any.
func (d *decoder) shapeOf(u *Unit, blame *Text) shape {
	c := u.command
	if c == nil {
		return shape{size: u.Size}
	}
	d.resolve(c, blame)
	switch {
	case c.Broken:
		return shape{}
	case !u.resized || u.Size == c.size:
		return d.limited(shape{c.size, c}, c.Source)
	case u.Size < c.commanders+2*c.teams:
		return shape{size: u.Size}
	}
	return d.limited(shape{u.Size, c}, c.Source)
}

// limited returns s, or no shape if it is past a limit. A standard type has no
// source, so it may outgrow the limits as long as nothing uses it.
func (d *decoder) limited(s shape, at Source) shape {
	switch {
	case at.Path == "" || s.command == nil:
		return s
	case s.command.levels > maxLevels:
		d.faultAt(at, "this makes %d levels of command, and a unit has at most %d, as a company does", s.command.levels, maxLevels)
	case s.size > maxSize:
		d.faultAt(at, "this makes %d members, and a unit has at most %d", s.size, maxSize)
	default:
		return s
	}
	return shape{}
}

func (d *decoder) resolve(c *command, blame *Text) {
	if c.resolving && !c.Broken {
		// The standard types form no circle, so a name in the file is part of this one.
		c.Broken = true
		d.faultAt(blame.Source, "the type %q contains itself", blame.Value)
	}
	if c.resolving || c.resolved {
		return
	}
	if d.nesting == MaxDepth {
		c.Broken, c.resolved = true, true
		d.faultAt(blame.Source, "types are nested more than %d deep here, and a unit has at most %d levels of command", MaxDepth, maxLevels)
		return
	}
	d.nesting++
	c.resolving, c.size, c.commanders, c.levels = true, 1, 1, 2
	for i := range c.names {
		name := &c.names[i]
		if c.Path != "" {
			blame = name
		}
		c.add(d.elementNamed(name, blame))
	}
	d.nesting--
	c.resolving, c.resolved = false, true
}

func (d *decoder) elementNamed(name, blame *Text) element {
	if name.Broken {
		return element{}
	}
	t, known := d.types[Fold(name.Value)]
	if !known {
		d.unknownType(name.Value, name.Source, "")
		return element{}
	}
	return element{d.shapeOf(&t, blame), t.stated}
}

func (c *command) add(e element) {
	c.elements, c.size = append(c.elements, e), c.size+e.size
	switch inner := e.command; {
	case e.size == 0:
		c.Broken = true
	case inner == nil:
		c.teams++
	default:
		c.commanders, c.teams, c.levels = c.commanders+inner.commanders, c.teams+inner.teams, max(c.levels, inner.levels+1)
	}
}
