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

var testDocuments = files{"LICENSE": []byte("terms"), "docs/a.md": []byte("page")}

func TestDpkgReadsTheDebianPackage(t *testing.T) {
	dir := t.TempDir()
	program := []byte("#!/bin/sh\necho it runs")
	path := testenv.Write(t, filepath.Join(dir, "a.deb"), debianPackage(program, testDocuments, "0.0.1", "arm64"))
	if arch := testenv.Run(t, "dpkg-deb", "--field", path, "Architecture"); string(arch) != "arm64\n" {
		t.Errorf("its architecture is %q", arch)
	}
	testenv.Run(t, "dpkg-deb", "--extract", path, dir)
	if output := testenv.Run(t, filepath.Join(dir, "usr/bin/stiny")); string(output) != "it runs\n" {
		t.Errorf("its program printed %q", output)
	}
	contents := string(testenv.Run(t, "dpkg-deb", "--contents", path))
	for _, name := range []string{"applications/stiny.desktop", "icons/hicolor/256x256/apps/stiny.png", "doc/stiny/copyright"} {
		if !strings.Contains(contents, "./usr/share/"+name) {
			t.Errorf("it lacks %s", name)
		}
	}
}

func TestAZipArchiveCanBeRead(t *testing.T) {
	data := testDocuments.under("top").zip()
	archive := testenv.Must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
	page := testenv.Must(fs.ReadFile(archive, "top/docs/a.md"))
	if string(page) != "page" {
		t.Errorf("got %q", page)
	}
}
