package content

import (
	"cmp"
	"crypto/md5"
	"errors"
	"fmt"
	"os"
	"strings"

	"stiny/assets/web"
	"stiny/engine/fault"
)

const downloadTries = 3

var errWrongHash = fault.New("it is not the file that was published: its hash differs")

// source is where a file is downloaded from. Its fields are named as in Poly Haven's catalogue.
type source struct {
	URL string `json:"url"`
	// MD5 is Poly Haven's own word on the file, and empty for any other host.
	MD5 string `json:"md5"`
	// Include has the other files that a model needs, by their paths.
	Include map[string]source `json:"include"`
}

func (s source) matches(data []byte) bool {
	return strings.EqualFold(fmt.Sprintf("%x", md5.Sum(data)), s.MD5)
}

// download leaves the whole and genuine file in the folder of downloads.
func (i *installer) download(file pin) error {
	path := i.home.downloadPath(file.name())
	from, err := i.sourceOf(file)
	// A file that matches its pin needs no source.
	if isGenuine(path, file, from) {
		i.progress.add(int(file.bytes))
		return nil
	}
	if err != nil {
		return err
	}
	for range downloadTries {
		var worthRetrying bool
		worthRetrying, err = i.tryDownload(file, from, path)
		if !worthRetrying {
			break
		}
	}
	return err
}

// tryDownload goes on from whatever the path holds.
func (i *installer) tryDownload(file pin, from source, path string) (worthRetrying bool, err error) {
	resumed := exists(path)
	err = web.Download(i.ctx, from.URL, path, maxFileSize, i.progress.add)
	_, refused := errors.AsType[*web.StatusError](err)
	switch {
	case refused:
		return false, err
	case i.ctx.Err() != nil:
		return false, i.ctx.Err()
	case err != nil:
		return true, err
	case isGenuine(path, file, from):
		return false, nil
	}
	if err := os.Remove(path); err != nil {
		return false, err
	}
	// An old beginning may be what is wrong, and only that is worth another try.
	return resumed, errWrongHash
}

// isGenuine reports whether a path has the file that was pinned, or the one that its publisher lists now.
// The pins of Poly Haven's files are of copies, some of them saved anew, so they cannot be the only test.
func isGenuine(path string, file pin, from source) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	return file.matches(data) || from.matches(data)
}

func (i *installer) sourceOf(file pin) (source, error) {
	if i.hosts.Mirror != "" {
		return source{URL: i.hosts.mirrorURL(file.path)}, nil
	}
	if path, isRocketbox := strings.CutPrefix(file.path, "rocketbox/"); isRocketbox {
		return source{URL: cmp.Or(i.hosts.rocketbox, rocketboxHost) + path}, nil
	}
	if name, isTwig := strings.CutPrefix(file.path, leavesFolder); isTwig {
		return source{URL: cmp.Or(i.hosts.leaves, leavesHost) + name}, nil
	}
	listed, err := i.catalogueOf(scanOf(file))
	if err != nil {
		return source{}, err
	}
	return listed.find(file.name())
}
