package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"maps"
	"path"
	"slices"
	"time"
)

// files are contents by path.
type files map[string][]byte

func (f files) paths() []string { return slices.Sorted(maps.Keys(f)) }

// with returns the files of both.
func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

// under returns the files moved into a folder.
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
	for _, name := range f.paths() {
		entry := must(archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}))
		must(entry.Write(f[name]))
	}
	check(archive.Close())
	return out.Bytes()
}

// tarGz names every folder before its files, as dpkg needs. Only the program can be run.
func (f files) tarGz() []byte {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	entries := f.with(f.folders())
	for _, name := range entries.paths() {
		data := entries[name]
		header := &tar.Header{Name: "./" + name, Size: int64(len(data)), Mode: 0o644, ModTime: time.Now(), Format: tar.FormatGNU}
		isFolder := data == nil
		if isFolder || path.Base(name) == programName {
			header.Mode = 0o755
		}
		check(archive.WriteHeader(header))
		must(archive.Write(data))
	}
	check(archive.Close())
	check(compressor.Close())
	return out.Bytes()
}

// folders has an entry with no content for each folder that holds any of the files.
func (f files) folders() files {
	folders := files{}
	for name := range f {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			folders[folder+"/"] = nil
		}
	}
	return folders
}
