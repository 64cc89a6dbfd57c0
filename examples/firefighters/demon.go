package main

import "picket/mind"

const (
	cylinder = 1800.0 // litres of air
	turnAt   = 0.5    // the share of it used at which he turns back
	tooHot   = 6.0    // J/g of body heat at which he does
	alarm    = 120.0  // the level at either limit; the task shrieks at up to 110
)

// The demon's memory, which each person has to himself.
const (
	litresUsed = iota
	turnedBack
)

var breathingAir = mind.Demon{
	Name:  "breathing-air",
	Needs: []mind.Need{{Resource: mind.Will, Least: 1, Ideal: 1}},
	Shriek: func(p mind.Own, t *mind.Turn) float64 {
		if p.Percept.At.Floor == 0 || p.Memory[turnedBack] == 1 {
			return 0 // he is out of doors, or on his way there
		}
		heat := max(p.Percept.Body.Heat, 0)
		litresAMinute := 25 + float64(5*heat)
		if p.Walker.Walked == p.Percept.Now-p.Percept.Elapsed {
			litresAMinute += 35 // he has been walking since he last thought
		}
		p.Memory[litresUsed] += litresAMinute * mind.Seconds(p.Percept.Elapsed) / 60
		air := p.Memory[litresUsed] / cylinder
		t.Term("share of air used", air)
		t.Term("body heat", heat)
		return alarm * max(air/turnAt, heat/tooHot)
	},
	Act: func(p mind.Own, t *mind.Turn) mind.Progress {
		t.Note("turning back")
		p.GiveUp()
		p.Memory[turnedBack] = 1
		return mind.Finished
	},
}
