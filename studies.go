package picket

import "picket/internal/setup"

// Prepared wraps a scenario that one of Picket's own packages has set up, such as a point of a study.
func Prepared(s *setup.Setup) *Scenario { return &Scenario{setup: s} }

// Program identifies the running program by its bytes.
func Program() string { return build() }
