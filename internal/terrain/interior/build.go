package interior

const hair = 1e-6

// Build makes the interior of a site, or returns nil if nobody could go in.
func Build(Site) *Building { return nil }
