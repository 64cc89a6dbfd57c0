package link

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"picket/examples"
	"picket/scenario"
)

// Listing is what can be opened. Files are the newest 100 of each kind, from the served folder and two levels below it.
type Listing struct {
	Runs       List[RunInfo] `json:"runs"`
	Examples   List[Example] `json:"examples"`
	Scenarios  List[File]    `json:"scenarios"`
	Maps       List[File]    `json:"maps"`
	Recordings List[File]    `json:"recordings"`
}

// Example is a built-in scenario.
type Example struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// About is the comment with which it begins.
	About string `json:"about"`
}

// File is one in the served folder.
type File struct {
	Path     string    `json:"path"`
	Bytes    int64     `json:"bytes"`
	Modified time.Time `json:"modified"`
}

func init() {
	RegisterQuery("list", "Returns the open runs, the examples, and the folder's scenarios, maps and recordings.", func(c *Client, _ None) (Listing, error) {
		files := map[string][]File{}
		addFiles(files, c.Hub.Folder.Root, "")
		if spare := c.Hub.Folder.Temporary(); spare != "" {
			addFiles(files, spare, temporaryPrefix)
		}
		listing := Listing{Examples: listExamples(), Scenarios: newest(files["scenario"]), Maps: newest(files["map"]), Recordings: newest(files["recording"])}
		for _, run := range c.Hub.Runs() {
			listing.Runs = append(listing.Runs, run.Info())
		}
		return listing, nil
	})
}

var fileKinds = map[string]string{
	".yaml": "scenario", ".yml": "scenario", ".picket": "recording",
	".osm": "map", ".osm.gz": "map", ".osm.pbf": "map", ".pbf": "map", ".geojson": "map",
	".hgt": "elevation", ".hgt.zip": "elevation", ".hgt.gz": "elevation",
	".csv": "table", ".tsv": "table", ".xlsx": "table", ".fll": "rules", ".json": "other", ".xml": "other",
}

// KindOf returns what a file is by its name, and the ending that says so. Both are empty for a file that Picket has no use for.
func KindOf(name string) (kind, extension string) {
	last := path.Ext(name)
	for _, extension := range []string{path.Ext(strings.TrimSuffix(name, last)) + last, last} {
		if kind := fileKinds[strings.ToLower(extension)]; kind != "" {
			return kind, extension
		}
	}
	return "", ""
}

// addFiles follows no link, and gives up in a huge folder.
func addFiles(byKind map[string][]File, root, prefix string) {
	const deepest, mostEntries = 2, 20_000
	seen := 0
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be read is not listed
		switch seen++; {
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil || name == ".":
		case entry.IsDir() && (hidden(name) || strings.Count(name, "/") >= deepest || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.Type().IsRegular() && !hidden(name):
			if kind, _ := KindOf(name); kind != "" {
				if info, err := entry.Info(); err == nil {
					byKind[kind] = append(byKind[kind], File{prefix + name, info.Size(), info.ModTime()})
				}
			}
		}
		return nil
	})
}

func newest(files []File) []File {
	const most = 100
	slices.SortStableFunc(files, func(a, b File) int { return b.Modified.Compare(a.Modified) })
	return files[:min(len(files), most)]
}

func listExamples() (all []Example) {
	for _, name := range examples.Names() {
		text, _ := examples.Text(name)
		parsed, _ := scenario.Parse(name, text)
		var about []string
		for line := range strings.Lines(string(text)) {
			comment, ok := strings.CutPrefix(line, "#")
			if !ok {
				break
			}
			about = append(about, strings.TrimSpace(comment))
		}
		all = append(all, Example{name, parsed.Name, strings.Join(about, " ")})
	}
	return all
}
