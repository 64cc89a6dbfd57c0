package policy

// A tree is given up if it has more than maxTests, or if finding it handles more than maxTreeWork terms.
const (
	maxTests    = 60
	maxTreeWork = 3_000_000
)

// fork is a node of a decision tree: then if its test is above Slack. A leaf has only an action.
type fork struct {
	test            form
	then, otherwise *fork
	action          int
}

// grower writes out a policy with fixed weights as a tree of tests on the state alone.
type grower struct {
	*lookahead
	q      []form
	shared map[forkKey]*fork
}

type forkKey struct {
	test            string
	then, otherwise *fork
	action          int
}

// tree returns nil if the tree is too large to read.
func (l *lookahead) tree(q []form) *fork {
	l.work = 0
	g := grower{lookahead: l, q: q, shared: map[forkKey]*fork{}}
	if root := g.grow(nil, 0, 1); !g.tooLarge() {
		return root
	}
	return nil
}

func (g *grower) tooLarge() bool {
	return g.work > maxTreeWork || len(g.shared) > maxTests+len(g.q)
}

// grow returns the tree for the states where known forms are positive, and where best leads the actions before rival.
func (g *grower) grow(known []form, best, rival int) *fork {
	here := region{grower: g, known: known, resolved: map[int]form{}}
	for ; rival < len(g.q); rival++ {
		leads := here.holds(here.resolve(g.plus(g.q[rival], -1, g.q[best])))
		if g.tooLarge() {
			return nil
		}
		if here.open != nil {
			above, below := sides(here.open)
			then, otherwise := g.grow(with(known, above), best, rival), g.grow(with(known, below), best, rival)
			switch {
			case g.agree(then, otherwise, with(known, above)):
				return otherwise
			case g.agree(then, otherwise, with(known, below)):
				return then
			}
			return g.share(fork{test: here.open, then: then, otherwise: otherwise})
		}
		if leads {
			best = rival
		}
	}
	return g.share(fork{action: g.open[best]})
}

// agree reports whether two trees choose alike wherever known forms are positive.
func (g *grower) agree(a, b *fork, known []form) bool {
	switch {
	case a == b || g.tooLarge():
		return true
	case a.test == nil && b.test == nil:
		return false
	case a.test == nil:
		a, b = b, a
	}
	above, below := sides(a.test)
	then, otherwise := with(known, above), with(known, below)
	return (!g.feasible(then) || g.agree(a.then, b, then)) && (!g.feasible(otherwise) || g.agree(a.otherwise, b, otherwise))
}

// share returns the one node that reads as f does.
func (g *grower) share(f fork) *fork {
	key := forkKey{newPrinter(g.lookahead).inequality(f.test), f.then, f.otherwise, f.action}
	if g.shared[key] == nil {
		g.shared[key] = &f
	}
	return g.shared[key]
}
