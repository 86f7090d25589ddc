// Package web fetches files and Overpass answers. It is used only when the user
// asks for a download.
package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
)

// UserAgent names the product, as the services ask.
const UserAgent = "stiny/1 (Stiny Prahy, a desktop game)"

// patience is how long a server may send nothing. Overpass thinks for a while.
const patience = 2 * time.Minute

var errStalled = errors.New("the server stopped sending")

// StatusError is an answer other than the file.
type StatusError struct {
	Host string
	Code int
	// RetryAfter is how long the server asked to be left alone, or zero.
	RetryAfter time.Duration
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("%s answered %d %s", e.Host, e.Code, http.StatusText(e.Code))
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

// transfer sends a request, and copies at most limit bytes of a good answer to
// the writer that open returns for its status.
func transfer(ctx context.Context, address, form string, from, limit int64, open func(status int) (io.Writer, error)) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(patience, func() { cancel(errStalled) })
	defer watchdog.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, strings.NewReader(form))
	if err != nil {
		return err
	}
	request.Header.Set("User-Agent", UserAgent)
	if form != "" {
		request.Method = http.MethodPost
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK && response.StatusCode != http.StatusPartialContent {
		return &StatusError{Host: request.URL.Host, Code: response.StatusCode, RetryAfter: retryAfter(response.Header)}
	}
	to, err := open(response.StatusCode)
	if err != nil {
		return err
	}
	n, err := io.Copy(io.MultiWriter(to, Meter(func(int) { watchdog.Reset(patience) })), io.LimitReader(response.Body, limit+1))
	if n > limit {
		return fmt.Errorf("%s sent more than %d MB", request.URL.Host, limit/1e6)
	}
	return err
}

// Meter is told of bytes as they arrive.
type Meter func(bytes int)

func (m Meter) Write(p []byte) (int, error) {
	m(len(p))
	return len(p), nil
}

// Get returns a small answer. With a form, the request is a POST.
func Get(ctx context.Context, address, form string, limit int64) ([]byte, error) {
	var body strings.Builder
	err := transfer(ctx, address, form, 0, limit, func(int) (io.Writer, error) { return &body, nil })
	return []byte(body.String()), err
}

// Continue adds the rest of a download to a file that may hold its beginning.
func Continue(ctx context.Context, address, path string, limit int64, meter Meter) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	have, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	err = transfer(ctx, address, "", have, limit, func(status int) (io.Writer, error) {
		if status == http.StatusOK && have > 0 {
			return io.MultiWriter(file, meter), os.Truncate(path, 0)
		}
		meter(int(have))
		return io.MultiWriter(file, meter), nil
	})
	if status, _ := errors.AsType[*StatusError](err); status != nil && status.Code == http.StatusRequestedRangeNotSatisfiable {
		return nil
	}
	return err
}
