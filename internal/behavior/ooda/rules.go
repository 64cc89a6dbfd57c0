package ooda

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"picket/internal/suggest"
	"picket/mind/fuzzy"
)

// StandardRules is the FLL file of the thesis's 23 rules.
//
//go:embed comprehension.fll
var StandardRules string

// The cues, in the order of cueNames.
const (
	groundCondition = iota
	groundElevation
	soldierLoad
	cover
	fireDifferential
	enemySuppression
	ownSuppression
	cueCount
)

var (
	cueNames    = []string{"groundCondition", "groundElevation", "soldierLoad", "cover", "fireDifferential", "enemySuppression", "ownSuppression"}
	answerNames = []string{"fireSuperiority", "manoeuvreRisk"}
)

// Rules is a rule file whose variables have been matched to a leader's cues. It is safe for concurrent use.
type Rules struct {
	engine *fuzzy.Engine
	// cues and answers say which cue each input is, and which of answerNames each output is.
	cues, answers []int
}

// ParseRules reads an FLL file. It may use any of the cues, and must give both answers. The error is a fuzzy.Faults.
func ParseRules(text []byte) (*Rules, error) {
	engine, err := fuzzy.Parse(text)
	if err != nil {
		return nil, err
	}
	var faults fuzzy.Faults
	r := &Rules{engine, match(engine.Inputs(), cueNames, "input", &faults), match(engine.Outputs(), answerNames, "output", &faults)}
	for i, name := range answerNames {
		if !slices.Contains(r.answers, i) && !slices.Contains(r.answers, -1) {
			faults = append(faults, fuzzy.Fault{Line: 1, Message: "a leader needs the output variable " + name})
		}
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return r, nil
}

func match(variables []fuzzy.Variable, names []string, kind string, faults *fuzzy.Faults) []int {
	var found []int
	for _, variable := range variables {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, variable.Name) })
		if i < 0 {
			advice := "he has " + strings.Join(names, ", ")
			if closest := suggest.Closest(variable.Name, names); closest != "" {
				advice = fmt.Sprintf("did you mean %q?", closest)
			}
			*faults = append(*faults, fuzzy.Fault{Line: variable.Line, Message: fmt.Sprintf("a leader has no %s %q; %s", kind, variable.Name, advice)})
		}
		found = append(found, i)
	}
	return found
}
