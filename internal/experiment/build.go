package experiment

import (
	"context"
	"crypto/sha256"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"picket"
)

// Build identifies a program well enough to say whether another gives the same results.
type Build struct {
	// ID is equal for programs whose runs may share a study.
	ID string `json:"id"`
	// Platform is only for messages.
	Platform string `json:"platform"`
}

func (b Build) String() string { return b.ID + " on " + b.Platform }

// ThisBuild identifies the running program.
var ThisBuild = sync.OnceValue(func() Build {
	info, _ := debug.ReadBuildInfo()
	return Build{buildID(info, picket.Internals{}.Program, trialDigest), runtime.GOOS + "/" + runtime.GOARCH}
})

// buildID names a program by its source, if that is known exactly, so that
// builds for other systems can work together. Their arithmetic must agree too,
// which a trial run shows. Any other program is known only by its bytes.
func buildID(info *debug.BuildInfo, program, trial func() string) string {
	if info == nil {
		return "program " + program()
	}
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	source := settings["vcs.revision"]
	if info.Main.Sum != "" {
		source = info.Main.Version
	}
	replaced := slices.ContainsFunc(info.Deps, func(m *debug.Module) bool { return m.Replace != nil || m.Sum == "" })
	if source == "" || settings["vcs.modified"] == "true" || replaced {
		return "program " + program()
	}
	rest := sha256.Sum256(fmt.Appendf(nil, "%q", []string{source, settings["-tags"], settings["-ldflags"], settings["-gcflags"], trial()}))
	return fmt.Sprintf("source %.12s, %s, %x", source, info.GoVersion, rest[:4])
}

const trialScenario = `
map: {draw: {buildings: [{x: 10, y: 30, width: 12, depth: 9}]}}
duration: 40s
weather: {air: 35}
units:
  alpha: {side: blue, type: squad, at: {x: -40, y: 0}, mission: {attack: {x: 40, y: 5}}}
  guard: {side: red, type: team, at: {x: 40, y: 5}}
`

// trialDigest is that of a short fight.
func trialDigest() string {
	s, err := picket.Parse("trial.yaml", []byte(trialScenario))
	if err != nil {
		return err.Error()
	}
	summary, err := simulate(context.Background(), s, 1, picket.Options{})
	if err != nil {
		return err.Error()
	}
	return summary.Digest
}
