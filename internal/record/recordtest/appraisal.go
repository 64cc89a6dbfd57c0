package recordtest

import "picket/trace"

// Balked returns the appraisal of a squad's commander who wanted to assault at 15 s, and settled for support by fire.
func Balked() *trace.Appraisal {
	return &trace.Appraisal{
		Commands: "2 elements, 9 people",
		Plane: trace.Plane{
			Comprehension: trace.Point{FireSuperiority: 0.82, ManoeuvreRisk: 0.35},
			Projection:    trace.Point{FireSuperiority: 0.77, ManoeuvreRisk: 0.38},
			Awareness:     trace.Point{FireSuperiority: 0.74, ManoeuvreRisk: 0.4},
			Circle:        0.2, Tolerance: 0.55,
		},
		Cues: []trace.Term{{Name: "cover", Value: 0.4}, {Name: "enemySuppression", Value: 0.9}, {Name: "ownSuppression", Value: 0.15}},
		Rules: []trace.Term{
			{Name: "if enemySuppression is HIGH then fireSuperiority is HIGH", Value: 0.8},
			{Name: "if cover is POOR then manoeuvreRisk is HIGH", Value: 0.25},
		},
		Verdict: "winning", Course: trace.SupportByFire, Since: 150, Considered: 150,
		Weighed: []trace.Weighed{
			{Course: trace.Assault, Rejected: "the way to the flank is too exposed", Terms: []trace.Term{{Name: "risk", Value: 0.7}, {Name: "tolerance", Value: 0.55}}},
			{Course: trace.SupportByFire},
		},
		Subordinates: []trace.Subordinate{
			{Leader: 1, Task: "support", Acknowledged: true, Reported: 120, Strength: 4, Suppression: 0.25, Status: "active"},
			{Leader: 2, Task: "reserve", Reported: -1},
		},
	}
}
