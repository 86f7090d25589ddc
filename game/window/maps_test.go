package window_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/scene/lettering"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// The town of these tests is south and west of zero, so that a lost sign shows.
var (
	townCentre = district.LatLon{Lat: -33.45, Lon: -70.65}
	townFile   = windowtest.Town(townCentre, 9)
)

const townLink = "https://www.openstreetmap.org/#map=16/-33.45000/-70.65000"

func newHomeWithLand(t *testing.T) (*windowtest.Home, *windowtest.Land) {
	land := windowtest.NewLand(t, townFile)
	home := newHome(t)
	home.Hosts = land.Hosts()
	home.Clipboard = townLink
	return home, land
}

// installFlat installs a town with no heights, as the first release did.
func installFlat(t *testing.T, home *windowtest.Home, file []byte, options content.MapOptions) *district.District {
	built := testenv.Must(content.SurveyFS(t.Context(), fstest.MapFS{"town.osm": {Data: file}}, "town.osm", options))
	return testenv.Must(home.AddMap(t.Context(), built.District)).District
}

func installed(home *windowtest.Home, name string) *district.District {
	return testenv.Must(home.MapContext(context.Background(), name, nil))
}

func requireNoMapWasAdded(t *testing.T, home *windowtest.Home) {
	t.Helper()
	files := testenv.Must(filepath.Glob(home.Path("maps", "*")))
	if remembered := testenv.Must(settings.Load(home.Home)).Window.Map; len(files) > 0 || remembered != "" {
		t.Errorf("it left %v, and remembers %q", files, remembered)
	}
}

func speakCzech(t *testing.T, home *windowtest.Home) {
	if err := settings.Change(home.Home, func(s *settings.Settings) { s.Window.Language = engine.Czech }); err != nil {
		t.Fatal(err)
	}
}

// slopeFile is a file of heights that rises to the north, by about 32 m in a kilometre.
func slopeFile() []byte {
	const side = 1201
	var file []byte
	for row := range side {
		sample := binary.BigEndian.AppendUint16(nil, uint16(3*(side-row)))
		file = append(file, bytes.Repeat(sample, side)...)
	}
	return file
}

func TestAPastedLinkIsFetchedPlayedAndRemembered(t *testing.T) {
	home, land := newHomeWithLand(t)
	// The scene behind the menu needs a stage.
	home.RealLabels = true
	d := home.OpenMenu(windowtest.Match{Game: castle.ID})
	d.Click("own_place")
	d.SeeWhole("Open openstreetmap.org in your browser")
	d.Press(ebiten.KeyControlLeft, ebiten.KeyV)
	d.SeeWhole("33.4500° S, 70.6500° W")
	d.Type("name", "Barrio Ñuñoa")
	d.ClickAndSee("side.60000", "a square of 2000 m, scenery included, will be downloaded from "+land.Host())
	d.See("The heights will come from " + land.Host())
	if land.Asked.Load() > 0 {
		t.Error("a server was asked before the click")
	}

	d.Click("make")
	d.AwaitWidget("start")
	d.SeeWhole("Barrio Ñuñoa")
	d.See("© OpenStreetMap contributors · heights © mapterhorn.com")
	made := installed(home, "barrio-nunoa")
	if made.Heights == nil || made.Origin != townCentre || made.Area.Width().Metres() > 600 {
		t.Errorf("the map is at %v, with the area %v", made.Origin, made.Area)
	}
	d.ClickAndSee("start", "Turn 1 of 28")
	d.SeeWhole("mapterhorn.com/attribution")
	if played := testenv.Must(record.GlanceAt(home.Runs()[0])).Protocol.Map; played != made.Name {
		t.Errorf("the match is on %q", played)
	}

	home.RealLabels = false
	d = home.OpenMenu(windowtest.Match{})
	d.ClickAndSee("play", "Barrio Ñuñoa")
}

