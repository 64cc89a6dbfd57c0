package setup

import (
	"cmp"
	"math"
	"sync"

	"picket/mind"
	"picket/mind/policy"
	"picket/scenario"
)

var standardLife = sync.OnceValues(func() (*mind.Life, scenario.Faults) {
	return scenario.ParseModel("the standard civilian", scenario.StandardModel)
})

// loadLife reads the model at path, or the standard one if it is nil, and returns its text.
func (r *resolver) loadLife(path *scenario.Path) []byte {
	life, faults := standardLife()
	text := scenario.StandardModel
	if path != nil {
		name, own, ok := r.readFile(*path, "this model", scenario.MaxBytes)
		if !ok {
			return nil
		}
		text = own
		if life, faults = scenario.ParseModel(name, text); life != nil {
			if lack := scenario.Unlivable(life); lack != "" {
				r.Add(path.Source, "cannot use %s: %s", name, lack)
			}
		}
	}
	r.life, r.elsewhere = life, append(r.elsewhere, faults...)
	return text
}

// Farthest returns the largest horizon in the group, at which its model is
// known to compile. A Gaussian spread is cut off at three deviations.
func (g *Group) Farthest() int {
	return int(min(max(math.Round(g.Horizon.Draw(1, 3)), 1), scenario.MaxHorizon))
}

// checkHorizons compiles the model at the largest horizon, and blames a failure on the key that gave it.
func (r *resolver) checkHorizons(c *scenario.Civilians, groups []Group) {
	if r.life == nil {
		return
	}
	farthest, blame := 0, c.Source
	for i := range groups {
		at, written := c.Source, c.Horizon
		if len(c.Groups) > 0 {
			written = cmp.Or(c.Groups[i].Value.Horizon, written)
		}
		if written != nil {
			at = written.Source
		} else if c.Model != nil {
			at = c.Model.Source
		}
		if written == nil && math.Round(groups[i].Horizon.Draw(1, 0)) > scenario.MaxHorizon {
			r.Add(at, "the model's horizon is past a town's limit of %d; lower it, or give the civilians a horizon here", scenario.MaxHorizon)
		} else if ahead := groups[i].Farthest(); ahead > farthest {
			farthest, blame = ahead, at
		}
	}
	if farthest == 0 {
		return
	}
	if _, err := policy.Compile(&r.life.Model, farthest, policy.Every); err != nil {
		r.Add(blame, "the civilians' model does not compile: %v", err)
	}
}
