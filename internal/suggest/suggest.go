// Package suggest finds what a misspelt word was meant to be.
package suggest

import "strings"

// longest bounds the work: a word of more letters gets no suggestion.
const longest = 200

// Closest returns the candidate that word most resembles, or "" if none is
// close. Letter case is ignored, and ties go to the earlier candidate.
//
// A candidate is close if a third of the word's letters, or fewer, must be
// added, dropped, changed or swapped to reach it. Failing that, it is close if
// one of the two begins with the other and they share three letters or more.
func Closest(word string, candidates []string) string {
	word = strings.ToLower(word)
	letters := []rune(word)
	if len(letters) == 0 || len(letters) > longest {
		return ""
	}
	best, extension := "", ""
	allowed := min((len(letters)+1)/3, 4)
	table := make([]int, 3*(len(letters)+1))
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		other := []rune(lower)
		if cost := edits(letters, other, allowed, table); cost <= allowed {
			best, allowed = candidate, cost-1
		}
		if extension == "" && min(len(letters), len(other)) >= 3 &&
			(strings.HasPrefix(lower, word) || strings.HasPrefix(word, lower)) {
			extension = candidate
		}
	}
	if best == "" {
		return extension
	}
	return best
}

// edits counts the insertions, deletions, changes and swaps of neighbours that
// turn a into b. It gives up with limit+1 once the count must pass limit.
// table is room for three rows of len(a)+1.
func edits(a, b []rune, limit int, table []int) int {
	if max(len(a)-len(b), len(b)-len(a)) > limit {
		return limit + 1
	}
	width := len(a) + 1
	older, last, row := table[:width], table[width:2*width], table[2*width:]
	for i := range last {
		last[i] = i
	}
	for j := range b {
		row[0] = j + 1
		least := row[0]
		for i := range a {
			cost := last[i]
			if a[i] != b[j] {
				cost = 1 + min(last[i], last[i+1], row[i])
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				cost = min(cost, older[i-1]+1)
			}
			row[i+1], least = cost, min(least, cost)
		}
		if least > limit {
			return limit + 1
		}
		older, last, row = last, row, older
	}
	return last[len(a)]
}
