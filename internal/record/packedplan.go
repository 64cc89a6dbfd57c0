package record

import "picket/internal/terrain/plan"

// PackPlan returns a map's plan as a recording holds it.
func PackPlan(p *plan.Plan) []byte {
	var c coder
	codePlan(&c, p)
	return pack(c.data)
}

// UnpackPlan reads what PackPlan wrote, in this release or an earlier one.
func UnpackPlan(packed []byte) (*plan.Plan, error) {
	p := new(plan.Plan)
	return p, decode(packed, p, codePlan)
}
