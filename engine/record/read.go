package record

import (
	"bufio"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"stiny/engine/fault"
)

// largestFile bounds what is read at once from a folder that may be a stranger's. The record, which
// grows with the models' replies, is read line by line and has no limit.
const largestFile = 128 << 20

// byteOrderMark is what some editors put at the start of a file.
const byteOrderMark = "\ufeff"

// findFile returns the path and the size of a file of the folder.
func findFile(dir, name string) (path string, size int64, err error) {
	folder, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return "", 0, fault.New("there is no such folder")
	}
	if err == nil && !folder.IsDir() {
		return "", 0, fault.New("it is a file; name the run's folder, or if it is an archive, unpack it first")
	}
	path = filepath.Join(dir, name)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", 0, fault.New("it has no %s, so it is not a whole run folder", name)
	case err != nil:
		return "", 0, err
	case !info.Mode().IsRegular():
		return "", 0, fault.New("%s is not a file", name)
	}
	return path, info.Size(), nil
}

// readFile returns a file of the folder, trimmed.
func readFile(dir, name string) ([]byte, error) {
	path, size, err := findFile(dir, name)
	if err != nil {
		return nil, err
	}
	if size > largestFile {
		return nil, fault.New("%s is not a file of at most %d MiB", name, largestFile>>20)
	}
	data, err := os.ReadFile(path)
	return trim(data), err
}

// trim removes the byte-order mark and the outer white space that an editor may have added.
func trim(data []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(data, []byte(byteOrderMark)))
}

// readLines returns the lines of a file that are not empty.
func readLines(dir, name string) ([][]byte, error) {
	data, err := readFile(dir, name)
	var lines [][]byte
	for upToLineFeed := range bytes.SplitSeq(data, []byte{'\n'}) {
		for line := range bytes.SplitSeq(upToLineFeed, []byte{'\r'}) {
			if len(line) > 0 {
				lines = append(lines, line)
			}
		}
	}
	return lines, err
}

// longestLine is above what any answer can come to, with every attempt at the limit of a response.
const longestLine = 512 << 20

// eachRecordLine shows the lines of the record that are not empty, one at a time, so that one of any
// length can be read. A line is valid only until visit returns.
func eachRecordLine(dir string, visit func(line []byte) error) error {
	path, _, err := findFile(dir, recordFile)
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(make([]byte, 64<<10), longestLine)
	scanner.Split(scanLine)
	for scanner.Scan() {
		line := trim(scanner.Bytes())
		if len(line) == 0 {
			continue
		}
		if err := visit(line); err != nil {
			return err
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fault.New("%s has a line of over %d MiB", recordFile, longestLine>>20)
	}
	return scanner.Err()
}

// scanLine ends a line at either character, whatever an editor has made of the file.
func scanLine(data []byte, atEnd bool) (advance int, line []byte, err error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		end = len(data)
	}
	if carriageReturn := bytes.IndexByte(data[:end], '\r'); carriageReturn >= 0 {
		end = carriageReturn
	}
	if end < len(data) {
		return end + 1, data[:end], nil
	}
	if atEnd && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
