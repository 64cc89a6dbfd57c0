// Package page is the look of Picket's reports: one HTML file with its style and charts inside, and no script.
package page

import (
	_ "embed"
	"html/template"
)

//go:embed style.css
var style string

const frame = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{{template "title" .}}</title>
<style>{{style}}</style>
</head>
<body><main>
<h1>{{template "title" .}}</h1>
{{template "body" .}}
</main></body>
</html>
`

// New returns a page whose text defines the templates "title" and "body". It panics if the text is no template.
func New(text string, funcs template.FuncMap) *template.Template {
	t := template.New("page").Funcs(template.FuncMap{"style": func() template.CSS { return template.CSS(style) }, "count": Count}).Funcs(funcs)
	return template.Must(template.Must(t.Parse(frame)).Parse(text))
}
