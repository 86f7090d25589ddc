package content

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"stiny/assets/elevation"
	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// Import installs what it finds in a folder, by the names that the files were
// published under. With keepInstalled, what is installed already is left as it is, unless
// an earlier version converted it from a file that the folder has.
// A sound map is always left, since it may hold the user's own places, and is only given heights if it is flat.
func (h Home) Import(ctx context.Context, dir string, keepInstalled bool, referee Referee, onProgress func(Progress)) (*Report, error) {
	files, err := indexFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	report := newReport()
	jobs, err := h.mapImportJobs(ctx, dir, files, keepInstalled, referee, report)
	if err != nil {
		return nil, err
	}
	jobs = slices.Concat(jobs, h.itemJobs(files, keepInstalled), h.standInJobs(files, keepInstalled, report))
	jobs = slices.Concat(jobs, h.guestJobs(files, keepInstalled), h.choiceJobs(ctx, files, report))
	if len(jobs) == 0 {
		return nil, fmt.Errorf("%s holds no map of Lhotka or Prague's centre, heights for them, Poly Haven material or model, "+
			"twig, Rocketbox file or cast.toml; name the folder that does, or give any other map to `stiny map import FILE`", dir)
	}
	return report, h.runJobs(ctx, jobs, &progressTracker{onProgress: onProgress}, report)
}

// mapImportJobs installs each real map that a folder has, and offers the folder's heights to each that is or will be installed.
func (h Home) mapImportJobs(ctx context.Context, dir string, files folderIndex, keep bool, referee Referee, report *Report) ([]job, error) {
	heights, err := elevation.Open(ctx, dir)
	if err != nil && !errors.Is(err, elevation.ErrNoFiles) {
		return nil, fault.New("cannot read the folder %s: %w", dir, err)
	}
	var jobs []job
	for _, wanted := range realMaps() {
		installed := h.copyOf(wanted)
		path := files.mapPath(wanted.fileStem)
		if path != "" {
			jobs = append(jobs, job{
				group: MapGroup,
				name:  wanted.site.Name,
				skip:  keep && installed.isSound,
				run:   func() error { return h.importMap(ctx, wanted, path, referee, report) },
			})
		}
		if heights != nil && (path != "" || installed.isSound) {
			jobs = append(jobs, job{
				group: HeightsGroup,
				name:  wanted.site.Name,
				skip:  installed.hasHeights(),
				run:   func() error { return h.importHeights(ctx, wanted, heights, report) },
			})
		}
	}
	return jobs, nil
}

func (h Home) importMap(ctx context.Context, wanted realMap, path string, referee Referee, report *Report) error {
	if installed := h.copyOf(wanted); installed.isSound {
		report.note(fault.New("the installed %s is kept, with its places; to replace it, use `stiny map import` on %s with --name %s",
			wanted.label, path, numberedName(wanted.site.Name, installed.number)))
		return errLeftAlone
	}
	m, err := osm.Read(ctx, path, osm.Reading{})
	var d *district.District
	if err == nil {
		d, err = wanted.build(ctx, m, referee)
	}
	if err != nil {
		return fault.New("cannot use the map %s: %w", path, err)
	}
	return h.supply(ctx, wanted, d, report)
}

func (h Home) importHeights(ctx context.Context, wanted realMap, from *elevation.Files, report *Report) error {
	err := h.supplyHeights(ctx, wanted, from, report, nil)
	if errors.Is(err, elevation.ErrElsewhere) {
		report.note(fault.New("the map %s stays flat: %v", wanted.site.Name, err))
		return errLeftAlone
	}
	return err
}

// itemJobs installs each item that a folder has any file of, so that one with files missing is reported.
func (h Home) itemJobs(files folderIndex, keepInstalled bool) []job {
	// An avatar's mesh does not count: without its textures it is only a guest.
	isInFolder := func(file pin) bool { return files.has(file) && !isAvatarFile(file.name()) }
	var jobs []job
	for _, item := range h.items(publishedPins()) {
		if !slices.ContainsFunc(item.pins, isInFolder) {
			continue
		}
		jobs = append(jobs, job{
			group: item.group,
			name:  item.name,
			skip:  keepInstalled && item.isDone(files.has),
			run:   func() error { return item.install(files.open) },

			mayRunAhead: true,
		})
	}
	return jobs
}
