package content

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"stiny/tools/testenv"
)

const smallTextureSide = 8

// onlyLhotka spares the time of building Prague.
var onlyLhotka = realMaps()[:1]

func (h Home) hasLhotka() bool { return h.copyOf(onlyLhotka[0]).isSound }

// mirror serves the real content, and one made-up texture for all of Rocketbox's.
type mirror struct {
	dir     string
	texture []byte
	hosts   Hosts

	mu sync.Mutex
	// faults answers once in place of the file of a name.
	faults map[string]mishap
	// asked has the name of each request's file, and ranges its Range header.
	asked, ranges []string
}

// mishap is given the file that was asked for.
type mishap func(w http.ResponseWriter, file []byte)

func dropHalfway(w http.ResponseWriter, file []byte) {
	w.Header().Set("Content-Length", fmt.Sprint(len(file)))
	_, _ = w.Write(file[:len(file)/2])
}

func notFound(w http.ResponseWriter, _ []byte) { w.WriteHeader(http.StatusNotFound) }

func sendInstead(other []byte) mishap {
	return func(w http.ResponseWriter, _ []byte) { _, _ = w.Write(other) }
}

// plainTGA is a square of one colour.
func plainTGA(side int) []byte {
	const typeAt, widthAt, heightAt, bitsAt, headerSize = 2, 12, 14, 16, 18
	const trueColour = 2
	header := make([]byte, headerSize)
	header[typeAt] = trueColour
	binary.LittleEndian.PutUint16(header[widthAt:], uint16(side))
	binary.LittleEndian.PutUint16(header[heightAt:], uint16(side))
	header[bitsAt] = 24
	return append(header, bytes.Repeat([]byte{90, 120, 200}, side*side)...)
}

// newMirror offers the pins whose paths hold one of some words.
func newMirror(t testing.TB, textureSide int, words ...string) *mirror {
	m := &mirror{dir: testenv.Content(t, "."), texture: plainTGA(textureSide), faults: map[string]mishap{}}
	server := httptest.NewServer(m)
	t.Cleanup(server.Close)
	m.hosts = Hosts{Mirror: server.URL, pins: pinsMatching(publishedPins(), words...), realMaps: onlyLhotka}
	textureHash := fmt.Sprintf("%x", sha256.Sum256(m.texture))
	for i, file := range m.hosts.pins {
		if strings.HasSuffix(file.path, ".tga") {
			m.hosts.pins[i].hash = textureHash
		}
	}
	return m
}

func (m *mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := path.Base(r.URL.Path)
	m.mu.Lock()
	mishap := m.faults[name]
	delete(m.faults, name)
	m.asked = append(m.asked, name)
	m.ranges = append(m.ranges, r.Header.Get("Range"))
	m.mu.Unlock()
	data, err := os.ReadFile(filepath.Join(m.dir, r.URL.Path))
	switch {
	case !strings.HasPrefix(r.UserAgent(), "stiny/"):
		w.WriteHeader(http.StatusNotAcceptable)
	case mishap != nil:
		mishap(w, data)
	case strings.HasSuffix(name, ".tga"):
		_, _ = w.Write(m.texture)
	case err != nil:
		http.NotFound(w, r)
	default:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}
