package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"time"

	"picket/internal/link"
	"picket/internal/record"
	"picket/internal/record/atomicfile"
)

const (
	// maxUpload is for one file, and maxUploads for all that one server takes.
	maxUpload  = 512 << 20
	maxUploads = 8 * maxUpload
)

// upload saves the body under the name asked for or, if that is in use, under the next that is free.
func (s *server) upload(w http.ResponseWriter, r *http.Request) {
	asked := r.URL.Query().Get("name")
	kind, extension := link.KindOf(asked)
	switch {
	case kind == "":
		fail(w, record.BadInput("%q is not named as a scenario, map, elevation tile, table, rules or recording", asked))
		return
	case r.ContentLength < 0:
		http.Error(w, "An upload needs a Content-Length.", http.StatusLengthRequired)
		return
	}
	kept := false
	defer func() {
		if !kept {
			s.uploaded.Add(-min(r.ContentLength, maxUpload))
		}
	}()
	if s.uploaded.Add(min(r.ContentLength, maxUpload)) > maxUploads || r.ContentLength > maxUpload {
		http.Error(w, fmt.Sprintf("An upload may hold %d MiB, and all together %d MiB. Copy the file into the served folder instead.",
			maxUpload>>20, maxUploads>>20), http.StatusRequestEntityTooLarge)
		return
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(10 * time.Minute)) // every connection of net/http's can
	read := false
	name, err := s.hub.Folder.CreateNew(strings.TrimSuffix(asked, extension), extension, func(target string) error {
		if read {
			return errors.New("another upload took the same name meanwhile; send it again")
		}
		return atomicfile.Make(target, false, func(draft *os.File) error {
			read = true
			_, err := io.Copy(draft, r.Body)
			if errors.Is(err, io.ErrUnexpectedEOF) {
				return record.BadInput("the upload was cut short")
			}
			return err
		})
	})
	if kept = err == nil; !kept {
		fail(w, record.BlameDestination(err))
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]string{"path": name, "kind": kind}) // he has gone
}

// download sends a recording or a scenario.
func (s *server) download(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("path")
	if kind, _ := link.KindOf(name); kind != "recording" && kind != "scenario" {
		fail(w, record.BadInput("only recordings (.picket) and scenarios (.yaml) can be downloaded"))
		return
	}
	file, done, err := s.hub.OpenWhole(name)
	if err != nil {
		fail(w, err)
		return
	}
	defer done()
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(name)}))
	http.ServeContent(w, r, "", time.Time{}, file)
}
