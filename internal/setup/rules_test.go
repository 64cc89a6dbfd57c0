package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"picket/internal/behavior/ooda"
	"picket/mind/fuzzy"
)

const withRules = "map: {draw: {}}\ncomprehension: own.fll\n"

// folderWithRules returns a folder that holds own.fll.
func folderWithRules(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "own.fll"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestStandardRulesAreParsedOnce(t *testing.T) {
	a, b := load(t, yard), load(t, yard)
	if a.Rules == nil || a.Rules != b.Rules || a.Files != nil {
		t.Errorf("the rules are %p and %p, with %d files", a.Rules, b.Rules, len(a.Files))
	}
}

func TestOwnRulesOutliveTheirFile(t *testing.T) {
	dir, standard := folderWithRules(t, ooda.StandardRules), load(t, yard)
	file, text := filepath.Join(dir, "s.yaml"), []byte(withRules)
	check := func(s *Setup, err error) {
		t.Helper()
		if err != nil || s.Rules == nil || s.Rules == standard.Rules || string(s.Files["own.fll"]) != ooda.StandardRules {
			t.Errorf("the file's rules were not used (%v)", err)
		}
	}
	check(Load("s.yaml", text, dir))
	check(OnMap(standard.Map, file, text))
	_, err := Rebuild(standard.Map, file, text, nil)
	expect(t, err, "was not kept")
	check(Rebuild(standard.Map, filepath.Join(t.TempDir(), "s.yaml"), text, map[string][]byte{"own.fll": []byte(ooda.StandardRules)}))
	if s, err := Rebuild(standard.Map, file, text, nil, "comprehension=null"); err != nil || s.Rules != standard.Rules {
		t.Errorf("the standard rules were not used (%v)", err)
	}
}

func TestFaultsInRulesNameTheirOwnFile(t *testing.T) {
	before, _, _ := strings.Cut(ooda.StandardRules, "InputVariable: soldierLoad")
	dir := folderWithRules(t, strings.ReplaceAll(ooda.StandardRules, "soldierLoad", "soldierLod"))
	_, err := Load("s.yaml", []byte(withRules+strings.Repeat("\n", 500)+"seed: x"), dir)
	expect(t, err, "s.yaml:503:7: seed", fmt.Sprintf(`own.fll:%d: a leader has no input "soldierLod"`, 1+strings.Count(before, "\n")))
}

func TestUnusableRules(t *testing.T) {
	for _, c := range []struct{ text, path, want string }{
		{"", "absent.fll", "cannot use these rules: there is no file"},
		{"", ".", "not a file"},
		{"", "own.fll/more.fll", "cannot use these rules"},
		{"", "[own.fll]", "the path of a file"},
		{"", "own.fll", "own.fll:1: "},
		{strings.Repeat(" ", fuzzy.MaxBytes+1), "own.fll", "larger than the limit of 4 MiB"},
	} {
		_, err := Load("s.yaml", []byte(withRules), folderWithRules(t, c.text), "comprehension="+c.path)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %q", c.path, err, c.want)
		}
	}
}
