package trace

// Gauges are Morrissey's four reservoirs.
type Gauges struct {
	// Effectiveness is the share of his best that he has left, from 0 to 1: Eq 8 without the skill.
	// From 0.5 he is fighting, from 0.2 suppressed, and under that pinned down.
	Effectiveness float64 `json:"effectiveness"`
	// Suppression runs from 0 to 2. From 1 he cannot move.
	Suppression float64 `json:"suppression"`
	// Morale runs from 0.2 to 1, and starts between 0.5 and 0.75 if he is rested.
	Morale float64 `json:"morale"`
	// Shock runs from 0 to 1. While there is any, he does nothing.
	Shock float64 `json:"shock"`
}

// Point is a place on the decision plane. Both run from 0 to 1, and 0.5 is neutral.
type Point struct {
	FireSuperiority float64 `json:"fire_superiority"`
	ManoeuvreRisk   float64 `json:"manoeuvre_risk"`
}

// Plane is a leader's decision plane at one moment. With fire superiority over
// 0.5 he attacks if the risk is under his Tolerance, and else supports by fire;
// without it he breaks contact if the risk is under his Tolerance, and else defends.
type Plane struct {
	// Comprehension is what the rules make of the cues, Projection its moving average, and Awareness the point that follows that.
	Comprehension Point `json:"comprehension"`
	Projection    Point `json:"projection"`
	Awareness     Point `json:"awareness"`
	// Circle is how far from (0.5, 0.5) his awareness must be for him to decide.
	Circle    float64 `json:"circle"`
	Tolerance float64 `json:"tolerance"`
}

// Reading is the state of a leader in a fight, for drawing over time.
type Reading struct {
	Who    int32
	Gauges Gauges
	Plane  Plane
}

// The courses of action, in order of preference, as a Course event and an Appraisal name them.
const (
	Assault       = "assault"
	SupportByFire = "support by fire"
	BreakContact  = "break contact"
	Defend        = "defend"
)

// Appraisal is a leader's decision loop during a fight.
type Appraisal struct {
	// Commands names what he leads, such as "a fire team of 4" or "3 elements, 28 people".
	Commands string `json:"commands"`
	Plane    Plane  `json:"plane"`
	// Cues are the inputs of the rules, by their names in the rule file, and then the figures that they came from.
	Cues []Term `json:"cues"`
	// Rules are the texts of the rules that fired, with their strengths, strongest first.
	Rules []Term `json:"rules"`
	// Verdict is "winning", "losing" or "stalemate" once he has recognised one.
	Verdict string `json:"verdict,omitempty"`
	// Course is the course of action that he has chosen, if any, and Since the step at which he did.
	Course string `json:"course,omitempty"`
	Since  int32  `json:"since,omitempty"`
	// Weighed lists the courses that he last thought through, at step Considered, in order of preference.
	Weighed    []Weighed `json:"weighed,omitempty"`
	Considered int32     `json:"considered,omitempty"`
	// Subordinates is what he has told each element under him, and last heard from it.
	Subordinates []Subordinate `json:"subordinates,omitempty"`
}

// Weighed is one course of action as a leader thought it through.
type Weighed struct {
	Course string `json:"course"`
	// Rejected is why he would not take it, or empty if he did.
	Rejected string `json:"rejected,omitempty"`
	// Terms are the figures of his mental simulation, such as "risk" and "tolerance".
	Terms []Term `json:"terms,omitempty"`
}

// Subordinate is a commander's knowledge of one element under him.
type Subordinate struct {
	// Leader is who last reported for it, or else its appointed leader.
	Leader int32 `json:"leader"`
	// Task is its mission, such as "support" or "reserve", and Acknowledged whether it is known to have that.
	Task         string `json:"task"`
	Acknowledged bool   `json:"acknowledged"`
	// Reported is the step of its last report, or -1. Strength, Suppression and Status ("active", "done" or "failed") are from that.
	Reported    int32   `json:"reported"`
	Strength    int     `json:"strength"`
	Suppression float64 `json:"suppression"`
	Status      string  `json:"status"`
}
