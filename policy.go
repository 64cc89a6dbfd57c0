package picket

import (
	"os"
	"strings"

	"picket/internal/record"
	"picket/mind"
	"picket/scenario"
)

// LoadModel reads a civilian's model from a file, or the standard one for the
// word "civilian". Package policy compiles it. If the model is wrong, the error
// is a scenario.Faults.
func LoadModel(name string) (*mind.Life, error) {
	var text []byte
	switch info, err := os.Stat(name); {
	case err == nil && !info.IsDir():
		if text, err = readYAML(name); err != nil {
			return nil, err
		}
	case strings.EqualFold(name, "civilian"):
		text = scenario.StandardModel
	default:
		return nil, record.BadInput(`%s is not a model's file; give one, or the word "civilian" for the standard model`, name)
	}
	life, faults := scenario.ParseModel(name, text)
	if faults != nil {
		return nil, faults
	}
	return life, nil
}
