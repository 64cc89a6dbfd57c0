// Package soak holds only tests. They run random valid scenarios and check what must hold in any run.
//
//	go test ./internal/soak -timeout 0 -scenarios 10000
package soak
