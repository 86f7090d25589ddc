package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFileName = regexp.MustCompile(`(?i)^(LICEN|COPYING|NOTICE)`)

// documents are the manual, and the licences of all that is in the program.
func (p platform) documents() files {
	repository := os.DirFS(".")
	pages := must(fs.Glob(repository, "docs/*.md"))
	pictures := must(fs.Glob(repository, "docs/pictures/*"))
	documents := files{"THIRD-PARTY.txt": p.thirdPartyLicences()}
	for _, name := range slices.Concat([]string{"README.md", "CHANGELOG.md", "LICENSE"}, pages, pictures) {
		documents[name] = must(os.ReadFile(name))
	}
	return documents
}

func (p platform) thirdPartyLicences() []byte {
	var licences bytes.Buffer
	for _, module := range p.modules() {
		name, folder, _ := strings.Cut(module, " ")
		for _, entry := range must(os.ReadDir(folder)) {
			if entry.IsDir() || !licenceFileName.MatchString(entry.Name()) {
				continue
			}
			text := must(os.ReadFile(filepath.Join(folder, entry.Name())))
			fmt.Fprintf(&licences, "==== %s, %s\n\n%s\n\n", name, entry.Name(), text)
		}
	}
	return licences.Bytes()
}

// modules has a line "NAME FOLDER" for each module that is in the program, and for Go itself.
func (p platform) modules() []string {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	lines := strings.Split(p.runGo("list", "-deps", "-f", format, programPackage), "\n")
	lines = append(lines, "Go "+p.runGo("env", "GOROOT"))
	slices.Sort(lines)
	return slices.Compact(lines)
}
