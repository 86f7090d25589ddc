package locale

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
	"stiny/engine/fault"
)

//go:embed faults/cs.toml
var czechFaultsFile []byte

// czechFaults has the Czech of each English format.
var czechFaults = translationsIn(czechFaultsFile)

// translationsIn reads a file that has a Czech text under each English one, when it is first needed.
func translationsIn(file []byte) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		var texts map[string]string
		if err := toml.Unmarshal(file, &texts); err != nil {
			panic(err)
		}
		return texts
	})
}

// sentence is an error that is already in the language of the process.
type sentence string

func (s sentence) Error() string { return string(s) }

// Error makes an error of a text that is already in the language of the process.
func Error(text string) error { return sentence(text) }

// Explain tells an error in the language of the process. What has no translation, such as a server's own words, is set off as English.
func Explain(err error) string {
	if Current() != engine.Czech {
		return err.Error()
	}
	if text, isTranslated := inCzech(err); isTranslated {
		return text
	}
	return Fill("fault.unknown", Args{Text: err.Error()})
}

// Warning is [Explain] for a warning about a file, which is a fixed text that may have a count after a colon.
func Warning(english string) string {
	if Current() != engine.Czech {
		return english
	}
	text, _, _ := strings.Cut(english, ": ")
	if czech, isTranslated := czechFaults()[text]; isTranslated {
		return czech + strings.TrimPrefix(english, text)
	}
	return Fill("fault.in_english", Args{Text: english})
}

func inCzech(err error) (text string, isTranslated bool) {
	switch own := err.(type) { //nolint:errorlint // Each layer has its own words, so none may be skipped.
	case sentence:
		return string(own), true
	case *fault.Error:
		return fillFault(own)
	case fault.Worded:
		return inCzech(own.Words())
	case interface{ Unwrap() []error }:
		if causes := own.Unwrap(); errors.Join(causes...).Error() == err.Error() {
			return joinCauses(causes), true
		}
	}
	if inner := errors.Unwrap(err); inner != nil && inner.Error() == err.Error() {
		return inCzech(inner)
	}
	return systemErrorInCzech(err)
}

// verb matches one in a format.
var verb = regexp.MustCompile(`%[^a-zA-Z%]*[a-zA-Z%]`)

// hasWords is false for a format such as "%s: %w", which needs no translation.
func hasWords(format string) bool {
	bare := verb.ReplaceAllString(format, "")
	return strings.ToUpper(bare) != bare
}

func fillFault(err *fault.Error) (text string, isTranslated bool) {
	format, isTranslated := czechFaults()[err.Format]
	if !hasWords(err.Format) {
		format = strings.ReplaceAll(err.Format, "%w", "%s")
	} else if !isTranslated {
		return "", false
	}
	facts := slices.Clone(err.Facts)
	for i, fact := range facts {
		switch fact := fact.(type) {
		case error:
			facts[i] = causeInCzech(fact)
		case engine.Money:
			facts[i] = Money(fact)
		}
	}
	return fmt.Sprintf(format, facts...), true
}

func causeInCzech(cause error) string {
	if text, isTranslated := inCzech(cause); isTranslated {
		return text
	}
	return Fill("fault.in_english", Args{Text: cause.Error()})
}

func joinCauses(causes []error) string {
	var lines []string
	for _, cause := range causes {
		lines = append(lines, causeInCzech(cause))
	}
	return strings.Join(lines, "\n")
}

// systemErrors are the usual ones of files and connections.
var systemErrors = []struct {
	err error
	id  ID
}{
	{fs.ErrNotExist, "fault.missing"},
	{fs.ErrPermission, "fault.denied"},
	{syscall.ENOSPC, "fault.disk_full"},
	{syscall.EROFS, "fault.read_only"},
	{syscall.ENOTDIR, "fault.not_a_folder"},
	{syscall.EISDIR, "fault.a_folder"},
	{syscall.ECONNREFUSED, "fault.refused"},
	{syscall.ECONNRESET, "fault.reset"},
	{io.ErrUnexpectedEOF, "fault.cut_short"},
	{context.DeadlineExceeded, "fault.timed_out"},
	{context.Canceled, "fault.cancelled"},
}

func systemErrorInCzech(err error) (text string, isTranslated bool) {
	switch own := err.(type) { //nolint:errorlint // As in inCzech.
	case *fs.PathError:
		return own.Path + ": " + causeInCzech(own.Err), true
	case *url.Error:
		return Fill("fault.request", Args{Place: own.URL, Text: causeInCzech(own.Err)}), true
	case *net.OpError:
		return causeInCzech(own.Err), true
	case *net.DNSError:
		return Fill("fault.no_host", Args{Place: own.Name}), true
	case *os.SyscallError:
		return causeInCzech(own.Err), true
	}
	for _, known := range systemErrors {
		if errors.Unwrap(err) == nil && errors.Is(err, known.err) {
			return Text(known.id), true
		}
	}
	return "", false
}