func TestTheFormSaysWhatItCannotUnderstand(t *testing.T) {
	home, _ := newHomeWithLand(t)
	speakCzech(t, home)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("own_place")
	for _, c := range []struct{ pasted, advice string }{
		{pasted: "Brno", advice: "Podle názvu místa nehledáme"},
		{pasted: "https://www.openstreetmap.org/relation/438171", advice: "nejsou souřadnice"},
		{pasted: "135.77, 35.00", advice: "Napřed se píše šířka"},
	} {
		home.Clipboard = c.pasted
		d.Click("paste")
		d.SeeWhole(c.advice)
		if d.Offers("make") {
			t.Errorf("%q can be fetched", c.pasted)
		}
	}
	d.Click("example.edinburgh")
	d.SeeWhole("55,9490° s. š., 3,1930° z. d.")
	d.AwaitWidget("make")
}

func TestAFetchIsCancelledAtOnceAndLeavesNothing(t *testing.T) {
	home, land := newHomeWithLand(t)
	land.MapStatus.Store(http.StatusTooManyRequests)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("own_place", "paste", "make")
	d.SeeWhole("The map server is busy. It will be asked again in 30 s.")
	home.Drop(fstest.MapFS{"town.osm": {Data: townFile}})
	d.See("Wait until this is done")
	d.ClickAndSee("cancel", "33.4500° S")

	land.Stall.Store(true)
	d.Click("make")
	d.Await("the second request", func() bool { return land.Asked.Load() == 2 })
	d.SeeWhole("Downloading streets and buildings")
	d.Press(ebiten.KeyEscape)
	d.Await("the request to be given up", func() bool { return land.Abandoned.Load() == 1 && d.Offers("make") })
	if d.Says("canceled") {
		t.Errorf("cancelling is shown as a failure: %q", d.Outline.Texts)
	}
	requireNoMapWasAdded(t, home)
}

func TestAFailedFetchSaysWhatToDoAndKeepsTheForm(t *testing.T) {
	home := newHome(t)
	land := windowtest.NewLand(t, windowtest.Town(townCentre, 2))
	home.Hosts = land.Hosts()
	home.Clipboard = townLink
	d := home.OpenMenu(windowtest.Match{})
	d.Click("own_place", "paste")
	d.ClickAndSee("make", "too few streets there to play on")
	land.MapStatus.Store(http.StatusServiceUnavailable)
	d.ClickAndSee("make", "try again in a few minutes")
	land.MapStatus.Store(http.StatusForbidden)
	d.ClickAndSee("make", land.Host()+" refused, with error 403")
	land.Close()
	d.ClickAndSee("make", "Check your internet connection")
	requireNoMapWasAdded(t, home)
}

func TestANewMapReplacesNoneAndAFlatOneGetsItsHillsLater(t *testing.T) {
	home, land := newHomeWithLand(t)
	installFlat(t, home, townFile, content.MapOptions{Title: "My town", Side: 600 * district.Metre})
	before := testenv.Must(os.ReadFile(home.Path("maps", "my-town.json")))
	land.HeightsStatus.Store(http.StatusInternalServerError)
	d := home.OpenMenu(windowtest.Match{})
	d.Click("watch", "map", "own_place", "paste", "make")
	d.SeeWhole("The map is flat for now")
	d.See("My town (2)")
	d.ClickAndSee("play_here", "Watch a match")
	d.See("My town (2)")

	land.HeightsStatus.Store(0)
	d.Click("map")
	d.ClickAndSee("heights.my-town-2", "will be downloaded from "+land.Host())
	d.ClickAndSee("confirm", "Watch a match")
	if installed(home, "my-town-2").Heights == nil || !bytes.Equal(before, testenv.Must(os.ReadFile(home.Path("maps", "my-town.json")))) {
		t.Error("the second map has no heights, or the first was changed")
	}
}

