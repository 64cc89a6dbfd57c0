package terrain

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters whose accent Unicode does not take apart.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe", "þ", "th")

// spelling is a name without its case, accents, spaces and punctuation.
type spelling struct {
	letters string
	breaks  []int // the offsets in letters at which words start or end
}

func spell(name string) spelling {
	var letters strings.Builder
	breaks := []int{0}
	for _, r := range plainLetters.Replace(cases.Fold().String(norm.NFKD.String(name))) {
		switch {
		case unicode.Is(unicode.Diacritic, r) && !unicode.IsLetter(r), unicode.Is(unicode.Cf, r):
		case unicode.IsSpace(r), unicode.IsPunct(r):
			breaks = append(breaks, letters.Len())
		default:
			letters.WriteRune(r)
		}
	}
	return spelling{letters.String(), append(breaks, letters.Len())}
}

// likeness says how well a name answers a question.
type likeness int

const (
	unlike likeness = iota
	partOfWord
	wholeWords
	wholeName
)

func (s spelling) likeness(asked string) likeness {
	switch {
	case asked == "" || !strings.Contains(s.letters, asked):
		return unlike
	case s.letters == asked:
		return wholeName
	}
	for _, start := range s.breaks {
		if strings.HasPrefix(s.letters[start:], asked) && slices.Contains(s.breaks, start+len(asked)) {
			return wholeWords
		}
	}
	return partOfWord
}
