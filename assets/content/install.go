package content

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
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

func (h Hosts) checkMirror() error {
	if h.Mirror == "" {
		return nil
	}
	address, err := url.Parse(h.Mirror)
	if err != nil || address.Host == "" {
		return fmt.Errorf("the mirror %q is not an address like https://example.org/content; "+
			"for a folder, use `stiny content import`", h.Mirror)
	}
	return nil
}

func (h Hosts) mirrorURL(path string) string { return strings.TrimSuffix(h.Mirror, "/") + "/" + path }

func (h Hosts) overpassQuery(site survey.Site) *web.OverpassQuery {
	return &web.OverpassQuery{Endpoint: cmp.Or(h.Overpass, web.PublicOverpass), Box: site.World(), WaitUntil: h.waitUntil}
}

const (
	// That commit is under the MIT licence. Early ones are for research only.
	rocketboxHost   = "https://raw.githubusercontent.com/microsoft/Microsoft-Rocketbox/0943055db6ec570bcef9f2c8b41c9e5467c808f9/"
	polyHavenHost   = "https://api.polyhaven.com/files/"
	mirroredMapPath = "maps/lhotka.osm.pbf"
)

// Install downloads what is not installed yet. What was fetched before an
// interruption is kept for the next try.
func (h Home) Install(ctx context.Context, hosts Hosts, onProgress func(Progress)) (*Report, error) {
	if err := hosts.checkMirror(); err != nil {
		return nil, err
	}
	if hosts.pins == nil {
		hosts.pins = publishedPins()
	}
	installation := &installer{
		ctx:         ctx,
		home:        h,
		hosts:       hosts,
		progress:    &progressTracker{onProgress: onProgress},
		report:      newReport(),
		lhotkaQuery: hosts.overpassQuery(builtin.Lhotka()),
		catalogues:  map[string]catalogue{},
	}
	err := h.runJobs(ctx, installation.jobs(), installation.progress, installation.report)
	if err == nil && len(installation.report.Failures) == 0 {
		err = os.RemoveAll(h.downloadsFolder())
	}
	return installation.report, err
}

// downloadsFolder holds published files, whole or begun, until they are converted.
func (h Home) downloadsFolder() string { return h.Path("content", "downloads") }

func (h Home) downloadPath(name string) string { return filepath.Join(h.downloadsFolder(), name) }

// installer is the state of one call of Install.
type installer struct {
	ctx      context.Context
	home     Home
	hosts    Hosts
	progress *progressTracker
	report   *Report
	// lhotkaQuery counts its tries, so it outlives each of them.
	lhotkaQuery *web.OverpassQuery
	// catalogues has what Poly Haven has answered so far, by scan.
	catalogues map[string]catalogue
}

func (i *installer) jobs() []job {
	jobs := []job{{group: MapGroup, name: LhotkaName, bytes: estimatedMapBytes, skip: i.home.hasLhotka(), run: i.installLhotka}}
	for _, item := range i.home.items(i.hosts.pins) {
		jobs = append(jobs, job{
			group: item.group,
			name:  item.name,
			bytes: item.bytes(),
			skip:  item.isInstalled(),
			run:   func() error { return i.installItem(item) },
		})
	}
	return jobs
}

func (i *installer) installLhotka() error {
	m, err := i.fetchLhotka()
	if err != nil {
		return err
	}
	built, err := interruptibly(i.ctx, func() (BuiltMap, error) {
		return buildFair(m, builtin.Lhotka(), i.hosts.Referee.until(i.ctx), func(float64) {})
	})
	if err != nil {
		return err
	}
	return i.home.supplyLhotka(i.ctx, built.District, i.report)
}

func (i *installer) fetchLhotka() (*osm.Map, error) {
	if i.hosts.Mirror == "" || i.hosts.Overpass != "" {
		i.progress.announceRetry(i.lhotkaQuery.RetryAt())
		return i.lhotkaQuery.Ask(i.ctx)
	}
	data, err := web.Get(i.ctx, i.hosts.mirrorURL(mirroredMapPath), "", osm.MaxPBFSize)
	if err != nil {
		return nil, err
	}
	return osm.Decode(mirroredMapPath, data)
}

func (i *installer) installItem(wanted item) error {
	if err := os.MkdirAll(i.home.downloadsFolder(), folderPermissions); err != nil {
		return err
	}
	for _, file := range wanted.pins {
		if err := i.download(file); err != nil {
			return fmt.Errorf("%s: %w", file.name(), err)
		}
	}
	// Only the item's own files have been checked, so no other is opened.
	open := func(name string) ([]byte, error) {
		if !slices.ContainsFunc(wanted.pins, func(file pin) bool { return file.name() == name }) {
			return nil, fs.ErrNotExist
		}
		return os.ReadFile(i.home.downloadPath(name))
	}
	if err := wanted.install(open); err != nil {
		return err
	}
	return i.removeDownloads(wanted.pins)
}

// removeDownloads keeps the avatars' meshes, which are small, and which the clips need again.
func (i *installer) removeDownloads(files []pin) error {
	for _, file := range files {
		if isAvatarFile(file.name()) {
			continue
		}
		if err := os.Remove(i.home.downloadPath(file.name())); err != nil {
			return err
		}
	}
	return nil
}
