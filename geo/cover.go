package geo

// Cover is a place to stand that protects from one threat.
type Cover struct {
	Spot
	// Height is the metres of the body shielded from the ground up, at most 2.
	Height float64
	// Side is the share of the body's width shielded by a corner.
	Side float64
	// Fire is true if the threat can be seen and fired at from here, standing.
	Fire bool
}
