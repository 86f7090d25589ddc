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
	"path"
	"slices"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/osm"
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

	// These let tests stand in for the publishers.
	pins                 []pin
	rocketbox, polyHaven string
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
	d := &download{ctx, h, hosts, &tally{tell: progress}}
	jobs := []job{{group: MapGroup, name: LhotkaName, bytes: mapBytes, done: h.hasLhotka(), run: d.installLhotka}}
	for _, i := range h.items(hosts.pins) {
		jobs = append(jobs, job{group: i.group, name: i.name, bytes: i.bytes(), done: i.installed(), run: func() error { return d.install(i) }})
	}
	report, err := h.work(ctx, jobs, d.tally)
	if err == nil && len(report.Failures) == 0 {
		err = os.RemoveAll(h.downloads())
	}
	return report, err
}

func (h Home) downloads() string { return h.Path("content", "downloads") }

type download struct {
	ctx   context.Context
	home  Home
	hosts Hosts
	tally *tally
}

func (d *download) mirrored(file string) string {
	return strings.TrimSuffix(d.hosts.Mirror, "/") + "/" + file
}

func (d *download) installLhotka() error {
	m, err := d.fetchLhotka()
	if err != nil {
		return err
	}
	built, err := build(m, builtin.Lhotka(), d.hosts.Referee)
	if err != nil {
		return err
	}
	return d.home.InstallMap(built.District)
}

func (d *download) fetchLhotka() (*osm.Map, error) {
	if d.hosts.Mirror == "" || d.hosts.Overpass != "" {
		return web.Overpass(d.ctx, cmp.Or(d.hosts.Overpass, web.PublicOverpass), builtin.Lhotka().World())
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

// fetch leaves the whole and true file at a path.
func (d *download) fetch(p pin, part string) (err error) {
	const tries = 3
	whole := func() bool {
		info, err := os.Stat(part)
		if err != nil || !info.Mode().IsRegular() {
			return false
		}
		data, _ := os.ReadFile(part)
		return p.matches(data)
	}
	if whole() {
		d.tally.add(int(p.bytes))
		return nil
	}
	address, err := d.addressOf(p)
	if err != nil {
		return err
	}
	for range tries {
		resumed := exists(part)
		err = web.Continue(d.ctx, address, part, largestFile, d.tally.add)
		_, refused := errors.AsType[*web.StatusError](err)
		switch {
		case err == nil && whole():
			return nil
		case err == nil:
			// An old beginning may be what is wrong, so that is worth another try.
			if err = cmp.Or(os.Remove(part), errWrongHash); !resumed {
				return err
			}
		case refused || d.ctx.Err() != nil:
			return err
		}
	}
	return err
}

func (d *download) addressOf(p pin) (string, error) {
	if d.hosts.Mirror != "" {
		return d.mirrored(p.path), nil
	}
	if file, found := strings.CutPrefix(p.path, "rocketbox/"); found {
		return cmp.Or(d.hosts.rocketbox, rocketboxHost) + file, nil
	}
	// Poly Haven's addresses vary, so its catalogue is asked.
	scan := path.Base(path.Dir(p.path))
	if scan == "hdri" {
		scan = skyScan
	}
	answer, err := web.Get(d.ctx, cmp.Or(d.hosts.polyHaven, polyHavenHost)+scan, "", 4e6)
	if err != nil {
		return "", err
	}
	var files map[string]json.RawMessage
	_ = json.Unmarshal(answer, &files)
	for _, entry := range files {
		var sizes map[string]map[string]struct{ URL string }
		_ = json.Unmarshal(entry, &sizes)
		for _, file := range sizes["1k"] {
			if path.Base(file.URL) == p.name() {
				return file.URL, nil
			}
		}
	}
	return "", errors.New("the catalogue of Poly Haven does not list it")
}
