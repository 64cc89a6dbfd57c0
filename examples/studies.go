package examples

import "embed"

// Studies holds the built-in experiments, and the files that they name, in its folder "studies".
//
//go:embed studies
var Studies embed.FS
