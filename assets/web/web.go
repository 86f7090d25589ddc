// Package web fetches files and Overpass answers. It is used only when the user
// asks for a download.
package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"stiny/engine/fault"
)

// userAgent names the product, as the services ask.
const userAgent = "stiny/1 (Stiny Prahy, a desktop game)"

// stallTimeout is how long a server may send nothing. Overpass thinks for a while.
const stallTimeout = 2 * time.Minute

var errStalled = fault.New("the server stopped sending")

// StatusError is an answer other than the file.
type StatusError struct {
	Host string
	Code int
	// RetryAfter is how long the server asked to be left alone, or zero.
	RetryAfter time.Duration
}

func (e *StatusError) Error() string { return e.Words().Error() }

// Words lets the error be translated.
func (e *StatusError) Words() error {
	return fault.New("%s answered %d %s", e.Host, e.Code, http.StatusText(e.Code))
}

// IsMissing reports whether an error is a server's word that it has no such file.
func IsMissing(err error) bool {
	status, found := errors.AsType[*StatusError](err)
	return found && (status.Code == http.StatusNotFound || status.Code == http.StatusNoContent)
}

// retryAfter reads the header of that name, which holds seconds or a date.
func retryAfter(header http.Header) time.Duration {
	value := header.Get("Retry-After")
	seconds, err := strconv.ParseUint(value, 10, 32)
	if err == nil {
		return time.Duration(seconds) * time.Second
	}
	date, err := http.ParseTime(value)
	if err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}

// request is what to fetch.
type request struct {
	address string
	// form, if there is one, is posted.
	form string
	// offset is how many bytes of the file to skip, which a server may ignore.
	offset   int64
	maxBytes int64
}

func (r request) httpRequest(ctx context.Context) (*http.Request, error) {
	built, err := http.NewRequestWithContext(ctx, http.MethodGet, r.address, strings.NewReader(r.form))
	if err != nil {
		return nil, err
	}
	built.Header.Set("User-Agent", userAgent)
	if r.form != "" {
		built.Method = http.MethodPost
		built.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if r.offset > 0 {
		built.Header.Set("Range", fmt.Sprintf("bytes=%d-", r.offset))
	}
	return built, nil
}

// send copies a good answer to the writer that open returns. Open is told whether the answer begins at the offset.
func (r request) send(ctx context.Context, open func(partial bool) (io.Writer, error)) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(stallTimeout, func() { cancel(errStalled) })
	defer watchdog.Stop()
	sent, err := r.httpRequest(ctx)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(sent)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	partial := response.StatusCode == http.StatusPartialContent
	if response.StatusCode != http.StatusOK && !partial {
		return &StatusError{Host: sent.URL.Host, Code: response.StatusCode, RetryAfter: retryAfter(response.Header)}
	}
	destination, err := open(partial)
	if err != nil {
		return err
	}
	resetWatchdog := byteCounter(func(int) { watchdog.Reset(stallTimeout) })
	body := io.LimitReader(response.Body, r.maxBytes+1)
	copied, err := io.Copy(io.MultiWriter(destination, resetWatchdog), body)
	if copied > r.maxBytes {
		return fault.New("%s sent more than %d MB", sent.URL.Host, r.maxBytes/1e6)
	}
	return err
}

func (r request) readAll(ctx context.Context, onBytes func(bytes int)) ([]byte, error) {
	var body bytes.Buffer
	err := r.send(ctx, func(bool) (io.Writer, error) { return io.MultiWriter(&body, byteCounter(onBytes)), nil })
	return body.Bytes(), err
}

// byteCounter is a writer that is told only how many bytes arrive.
type byteCounter func(bytes int)

func (c byteCounter) Write(data []byte) (int, error) {
	c(len(data))
	return len(data), nil
}

// Get returns an answer that is small enough to hold in memory.
func Get(ctx context.Context, address string, maxBytes int64) ([]byte, error) {
	return GetCounting(ctx, address, maxBytes, func(int) {})
}

// GetCounting is Get, and tells onBytes of each piece that arrives.
func GetCounting(ctx context.Context, address string, maxBytes int64, onBytes func(bytes int)) ([]byte, error) {
	return request{address: address, maxBytes: maxBytes}.readAll(ctx, onBytes)
}

// Download adds the rest of a download to a file that may hold its beginning.
// It tells onBytes of the beginning that it keeps, and then of each piece that arrives.
func Download(ctx context.Context, address, path string, maxBytes int64, onBytes func(bytes int)) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	counted := io.MultiWriter(file, byteCounter(onBytes))
	rest := request{address: address, offset: size, maxBytes: maxBytes}
	err = rest.send(ctx, func(partial bool) (io.Writer, error) {
		if size > 0 && !partial {
			// The server is sending the whole file again.
			return counted, os.Truncate(path, 0)
		}
		onBytes(int(size))
		return counted, nil
	})
	status, refused := errors.AsType[*StatusError](err)
	if refused && status.Code == http.StatusRequestedRangeNotSatisfiable {
		// There is nothing past what the file holds already.
		return nil
	}
	return err
}
