package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"maps"
	"path"
	"slices"
	"time"
)

// files are contents by path.
type files map[string][]byte

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) under(folder string) files {
	moved := files{}
	for name, data := range f {
		moved[folder+"/"+name] = data
	}
	return moved
}

func (f files) zip() []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(must(archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})).Write(f[name]))
	}
	must(0, archive.Close())
	return out.Bytes()
}

// tarGz names every folder before its files, as dpkg needs. Only the program can be run.
func (f files) tarGz() []byte {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive, all := tar.NewWriter(packer), maps.Clone(f)
	for name := range f {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			all[folder+"/"] = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		header := &tar.Header{Name: "./" + name, Size: int64(len(all[name])), Mode: 0o644, ModTime: time.Now(), Format: tar.FormatGNU}
		if all[name] == nil || path.Base(name) == "stiny" {
			header.Mode = 0o755
		}
		must(0, archive.WriteHeader(header))
		must(archive.Write(all[name]))
	}
	must(0, cmp.Or(archive.Close(), packer.Close()))
	return out.Bytes()
}
