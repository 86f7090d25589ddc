package windowtest

import (
	"cmp"
	"errors"
	"io/fs"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/session"
	"stiny/game/speech"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/game/window"
	"stiny/scene/render"
	"stiny/scene/weather"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// Key is the one that every provider has in the environment.
const Key = "planted-key-0123456789"

// Home is a user's computer: a folder, a clipboard, no keyring, and one server that stands for every host.
// It sets the process's environment and language, so a test that has one cannot be parallel.
type Home struct {
	content.Home
	// Hosts is where content is downloaded from.
	Hosts     content.Hosts
	Clipboard string
	// RealLabels has scenes composed by OpenGL, though still not drawn, which takes some seconds.
	RealLabels bool
	// Voiced has lines count as heard aloud, for their reading time.
	Voiced bool
	// ChancesBudget is in planner matches. With 0 no chances are worked out, which spares the tests that are not about them.
	ChancesBudget int

	t testing.TB
	// last is the window that was opened last.
	last *headless
}

// NewHome points every provider and every download at a fake server.
func NewHome(t testing.TB, handler *fake.Server) *Home {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	for name, value := range fake.Environment(server.URL, Key) {
		t.Setenv(name, value)
	}
	t.Setenv("STINY_PRICES_URL", server.URL)
	t.Setenv("STINY_WIKIPEDIA_URL", server.URL)
	keyring.MockInitWithError(errors.New("there is no keyring"))
	t.Cleanup(func() {
		locale.Use(engine.English)
		controls.Use(nil)
		for _, p := range provider.BuiltIn() {
			p.Key.Hold("")
		}
	})
	return &Home{Home: content.Home(t.TempDir()), Hosts: content.Hosts{Mirror: server.URL, Overpass: server.URL}, t: t}
}

// Match is what the flags of a command would say. The zero value is the default game on seed 0, between the default bots.
type Match struct {
	Game  engine.GameID
	Rules engine.RulesName
	Seed  engine.Seed
	// Players has a spec for some teams or seats.
	Players map[string]string
	// Human is the seat that the user plays, if any.
	Human engine.SeatID
	// Leads is the team that the user plays the whole of, if any.
	Leads engine.Team
	// Budget is the cap in the settings, if it is zero.
	Budget engine.Money
	// Weather is that of the flag, for [Home.OpenMatch].
	Weather weather.Weather
}

func (h *Home) options(m Match) session.Options {
	game := games.MustFind(cmp.Or(m.Game, games.Default().ID))
	profile := testenv.Must(session.OpenProfile(h.Home))
	// A damaged map gives the practice district, and the menu says why.
	district, _ := h.DefaultMap()
	options := session.Options{
		Home:     h.Home,
		Profile:  profile,
		Rules:    testenv.Must(game.Rules(m.Rules)),
		District: district,
		Seed:     &m.Seed,
		Teams:    map[engine.Team]roster.Spec{},
		Seats:    map[engine.SeatID]roster.Spec{},
		Windowed: true,
		Budget:   cmp.Or(m.Budget, profile.MatchCap.Money()),
	}
	for who, player := range m.Players {
		spec := testenv.Must(roster.Parse(player))
		if slices.Contains(game.Teams[:], engine.Team(who)) {
			options.Teams[engine.Team(who)] = spec
		} else {
			options.Seats[engine.SeatID(who)] = spec
		}
	}
	if m.Leads != "" {
		return options.WithLeader(m.Leads)
	}
	return options.WithHuman(m.Human)
}

// Record plays a match with no window, until it ends or its cap pauses it.
func (h *Home) Record(m Match) record.Summary {
	h.t.Helper()
	s := testenv.Must(session.New(h.options(m)))
	summary, err := s.Play(h.t.Context(), func() {})
	if _, paused := errors.AsType[*engine.Pause](err); err != nil && !paused {
		h.t.Fatal(err)
	}
	return summary
}

// OpenMenu opens a window on the menu, which will start a match as described.
func (h *Home) OpenMenu(m Match) *Driver {
	return h.open(window.Config{Match: h.options(m), ReopenLastMap: true})
}

// OpenMatch opens a window on a new match.
func (h *Home) OpenMatch(m Match) *Driver {
	options := h.options(m)
	open := func() (*session.Session, error) { return session.New(options) }
	return h.open(window.Config{Match: options, Weather: m.Weather, Open: open})
}

// OpenReplay opens a window on a run.
func (h *Home) OpenReplay(run string) *Driver {
	replay := testenv.Must(session.OpenReplay(run))
	return h.open(window.Config{Match: h.options(Match{Game: replay.Protocol.Game}), Replay: replay})
}

func (h *Home) open(config window.Config) *Driver {
	h.t.Helper()
	config.Hosts = h.Hosts
	config.Quality = render.Auto
	config.ChancesBudget = cmp.Or(h.ChancesBudget, match.NoChances)
	view := &viewport{t: h.t, shown: &stage.Picture{}}
	if h.RealLabels {
		var err error
		if view.stage, err = stage.New(h.Home); err != nil {
			testenv.Lack(h.t, "OpenGL: "+err.Error())
		}
		h.t.Cleanup(view.stage.Close)
	}
	recorder := NewRecorder()
	recorder.Voiced = h.Voiced
	navigator := window.NewNavigator(h.t.Context(), config, window.Devices{Viewport: view, Speaker: recorder, Speech: recorder})
	h.last = &headless{navigator: navigator, ui: ui.New(), recorder: recorder, viewport: view}
	h.last.ui.Clipboard = func() (string, error) { return h.Clipboard, nil }
	h.t.Cleanup(h.last.close)
	if err := navigator.OpenFirstScreen(); err != nil {
		h.t.Fatal(err)
	}
	return &Driver{T: h.t, Window: h.last}
}

// Heard is all that the window that was opened last has asked to be heard so far.
func (h *Home) Heard() Heard { return h.last.recorder.Heard }

// Speaking is the state of that window's speech.
func (h *Home) Speaking() speech.State { return h.last.recorder.Now() }

// Scene is the one that it asked for last.
func (h *Home) Scene() stage.Scene { return h.last.viewport.asked }

// StallScenes has no more of them drawn, as while a software renderer compiles its programs, or lets them come again.
func (h *Home) StallScenes(stalled bool) {
	h.last.viewport.stalled = stalled
	h.last.viewport.Clear()
}

// Drop drops some files on the window that was opened last.
func (h *Home) Drop(files fs.FS) { h.last.navigator.Drop(files) }

// Close closes the window that was opened last, as its frame's button would, with no further tick.
func (h *Home) Close() { h.last.close() }

// Runs lists the run folders, oldest first.
func (h *Home) Runs() []string { return Runs(string(h.Home)) }
