//go:build unix

// Package cputime reads the processor time that this process has used.
package cputime

import "syscall"

// Seconds returns the user and system time of all threads so far.
func Seconds() float64 {
	var usage syscall.Rusage
	// It fails only on a bad argument.
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}
