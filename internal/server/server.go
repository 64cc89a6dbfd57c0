// Package server is the HTTP side of picket serve: the browser application, the control API's WebSocket, uploads and downloads.
package server

import (
	"embed"
	"errors"
	"io/fs"
	"net/http"
	"sync/atomic"

	"github.com/klauspost/compress/gzhttp"

	"picket/internal/experiment"
	"picket/internal/link"
	"picket/internal/record"
	"picket/scenario"
)

//go:embed dist
var bundle embed.FS

type server struct {
	hub *link.Hub
	// uploaded counts bytes.
	uploaded atomic.Int64
}

// New returns the handler of every route, behind the guards.
func New(hub *link.Hub) http.Handler {
	s, routes := &server{hub: hub}, http.NewServeMux()
	application, _ := fs.Sub(bundle, "dist") // the name is valid
	routes.Handle("GET /", gzhttp.GzipHandler(http.FileServerFS(application)))
	routes.Handle("GET /link", hub)
	routes.HandleFunc("POST /upload", s.upload)
	routes.HandleFunc("GET /download", s.download)
	// This is settled now, so that no upload can make a study of the folder.
	if Home(hub) == ReportRoute {
		runs := &study{hub: hub, replayed: map[experiment.Run]string{}}
		routes.HandleFunc("GET "+ReportRoute, runs.report)
		routes.HandleFunc("GET /replay", runs.replay)
	}
	return s.guard(routes)
}

// Home returns the route to open first.
func Home(hub *link.Hub) string {
	if experiment.IsFolder(hub.Folder.Root) {
		return ReportRoute
	}
	return "/"
}

// fail answers in plain text, so that a name in the message is never markup.
func fail(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if _, faulty := errors.AsType[scenario.Faults](err); faulty || errors.Is(err, record.ErrBadInput) {
		status = http.StatusBadRequest
	}
	if refused, ok := errors.AsType[*link.Error](err); ok && refused.Code == link.OverLimit {
		status = http.StatusServiceUnavailable
	}
	http.Error(w, err.Error(), status)
}
