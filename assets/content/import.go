package content

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"stiny/assets/model"
	"stiny/assets/osm"
	"stiny/engine"
)

const (
	largestFile = 80 << 20
	mostFiles   = 100_000
)

// folder finds files by their names in any letter case, wherever they lie in it.
type folder map[string]string

func indexFolder(ctx context.Context, dir string) (folder, error) {
	files, count := folder{}, 0
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if count++; count > mostFiles {
			return fmt.Errorf("it has over %d files", mostFiles)
		}
		if err == nil && !entry.IsDir() {
			files[strings.ToLower(entry.Name())] = filepath.Join(dir, path)
		}
		return err
	})
	if top, _ := errors.AsType[*fs.PathError](err); top != nil && top.Path == "." {
		err = top.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s (%w); name the folder that holds the content", dir, err)
	}
	return files, nil
}

func (f folder) open(name string) ([]byte, error) {
	path := f[strings.ToLower(name)]
	if info, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	} else if info.Size() > largestFile || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file of at most %d MiB", name, largestFile>>20)
	}
	return os.ReadFile(path)
}

var avatarFile = regexp.MustCompile(`^(fe)?male_[a-z]+_\d+\.fbx$`)

// Import installs what it finds in a folder, by the names that the files were
// published under. With keep, what is installed already is left as it is.
// A sound Lhotka is always left, since it may hold the user's own places.
func (h Home) Import(ctx context.Context, dir string, keep bool, referee Referee) (*Report, error) {
	files, err := indexFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	report := newReport()
	var jobs []job
	if path := files.lhotka(); path != "" {
		run := func() error { return h.importLhotka(ctx, path, referee, report) }
		jobs = append(jobs, job{group: MapGroup, name: LhotkaName, done: keep && h.hasLhotka(), run: run})
	}
	for _, i := range h.items(published()) {
		// An avatar without its textures is only a guest.
		if slices.ContainsFunc(i.pins, func(p pin) bool {
			return files[strings.ToLower(p.name())] != "" && (i.group == MaterialGroup || !avatarFile.MatchString(strings.ToLower(p.name())))
		}) {
			jobs = append(jobs, job{group: i.group, name: i.name, done: keep && i.installed(), run: func() error { return i.install(files.open) }})
		}
	}
	jobs = slices.Concat(jobs, h.standInJobs(files, keep), h.guestJobs(files, keep))
	if len(jobs) == 0 {
		return nil, fmt.Errorf("%s holds no map of Lhotka, Poly Haven material, Rocketbox file or cast.toml; name the folder that does", dir)
	}
	err = h.work(ctx, jobs, &tally{tell: func(Progress) {}}, report)
	return report, err
}

// lhotka returns the path of the folder's map of Lhotka, or nothing.
func (f folder) lhotka() string {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if strings.HasPrefix(name, LhotkaName+".") && osm.IsMapFile(name) {
			return f[name]
		}
	}
	return ""
}

func (h Home) importLhotka(ctx context.Context, path string, referee Referee, report *Report) error {
	if h.hasLhotka() {
		report.note("the installed Lhotka is kept, with its places; to replace it, use `stiny map import` on %s with --name lhotka", path)
		return errLeftAlone
	}
	surveyed, err := SurveyContext(ctx, path, Cut{Name: LhotkaName, Referee: referee})
	if err != nil {
		return err
	}
	return h.supplyLhotka(ctx, surveyed.District, report)
}

func (h Home) guestJobs(files folder, keep bool) (jobs []job) {
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if !avatarFile.MatchString(file) {
			continue
		}
		name := strings.TrimSuffix(filepath.Base(files[file]), filepath.Ext(files[file]))
		path := h.characterPath(guests, engine.SeatID(name))
		jobs = append(jobs, job{group: guestGroup, name: name, done: keep && wholeModel(path), run: func() error {
			m, missing, err := convertAvatar(name, files.open)
			if err != nil {
				return err
			}
			if len(missing) > 0 && isTexturedModel(path) {
				return errLeftAlone
			}
			return storeModel(path, m)
		}})
	}
	return jobs
}

// standInJobs reads a cast.toml, whose paths are relative to itself.
func (h Home) standInJobs(files folder, keep bool) (jobs []job) {
	path := files["cast.toml"]
	if path == "" {
		return nil
	}
	var cast struct {
		StandIns map[string]string `toml:"stand_ins"`
	}
	if err := ReadTOML(path, &cast); err != nil {
		return []job{{group: standInGroup, name: filepath.Base(path), run: func() error { return err }}}
	}
	for _, name := range slices.Sorted(maps.Keys(cast.StandIns)) {
		seat, file := engine.SeatID(strings.ToLower(name)), filepath.FromSlash(strings.ReplaceAll(cast.StandIns[name], `\`, "/"))
		jobs = append(jobs, job{group: standInGroup, name: name, done: keep && h.tierOf(seat) != BuiltIn, run: func() error {
			if err := checkSeat(seat); err != nil {
				return err
			}
			if !filepath.IsLocal(file) {
				return fmt.Errorf("%q is outside the folder of cast.toml; move it there", file)
			}
			return h.installStandIn(seat, filepath.Join(filepath.Dir(path), file))
		}})
	}
	return jobs
}

func (h Home) installStandIn(seat engine.SeatID, path string) error {
	m, err := ReadPerson(path)
	if tier := h.tierOf(seat); err != nil || tier == Rocketbox || tier == Chosen {
		return err
	}
	// Converters leave skin and cloth at a default that shines like plastic.
	for i := range m.Materials {
		if material := &m.Materials[i]; material.MetalRoughMap == nil && !strings.Contains(strings.ToLower(material.Name), "eye") {
			material.Metallic, material.Roughness = 0, max(material.Roughness, 0.78)
		}
	}
	if err := m.ShrinkImages(); err != nil {
		return err
	}
	m.Origin = model.Origin{Kind: string(StandIn), Source: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Copyright: m.Origin.Copyright}
	return h.seat(seat, m)
}
