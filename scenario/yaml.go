package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errTooDeep = fmt.Errorf("values are nested more than %d deep", MaxDepth)
	errTooMany = fmt.Errorf("there are more than %d values, with aliases written out", MaxValues)
)

// document reads the text of a file, or of the value in a set, as one YAML
// document. It returns nil, with a fault, if the text cannot be read at all.
func (d *decoder) document(text []byte, set string) *node {
	t := treeBuilder{Report: &d.Report, set: set, anchors: map[*yaml.Node]*node{}}
	if len(text) > MaxBytes {
		t.fault(1, 1, "the file is larger than the limit of %d MiB", MaxBytes>>20)
		return nil
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err == nil && tooManyMarks(text) {
		err = errTooMany
	}
	var documents []*yaml.Node
	if err == nil {
		// Text pasted from a page or a document has no-break spaces, which YAML takes for letters.
		text = joinSurrogates(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")))
		documents, err = loadYAML(text)
	}
	switch {
	case err != nil:
		t.syntaxFault(text, err)
		return nil
	case len(documents) == 0:
		return t.node(null, 1, 1)
	case len(documents) > 1:
		t.fault(documents[1].Line, 1, "a second YAML document starts here; a file holds one scenario, so remove the --- line or split the file")
		return nil
	case valuesIn(documents[0].Content[0]) > MaxValues:
		t.fault(1, 1, "%v", errTooMany)
		return nil
	}
	if root := t.build(documents[0].Content[0]); !t.stopped {
		return root
	}
	return nil
}

// tooManyMarks refuses a file before the library builds it. Each value or pair
// of values needs one of these marks, and outside text no mark comes without a value.
func tooManyMarks(text []byte) bool {
	// open holds the brackets around this byte. A { becomes : while its key has a value.
	marks, open := 0, []byte{0}
	for i, b := range text {
		switch inner := &open[len(open)-1]; b {
		case '[', '{':
			marks, open = marks+1, append(open, b)
		case ']', '}':
			open = open[:max(len(open)-1, 1)]
		case ':':
			if marks++; *inner == '{' {
				*inner = ':'
			}
		case ',':
			if marks++; *inner == '{' {
				marks++ // for the value that was left out
			} else if *inner == ':' {
				*inner = '{'
			}
		case '-', '?':
			if i+1 == len(text) || text[i+1] <= ' ' || text[i+1] >= utf8.RuneSelf {
				marks++
			}
		}
	}
	return max(marks, bytes.Count(text, []byte("\n"))) > MaxValues
}

// valuesIn counts an alias as one.
func valuesIn(y *yaml.Node) int {
	values := 1
	for _, item := range y.Content {
		values += valuesIn(item)
	}
	return values
}

// loadYAML returns the first two documents that are not empty.
func loadYAML(text []byte) ([]*yaml.Node, error) {
	depth := loaderlimits.DepthFunc(func(depth int, _ *yaml.DepthContext) error {
		if depth > MaxDepth {
			return errTooDeep
		}
		return nil
	})
	loader, err := yaml.NewLoader(bytes.NewReader(text), yaml.WithPlugin(loaderlimits.New(depth)))
	var documents []*yaml.Node
	for err == nil && len(documents) < 2 {
		document := new(yaml.Node)
		if err = loader.Load(document); err == nil && len(document.Content) == 1 && document.Content[0].ShortTag() != "!!null" {
			documents = append(documents, document)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return documents, err
}

var jsonEscape = regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|\\\\`)

// joinSurrogates rewrites the one thing in JSON that is not YAML: a character
// escaped as a UTF-16 pair.
func joinSurrogates(text []byte) []byte {
	if !bytes.Contains(text, []byte(`\u`)) || !json.Valid(text) {
		return text
	}
	return jsonEscape.ReplaceAllFunc(text, func(escape []byte) []byte {
		var character string
		if escape[1] == '\\' || json.Unmarshal([]byte(`"`+string(escape)+`"`), &character) != nil {
			return escape
		}
		return []byte(character)
	})
}

// syntaxAdvice adds the usual cause to the YAML library's messages.
var syntaxAdvice = []struct{ message, advice string }{
	{"escape", `inside double quotes a backslash starts an escape: write a path with / or in single quotes`},
	{"hexdecimal", `inside double quotes a backslash starts an escape: write a path with / or in single quotes`},
	{"mapping values are not allowed", `check the indentation, and put quotes around text that contains ": "`},
	{"could not find expected ':'", "a key needs a colon and a space after it"},
	{"did not find expected key", "check the indentation and the quotes"},
	{"did not find expected '-'", "check the indentation"},
	{"did not find expected ','", "close each bracket, and put quotes around text that contains , [ ] { or }"},
	{"unexpected end of stream", "a quotation mark is not closed"},
}

var (
	tabIndent   = regexp.MustCompile(`^ *\t\s*[^\s#]`)
	foreignLine = regexp.MustCompile("^\\s*(//|/\\*|```)")
)

func (t *treeBuilder) syntaxFault(text []byte, err error) {
	var problem *yaml.LoadError
	if !errors.As(err, &problem) {
		t.fault(1, 1, "%v", err)
		return
	}
	at := problem.Mark
	if problem.Stage == yaml.ReaderStage {
		line := 1 + bytes.Count(text[:min(at.Index, len(text))], []byte("\n"))
		t.fault(line, 1, "this is not UTF-8 text: %s; save the file as UTF-8", problem.Message)
		return
	}
	lines := bytes.Split(text, []byte("\n"))
	for i, line := range lines[:min(at.Line, len(lines))] {
		if mark := foreignLine.FindSubmatch(line); mark != nil {
			t.fault(i+1, 1, "this line starts with %s, which is not YAML; remove it, or start a comment with #", mark[1])
			return
		}
	}
	if at.Line >= 1 && at.Line <= len(lines) && tabIndent.Match(lines[at.Line-1]) && !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		for i, line := range lines {
			if tabIndent.Match(line) {
				t.fault(i+1, bytes.IndexByte(line, '\t')+1, "this line is indented with a tab; YAML needs spaces")
			}
		}
		return
	}
	message := problem.Message
	// What was left open is noticed later than where it began.
	if begun := problem.ContextMark; begun.Line > 0 && begun.Line < at.Line && !strings.Contains(problem.ContextMsg, "block") {
		if strings.Contains(problem.ContextMsg, "plain") {
			message += fmt.Sprintf(" after the text on line %d", begun.Line)
		} else {
			message += fmt.Sprintf(" by line %d", at.Line)
			at = begun
		}
	}
	for _, known := range syntaxAdvice {
		if strings.Contains(problem.Message, known.message) {
			message += "; " + known.advice
			break
		}
	}
	t.fault(max(at.Line, 1), max(at.Column, 1), "this is not valid YAML: %s", message)
}
