// Package export writes a compiled policy as self-contained C#, Lua or JSON.
// The code is a fixed loop over tables, so it meets no limit on locals or on the
// size of a function, and a model's names appear in it only as strings.
package export

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode/utf16"

	"picket/mind/policy"
)

//go:embed *.tmpl
var templates embed.FS

// tables is a policy as every language holds it. docs/policy.md describes the fields.
type tables struct {
	Format    int       `json:"format"`
	Class     string    `json:"-"`
	Horizon   int       `json:"horizon"`
	Slack     float64   `json:"slack"`
	Variables []string  `json:"variables"`
	Goals     []string  `json:"goals"`
	Weights   []float64 `json:"weights"`
	Actions   []string  `json:"actions"`
	Results   []int     `json:"results"`
	Kinds     []int     `json:"kinds"`
	Others    []int     `json:"others"`
	Ends      []int     `json:"ends"`
	Registers []int     `json:"registers"`
	Factors   []float64 `json:"factors"`
}

func tablesOf(p *policy.Policy, weights []float64) tables {
	t := tables{Format: 1, Horizon: p.Horizon, Slack: policy.Slack, Variables: p.Model.Variables, Weights: weights, Registers: []int{}, Factors: []float64{}}
	for _, goal := range p.Model.Goals {
		t.Goals = append(t.Goals, p.Model.Variables[goal.Variable])
	}
	for _, result := range p.Results {
		t.Actions, t.Results = append(t.Actions, p.Model.Actions[result.Action].Name), append(t.Results, result.Register)
	}
	for _, step := range p.Steps {
		for _, term := range step.Sum {
			t.Registers, t.Factors = append(t.Registers, term.Register), append(t.Factors, term.Factor)
		}
		t.Kinds, t.Others, t.Ends = append(t.Kinds, int(step.Kind)), append(t.Others, step.Other), append(t.Ends, len(t.Factors))
	}
	return t
}

// Code returns a policy in "csharp", "lua" or "json". weights are for callers who
// give none, and the C# class is named after title.
func Code(language string, p *policy.Policy, weights []float64, title string) ([]byte, error) {
	t := tablesOf(p, weights)
	t.Class = className(title)
	var quote func(string) string
	switch strings.ToLower(language) {
	case "json":
		text, err := json.Marshal(t)
		return append(text, '\n'), err
	case "csharp", "c#", "cs":
		language, quote = "csharp", quoteCSharp
	case "lua":
		language, quote = "lua", quoteLua
	default:
		return nil, fmt.Errorf("a policy is exported as csharp, lua or json, not %q", language)
	}
	page, err := template.New(language+".tmpl").Funcs(template.FuncMap{
		"names":    func(names []string) string { return list(names, quote) },
		"integers": func(numbers []int) string { return list(numbers, strconv.Itoa) },
		"numbers":  func(numbers []float64) string { return list(numbers, literal) },
	}).ParseFS(templates, language+".tmpl")
	if err != nil {
		return nil, err
	}
	var code bytes.Buffer
	err = page.Execute(&code, t)
	return code.Bytes(), err
}

// literal gives the shortest digits that read back as the same number.
func literal(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

func list[T any](items []T, write func(T) string) string {
	var lines []string
	for line := range slices.Chunk(items, 12) {
		words := make([]string, len(line))
		for i, item := range line {
			words[i] = write(item)
		}
		lines = append(lines, strings.Join(words, ", "))
	}
	return "{" + strings.Join(lines, ",\n        ") + "}"
}

var asciiWord = regexp.MustCompile(`[A-Za-z][A-Za-z0-9]{0,40}`)

func className(title string) (name string) {
	for _, word := range asciiWord.FindAllString(title, 5) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name + "Policy"
}

func quoteCSharp(text string) string { return quoted(utf16.Encode([]rune(text)), `\u%04x`) }
func quoteLua(text string) string    { return quoted([]byte(text), `\%03d`) }

// quoted writes a string in ASCII, so that the file's encoding cannot matter.
func quoted[Unit byte | uint16](units []Unit, escape string) string {
	text := []byte{'"'}
	for _, u := range units {
		if u < ' ' || u > '~' || u == '"' || u == '\\' {
			text = fmt.Appendf(text, escape, u)
		} else {
			text = append(text, byte(u))
		}
	}
	return string(text) + `"`
}
