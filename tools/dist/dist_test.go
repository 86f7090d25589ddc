package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func TestDpkgAndZipReadThePackages(t *testing.T) {
	dir, papers := t.TempDir(), files{"LICENSE": []byte("terms"), "docs/a.md": []byte("page")}
	path := testenv.Write(t, filepath.Join(dir, "a.deb"), deb([]byte("#!/bin/sh\necho it runs"), papers, "0.0.1", "arm64"))
	testenv.Run(t, "dpkg-deb", "--extract", path, dir)
	if got := string(testenv.Run(t, "dpkg-deb", "--field", path, "Architecture")) + string(testenv.Run(t, filepath.Join(dir, "usr/bin/stiny"))); got != "arm64\nit runs\n" {
		t.Errorf("got %q", got)
	}
	for _, name := range []string{"applications/stiny.desktop", "icons/hicolor/256x256/apps/stiny.png", "doc/stiny/copyright"} {
		if !strings.Contains(string(testenv.Run(t, "dpkg-deb", "--contents", path)), "./usr/share/"+name) {
			t.Errorf("it lacks %s", name)
		}
	}
	data := papers.under("top").zip()
	if page := testenv.Must(fs.ReadFile(testenv.Must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), "top/docs/a.md")); string(page) != "page" {
		t.Errorf("got %q", page)
	}
}
