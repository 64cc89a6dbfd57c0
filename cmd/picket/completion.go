package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"picket/examples"
	"picket/internal/experiment"
	"picket/internal/param"
	"picket/internal/record"
	"picket/internal/validate"
)

// addCompletions says what the shell offers for each command's arguments and flags.
func addCompletions(root *cobra.Command) {
	var (
		yaml       = []string{"yaml", "yml", "json"}
		played     = append([]string{"picket"}, yaml...)
		maps       = []string{"osm", "pbf", "xml", "json", "geojson", "geojsonseq", "gz", "bz2"}
		builtIn    = slices.Concat(examples.Names(), experiment.BuiltIn())
		recordings = filesEnding("picket")
		folders    = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
		anyFile    = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	)
	// A key is a command, a flag of one command, or a flag of any. What has no key is offered nothing.
	offers := map[string]cobra.CompletionFunc{
		"run": namesOrFiles(examples.Names(), played), "serve": namesOrFiles(examples.Names(), played),
		"check": namesOrFiles(builtIn, yaml), "experiment": namesOrFiles(experiment.BuiltIn(), yaml),
		"policy": namesOrFiles([]string{"civilian"}, yaml), "examples": words(builtIn...), "validate": words(validate.Models()...),
		"map": filesEnding(maps...), "new": filesEnding(append([]string{"msdl"}, maps...)...),
		"explain": recordings, "export": recordings, "debrief": recordings, "report": folders, "replay": folders,

		"--record": recordings, "--against": recordings, "--picture": filesEnding("png"), "--report": filesEnding("html"),
		"--elevation": filesEnding("hgt", "zip", "gz"), "--msdl": filesEnding("xml", "msdl"), "--dis-types": filesEnding("csv", "tsv", "xlsx"),
		"--ca": anyFile, "--cert": anyFile, "--key": anyFile, "--creds": anyFile,
		"--out": folders, "new --out": filesEnding(yaml...), "export --to": filesEnding("csv", "parquet", "geojson"), "debrief --to": filesEnding("html"),
		"--only": words("tracks", "events", "vitals"), "--export": words("csharp", "lua", "json"), "--dis-version": words("6", "7"),
		"--dis-control": words("lead", "join", "wait"),
		"--who":         completePerson, "--set": completeSet,
	}
	offer := func(keys ...string) cobra.CompletionFunc {
		for _, key := range keys {
			if offers[key] != nil {
				return offers[key]
			}
		}
		return cobra.NoFileCompletions
	}
	for _, cmd := range root.Commands() {
		cmd.ValidArgsFunction = whileAccepted(offer(cmd.Name()))
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			// The flag exists, and is met once.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, offer(cmd.Name()+" --"+flag.Name, "--"+flag.Name))
		})
	}
}

// whileAccepted offers nothing once a command has all its arguments.
func whileAccepted(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if cmd.ValidateArgs(append(slices.Clip(args), typed)) != nil {
			return cobra.NoFileCompletions(cmd, args, typed)
		}
		return complete(cmd, args, typed)
	}
}

func filesEnding(extensions ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

func words(all ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return startingWith(typed, all), cobra.ShellCompDirectiveNoFileComp
	}
}

func startingWith(typed string, all []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(word string) bool { return !strings.HasPrefix(word, typed) })
}

// namesOrFiles lists the files itself, since a shell filters by extension only when it is given no words.
// If nothing fits, the shell offers any file.
func namesOrFiles(names, extensions []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		all := slices.Clone(names)
		dir, begun := filepath.Split(typed)
		entries, _ := os.ReadDir(cmp.Or(dir, ".")) // one that cannot be read offers nothing
		for _, entry := range entries {
			path := dir + entry.Name()
			switch info, err := os.Stat(path); {
			case err != nil || begun == "" && strings.HasPrefix(entry.Name(), "."):
			case info.IsDir():
				all = append(all, path+string(filepath.Separator))
			case slices.Contains(extensions, strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))):
				all = append(all, path)
			}
		}
		if all = startingWith(typed, all); len(all) == 1 && strings.HasSuffix(all[0], string(filepath.Separator)) {
			return all, cobra.ShellCompDirectiveNoSpace
		}
		return all, cobra.ShellCompDirectiveDefault
	}
}

// completePerson offers the soldiers of the recording that has been named.
func completePerson(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if len(args) > 0 {
		// A file that is no recording offers nobody.
		_ = withRecording(args[0], func(recording *record.Recording) error {
			for _, person := range recording.Header().Roster {
				names = append(names, person.Name)
			}
			return nil
		})
	}
	return words(names...)(cmd, args, typed)
}

// completeSet offers the model constants, which are the keys that every scenario has.
func completeSet(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var keys []string
	for _, p := range param.All() {
		keys = append(keys, "parameters."+p.Name+"=")
	}
	return startingWith(typed, keys), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
