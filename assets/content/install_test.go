package content

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"stiny/assets/humanoid"
	"stiny/assets/material"
	"stiny/tools/testenv"
)

// mirror serves the real content, and a made-up texture for any that is missing.
type mirror struct {
	dir     string
	texture []byte
	hosts   Hosts

	mu sync.Mutex
	// faults answers once in place of the file of a name.
	faults map[string]func(http.ResponseWriter, []byte)
	ranges []string
	asked  []string
}

func texture(side int) []byte {
	return append([]byte{2: 2, 12: byte(side), 13: byte(side >> 8), 14: byte(side), 15: byte(side >> 8), 16: 24, 17: 0}, bytes.Repeat([]byte{90, 120, 200}, side*side)...)
}

// newMirror offers the pins whose paths hold one of some words.
func newMirror(t testing.TB, textureSide int, words ...string) *mirror {
	m := &mirror{dir: testenv.Content(t, "."), texture: texture(textureSide), faults: map[string]func(http.ResponseWriter, []byte){}}
	server := httptest.NewServer(m)
	t.Cleanup(server.Close)
	m.hosts.Mirror = server.URL
	for _, p := range published() {
		if strings.HasSuffix(p.path, ".tga") {
			p.hash = fmt.Sprintf("%x", sha256.Sum256(m.texture))
		}
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(p.path, word) }) {
			m.hosts.pins = append(m.hosts.pins, p)
		}
	}
	return m
}

