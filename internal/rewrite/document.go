package rewrite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"picket/scenario"
)

// document is a text and the tree of its values. Offsets count characters, as YAML's columns do.
type document struct {
	text []rune
	// lines holds the offset at which each starts.
	lines []int
	// root is nil if there is nothing but comments.
	root     *yaml.Node
	style    style
	newline  string
	encoding encoding.Encoding
}

var marked = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func encodingOf(text []byte) encoding.Encoding {
	for mark, e := range marked {
		if bytes.HasPrefix(text, []byte(mark)) {
			return e
		}
	}
	return unicode.UTF8
}

// Decode returns a file's characters, without its byte order mark.
func Decode(text []byte) string {
	plain, _ := encodingOf(text).NewDecoder().Bytes(text) // what cannot be decoded becomes U+FFFD
	return string(plain)
}

// Retype returns a text that was typed with plain line ends, in the encoding and with the line ends of old.
func Retype(old []byte, typed string) ([]byte, error) {
	typed = strings.NewReplacer("\r\n", newlineOf(Decode(old)), "\n", newlineOf(Decode(old))).Replace(typed)
	return encodingOf(old).NewEncoder().Bytes([]byte(typed))
}

var lineEnd = regexp.MustCompile(`\r\n|\n|\r`)

func newlineOf(text string) string { return cmp.Or(lineEnd.FindString(text), "\n") }

func open(text []byte) (*document, error) {
	if _, faults := scenario.Tree("the file", text); faults != nil {
		return nil, fmt.Errorf("line %d has to be mended first: %s", faults[0].Line, faults[0].Message)
	}
	plain := Decode(text)
	d := &document{text: []rune(plain), encoding: encodingOf(text), newline: newlineOf(plain), style: style{json.Valid([]byte(plain))}}
	return d, d.parse()
}

func (d *document) bytes() ([]byte, error) {
	return d.encoding.NewEncoder().Bytes([]byte(string(d.text)))
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// parse reads the text as scenario does, with every character in its place.
func (d *document) parse() error {
	d.lines = []int{0}
	for i, c := range d.text {
		if isBreak(c) && (c != '\r' || d.at(i+1) != '\n') {
			d.lines = append(d.lines, i+1)
		}
	}
	text := strings.ReplaceAll(string(d.text), "\u00a0", " ")
	if d.style.json && strings.Contains(text, `\u`) {
		// YAML has no surrogate pairs. Its own escapes are shorter, and spaces make up the length.
		text = jsonString.ReplaceAllStringFunc(text, func(quoted string) string {
			var value string
			_ = json.Unmarshal([]byte(quoted), &value) // the text is valid JSON
			again := strconv.Quote(value)
			if spare := utf8.RuneCountInString(quoted) - utf8.RuneCountInString(again); spare >= 0 {
				return again + strings.Repeat(" ", spare)
			}
			return quoted
		})
	}
	loader, err := yaml.NewLoader(strings.NewReader(text))
	for d.root = nil; err == nil && d.root == nil; {
		var whole yaml.Node
		if err = loader.Load(&whole); err == nil && len(whole.Content) == 1 && !isNull(whole.Content[0]) {
			d.root = whole.Content[0]
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// change puts text in place of the characters from one offset up to another. Its lines end in \n.
type change struct {
	from, to int
	text     string
}

// splice makes changes that do not overlap. The tree is then out of date.
func (d *document) splice(changes ...change) error {
	slices.SortStableFunc(changes, func(a, b change) int { return a.from - b.from })
	var text []rune
	done := 0
	for _, c := range changes {
		if c.from < done || c.to < c.from {
			return errors.New("this part of the file is written in a way that cannot be edited; change its text")
		}
		text, done = append(append(text, d.text[done:c.from]...), []rune(strings.ReplaceAll(c.text, "\n", d.newline))...), c.to
	}
	d.text = append(text, d.text[done:]...)
	return nil
}

// prepare makes changes that keep the file's meaning, and returns errAgain.
func (d *document) prepare(changes ...change) error {
	if err := d.splice(changes...); err != nil {
		return err
	}
	return cmp.Or(d.parse(), errAgain)
}
