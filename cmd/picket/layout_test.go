package main

import (
	"go/build"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestImportsPointDownTheTableOfPackages(t *testing.T) {
	const root = "../.."
	rows := map[string]int{}
	for row, cell := range regexp.MustCompile("(?m)^\\| (`.*?) \\|").FindAllStringSubmatch(readPage(t, root+"/docs/architecture.md"), -1) {
		for name := range strings.SplitSeq(strings.ReplaceAll(cell[1], "`", ""), ", ") {
			rows[name] = row + 1
		}
	}
	// rowOf takes an import path, and gives 0 if neither it nor a folder above it is listed.
	rowOf := func(name string) int {
		for name = strings.TrimPrefix(name, "picket/"); rows[name] == 0 && name != "."; {
			name = path.Dir(name)
		}
		return rows[name]
	}
	err := filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if base := entry.Name(); dir != root && (strings.ContainsAny(base[:1], "._") || base == "testdata" || base == "node_modules") {
			return filepath.SkipDir
		}
		pkg, _ := build.ImportDir(dir, 0) // a folder with no Go code has no GoFiles
		name := "picket" + strings.TrimPrefix(filepath.ToSlash(dir), root)
		if len(pkg.GoFiles) > 0 && rowOf(name) == 0 {
			t.Errorf("docs/architecture.md does not list %s", name)
		}
		for _, imported := range pkg.Imports {
			if strings.HasPrefix(imported+"/", "picket/") && rowOf(imported) < rowOf(name) {
				t.Errorf("%s imports %s, which is above it in docs/architecture.md", name, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
