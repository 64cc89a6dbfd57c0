package review

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"picket/internal/record/story"
	"picket/trace"
)

// readCommands returns the commands that took effect up to a step, as events.
func (r *Review) readCommands(last int32) (events []trace.Event, err error) {
	commands, err := r.rec.Commands()
	for _, c := range commands[min(r.commandsRead, len(commands)):] {
		if c.Step >= last {
			break
		}
		r.commandsRead++
		for _, sentence := range describe(c) {
			// It takes effect in the step after the one in which it is given.
			events = append(events, trace.Event{Step: max(c.Step+1, r.next), Kind: story.Commanded, Who: trace.Nobody, Other: trace.Nobody, Detail: sentence})
		}
	}
	r.commands = append(r.commands, events...)
	return events, err
}

var switchedOff = regexp.MustCompile(`, \w+ +false\b`)

// describe words each part of a command. It leaves out the steering of people who have been taken over, which may come every step.
func describe(c trace.Command) (sentences []string) {
	var body struct {
		Unit, Mission, Event string
		Release, Take        []string
	}
	if json.Unmarshal([]byte(c.Body), &body) != nil {
		return []string{"command: " + c.Kind}
	}
	plain := func(yaml string) string {
		if yaml = strings.Join(strings.Fields(yaml), " "); strings.HasPrefix(yaml, "{") && strings.HasSuffix(yaml, "}") {
			yaml = yaml[1 : len(yaml)-1]
		}
		yaml = strings.NewReplacer(`":`, " ", ": ", " ", `,"`, ", ", "},{", ") then (", `"`, "", "{", "(", "}", ")", "[", "", "]", "").Replace(yaml)
		return switchedOff.ReplaceAllString(yaml, "")
	}
	say := func(when bool, format string, args ...any) {
		if when {
			sentences = append(sentences, strings.Join(strings.Fields(fmt.Sprintf(format, args...)), " "))
		}
	}
	say(body.Unit != "", "order to %s: %s", body.Unit, plain(body.Mission))
	say(body.Event != "", "event injected: %s", plain(body.Event))
	say(len(body.Release) > 0, "%s handed back", strings.Join(body.Release, ", "))
	say(len(body.Take) > 0, "%s taken over", strings.Join(body.Take, ", "))
	return sentences
}
