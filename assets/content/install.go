package content

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"stiny/assets/builtin"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/assets/web"
)

// Hosts says where to download from. The zero value is the publishers.
type Hosts struct {
	// Mirror has the files of pins.txt under their paths, and maps/lhotka.osm.pbf.
	Mirror string
	// Overpass is asked for the map, even if there is a mirror.
	Overpass string

	// Referee checks the map, which may have changed since its places were chosen.
	Referee Referee

	// These let tests stand in for the publishers and the clock.
	pins                 []pin
	rocketbox, polyHaven string
	waitUntil            func(context.Context, time.Time) error
}

func (h Hosts) overpassQuery(site survey.Site) *web.OverpassQuery {
	return &web.OverpassQuery{Endpoint: cmp.Or(h.Overpass, web.PublicOverpass), Box: site.World(), WaitUntil: h.waitUntil}
}

const (
	// That commit is under the MIT licence. Early ones are for research only.
	rocketboxHost = "https://raw.githubusercontent.com/microsoft/Microsoft-Rocketbox/0943055db6ec570bcef9f2c8b41c9e5467c808f9/"
	polyHavenHost = "https://api.polyhaven.com/files/"
	mirroredMap   = "maps/lhotka.osm.pbf"
)

// Install downloads what is not installed yet. What was fetched before an
// interruption is kept for the next try.
func (h Home) Install(ctx context.Context, hosts Hosts, progress func(Progress)) (*Report, error) {
	if u, err := url.Parse(hosts.Mirror); hosts.Mirror != "" && (err != nil || u.Host == "") {
		return nil, fmt.Errorf("the mirror %q is not an address like https://example.org/content; for a folder, use `stiny content import`", hosts.Mirror)
	}
	if hosts.pins == nil {
		hosts.pins = published()
	}
	d := &download{
		ctx: ctx, home: h, hosts: hosts, tally: &tally{tell: progress}, report: newReport(),
		lhotka: hosts.overpassQuery(builtin.Lhotka()), catalogues: map[string]catalogue{},
	}
	jobs := []job{{group: MapGroup, name: LhotkaName, bytes: mapBytes, done: h.hasLhotka(), run: d.installLhotka}}
	for _, i := range h.items(hosts.pins) {
		jobs = append(jobs, job{group: i.group, name: i.name, bytes: i.bytes(), done: i.installed(), run: func() error { return d.install(i) }})
	}
	err := h.work(ctx, jobs, d.tally, d.report)
	if err == nil && len(d.report.Failures) == 0 {
		err = os.RemoveAll(h.downloads())
	}
	return d.report, err
}

func (h Home) downloads() string { return h.Path("content", "downloads") }

type download struct {
	ctx    context.Context
	home   Home
	hosts  Hosts
	tally  *tally
	report *Report
	lhotka *web.OverpassQuery
	// catalogues has what Poly Haven has answered so far, by scan.
	catalogues map[string]catalogue
}

func (d *download) mirrored(file string) string {
	return strings.TrimSuffix(d.hosts.Mirror, "/") + "/" + file
}

func (d *download) installLhotka() error {
	m, err := d.fetchLhotka()
	if err != nil {
		return err
	}
	built, err := interruptibly(d.ctx, func() (Surveyed, error) {
		return build(m, builtin.Lhotka(), d.hosts.Referee.until(d.ctx))
	})
	if err != nil {
		return err
	}
	return d.home.supplyLhotka(d.ctx, built.District, d.report)
}

func (d *download) fetchLhotka() (*osm.Map, error) {
	if d.hosts.Mirror == "" || d.hosts.Overpass != "" {
		d.tally.RetryAt = d.lhotka.RetryAt()
		d.tally.add(0)
		return d.lhotka.Ask(d.ctx)
	}
	data, err := web.Get(d.ctx, d.mirrored(mirroredMap), "", osm.LargestPBF)
	if err != nil {
		return nil, err
	}
	return osm.Decode(mirroredMap, data)
}

func (d *download) install(i item) error {
	partOf := func(name string) string { return d.home.Path("content", "downloads", name) }
	if err := os.MkdirAll(d.home.downloads(), 0o755); err != nil {
		return err
	}
	for _, p := range i.pins {
		if err := d.fetch(p, partOf(p.name())); err != nil {
			return fmt.Errorf("%s: %w", p.name(), err)
		}
	}
	err := i.install(func(name string) ([]byte, error) {
		if !slices.ContainsFunc(i.pins, func(p pin) bool { return p.name() == name }) {
			return nil, fs.ErrNotExist
		}
		return os.ReadFile(partOf(name))
	})
	// Avatars are small, and the clips need them again.
	for _, p := range i.pins {
		if err == nil && !avatarFile.MatchString(strings.ToLower(p.name())) {
			err = os.Remove(partOf(p.name()))
		}
	}
	return err
}

var errWrongHash = errors.New("it is not the file that was published: its hash differs")

// holdsTrueFile reports whether a path has the file that was pinned, or the one that its publisher lists now.
// The pins of Poly Haven's files are of copies, some of them saved anew, so they cannot be the only test.
func holdsTrueFile(path string, p pin, from source) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && (p.matches(data) || from.vouchesFor(data))
}

// fetch leaves the whole and true file at a path.
func (d *download) fetch(p pin, part string) error {
	const tries = 3
	from, err := d.sourceOf(p)
	// A file that matches its pin needs no catalogue.
	if holdsTrueFile(part, p, from) {
		d.tally.add(int(p.bytes))
		return nil
	}
	if err != nil {
		return err
	}
	for range tries {
		resumed := exists(part)
		err = web.Continue(d.ctx, from.URL, part, largestFile, d.tally.add)
		_, refused := errors.AsType[*web.StatusError](err)
		if refused {
			return err
		}
		if d.ctx.Err() != nil {
			return d.ctx.Err()
		}
		if err != nil {
			continue
		}
		if holdsTrueFile(part, p, from) {
			return nil
		}
		if err := os.Remove(part); err != nil {
			return err
		}
		err = errWrongHash
		// An old beginning may be what is wrong, and only that is worth another try.
		if !resumed {
			break
		}
	}
	return err
}

func (d *download) sourceOf(p pin) (source, error) {
	if d.hosts.Mirror != "" {
		return source{URL: d.mirrored(p.path)}, nil
	}
	if file, found := strings.CutPrefix(p.path, "rocketbox/"); found {
		return source{URL: cmp.Or(d.hosts.rocketbox, rocketboxHost) + file}, nil
	}
	listed, err := d.catalogueOf(scanOf(p))
	if err != nil {
		return source{}, err
	}
	return listed.find(p.name())
}

// catalogueOf asks Poly Haven once for each scan.
func (d *download) catalogueOf(scan string) (catalogue, error) {
	const largest = 4e6
	listed, known := d.catalogues[scan]
	if known {
		return listed, nil
	}
	answer, err := web.Get(d.ctx, cmp.Or(d.hosts.polyHaven, polyHavenHost)+scan, "", largest)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(answer, &listed); err != nil {
		return nil, fmt.Errorf("the catalogue of Poly Haven cannot be read: %w", err)
	}
	d.catalogues[scan] = listed
	return listed, nil
}
