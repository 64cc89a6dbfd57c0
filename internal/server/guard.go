package server

import (
	"net/http"
	"net/url"
	"strings"

	"picket/internal/loopback"
)

// policy lets a page load nothing from elsewhere, and run no script but the bundle.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
			"Cross-Origin-Resource-Policy": "same-origin", "Cross-Origin-Opener-Policy": "same-origin", "Cache-Control": "no-cache",
		} {
			w.Header().Set(name, value)
		}
		switch {
		// A site can point its own name at 127.0.0.1, but it cannot get the token that way.
		case !s.hub.Guarded() && !loopback.Is((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "Without a token, this server answers only to localhost and loopback addresses.", http.StatusForbidden)
		case foreign(r):
			http.Error(w, "This server does not answer pages from other sites.", http.StatusForbidden)
		case s.admit(w, r):
			next.ServeHTTP(w, r)
		}
	})
}

// foreign reports whether another site's page made a request, other than by a link to the application itself.
func foreign(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host)
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "" && site != "none" && site != "same-origin" && (!isPage(r) || r.Header.Get("Sec-Fetch-Mode") != "navigate")
}

func isPage(r *http.Request) bool { return r.URL.Path == "/" || r.URL.Path == ReportRoute }

// admit checks the token, and answers the request itself if it goes no further.
func (s *server) admit(w http.ResponseWriter, r *http.Request) bool {
	// Browsers share cookies between ports, so two servers on one computer need two names.
	name := "picket-" + (&url.URL{Host: r.Host}).Port()
	if bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); s.hub.Admits(bearer) {
		return true
	}
	if token := r.URL.Query().Get("token"); s.hub.Admits(token) {
		if !isPage(r) {
			return true
		}
		// The token leaves the address bar, which may be on a projector.
		http.SetCookie(w, &http.Cookie{Name: name, Value: url.QueryEscape(token), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		http.Redirect(w, r, r.URL.Path, http.StatusSeeOther)
		return false
	}
	if cookie, err := r.Cookie(name); err == nil {
		if token, _ := url.QueryUnescape(cookie.Value); s.hub.Admits(token) {
			return true
		}
	}
	w.Header().Set("WWW-Authenticate", "Bearer")
	http.Error(w, "This server needs its token. Open the whole address that picket serve printed.", http.StatusUnauthorized)
	return false
}
