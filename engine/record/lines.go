package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
)

// longestLine is above what any answer can come to, with every attempt at the limit of a response.
const longestLine = 512 << 20

// eachLine shows the lines of a log that are not empty, one at a time, so that a log of any
// length can be read. A line is valid only until visit returns.
func eachLine(dir, name string, visit func(line []byte) error) error {
	path, _, err := findFile(dir, name)
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(make([]byte, 1<<20), longestLine)
	scanner.Split(scanLine)
	for scanner.Scan() {
		line := bytes.TrimSpace(bytes.TrimPrefix(scanner.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		if err := visit(line); err != nil {
			return err
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%s has a line of over %d MiB", name, longestLine>>20)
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