func TestTheListTellsMapsApartAndRemembersTheChoice(t *testing.T) {
	home := newHome(t)
	installFlat(t, home, townFile, content.MapOptions{Title: "Žižkov a okolí"})
	testenv.Write(t, home.Path("maps", "broken.json"), "{")
	d := home.OpenMenu(windowtest.Match{})
	d.Click("play", "map")
	for _, words := range []string{
		"Old town Invented, built in", "Žižkov a okolí Real place, added by you", "buildings · flat", "33.4",
		"broken This map cannot be opened", "The centre of Prague Real place: click to download",
	} {
		d.SeeWhole(words)
	}
	if d.Offers("map.broken") || !d.Offers("map.praha") || d.Says("--name") {
		t.Errorf("the list is %+v", d.Outline)
	}
	d.ClickAndSee("map.oldtown", "Choose your character")
	d.ClickAndSee("start", "An invented town")

	speakCzech(t, home)
	d = home.OpenMenu(windowtest.Match{})
	d.Click("play")
	d.SeeWhole("Staré městečko")
	d.Click("map")
	d.AwaitWidget("map.zizkov-a-okoli")
	d.SeeWhole("· plochá")
	d.Click("map.zizkov-a-okoli")

	for _, name := range []string{"a", "b", "c", "d"} {
		testenv.Write(t, home.Path("maps", name+".json"), "{")
	}
	d.ClickAndSee("map", "2 / 2")
	d.AwaitWidget("map.zizkov-a-okoli")

	testenv.Write(t, home.Path("maps", "zizkov-a-okoli.json"), "{")
	home.OpenMenu(windowtest.Match{}).See("Mapu zizkov-a-okoli nelze otevřít, a tak bude příští hra na mapě Cvičná čtvrť.")
}

func TestADroppedMapTakesTheHeightsBesideItAndDoesNotEndAMatch(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Human: "ada"})
	d.AwaitWidget("commit")
	home.Drop(fstest.MapFS{"export/Santiago.osm": {Data: townFile}, "export/S34W071.hgt": {Data: slopeFile()}})
	d.See("The next match is on Santiago.")
	d.AwaitWidget("commit")
	if installed(home, "santiago").Heights == nil {
		t.Error("the map is flat")
	}

	d.Click("menu", "leave", "atelier")
	home.Drop(fstest.MapFS{"Santiago.osm": {Data: townFile[:len(townFile)/2]}})
	d.SeeWhole("No map could be made of this file.")
	d.Click("back")
	home.Drop(fstest.MapFS{"other.osm": {Data: townFile}})
	d.See("Choose your character")
	d.See("Other Real place")
}

func TestAMapThatIsMadeInCzechHasCzechPlacesAndABadOneACzechReason(t *testing.T) {
	home := newHome(t)
	speakCzech(t, home)
	d := home.OpenMenu(windowtest.Match{})
	home.Drop(fstest.MapFS{"prazdna.osm": {}})
	d.SeeWhole("soubor je prázdný")
	d.Click("back")
	home.Drop(fstest.MapFS{"Santiago.osm": {Data: townFile}})
	d.See("tvá vlastní mapa")
	if north, _ := installed(home, "santiago").Place("north"); north.Name != "Severní brána" {
		t.Errorf("the exit is called %q", north.Name)
	}
}

func TestAFileTooLargeToReadWholeAsksForThePlace(t *testing.T) {
	// It is the size of a packed file that counts, and this one is packed with no compression.
	const beyondTheLimit = 17 << 20
	var file bytes.Buffer
	packer := testenv.Must(gzip.NewWriterLevel(&file, gzip.NoCompression))
	testenv.Must(packer.Write(slices.Concat(townFile, bytes.Repeat([]byte("\n"), beyondTheLimit))))
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	home, land := newHomeWithLand(t)
	d := home.OpenMenu(windowtest.Match{})
	home.Drop(fstest.MapFS{"chile.osm.gz": {Data: file.Bytes()}})
	d.SeeWhole("chile.osm.gz is too large to read whole")
	d.See("nothing is downloaded")
	d.Type("place", "-70.65, -33.45")
	d.ClickAndSee("make", "the wrong way round")
	d.Click("paste")
	d.ClickAndSee("make", "Choose your character")
	if made := installed(home, "chile"); made.Origin != townCentre || land.Asked.Load() > 0 {
		t.Errorf("the map is at %v, after %d requests", made.Origin, land.Asked.Load())
	}
}