func (m *mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := path.Base(r.URL.Path)
	m.mu.Lock()
	fault := m.faults[name]
	delete(m.faults, name)
	m.asked, m.ranges = append(m.asked, name), append(m.ranges, r.Header.Get("Range"))
	m.mu.Unlock()
	data, err := os.ReadFile(filepath.Join(m.dir, r.URL.Path))
	switch {
	case !strings.HasPrefix(r.UserAgent(), "stiny/"):
		w.WriteHeader(http.StatusNotAcceptable)
	case fault != nil:
		fault(w, data)
	case strings.HasSuffix(name, ".tga"):
		_, _ = w.Write(m.texture)
	case err != nil:
		http.NotFound(w, r)
	default:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}

func quiet(Progress) {}

func dropHalfway(w http.ResponseWriter, data []byte) {
	w.Header().Set("Content-Length", fmt.Sprint(len(data)))
	_, _ = w.Write(data[:len(data)/2])
}

func TestABadFileCostsOnlyItsItemAndTheNextTryFinishes(t *testing.T) {
	m, home := newMirror(t, 8, "asphalt_02", "leafy_grass", "red_brick", "Male_Adult_11", "m_walk"), Home(t.TempDir())
	m.faults["asphalt_02_nor_gl_1k.jpg"] = dropHalfway
	m.faults["leafy_grass_diff_1k.jpg"] = func(w http.ResponseWriter, _ []byte) { w.WriteHeader(http.StatusNotFound) }
	m.faults["m001_head_color.tga"] = func(w http.ResponseWriter, _ []byte) { _, _ = w.Write(texture(4)) }
	m.hosts.pins = slices.DeleteFunc(m.hosts.pins, func(p pin) bool { return strings.Contains(p.path, "Animations") })
	var groups []Group
	var last Progress
	report, err := home.Install(t.Context(), m.hosts, func(p Progress) {
		if p.Done < last.Done || p.Done > p.Total {
			t.Errorf("progress went from %+v to %+v", last, p)
		}
		groups, last = append(groups, p.Group), p
	})
	failures := fmt.Sprint(report.Failures)
	if err != nil || len(report.Failures) != 2 || !strings.Contains(failures, "leafy_grass_diff_1k.jpg: 127.0.0.1") || !strings.Contains(failures, "m001_head_color.tga: "+errWrongHash.Error()) {
		t.Fatal(failures, err)
	}
	if !slices.Equal(slices.Compact(groups), []Group{MapGroup, MaterialGroup, CastGroup}) || !slices.Contains(m.ranges, "bytes=620061-") {
		t.Errorf("installed %v, with the ranges %q", slices.Compact(groups), m.ranges)
	}
	scanned := func(id material.ID) bool { return home.Material(id).Color.Rect.Dx() == scanSide }
	if !scanned(material.Asphalt) || scanned(material.Grass) || home.Character("viktor").Tier != BuiltIn || home.Maps()[0] != LhotkaName {
		t.Error("the game does not use just what was installed")
	}

	m.asked = nil
	report, err = home.Install(t.Context(), m.hosts, quiet)
	if err != nil || report.Failures != nil || !scanned(material.Grass) || home.Character("viktor").Tier != Rocketbox || exists(home.downloads()) {
		t.Fatal(report, err)
	}
	if slices.ContainsFunc(m.asked, func(name string) bool { return strings.Contains(name, "asphalt") || strings.Contains(name, "body") }) {
		t.Errorf("fetched again: %v", m.asked)
	}
}

func TestAFailedOverpassAnswerIsNeverKept(t *testing.T) {
	m, home := newMirror(t, 8, "asphalt_02"), Home(t.TempDir())
	for words, answer := range map[string]http.HandlerFunc{
		"runtime error: Query timed out": answerWith(timedOutAnswer),
		"a web page":                     answerWith(webPageAnswer),
		"wait a minute":                  refuseWith(http.StatusTooManyRequests, ""),
	} {
		server := newOverpass(t, answer)
		report := testenv.Must(home.Install(t.Context(), server.addTo(m.hosts), quiet))
		if !strings.Contains(fmt.Sprint(report.Failures), words) || home.hasLhotka() {
			t.Errorf("%s: %v", words, report.Failures)
		}
		if len(server.askedAt) != 3 {
			t.Errorf("%s: asked %d times", words, len(server.askedAt))
		}
	}
	if report := testenv.Must(home.Install(t.Context(), m.hosts, quiet)); report.Failures != nil || !home.hasLhotka() {
		t.Error(report.Failures)
	}
}

func TestAFullDiskAndACancellingStopCleanly(t *testing.T) {
	if !exists("/dev/full") {
		testenv.Lack(t, "/dev/full")
	}
	m, home := newMirror(t, 8, "asphalt_02", "leafy_grass"), Home(t.TempDir())
	full := home.Path("content", "downloads", "asphalt_02_diff_1k.jpg")
	if err := errors.Join(os.MkdirAll(home.downloads(), 0o755), os.Symlink("/dev/full", full)); err != nil {
		t.Fatal(err)
	}
	if _, err := home.Install(t.Context(), m.hosts, quiet); err == nil || !strings.Contains(err.Error(), "disk filled up at asphalt_02") || os.Remove(full) != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	report, err := home.Install(ctx, m.hosts, func(p Progress) {
		if _, err := home.Install(t.Context(), m.hosts, quiet); err == nil || !strings.Contains(err.Error(), "another stiny") {
			t.Errorf("a second installation: %v", err)
		}
		if p.Item == "leafy_grass" {
			cancel()
		}
	})
	if cancel(); !errors.Is(err, context.Canceled) || report.Failures != nil || home.Stocks()[1].Installed != 1 {
		t.Fatal(report, err)
	}
	if report := testenv.Must(home.Install(t.Context(), m.hosts, quiet)); report.Failures != nil || home.Stocks()[1].Installed != 2 {
		t.Error(report)
	}
}

func TestThePublishersAreAskedInTheirOwnWays(t *testing.T) {
	m, home := newMirror(t, 8, "hdri", "m_walk", "Male_Adult_11.fbx"), Home(t.TempDir())
	hosts := Hosts{pins: m.hosts.pins, Overpass: m.hosts.Mirror + "/none", rocketbox: m.hosts.Mirror + "/rocketbox/", polyHaven: m.hosts.Mirror + "/files/"}
	m.faults[skyScan] = func(w http.ResponseWriter, _ []byte) {
		_, _ = fmt.Fprintf(w, `{"tonemapped":{"url":"x"},"hdri":{"1k":{"exr":{"url":"x.exr"},"hdr":{"url":"%s/polyhaven/hdri/venice_sunset_1k.hdr"}}}}`, m.hosts.Mirror)
	}
	testenv.Must(home.Install(t.Context(), hosts, quiet))
	if _, err := home.clip(man, humanoid.Walk); err != nil || home.Sky() == nil || home.Sky().Width != 1024 {
		t.Error(err, m.asked)
	}
}

func TestImportInstallsAFolderAndTheBestTierPlays(t *testing.T) {
	home := Home(t.TempDir())
	own := testenv.Write(t, home.characterPath("", "nora"), testenv.Must(os.ReadFile(testenv.Content(t, "avatars/White_F_1_Casual.glb"))))
	report := testenv.Must(home.Import(t.Context(), testenv.Content(t, "."), false, nil))
	if want := "map[clips:16 guests of the atelier:12 map:1 materials:17 stand-ins:11]"; fmt.Sprint(report.Installed) != want || report.Failures != nil {
		t.Fatal(report)
	}
	if again := testenv.Must(home.Import(t.Context(), testenv.Content(t, "."), true, nil)); len(again.Installed) > 0 {
		t.Errorf("installed again: %v", again.Installed)
	}
	testenv.ValidateGLB(t, slices.DeleteFunc(slices.Concat(home.Guests(), testenv.Must(filepath.Glob(home.Path("content", "c*", "*.glb")))), func(p string) bool { return p == own })...)
	plays := func(want Tier) {
		t.Helper()
		if c := home.Character("viktor"); c.Tier != want || home.Character("nora").Tier != Chosen {
			t.Errorf("viktor is %s, not %s: %v", c.Tier, want, c.Problem)
		}
	}
	plays(StandIn)
	if err := home.Cast("viktor", testenv.Must(ReadModel(home.Guests()[0]))); err == nil || !strings.Contains(err.Error(), "lacks its textures") {
		t.Errorf("an untextured avatar: %v", err)
	}
	testenv.Must(home.Install(t.Context(), newMirror(t, 8, "Male_Adult_11").hosts, quiet))
	plays(Rocketbox)
	if err := home.Cast("viktor", testenv.Must(ReadPerson(own))); err != nil {
		t.Fatal(err)
	}
	plays(Chosen)
	testenv.Write(t, home.characterPath(string(Chosen), "viktor"), "damaged")
	if plays(Rocketbox); home.Character("viktor").Problem == nil {
		t.Error("a damaged choice went unmentioned")
	}
	whole := home.Stocks()
	for _, path := range []string{home.characterPath("", "ada"), home.clipPath(man, "walk"), home.scanPath(skyScan), home.scanPath(material.Kinds[material.Asphalt].Scan), home.Path("maps", "lhotka.json")} {
		testenv.Must(0, os.Truncate(path, testenv.Must(os.Stat(path)).Size()/2))
	}
	damaged, mended := home.Stocks(), testenv.Must(home.Import(t.Context(), testenv.Content(t, "."), true, nil))
	if slices.Equal(damaged, whole) || fmt.Sprint(mended.Installed) != "map[clips:1 map:1 materials:2 stand-ins:1]" || home.Character("ada").Tier != StandIn || !exists(home.characterPath("", "ada")+".damaged") {
		t.Errorf("with %v, it mended %v", damaged, mended)
	}
}

func BenchmarkConvertingTheCast(b *testing.B) {
	m := newMirror(b, 2048, "Avatars")
	for b.Loop() {
		home := Home(b.TempDir())
		b.ReportMetric(testenv.PeakMegabytes(func() { testenv.Must(home.Install(b.Context(), m.hosts, quiet)) }), "peak-MB")
		if stock := home.Stocks()[2]; stock.Installed != stock.Items {
			b.Fatal(stock)
		}
	}
}
