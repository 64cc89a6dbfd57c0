package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// stamp is the version that scripts/release gives to the linker.
var stamp string

// version is what picket --version prints.
type version struct {
	Version string `json:"version"`
	Commit  string `json:"commit"`
	// Modified says that the source differed from the commit.
	Modified bool   `json:"modified"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

// versionOf prefers a stamp to what Go derives from the checkout's tags and commit.
func versionOf(stamp string, info *debug.BuildInfo) version {
	v := version{Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	info = cmp.Or(info, new(debug.BuildInfo))
	if info.Main.Version != "(devel)" {
		v.Version = info.Main.Version
	}
	v.Version = cmp.Or(stamp, v.Version, "devel")
	for _, setting := range info.Settings {
		switch setting.Key {
		case "vcs.revision":
			v.Commit = setting.Value
		case "vcs.modified":
			v.Modified = setting.Value == "true"
		}
	}
	return v
}

func (v version) String() string {
	source := ""
	if v.Modified {
		source = fmt.Sprintf("commit %.12s with changes, ", v.Commit)
	} else if v.Commit != "" {
		source = fmt.Sprintf("commit %.12s, ", v.Commit)
	}
	return fmt.Sprintf("picket %s (%s%s, %s)", v.Version, source, v.Go, v.Platform)
}

// addVersion gives root a flag and a command. Cobra's own flag would ignore --json.
func addVersion(root *cobra.Command, out *output) {
	show := func(*cobra.Command, []string) error {
		info, _ := debug.ReadBuildInfo()
		v := versionOf(stamp, info)
		return out.show(v, func() { fmt.Fprintln(out, v) })
	}
	asked := root.Flags().Bool("version", false, "print the version")
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *asked {
			return show(cmd, args)
		}
		return cmd.Help()
	}
	root.AddCommand(&cobra.Command{Use: "version", Short: "Print the version, and the commit that it was built from", Args: cobra.NoArgs, RunE: show})
}
