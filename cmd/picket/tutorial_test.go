package main

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The addresses that the tutorials show. The test's servers take any free ports instead.
const shownWeb, shownLink = "127.0.0.1:8377", "127.0.0.1:7411"

// fenced matches a block of code, and the name of a file if the line before it ends with one.
var fenced = regexp.MustCompile("(?s)(?:Save\\sthis\\sas\\s`([^`]+)`:\n\n)?```(\\w*)\n(.*?)```\n")

// TestTheTutorials follows each one in an empty folder. Every block in it is either a file to save, or commands after "$ "
// with what they print, where "..." stands for anything.
func TestTheTutorials(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a study and the compiler")
	}
	need(t, "sh", "-c", "true")
	source, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"analyst", "instructor", "developer"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := reader{T: t, dir: t.TempDir(), source: source, ports: map[string]string{}}
			blocks := fenced.FindAllStringSubmatch(readPage(t, "../../docs/tutorial-"+name+".md"), -1)
			if len(blocks) < 3 {
				t.Fatalf("found %d blocks", len(blocks))
			}
			for _, block := range blocks {
				r.follow(block[1], block[2], block[3])
			}
		})
	}
}

// The browser's own tests press the buttons. This one keeps the tutorial from naming a button that has gone.
func TestTheInstructorsTutorialNamesWhatIsOnTheScreen(t *testing.T) {
	bundle := readPage(t, "../../internal/server/dist/picket.js")
	_, steps, _ := strings.Cut(readPage(t, "../../docs/tutorial-instructor.md"), "\n## ")
	for _, label := range regexp.MustCompile(`\*\*(.+?)\*\*`).FindAllStringSubmatch(steps, -1) {
		if !regexp.MustCompile("[\"'`{,]" + regexp.QuoteMeta(label[1]) + `\b`).MatchString(bundle) {
			t.Errorf("the browser has no %s", label[0])
		}
	}
}

// need skips a test unless a program runs, and fails it in CI.
func need(t *testing.T, program string, args ...string) {
	t.Helper()
	if err := exec.Command(program, args...).Run(); err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is needed: %v", program, err)
	} else if err != nil {
		t.Skipf("%s is needed: %v", program, err)
	}
}

// reader does as a tutorial says.
type reader struct {
	*testing.T
	dir, source string
	// ports gives the real address for each that is shown.
	ports map[string]string
}

func (r reader) follow(file, language, text string) {
	if file != "" {
		if err := os.WriteFile(filepath.Join(r.dir, file), []byte(text), 0o666); err != nil {
			r.Fatal(err)
		}
		return
	}
	if language != "console" || !strings.HasPrefix(text, "$ ") {
		r.Fatalf("this block is neither a file nor commands, so nothing checks it:\n%s", text)
	}
	for _, exchange := range strings.Split("\n"+text, "\n$ ")[1:] {
		line, want, _ := strings.Cut(exchange, "\n")
		run := r.run
		if strings.HasPrefix(line, "picket serve") {
			run = r.serve
		}
		if got := run(line); !fits(got, r.realPorts(want)) {
			r.Fatalf("$ %s\n%s\nbut the tutorial shows:\n%s", line, got, want)
		}
	}
}

func (r reader) realPorts(text string) string {
	for shown, actual := range r.ports {
		text = strings.ReplaceAll(text, shown, actual)
	}
	return text
}

func (r reader) shell(line string) *exec.Cmd {
	cmd := exec.CommandContext(r.Context(), "sh", "-c", line)
	cmd.Dir, cmd.Env = r.dir, append(os.Environ(), "PICKET_SOURCE="+r.source, "PYTHONDONTWRITEBYTECODE=1", "GOWORK=", "GOFLAGS=")
	return cmd
}

func (r reader) run(line string) string {
	if strings.Contains(line, "python3 ") {
		need(r.T, "python3", "-c", "import sys; sys.exit(sys.version_info < (3, 11))")
	}
	printed, err := r.shell(r.realPorts(line)).CombinedOutput()
	if err != nil {
		r.Fatalf("$ %s\n%s%v", line, printed, err)
	}
	return string(printed)
}

// serve leaves a server running until the test ends, and fetches the address that it prints.
func (r reader) serve(line string) (printed string) {
	cmd := r.shell("exec " + strings.ReplaceAll(line, shownLink, "127.0.0.1:0") + " --listen 127.0.0.1:0")
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	for lines := bufio.NewScanner(out); !strings.Contains(printed, "Ctrl-C") && lines.Scan(); {
		printed += lines.Text() + "\n"
	}
	if link := regexp.MustCompile(`tcp://(\S+)`).FindStringSubmatch(printed); link != nil {
		r.ports[shownLink] = link[1]
	}
	web := regexp.MustCompile(`http://([^/]+)\S*`).FindStringSubmatch(printed)
	if web == nil {
		r.Fatalf("$ %s\n%s", line, printed)
	}
	r.ports[shownWeb] = web[1]
	response, err := http.Get(web[0])
	if err != nil {
		r.Fatal(err)
	}
	page, err := io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err != nil || response.StatusCode != http.StatusOK || !strings.Contains(string(page), "<title>") {
		r.Fatalf("%s: %s %.200s %v", web[0], response.Status, page, err)
	}
	return printed
}

// fits compares what a command printed with what a tutorial shows, whatever their spacing.
func fits(got, want string) bool {
	tidy := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	pattern := regexp.MustCompile(` ?\\\.\\\.\\\. ?`).ReplaceAllString(regexp.QuoteMeta(tidy(want)), ".*")
	return regexp.MustCompile("^" + pattern + "$").MatchString(tidy(got))
}
