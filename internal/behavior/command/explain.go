package command

import (
	"fmt"

	"picket/internal/behavior/ooda"
	"picket/trace"
)

// Goals returns the goal stack of the highest thing that he leads.
func (c *Commander) Goals() []trace.Goal {
	if s := c.staff(); s != nil {
		return goals.Explain(&s.Stack)
	}
	return c.Leader.Goals()
}

// Chosen returns when his latest goal or course was chosen.
func (c *Commander) Chosen() (step int32) {
	stack := &c.Stack
	if s := c.staff(); s != nil {
		stack = &s.Stack
	}
	if stack.Depth > 0 {
		step = stack.Frames[stack.Depth-1].Since
	}
	if c.Fight != nil {
		step = max(step, c.Fight.Considered)
	}
	return step
}

// Appraisal returns his loop as a recording stores it, or nil between fights.
func (c *Commander) Appraisal() *trace.Appraisal {
	f := c.Fight
	if f == nil {
		return nil
	}
	a := &trace.Appraisal{
		Commands: fmt.Sprintf("a fire team of %d", c.Picture.Size), Plane: f.Plane, Verdict: f.Verdict.String(),
		Course: f.Course.String(), Weighed: f.Weighed,
	}
	if f.Course != ooda.Undecided {
		a.Since = f.Since
	}
	if f.Weighed != nil {
		a.Considered = f.Considered
	}
	a.Cues, a.Rules = c.judge.Explain(&f.Loop)
	situation := c.situation(c.Held - 1)
	a.Cues = append(a.Cues, trace.Term{Name: "trend of the differential", Value: f.Trend}, trace.Term{Name: "known enemies", Value: float64(situation.Enemies)})
	if s := c.staff(); s != nil {
		a.Commands = fmt.Sprintf("%d people", situation.Strength)
		for i := range s.Parts {
			part := &s.Parts[i]
			a.Subordinates = append(a.Subordinates, trace.Subordinate{
				Leader: part.Leader, Task: part.Task.Task.String(), Acknowledged: part.acknowledged(), Reported: part.Report.Sent,
				Strength: part.Report.Strength, Suppression: part.Report.Suppression, Status: part.Report.Status.String(),
			})
		}
	}
	return a
}
