package link

import (
	"path/filepath"
	"slices"
)

// HelloParams may be empty unless the server has a token and the connection is by TCP.
type HelloParams struct {
	Token string `json:"token,omitempty"`
}

// Hello describes the server and the connection.
type Hello struct {
	// Version is the API's.
	Version string `json:"version"`
	// Folder is the last part of the served folder's path.
	Folder string `json:"folder"`
	// Start is the run that the command line named, if it is still open.
	Start string `json:"start,omitempty"`
	// Dropped counts the notifications that this client was too slow for, and Refused its messages that came too fast.
	Dropped int64 `json:"dropped"`
	Refused int64 `json:"refused"`
}

func init() {
	Register("hello", "Gives the token, if one is needed, and returns the API's version.", func(c *Client, p HelloParams) (Hello, error) {
		h := c.Hub
		if !c.admitted.Load() && !h.Admits(p.Token) {
			return Hello{}, refuse(Unauthorised, "that is not this server's token")
		}
		c.admitted.Store(true)
		hello := Hello{Version: Version, Folder: filepath.Base(h.Folder.Root), Dropped: c.dropped.Load(), Refused: c.refused.Load()}
		h.mu.Lock()
		defer h.mu.Unlock()
		if slices.ContainsFunc(h.runs, func(r *Run) bool { return r.ID == h.start }) {
			hello.Start = h.start
		}
		return hello, nil
	})
}
