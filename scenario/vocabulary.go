package scenario

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"picket/internal/suggest"
)

// squeeze is Fold for names in which spaces, hyphens and underscores make no difference either.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return r
	}, Fold(name))
}

// vocabulary is the words that stand for values of a key.
type vocabulary[T any] []struct {
	word     string
	value    T
	synonyms []string
}

func (v vocabulary[T]) spellings() []string {
	var all []string
	for _, term := range v {
		all = append(append(all, term.word), term.synonyms...)
	}
	return all
}

// read sets value to what n stands for. other names what else the key accepts, if anything.
func (v vocabulary[T]) read(d *decoder, n *node, path, other string, value *T) {
	given := squeeze(n.text)
	matches := func(word string) bool { return squeeze(word) == given }
	var allowed []string
	for _, term := range v {
		if matches(term.word) || slices.ContainsFunc(term.synonyms, matches) {
			*value = term.value
			return
		}
		allowed = append(allowed, term.word)
	}
	if other != "" {
		allowed = append(allowed, other)
	}
	if n.kind != scalar {
		d.wrong(n, path, series(allowed, "or"))
		return
	}
	d.fault(n, path, "unknown %s %v%s", label(path), n, DidYouMean(suggest.Closest(n.text, v.spellings()), allowed))
}

// Likelihood runs from 0 to 1, and is written as a number or in words.
type Likelihood float64

var (
	likelihoodRule = rule{bounded: true, most: 1}
	likelihoods    = vocabulary[Likelihood]{
		{"very unlikely", 0.05, []string{"highly unlikely"}},
		{"unlikely", 0.25, nil},
		{"possible", 0.5, nil},
		{"likely", 0.75, nil},
		{"very likely", 0.95, []string{"highly likely", "very high"}},
	}
)

func (l *Likelihood) read(d *decoder, n *node, path string) {
	if strings.ContainsFunc(n.text, unicode.IsDigit) {
		d.number(n, path, reflect.ValueOf(l).Elem(), likelihoodRule)
		return
	}
	likelihoods.read(d, n, path, "a number from 0 to 1", l)
}

func (Likelihood) schema(defs definitions) object {
	return anyOf(defs.of(reflect.TypeFor[float64](), likelihoodRule), object{"enum": likelihoods.spellings()})
}

// Barrages is a number of mortar barrages. true stands for 1, and false for 0.
type Barrages int

var barragesRule = rule{bounded: true, most: 100}

func (b *Barrages) read(d *decoder, n *node, path string) {
	switch yes, ok := parseTruth(n.text); {
	case !ok:
		d.number(n, path, reflect.ValueOf(b).Elem(), barragesRule)
	case yes:
		*b = 1
	default:
		*b = 0
	}
}

func (Barrages) schema(defs definitions) object {
	return anyOf(defs.of(reflect.TypeFor[int](), barragesRule), object{"type": "boolean"})
}
