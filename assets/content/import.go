package content

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"stiny/assets/osm"
)

// Import installs what it finds in a folder, by the names that the files were
// published under. With keepInstalled, what is installed already is left as it is.
// A sound Lhotka is always left, since it may hold the user's own places.
func (h Home) Import(ctx context.Context, dir string, keepInstalled bool, referee Referee) (*Report, error) {
	files, err := indexFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	report := newReport()
	var jobs []job
	if path := findLhotka(files); path != "" {
		jobs = append(jobs, job{
			group: MapGroup,
			name:  LhotkaName,
			skip:  keepInstalled && h.hasLhotka(),
			run:   func() error { return h.importLhotka(ctx, path, referee, report) },
		})
	}
	jobs = slices.Concat(jobs, h.itemJobs(files, keepInstalled), h.standInJobs(files, keepInstalled), h.guestJobs(files, keepInstalled))
	if len(jobs) == 0 {
		return nil, fmt.Errorf("%s holds no map of Lhotka, Poly Haven material, Rocketbox file or cast.toml; "+
			"name the folder that does", dir)
	}
	unwatched := &progressTracker{onProgress: func(Progress) {}}
	return report, h.runJobs(ctx, jobs, unwatched, report)
}

// findLhotka returns the path of a folder's map of Lhotka, or nothing.
func findLhotka(files folderIndex) string {
	for _, name := range files.names() {
		if strings.HasPrefix(name, LhotkaName+".") && osm.IsMapFile(name) {
			return files.path(name)
		}
	}
	return ""
}

func (h Home) importLhotka(ctx context.Context, path string, referee Referee, report *Report) error {
	if h.hasLhotka() {
		report.note("the installed Lhotka is kept, with its places; to replace it, use `stiny map import` on %s with --name lhotka", path)
		return errLeftAlone
	}
	surveyed, err := SurveyContext(ctx, path, MapOptions{Name: LhotkaName, Referee: referee})
	if err != nil {
		return err
	}
	return h.supplyLhotka(ctx, surveyed.District, report)
}

// itemJobs installs each item that a folder has any file of, so that one with files missing is reported.
func (h Home) itemJobs(files folderIndex, keepInstalled bool) []job {
	// An avatar's mesh does not count: without its textures it is only a guest.
	isInFolder := func(file pin) bool { return files.path(file.name()) != "" && !isAvatarFile(file.name()) }
	var jobs []job
	for _, item := range h.items(publishedPins()) {
		if !slices.ContainsFunc(item.pins, isInFolder) {
			continue
		}
		jobs = append(jobs, job{
			group: item.group,
			name:  item.name,
			skip:  keepInstalled && item.isInstalled(),
			run:   func() error { return item.install(files.open) },
		})
	}
	return jobs
}
