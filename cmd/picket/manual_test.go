package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	code      = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	hyperlink = regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unspoken  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// anchors names a page's headings as GitHub does.
func anchors(page string) (all []string) {
	for _, found := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(page, ""), -1) {
		all = append(all, strings.ReplaceAll(unspoken.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return all
}

func TestEveryLinkResolvesAndTheReadmeListsEveryPage(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md") // the pattern is well formed
	readme := readPage(t, "../../README.md")
	for _, page := range pages {
		if !strings.Contains(readme, "(docs/"+filepath.Base(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
	}
	for _, page := range append(pages, "../../README.md", "../../CHANGELOG.md") {
		for _, link := range hyperlink.FindAllStringSubmatch(code.ReplaceAllString(readPage(t, page), ""), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), link[1]), link[2]
			if link[1] == "" {
				target = page
			}
			switch _, err := os.Stat(target); {
			case strings.Contains(link[1], "://"):
			case err != nil:
				t.Errorf("%s: %v", page, err)
			case anchor != "" && !slices.Contains(anchors(readPage(t, target)), anchor):
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

func TestThePageOfCommandsHasEveryFlag(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the program once for each command")
	}
	page := readPage(t, "../../docs/commands.md")
	commands := regexp.MustCompile(`(?m)^  ([a-z-]+)  +[A-Z]`).FindAllStringSubmatch(string(picketOutput(t, "--help")), -1)
	if len(commands) < 10 {
		t.Fatalf("found %d commands", len(commands))
	}
	for _, command := range commands {
		// A command's row begins with its name, and a flag's row names the commands that have it.
		rows := regexp.MustCompile(`(?m)^\|.*`+"`"+command[1]+"[ `].*").FindAllString(page, -1)
		if rows == nil {
			t.Errorf("docs/commands.md lacks picket %s", command[1])
		}
		own, _, _ := strings.Cut(string(picketOutput(t, command[1], "--help")), "Global Flags:")
		for _, flag := range regexp.MustCompile(`(?m)^  (?:-\w,|   ) (--[a-z-]+)`).FindAllStringSubmatch(own, -1) {
			if flag[1] != "--help" && !regexp.MustCompile(flag[1]+`[^a-z-]`).MatchString(strings.Join(rows, "\n")) {
				t.Errorf("docs/commands.md lacks picket %s %s", command[1], flag[1])
			}
		}
	}
}
