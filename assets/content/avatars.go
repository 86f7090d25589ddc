package content

import (
	"io/fs"
	"regexp"
	"strings"

	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/engine"
	"stiny/engine/fault"
)

// avatars is the Rocketbox cast.
var avatars = map[engine.SeatID]string{
	"ada":       "Female_Adult_07",
	"nora":      "Female_Adult_01",
	"ela":       "Female_Adult_12",
	"viktor":    "Male_Adult_11",
	"hugo":      "Male_Adult_12",
	"oskar":     "Male_Adult_17",
	"anastazie": "Female_Adult_03",
	"domi":      "Female_Party_02",
	"marek":     "Male_Adult_01",
	"lukas":     "Male_Adult_09",
	"barnabas":  "Male_Adult_19",
}

var avatarFilePattern = regexp.MustCompile(`^(fe)?male_[a-z]+_\d+\.fbx$`)

// isAvatarFile reports whether a name is that of any Rocketbox avatar's mesh.
func isAvatarFile(name string) bool { return avatarFilePattern.MatchString(strings.ToLower(name)) }

func (h Home) avatarItem(seat engine.SeatID, pins []pin) item {
	return item{
		group:       CastGroup,
		name:        string(seat),
		pins:        pins,
		isInstalled: func() bool { return h.hasAvatarOrBetter(seat) },
		isOutdated:  func() bool { return h.installedTier(seat) == Rocketbox && isOutdatedFile(h.installedPath(seat)) },
		install:     func(open opener) error { return h.installAvatar(seat, open) },
	}
}

// installAvatar never replaces a model that the user put in its place.
func (h Home) installAvatar(seat engine.SeatID, open opener) error {
	avatar, missing, err := convertAvatar(avatars[seat], open)
	if err != nil {
		return err
	}
	if len(missing) > 0 {
		return fault.New("%s: %w", strings.Join(missing, ", "), fs.ErrNotExist)
	}
	if h.installedTier(seat) == Chosen {
		return nil
	}
	return h.installCharacter(seat, avatar)
}

// convertAvatar also returns the names of the textures that are missing.
func convertAvatar(name string, open opener) (avatar *model.Model, missing []string, err error) {
	file, err := open(name + ".fbx")
	if err != nil {
		return nil, nil, err
	}
	avatar, missing, err = rocketbox.Avatar(file, open)
	if err != nil {
		return nil, nil, fault.New("%s: %w", name, err)
	}
	avatar.Origin.Source = name
	avatar.Origin.Kind = string(Rocketbox)
	if len(missing) > 0 {
		avatar.Origin.Kind = untexturedKind
	}
	return avatar, missing, nil
}

// guestJobs installs every avatar of a folder as a guest, whether or not it has its textures or a seat.
func (h Home) guestJobs(files folderIndex, keepInstalled bool) []job {
	var jobs []job
	for _, file := range files.names() {
		if !isAvatarFile(file) {
			continue
		}
		name := fileStem(files.path(file))
		jobs = append(jobs, job{
			group: guestGroup,
			name:  name,
			skip:  keepInstalled && isWholeModel(h.guestPath(name)),
			run:   func() error { return h.installGuest(name, files.open) },
		})
	}
	return jobs
}

func (h Home) installGuest(name string, open opener) error {
	avatar, missing, err := convertAvatar(name, open)
	if err != nil {
		return err
	}
	path := h.guestPath(name)
	if len(missing) > 0 && isTexturedModel(path) {
		return errLeftAlone
	}
	return storeModel(path, avatar)
}
