package content

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"stiny/assets/humanoid"
	"stiny/assets/material"
	"stiny/tools/testenv"
)

// Its stages share one home, since importing everything is slow.
func TestImportInstallsAFolderAndTheBestTierPlays(t *testing.T) {
	home := Home(t.TempDir())
	ownModel := testenv.Must(os.ReadFile(testenv.Content(t, "avatars/White_F_1_Casual.glb")))
	ownPath := testenv.Write(t, home.installedPath("nora"), ownModel)

	report := importEverything(t, home, false)
	want := map[Group]int{
		MapGroup: 2, HeightsGroup: 2, MaterialGroup: 17, LeafGroup: 4, ClipGroup: 28, PropGroup: 12, standInGroup: 11, guestGroup: 12,
	}
	if !maps.Equal(report.Installed, want) || report.Failures != nil {
		t.Fatal(report)
	}
	if again := importEverything(t, home, true); len(again.Installed) > 0 {
		t.Errorf("installed again: %v", again.Installed)
	}
	charactersAndClips := testenv.Must(filepath.Glob(home.Path("content", "c*", "*.glb")))
	props := testenv.Must(filepath.Glob(home.Path("content", "props", "*.glb")))
	written := slices.Concat(home.Guests(), charactersAndClips, props)
	written = slices.DeleteFunc(written, func(path string) bool { return path == ownPath })
	testenv.ValidateGLB(t, written...)

	checkPropsAreLightAndOfTheirSize(t, home)
	checkTheBestTierPlays(t, home, ownPath)
	checkDamagedFilesAreMended(t, home)
}

func importEverything(t *testing.T, home Home, keepInstalled bool) *Report {
	return testenv.Must(home.Import(t.Context(), testenv.Content(t, "."), keepInstalled, nil, ignoreProgress))
}

// checkTheBestTierPlays gives Viktor each tier in turn. Nora has the user's own model throughout.
func checkTheBestTierPlays(t *testing.T, home Home, ownPath string) {
	checkTier := func(want Tier) {
		t.Helper()
		viktor := home.Character("viktor")
		if viktor.Tier != want || home.Character("nora").Tier != Chosen {
			t.Errorf("viktor is %s, not %s: %v", viktor.Tier, want, viktor.Problem)
		}
	}
	checkTier(StandIn)

	untextured := testenv.Must(ReadModel(home.Guests()[0]))
	if err := home.Cast("viktor", untextured); !failsWith(err, "lacks its textures") {
		t.Errorf("an untextured avatar: %v", err)
	}
	hosts := newMirror(t, smallTextureSide, "Male_Adult_11").hosts
	testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
	checkTier(Rocketbox)

	if err := home.Cast("viktor", testenv.Must(ReadCastableModel(ownPath))); err != nil {
		t.Fatal(err)
	}
	checkTier(Chosen)

	testenv.Write(t, home.chosenPath("viktor"), "damaged")
	checkTier(Rocketbox)
	if home.Character("viktor").Problem == nil {
		t.Error("a damaged choice went unmentioned")
	}
}

func checkDamagedFilesAreMended(t *testing.T, home Home) {
	wholeStocks := home.Status()
	paths := []string{
		home.installedPath("ada"),
		home.clipPath(recordedClip{sex: man, clip: humanoid.Walk}),
		home.scanPath(skyScan),
		home.scanPath(material.Kinds[material.Asphalt].Scan),
		home.Path("maps", "lhotka.json"),
	}
	for _, path := range paths {
		info := testenv.Must(os.Stat(path))
		testenv.Must(0, os.Truncate(path, info.Size()/2))
	}
	if slices.Equal(home.Status(), wholeStocks) {
		t.Error("the stocks do not show the damage")
	}
	mended := importEverything(t, home, true)
	want := map[Group]int{MapGroup: 1, HeightsGroup: 1, MaterialGroup: 2, ClipGroup: 1, standInGroup: 1}
	if !maps.Equal(mended.Installed, want) {
		t.Errorf("it mended %v", mended)
	}
	if home.Character("ada").Tier != StandIn || !exists(home.installedPath("ada")+".damaged") {
		t.Error("ada has no stand-in again, or her damaged file was not kept")
	}
}
