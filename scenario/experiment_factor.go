package scenario

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// Factor is a list of levels or a range. It may be neither if a design file gives its values.
type Factor struct {
	From   *Text       `json:"from" doc:"The low end of a range: a number, or a length of time."`
	To     *Text       `json:"to" doc:"The high end."`
	Step   *Text       `json:"step" doc:"The distance between the range's levels."`
	Levels Levels      `json:"levels" doc:"The number of the range's levels; or a list of values; or named levels, each with the values that it sets."`
	Paths  *List[Text] `json:"paths" doc:"Where in the scenario the value goes. The default is the factor's name."`
}

func (f *Factor) read(d *decoder, n *node, path string) {
	if n.kind == list {
		d.into(n, path, &f.Levels)
		return
	}
	if n.kind == scalar {
		d.wrong(n, path, "a list of levels such as [10, 20], or a range such as {from: 10, to: 20}")
		return
	}
	before := d.damage
	given := d.fields(n, path, f)
	d.exclusive(path, given, "step", "levels")
	switch ranged := f.From != nil || f.To != nil || f.Step != nil || f.Levels.Count > 0; {
	case d.damage > before:
	case ranged && f.Levels.List != nil:
		d.fault(given["levels"], path, "with a range, levels is how many there are; or leave out from and to")
	case ranged && (f.From == nil || f.To == nil):
		d.fault(n, path, "a range needs both from and to")
	case f.Levels.Named:
		d.exclusive(path, given, "levels", "paths")
	}
}

// Levels is a Count of them or a List.
type Levels struct {
	Count int
	List  []Level
	// Named means that each level has Settings of its own.
	Named bool
}

// Level is one value of a factor.
type Level struct {
	Source
	// Name is how a table shows it, and YAML how a --set writes it.
	Name, YAML string
	Settings   Settings
}

func (l *Levels) read(d *decoder, n *node, path string) {
	switch l.Named = n.kind == mapping; {
	case n.kind == scalar:
		d.number(n, path, reflect.ValueOf(&l.Count).Elem(), rule{bounded: true, least: 2, most: 100_000})
	case len(n.items) == 0:
		d.fault(n, path, "a factor needs at least one level")
	case l.Named:
		var named Named[Settings]
		d.into(n, path, &named)
		for _, entry := range named {
			l.List = append(l.List, Level{Source: entry.Source, Name: entry.Name, Settings: entry.Value})
		}
	default:
		for i, item := range n.items {
			level := Level{Source: item.source(join(path, strconv.Itoa(i))), Name: item.text, YAML: d.flow(item, path)}
			if item.kind != scalar {
				level.Name = level.YAML
			}
			l.List = append(l.List, level)
		}
	}
}

// Settings are changes to a scenario. Each Value is as for --set: PATH=VALUE.
type Settings []Text

func (s *Settings) read(d *decoder, n *node, path string) {
	if n.kind != mapping && n.kind != null {
		d.wrong(n, path, "keys and values, such as {weather.air: 30}")
		return
	}
	for _, i := range d.distinct(n, path, Fold) {
		key := n.keys[i]
		*s = append(*s, Text{key.source(join(path, key.text)), key.text + "=" + d.flow(n.items[i], path)})
	}
}

// flow writes a value as one line of YAML.
func (d *decoder) flow(n *node, path string) string {
	const mostValues = 10_000
	if n.size > mostValues {
		d.fault(n, path, "this value has more parts than the limit of %d", mostValues)
		return "null"
	}
	parts := make([]string, len(n.items))
	for i, item := range n.items {
		if parts[i] = d.flow(item, path); n.kind == mapping {
			parts[i] = Quote(n.keys[i].text) + ": " + parts[i]
		}
	}
	switch n.kind {
	case scalar:
		return Quote(n.text)
	case list:
		return "[" + strings.Join(parts, ", ") + "]"
	case mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "null"
}

var plainText = regexp.MustCompile(`^[-+]?[\pL\pN.][\pL\pN_./+-]*$`)

// Quote writes text so that YAML reads it back as that text.
func Quote(text string) string {
	if plainText.MatchString(text) && !strings.EqualFold(text, "null") && text != "..." {
		return text
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSpace(quoted.String())
}
