// Package words writes the values of a small enumeration as words, and reads them back.
package words

import (
	"fmt"
	"slices"
	"strings"
)

// List names the values of an enumeration, from 0.
type List struct {
	// What is the name of the enumeration, for errors.
	What  string
	Words []string
}

// Write returns the word for a value.
func Write[T ~uint8](l List, value T) ([]byte, error) {
	if int(value) >= len(l.Words) {
		return nil, fmt.Errorf("there is no %s numbered %d", l.What, value)
	}
	return []byte(l.Words[value]), nil
}

// Read sets a value from its word, in any letter case and with spaces or underscores.
func Read[T ~uint8](l List, text []byte, value *T) error {
	word := strings.ReplaceAll(string(text), "_", " ")
	i := slices.IndexFunc(l.Words, func(known string) bool { return strings.EqualFold(known, word) })
	if i < 0 {
		return fmt.Errorf("%.40q is no %s; use one of: %s", text, l.What, strings.Join(l.Words, ", "))
	}
	*value = T(i)
	return nil
}

// Of lists the values up to last by their String methods.
func Of[T interface {
	~uint8
	fmt.Stringer
}](what string, last T) List {
	l := List{What: what}
	for value := range last + 1 {
		l.Words = append(l.Words, value.String())
	}
	return l
}
