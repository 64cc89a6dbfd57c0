// Package cputime reads the processor time that this process has used.
package cputime

import "syscall"

// Seconds returns the user and system time of all threads so far.
func Seconds() float64 {
	var created, exited, kernel, user syscall.Filetime
	// Neither call fails for the process's own handle.
	process, _ := syscall.GetCurrentProcess()
	_ = syscall.GetProcessTimes(process, &created, &exited, &kernel, &user)
	ticks := func(t syscall.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	return float64(ticks(kernel)+ticks(user)) / 1e7
}
