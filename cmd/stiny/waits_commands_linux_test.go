package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// firstWord keeps a command's output, and when that began.
type firstWord struct {
	text bytes.Buffer
	at   time.Time
}

func (f *firstWord) Write(data []byte) (int, error) {
	if f.at.IsZero() {
		f.at = time.Now()
	}
	return f.text.Write(data)
}

func commandOf(program, home string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "STINY_HOME="+home)
	return command
}

// timeCommand runs one that must succeed. The processor time includes that of the programs which it starts.
func timeCommand(t testing.TB, command *exec.Cmd) cost {
	t.Helper()
	var output firstWord
	command.Stdout = &output
	command.Stderr = &output
	began := time.Now()
	if err := command.Run(); err != nil {
		t.Fatalf("%v: %v: %s", command.Args[1:], err, &output.text)
	}
	state := command.ProcessState
	return cost{
		wall:          time.Since(began),
		cpu:           state.UserTime() + state.SystemTime(),
		silence:       output.at.Sub(began),
		peakMegabytes: float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6,
	}
}

func (t *trial) commandIn(home string, args ...string) cost {
	t.Helper()
	return timeCommand(t, commandOf(t.program, home, args...))
}

// command runs one in a new home with the content and the maps.
func (t *trial) command(args ...string) cost {
	t.Helper()
	return t.commandIn(t.newHome(), args...)
}

// newPath is one that nothing has yet.
func (t *trial) newPath(name string) string { return filepath.Join(t.TempDir(), name) }

func (t *trial) listCases() {
	home := t.newHome()
	runs := t.fillLibrary(home)
	t.note(wait{"The stars, from runs never read before", byCommand, aJob}, runs, t.commandIn(home, "cases"))
	t.note(wait{"The stars", byCommand, shortly}, runs, t.commandIn(home, "cases"))
}

func (t *trial) importMap() {
	t.note(wait{"Import a map", byCommand, aJob}, t.ownMap().title, t.commandIn(t.TempDir(), t.importArguments(t.ownMap())...))
}

func (t *trial) importHeights() {
	took := t.command("map", "heights", bySize(t, "lhotka", largeMap.name), "--elevation", testenv.Content(t, "elevation"))
	t.note(wait{"Import heights", byCommand, shortly}, bySize(t, "Lhotka", largeMap.title), took)
}

func (t *trial) importContent() {
	took := t.commandIn(t.TempDir(), "content", "import", testenv.Content(t, bySize(t, "leaves", ".")))
	t.note(wait{"Import content", byCommand, aJob}, bySize(t, "the leaves", "all of it"), took)
}

func (t *trial) importModel() {
	file := testenv.Content(t, bySize(t, "avatars/White_F_2_Casual.glb", "avatars/Rocketbox_Female_Adult_10.glb"))
	took := t.commandIn(t.TempDir(), "content", "import", file, "--as", "ada")
	t.note(wait{"Import a user's model", byCommand, shortly}, bySize(t, "1.6 MB", "3.8 MB"), took)
}

func (t *trial) runMatch() {
	took := t.command("run", "--map", t.ownMap().name, "--seed", waitsSeed)
	t.note(wait{"A match between planners", byCommand, shortly}, t.ownMap().title, took)
}

func (t *trial) runLongMatch() {
	turns := bySize(t, longTurns/4, longTurns)
	title := bySize(t, "1,000 turns", "4,000 turns")
	t.note(wait{"A long match", byCommand, aJob}, title, t.playLong(turns, t.newPath("arena")))
	t.note(wait{"A long match, recorded", byCommand, aJob}, title, t.playLong(turns, t.newPath("arena"), "--keep-runs"))
}

func (t *trial) readRun() {
	run, title := t.usualOrLongRun()
	t.note(wait{"Verify", byCommand, shortly}, title, t.command("verify", run))
	t.note(wait{"Resume", byCommand, shortly}, title, t.command("resume", t.copyOf(run)))
	t.note(wait{"A story", byCommand, shortly}, title, t.command("story", run))
	t.note(wait{"A brief", byCommand, shortly}, title, t.command("story", run, "--brief"))
}

