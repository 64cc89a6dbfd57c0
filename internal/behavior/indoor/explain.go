package indoor

import (
	"fmt"

	"picket/mind"
	"picket/trace"
)

// Goals returns his stack as a recording stores it. While he is taking or keeping a position, its draw is the last level.
func (f *Fighter) Goals() []trace.Goal {
	goals, p := f.tactics.goals.Explain(&f.Stack), &f.Position
	if n := len(goals); n == 0 || goals[n-1].Name != "take-position" && goals[n-1].Name != "cover-door" || p.Room != f.Scene.Room || p.Post == none {
		return goals
	}
	position := trace.Goal{Name: f.positionName(int(p.Post)*postures + int(p.Posture)), Since: p.Since}
	for i, chance := range p.Chances {
		if chance > 0 {
			position.Options = append(position.Options, trace.Option{Name: f.positionName(i), Value: 1, Chance: float64(chance)})
		}
	}
	return append(goals, position)
}

// positionName names a post of his room in a posture. Its number tells it from a like one close by.
func (f *Fighter) positionName(index int) string {
	room := f.room()
	post := &room.Posts[index/postures]
	compass := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	return fmt.Sprintf("post %d (%s, %v), %v", index/postures+1, compass[int(room.Middle.Toward(post.Vec).Bearing()/45+0.5)%8], post.Kind, Posture(index%postures))
}

// Chosen returns when he last chose anything.
func (f *Fighter) Chosen() mind.Tick {
	chosen := max(f.Position.Since, f.Scene.Entered)
	for _, frame := range f.Stack.Frames[:f.Stack.Depth] {
		chosen = max(chosen, frame.Since)
	}
	return chosen
}

// OwnMap returns his map as a recording stores it.
func (f *Fighter) OwnMap() *trace.OwnMap {
	m := &trace.OwnMap{
		Building: f.Building, Room: f.Scene.Room, Duty: f.Duty.Task.String(), DutyRoom: max(f.Duty.Room, -1), Watching: f.Scene.Door, Predicted: max(f.Scene.Predicted, -1),
	}
	if f.Duty.Task == mind.Clear {
		m.Watching = f.Entry.Opening
	}
	add := func(list *[]int32, i int, holds bool) {
		if holds {
			*list = append(*list, int32(i))
		}
	}
	for i, note := range f.Map.Rooms {
		add(&m.Known, i, note.Known)
		add(&m.Cleared, i, note.Cleared != 0)
	}
	for i, note := range f.Map.Openings {
		add(&m.Locked, i, note.Locked)
		add(&m.Deadly, i, note.Losses > 0)
	}
	return m
}
