package streets

import "slices"

// core is what is left of the network without its trees.
type core struct {
	// places has one for each point.
	places    []place
	junctions []junction
	chains    []chain
}

// place says how a point is tied to the junctions.
type place struct {
	// parent is the next point towards root, which is where the point's tree meets the core.
	// A point of the core is its own root.
	parent, root int32
	// climb is the distance to root.
	climb int32
	// slot is root's position among its chain's points. chain is None if root is a junction.
	chain, slot int32
	// ends are the junctions at the two ends of the chain, and toEnd the distances to them.
	ends, toEnd [2]int32
}

type junction struct {
	point int32
	exits []exit
}

// exit leads from a junction along a chain.
type exit struct {
	to, length, chain int32
	// side is the end of the chain at which it starts.
	side int32
}

// chain is the points from one junction to the next, with both.
type chain []int32

// slotOf returns the position of a chain's end.
func (c chain) slotOf(side int32) int32 { return side * int32(len(c)-1) }

func (n *Network) findCore(neighbours [][]int32) {
	n.places = slices.Repeat([]place{{parent: None, root: None, chain: None}}, len(n.Points))
	peeled := n.peel(neighbours)
	for p, around := range neighbours {
		if n.places[p].parent == None && len(around) != 2 {
			n.addJunction(int32(p))
		}
	}
	if len(n.junctions) == 0 { // a single ring
		n.addJunction(int32(slices.IndexFunc(n.places, func(p place) bool { return p.parent == None })))
	}
	for _, j := range n.junctions {
		for _, next := range neighbours[j.point] {
			if p := n.places[next]; p.root == None || p.chain == None && next > j.point {
				n.addChain(j.point, next, neighbours)
			}
		}
	}
	for _, p := range slices.Backward(peeled) {
		parent := n.places[p].parent
		at, step := n.places[parent], n.span(p, parent)
		at.parent, at.climb, at.toEnd = parent, at.climb+step, [2]int32{at.toEnd[0] + step, at.toEnd[1] + step}
		n.places[p] = at
	}
}

// peel takes the trees out of neighbours, and returns their points, each before its parent.
func (n *Network) peel(neighbours [][]int32) (peeled []int32) {
	for first := range neighbours {
		for p := int32(first); len(neighbours[p]) == 1; p = n.places[p].parent {
			parent := neighbours[p][0]
			n.places[p].parent, neighbours[p] = parent, nil
			neighbours[parent] = slices.DeleteFunc(neighbours[parent], func(q int32) bool { return q == p })
			peeled = append(peeled, p)
		}
	}
	return peeled
}

func (n *Network) addJunction(p int32) {
	j := int32(len(n.junctions))
	n.places[p].root, n.places[p].ends = p, [2]int32{j, j}
	n.junctions = append(n.junctions, junction{point: p})
}

// addChain follows the street that leaves a junction's point by way of next.
func (n *Network) addChain(first, next int32, neighbours [][]int32) {
	points, length := chain{first, next}, n.span(first, next)
	for behind := first; n.places[next].root == None; {
		behind, next = next, neighbours[next][0]+neighbours[next][1]-behind
		points, length = append(points, next), length+n.span(behind, next)
	}
	id, ends := int32(len(n.chains)), [2]int32{n.places[first].ends[0], n.places[next].ends[0]}
	n.chains = append(n.chains, points)
	along := int32(0)
	for i := 1; i < len(points)-1; i++ {
		along += n.span(points[i-1], points[i])
		n.places[points[i]] = place{parent: None, root: points[i], chain: id, slot: int32(i), ends: ends, toEnd: [2]int32{along, length - along}}
	}
	for side := range int32(2) {
		j := &n.junctions[ends[side]]
		j.exits = append(j.exits, exit{ends[1-side], length, id, side})
	}
}
