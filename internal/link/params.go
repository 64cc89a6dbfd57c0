package link

import (
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var knownNamesOnly = json.JoinOptions(lenient, json.RejectUnknownMembers(true))

func decodeParams(raw []byte, params any) error {
	if len(raw) == 0 || string(raw) == "[]" {
		return nil
	}
	if raw[0] != '{' {
		return refuse(InvalidParams, "params must be an object, with each value given by name")
	}
	err := json.Unmarshal(raw, params, knownNamesOnly)
	wrong, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	switch where := "params" + string(wrong.JSONPointer); {
	case errors.Is(err, json.ErrUnknownName):
		return refuse(InvalidParams, "%.200s: unknown field", where)
	case wrong.Err != nil && wrong.JSONKind != '0':
		return refuse(InvalidParams, "%.200s: %.500s", where, strings.TrimPrefix(wrong.Err.Error(), "json: "))
	default:
		return refuse(InvalidParams, "%.200s cannot be %s", where, kindsOfValue[wrong.JSONKind])
	}
}

var kindsOfValue = map[jsontext.Kind]string{
	'n': "null", 't': "true", 'f': "false", '"': "a string", '0': "that number", '{': "an object", '[': "an array",
}

// chosen returns words as a set, if each is one of those known.
func chosen(what string, words []string, known ...string) (map[string]bool, error) {
	set := map[string]bool{}
	for _, word := range words {
		if set[word] = true; !slices.Contains(known, word) {
			return nil, refuse(InvalidParams, "there is no %s %q; there are %q", what, word, known)
		}
	}
	return set, nil
}

// onlyOne reports whether exactly one of some alternatives was given.
func onlyOne(alternatives ...string) bool {
	return len(slices.DeleteFunc(alternatives, func(s string) bool { return s == "" })) == 1
}
