package picket

import (
	"fmt"

	"picket/internal/cputime"
)

// Summary is the outcome of a run so far.
type Summary struct {
	Name string `json:"name"`
	// Mode is "ordinary", or "expected" for the one run of expected-outcome mode, in which the seed plays no part.
	Mode string `json:"mode"`
	Seed uint64 `json:"seed"`
	// Digest is a hash over every step's state. Two runs with one digest went the same way.
	Digest     string  `json:"digest"`
	SimSeconds float64 `json:"sim_seconds"`
	// LoadSeconds is the wall-clock time taken to read the scenario and build its map.
	LoadSeconds float64 `json:"load_seconds"`
	// CPUSeconds is the processor time of the whole process since New.
	CPUSeconds float64 `json:"cpu_seconds"`
	// SoldierSteps counts each living soldier, unless inert, once a step.
	SoldierSteps int64 `json:"soldier_steps"`
	// Stuck counts people who wanted to move and made no headway for 30 s, and civilians' trips that had no route.
	Stuck int                    `json:"stuck"`
	Units map[string]UnitSummary `json:"units"`
	// UnitOrder names the units as the scenario lists them.
	UnitOrder []string  `json:"-"`
	Civilians Civilians `json:"civilians"`
}

// UnitSummary is one unit's outcome. Unhurt, Wounded, Dead and Surrendered add up to Members.
type UnitSummary struct {
	Side        string `json:"side"`
	Members     int    `json:"members"`
	Unhurt      int    `json:"unhurt"`
	Wounded     int    `json:"wounded"`
	Dead        int    `json:"dead"`
	Surrendered int    `json:"surrendered"`
	// Casualties is Wounded plus Dead in an ordinary run, and their expected number in expected-outcome mode.
	Casualties float64 `json:"casualties"`
	// Fratricide counts the unit's hits on its own and friendly sides.
	Fratricide int `json:"fratricide"`
	Shots      int `json:"shots"`
	// CiviliansHit counts its hits on them.
	CiviliansHit int `json:"civilians_hit"`
	// Rests and RestSeconds are those of whoever rested most. PeakCore is the highest core temperature, in degrees Celsius.
	Rests       int     `json:"rests"`
	RestSeconds float64 `json:"rest_seconds"`
	PeakCore    float64 `json:"peak_core"`
	WaterLitres float64 `json:"water_litres"`
	// Readiness is the mean, over the living, of the smallest reserve of heat, water or fuel, from 0 to 1.
	Readiness float64 `json:"readiness"`
	// Mission is how its latest mission stands: "done", "failed" or "active". A unit with none holds its ground, which is active.
	Mission string `json:"mission"`
	// MissionSeconds runs from when that mission was given until it ended, or until now.
	MissionSeconds float64 `json:"mission_seconds"`
}

// Summary returns the outcome so far.
func (r *Simulation) Summary() *Summary {
	facts, setup := r.world.Facts(), r.scenario.setup
	summary := &Summary{
		Name: setup.Name, Mode: r.scenario.Mode(), Seed: r.seed, Digest: fmt.Sprintf("%016x", r.world.Digest), SimSeconds: facts.Seconds,
		LoadSeconds: r.scenario.loadSeconds, CPUSeconds: cputime.Seconds() - r.cpuAtStart,
		SoldierSteps: r.world.SoldierSteps, Stuck: facts.Stuck, Units: make(map[string]UnitSummary, len(facts.Units)),
	}
	for i, f := range facts.Units {
		unit, body := &setup.Units[i], r.world.Condition(i)
		summary.UnitOrder = append(summary.UnitOrder, unit.Name)
		summary.Units[unit.Name] = UnitSummary{
			Side: setup.Sides[unit.Side], Members: f.Members, Unhurt: f.Unhurt, Wounded: f.Wounded, Dead: f.Dead, Surrendered: f.Surrendered,
			Rests: body.Rests, RestSeconds: body.RestSeconds, PeakCore: body.PeakCore, WaterLitres: body.Water, Readiness: body.Readiness,
			Casualties: r.world.Casualties(i), CiviliansHit: r.world.Units[i].CiviliansHit, Fratricide: f.Fratricide, Shots: f.Shots, Mission: f.Mission, MissionSeconds: f.MissionSeconds,
		}
	}
	summary.Civilians = r.civilians()
	return summary
}