func TestDroppedHeightsGoToTheChosenRealMapOnceAgreed(t *testing.T) {
	heights := slopeFile()
	home := newHome(t)
	installFlat(t, home, townFile, content.MapOptions{})
	d := home.OpenMenu(windowtest.Match{})
	home.Drop(fstest.MapFS{"heights.tif": {Data: heights}})
	d.See("files named like N50E014.hgt")
	home.Drop(fstest.MapFS{"S34W071.hgt": {Data: heights}})
	d.See("Practice district is invented")

	d.Click("toast", "play", "map", "map.town")
	home.Drop(fstest.MapFS{"N50E014.hgt": {Data: heights}})
	d.ClickAndSee("confirm", "These heights do not cover the map")
	d.Click("back")
	home.Drop(fstest.MapFS{"S34W071.hgt": {Data: heights}})
	d.See("Give the map Town these heights?")
	if installed(home, "town").Heights != nil {
		t.Error("the map was changed unasked")
	}
	d.ClickAndSee("confirm", "Choose your character")
	d.ClickAndSee("map", "rises 2")
}

func TestAnInstalledLhotkaIsOfferedItsHillsAndGetsThem(t *testing.T) {
	home, _ := newHomeWithLand(t)
	flat := installFlat(t, home, windowtest.Town(builtin.Lhotka().Origin, 13), content.MapOptions{})
	d := home.OpenMenu(windowtest.Match{})
	d.Click("download.details")
	d.SeeWhole("Hills, ")
	d.See("The centre of Prague, ")
	if flat.Name != content.LhotkaName || d.Says("Lhotka and Krč") {
		t.Errorf("on %s the menu says %q", flat.Name, d.Outline.Texts)
	}
	d.See("© Mapterhorn")
	// The server has nothing else.
	d.ClickAndSee("download", "items failed")
	d.Click("credits")
	d.SeeWhole("mapterhorn.com/attribution")
	d.Click("back", "play", "map")
	d.Await("the facts of Lhotka and both boards", func() bool { return strings.Count(fmt.Sprint(d.Outline.Texts), "buildings · ") == 3 })
	if d.Says("flat") {
		t.Errorf("the chosen map has no hills: %q", d.Outline.Texts)
	}
	if hilly := installed(home, content.LhotkaName); hilly.Heights == nil || !slices.Equal(hilly.Nodes, flat.Nodes) {
		t.Error("Lhotka has no heights, or other streets")
	}
}

func TestANameInAnotherScriptIsShownInAFontThatHasItOrElseInEnglish(t *testing.T) {
	// No font has the first of these names, as Unicode has given its letter no meaning.
	const unwritable, japanese = "\U00040000 1", "桜通り"
	home := newHome(t)
	plan := installFlat(t, home, townFile, content.MapOptions{}).Plan
	plan.Places = slices.Clone(plan.Places)
	plan.Places[0].Name = unwritable
	plan.Places[1].Name = japanese
	plan.EnglishNames = map[string]string{unwritable: "Nile Street", japanese: "Sakura Street"}
	testenv.Must(home.ReplaceMap(t.Context(), testenv.Must(district.New(plan))))
	d := home.OpenMenu(windowtest.Match{})
	d.Click("play", "map", "map.town", "start")
	d.ClickAndSee(ui.Sub("place", plan.Places[0].ID), "Walk to Nile Street")
	d.See(lettering.Legible(japanese, plan.EnglishNames))
}