// eitherGame returns a run, and its description. The castle is the dearer game to play on in.
func (t *trial) eitherGame() (dir, title string) {
	if t.size == smallInput {
		return t.pursuitOn(smallMap), "the pursuit"
	}
	return t.castleRun(), "the castle"
}

func (t *trial) workOutChances() {
	original, title := t.eitherGame()
	run := t.copyOf(original)
	t.note(wait{"The chances", byCommand, aJob}, title, t.command("chances", run))
	t.note(wait{"The chances again", byCommand, shortly}, title, t.command("chances", run))
}

func (t *trial) askBots() {
	run, title := t.eitherGame()
	args := []string{"ask", run, "--turn", "2", "--seat", bySize(t, "ada", "klara"), "--players", "bot:planner,bot:random"}
	t.note(wait{"Ask bots", byCommand, shortly}, title, t.command(append(args, "--no-chances")...))
	t.note(wait{"Ask bots, with the chances", byCommand, aJob}, title, t.command(args...))
}

func (t *trial) playArena() {
	seeds := bySize(t, "10", "500")
	title := bySize(t, "20 matches", "1,000 matches")
	args := []string{"arena", "--players", "bot:planner,bot:greedy", "--map", smallMap.name, "--matches", seeds}
	args = append(args, "--out", t.newPath("arena"))
	t.note(wait{"An arena", byCommand, aJob}, title, t.command(args...))
	t.note(wait{"An arena's report", byCommand, shortly}, title, t.command(args...))
}

// forgetShaders gives the programs that the task starts an empty cache of Mesa's, as on a computer that has never drawn the game.
func (t *trial) forgetShaders() { t.Setenv("MESA_SHADER_CACHE_DIR", t.TempDir()) }

func (t *trial) takeShot() {
	t.forgetShaders()
	for _, what := range []string{"A shot, the first time", "A shot"} {
		took := t.command("shot", "--map", t.ownMap().name, "--seed", waitsSeed, "--view", "street", "--out", t.newPath("shot.png"))
		t.note(wait{what, byCommand, aJob}, t.ownMap().title, took)
	}
}

func (t *trial) writeDossier() {
	t.forgetShaders()
	for _, what := range []string{"A dossier, the first time", "A dossier"} {
		args := []string{"dossier", t.pursuitOn(t.ownMap()), "--no-chances", "--out", t.newPath("page")}
		if t.size == smallInput {
			args = append(args, "--size", "640x360")
		}
		t.note(wait{what, byCommand, aJob}, t.ownMap().title+bySize(t, ", at 640×360", ""), t.command(args...))
	}
}

// shootFilm aims to take no longer than the film lasts.
func (t *trial) shootFilm() {
	args := []string{"film", t.pursuitOn(smallMap), "--out", t.newPath("film.mp4")}
	if t.size == smallInput {
		args = append(args, "--size", "640x360", "--fps", "4")
	}
	t.note(wait{"A film", byCommand, time.Minute}, bySize(t, "a draft", "the default"), t.command(args...))
}

func (t *trial) moveByMCP() {
	const moves = 7
	server := commandOf(t.program, t.newHome(), "mcp", "--as", "ada", "--map", t.ownMap().name, "--seed", waitsSeed)
	began := time.Now()
	client := sdk.NewClient(&sdk.Implementation{Name: "timer", Version: "1"}, nil)
	connection, err := client.Connect(t.Context(), &sdk.CommandTransport{Command: server}, nil)
	t.must(err)
	defer connection.Close()
	call := func(tool, arguments string) string {
		answer, err := connection.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
		t.must(err)
		return answer.Content[0].(*sdk.TextContent).Text
	}

	seen := call("observe", "{}")
	t.note(wait{"Start to first turn", byMCP, shortly}, t.ownMap().title, cost{wall: time.Since(began), cpu: processorTime(server.Process)})
	var costs []cost
	for len(costs) < moves && !strings.HasPrefix(seen, `{"over":true`) {
		reply := fake.Play(fake.Request{User: seen}).Text
		costs = append(costs, timeProcess(server.Process, func() { seen = call("decide", reply) }))
	}
	t.note(wait{"A move", byMCP, atOnce}, t.ownMap().title, typical(costs))
}
