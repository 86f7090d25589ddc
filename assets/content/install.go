package content

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"stiny/assets/elevation"
	"stiny/assets/osm"
	"stiny/assets/web"
	"stiny/engine/fault"
)

// Install downloads what is not installed yet. What was fetched before an
// interruption is kept for the next try.
func (h Home) Install(ctx context.Context, hosts Hosts, onProgress func(Progress)) (*Report, error) {
	if err := hosts.check(); err != nil {
		return nil, err
	}
	if hosts.pins == nil {
		hosts.pins = publishedPins()
	}
	if hosts.realMaps == nil {
		hosts.realMaps = realMaps()
	}
	installation := &installer{
		ctx:        ctx,
		home:       h,
		hosts:      hosts,
		progress:   &progressTracker{onProgress: onProgress},
		report:     newReport(),
		overpass:   hosts.overpass(),
		catalogues: map[string]catalogue{},
	}
	err := h.runJobs(ctx, installation.jobs(), installation.progress, installation.report)
	// What was begun for a group that is left out now is kept for its next try.
	if err == nil && len(installation.report.Failures) == 0 && len(hosts.Only) == 0 {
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
	// overpass counts its tries, so it outlives each of them.
	overpass *web.Overpass
	// catalogues has what Poly Haven has answered so far, by scan.
	catalogues map[string]catalogue
}

func (i *installer) jobs() []job {
	jobs := i.mapJobs()
	for _, item := range i.home.items(i.hosts.pins) {
		jobs = append(jobs, job{
			group: item.group,
			name:  item.name,
			bytes: item.bytes(),
			skip:  item.isDone(i.isDownloaded),
			run:   func() error { return i.installItem(item) },
		})
	}
	return slices.DeleteFunc(jobs, func(listed job) bool { return !i.hosts.Wants(listed.group) })
}

func (i *installer) isDownloaded(file pin) bool {
	return isGenuine(i.home.downloadPath(file.name()), file, source{})
}

// mapJobs installs each real map, and then its heights, which it can do without.
func (i *installer) mapJobs() []job {
	var jobs []job
	for _, wanted := range i.hosts.realMaps {
		installed := i.home.copyOf(wanted)
		jobs = append(jobs, job{
			group: MapGroup,
			name:  wanted.site.Name,
			bytes: wanted.bytes,
			skip:  installed.isSound,
			run:   func() error { return i.installMap(wanted) },
		}, job{
			group: HeightsGroup,
			name:  wanted.site.Name,
			bytes: estimatedHeightsBytes,
			skip:  installed.hasHeights() || i.hosts.TerrainURL() == "",
			run:   func() error { return i.installHeights(wanted) },
		})
	}
	return jobs
}

func (i *installer) installMap(wanted realMap) error {
	m, err := i.fetchMap(wanted)
	if err != nil {
		return err
	}
	d, err := wanted.build(i.ctx, m, i.hosts.Referee)
	if err != nil {
		return err
	}
	return i.home.supply(i.ctx, wanted, d, i.report)
}

func (i *installer) fetchMap(wanted realMap) (*osm.Map, error) {
	if i.hosts.Mirror == "" || i.hosts.Overpass != "" {
		i.progress.announceRetry(i.overpass.RetryAt())
		return i.overpass.Ask(i.ctx, web.Query{Box: wanted.site.World(), OnBytes: i.progress.add})
	}
	file := "maps/" + wanted.fileStem + ".osm.pbf"
	data, err := web.GetCounting(i.ctx, i.hosts.mirrorURL(file), osm.MaxPBFSize, i.progress.add)
	if web.IsMissing(err) && wanted.site.Name != LhotkaName {
		// A mirror that has only Lhotka is whole.
		i.report.note(fault.New("the mirror has no %s, so the map %s is left out", file, wanted.site.Name))
		return nil, errLeftAlone
	}
	if err != nil {
		return nil, err
	}
	return osm.Decode(i.ctx, file, data, osm.Reading{})
}

func (i *installer) installHeights(wanted realMap) error {
	from, err := i.hosts.HeightsSource()
	if err != nil {
		return err
	}
	began := i.progress.Done
	onProgress := func(now MapProgress) { i.progress.reach(began + int64(now.Done*estimatedHeightsBytes)) }
	err = i.home.supplyHeights(i.ctx, wanted, from, i.report, onProgress)
	if errors.Is(err, elevation.ErrNotServed) && i.hosts.Terrain == "" {
		i.report.note(fault.New("the mirror has no heights, so the map %s is flat", wanted.site.Name))
		return errLeftAlone
	}
	return err
}

func (i *installer) installItem(wanted item) error {
	if err := os.MkdirAll(i.home.downloadsFolder(), folderPermissions); err != nil {
		return err
	}
	for _, file := range wanted.pins {
		if err := i.download(file); err != nil {
			return fault.New("%s: %w", file.name(), err)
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
