package picket

import (
	"picket/engine"
	"picket/internal/record"
)

// Cede makes a run that has not begun supply minds only: another engine owns the bodies from then on, and calls
// Think in place of Step. It returns everyone as the scenario starts him. Orders, recording and explaining work as in any run.
func (r *Simulation) Cede(duties engine.Duties) ([]engine.Person, error) {
	if err := r.Command(Command{Cede: &duties}); err != nil {
		return nil, err
	}
	return r.world.Cast(), nil
}

// Ceded reports whether the run supplies minds only.
func (r *Simulation) Ceded() bool { return r.world.Ceded != nil }

// Think gives the minds a batch of percepts, lets them think up to its time, and returns what they ask of the engine.
// A batch that is refused changes nothing. One that falls in the same step as the last is taken in, and answered with the next.
func (r *Simulation) Think(batch *engine.Batch) (*engine.Reply, error) {
	return Internals{}.Think(r, batch, r.Command, r.Step)
}

// Think is Simulation.Think for a caller that has its own work to do round each Command and Step.
func (Internals) Think(r *Simulation, batch *engine.Batch, command func(Command) error, step func() error) (*engine.Reply, error) {
	if r.Done() {
		return nil, record.BadInput("the run has ended; give the scenario a longer duration")
	}
	if err := r.world.CheckBatch(batch); err != nil {
		return nil, record.BadInput("%w", err)
	}
	reply, due := &engine.Reply{}, r.world.StepOf(batch)
	advance := func(to int32) error {
		for r.world.Now < to && !r.Done() {
			if err := step(); err != nil {
				return err
			}
			asked := r.world.Reply()
			reply.Intents, reply.Fire, reply.Events = append(reply.Intents, asked.Intents...), append(reply.Fire, asked.Fire...), append(reply.Events, asked.Events...)
			reply.Messages, reply.Moved = append(reply.Messages, asked.Messages...), append(reply.Moved, asked.Moved...)
		}
		return nil
	}
	err := advance(due)
	if err == nil && !r.Done() {
		err = command(Command{Batch: batch})
	}
	if err == nil {
		err = advance(due + 1)
	}
	reply.Step, reply.Done = r.world.Now, r.Done()
	return reply, err
}

// checkEngine says what is wrong with the parts of a command that concern a minds-only run.
func (r *Simulation) checkEngine(command *Command) (err error) {
	switch {
	case command.Outside != nil && (r.Ceded() || command.Cede != nil):
		return record.BadInput("a run that supplies minds only cannot have outside entities; make them inert units")
	case command.Batch != nil:
		if err = r.world.CheckBatch(command.Batch); err == nil && r.world.StepOf(command.Batch) > r.world.Now {
			return record.BadInput("the batch is for a later step; pass it to Think")
		}
	}
	if err == nil && command.Cede != nil {
		err = r.world.CheckCede()
	}
	if err != nil {
		return record.BadInput("%w", err)
	}
	return nil
}
