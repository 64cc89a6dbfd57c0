// Package loopback tells which hosts are this machine and no other.
package loopback

import (
	"net/netip"
	"strings"
)

// Is reports whether a name or an address, with no port, is a loopback one. It looks nothing up.
func Is(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(strings.TrimSuffix(host, "."), "localhost") || err == nil && address.Unmap().IsLoopback()
}
