package link

import (
	"cmp"
	"encoding/json"

	"picket"
	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/trace"
)

// QueryParams asks about a run as it stands, or about the end of a recording.
type QueryParams struct {
	Run string `json:"run"`
	// What is any of summary, roster, poses, places, town and scenario.
	What []string `json:"what,omitempty"`
}

// Answer holds what was asked for, all from one step.
type Answer struct {
	Info RunInfo `json:"info"`
	// Summary is as from picket run --json. A recording that was interrupted has none.
	Summary *picket.Summary `json:"summary,omitempty"`
	Roster  *Roster         `json:"roster,omitempty"`
	// Poses is in the order of the roster.
	Poses  []Pose             `json:"poses,omitempty"`
	Places map[string]geo.Vec `json:"places,omitempty"`
	Town   *picket.Civilians  `json:"town,omitempty"`
	// Scenario is its text, before Sets.
	Scenario string   `json:"scenario,omitempty"`
	Sets     []string `json:"sets,omitempty"`
}

// Pose is a soldier's outward state.
type Pose struct {
	Who   string  `json:"who"`
	At    geo.Vec `json:"at"`
	Floor int32   `json:"floor"`
	// Facing is a unit vector.
	Facing  geo.Vec `json:"facing"`
	Posture string  `json:"posture"`
	Health  string  `json:"health"`
}

// ExplainParams names a person, such as alpha/3 or civilian/17.
type ExplainParams struct {
	Run string `json:"run"`
	Who string `json:"who"`
	// Step is by default the present one.
	Step *int32 `json:"step,omitempty"`
	// WhyNot is something that he did not choose, such as shoot.
	WhyNot string `json:"why_not,omitempty"`
}

// Explained is what picket explain prints, as data and as text.
type Explained struct {
	Explanation explain.Explanation `json:"explanation"`
	Text        string              `json:"text"`
}

func init() {
	RegisterQuery("query", "Returns a run's summary, roster, poses, places, town or scenario.", query)
	RegisterQuery("explain", "Says what a person believed, weighed and chose at a step.", func(c *Client, p ExplainParams) (told Explained, err error) {
		run, err := c.Hub.Run(p.Run)
		if err != nil {
			return told, err
		}
		step := *cmp.Or(p.Step, new(run.Info().Step))
		err = run.RecordingTo(step, func(recording *record.Recording) error {
			explanation, err := explain.At(recording, p.Who, step, p.WhyNot)
			if err == nil {
				told = Explained{*explanation, explanation.Text()}
			}
			return err
		})
		return told, err
	})
}

func query(c *Client, p QueryParams) (answer Answer, err error) {
	what, err := chosen("subject", p.What, "summary", "roster", "poses", "places", "town", "scenario")
	if err != nil {
		return answer, err
	}
	run, err := c.Hub.Run(p.Run)
	if err != nil {
		return answer, err
	}
	if err := run.readState(&answer, what["summary"] || what["town"], what["poses"]); err != nil {
		return answer, err
	}
	if what["town"] && answer.Summary != nil {
		answer.Town = &answer.Summary.Civilians
	}
	if !what["summary"] {
		answer.Summary = nil
	}
	if what["roster"] {
		answer.Roster = run.roster()
	}
	if what["places"] {
		answer.Places = map[string]geo.Vec{}
		for _, place := range run.Header.Places {
			answer.Places[place.Name] = place.At
		}
	}
	if what["scenario"] {
		answer.Scenario, answer.Sets = run.Header.ScenarioText, run.Header.Sets
	}
	return answer, nil
}

func (r *Run) readState(answer *Answer, summary, poses bool) error {
	addPoses := func(all []trace.Pose) {
		for who := 0; poses && who < len(all); who++ {
			p := &all[who]
			answer.Poses = append(answer.Poses, Pose{r.Header.Roster[who].Name, p.At, p.Floor, p.Facing, p.Posture.String(), p.Health.String()})
		}
	}
	if r.Kind != Recorded {
		return r.Simulation(func(sim *picket.Simulation) error {
			if answer.Info = r.info(); summary {
				answer.Summary = sim.Summary()
			}
			addPoses(sim.Frame().Poses)
			return nil
		})
	}
	answer.Info = r.Info()
	return r.Recording(func(recording *record.Recording) error {
		all, err := recording.Poses(recording.LastStep())
		if addPoses(all); err == nil && recording.Complete() && json.Unmarshal(recording.Summary(), &answer.Summary) != nil {
			return record.BadInput("the summary in %s is damaged", r.tape.name)
		}
		return err
	})
}
