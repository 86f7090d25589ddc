// Package atomicfile replaces files so that a crash leaves the old content or
// the new, never a mixture.
package atomicfile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"stiny/engine/fault"
)

const usualPermissions fs.FileMode = 0o644

// Write replaces the file at path with data. Its folder must exist.
// A symbolic link is replaced too, so that a folder from someone else cannot send the data elsewhere.
func Write(path string, data []byte) error {
	return Stream(path, fillWith(data))
}

// Stream replaces a file with all that fill writes.
func Stream(path string, fill func(io.Writer) error) error {
	return replace(path, usualPermissions, fill)
}

// Update is Write for a file that the user looks after: it writes where a symbolic link leads, and keeps the permissions.
func Update(path string, data []byte) error {
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if errors.Is(err, fs.ErrNotExist) {
		return Write(target, data)
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fault.New("%s is not an ordinary file", target)
	}
	return replace(target, info.Mode().Perm(), fillWith(data))
}

// followLinks differs from filepath.EvalSymlinks in that the file at the end need not exist yet.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		folder, name := filepath.Split(path)
		// The dot makes an empty folder the current one.
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		if !isLink(path) {
			return path, nil
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			// Join would cancel a ".." against a folder that is itself a link.
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", fault.New("%s is in a loop of symbolic links", path)
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func fillWith(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// replace fills a hidden file beside the path, and renames it only once all of it is on the disk.
func replace(path string, permissions fs.FileMode, fill func(io.Writer) error) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".")
	if err != nil {
		return err
	}
	err = fillAndSync(temporary, permissions, fill)
	closeErr := temporary.Close()
	if err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name())
	}
	return err
}

func fillAndSync(file *os.File, permissions fs.FileMode, fill func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	if err := file.Chmod(permissions); err != nil {
		return err
	}
	return file.Sync()
}
