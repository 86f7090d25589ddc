// Command stiny plays, shows and checks matches of Stíny Prahy. This package is
// flags and wiring, one file for each command.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"reflect"
	"strconv"
	"strings"
	"syscall"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"stiny/assets/content"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/harmless"
	"stiny/engine/record"
	"stiny/game/ask"
	"stiny/game/settings"
	"stiny/game/window"
)

// Exit statuses.
const (
	exitFailed = 1
	exitUsage  = 2
	exitPaused = 3
)

type commands struct {
	Version kong.VersionFlag `help:"Print the commit that this was built from."`

	Menu    menuCommand    `cmd:"" default:"withargs" help:"Open the window on the main menu (the default)."`
	Play    playCommand    `cmd:"" help:"Play a match in the window."`
	Cases   casesCommand   `cmd:"" help:"List the cases, and your stars in each."`
	Watch   watchCommand   `cmd:"" help:"Watch a match in the window."`
	Atelier atelierCommand `cmd:"" help:"Open the character studio."`
	Replay  replayCommand  `cmd:"" help:"Open a recorded run in the window."`
	Run     runCommand     `cmd:"" help:"Play one match with no window."`
	Resume  resumeCommand  `cmd:"" help:"Go on with a paused or killed run."`
	Verify  verifyCommand  `cmd:"" help:"Re-simulate a run, and fail if any event, state or cost differs."`
	Story   storyCommand   `cmd:"" help:"Print a run as Markdown: in full with record numbers, or in brief."`
	Prompt  promptCommand  `cmd:"" help:"Print exactly what one seat was given in a turn of a run, and what it answered."`
	Ask     askCommand     `cmd:"" help:"Put one decision of a run to other players."`
	Judge   judgeCommand   `cmd:"" help:"Have a model label the claims of fact in a finished run's messages."`
	Chances chancesCommand `cmd:"" help:"Print a run's chances if bots played on, its turning points, and a player's best and worst move."`
	Dossier dossierCommand `cmd:"" help:"Write an illustrated page about a run, and its Markdown."`
	Film    filmCommand    `cmd:"" help:"Cut a run into a one-minute film with voices, through ffmpeg."`
	Arena   arenaCommand   `cmd:"" help:"Play a tournament of bots and models, and report who plays better."`
	MCP     mcpCommand     `cmd:"" name:"mcp" help:"Offer one seat to an outside agent over stdio, or several over HTTP."`
	Shot    shotCommand    `cmd:"" help:"Render a picture with no window."`
	Map     mapCommand     `cmd:"" help:"Import, fetch, list, remove and export districts."`
	Content contentCommand `cmd:"" help:"Install the real map, materials and cast."`
	Guests  guestsCommand  `cmd:"" help:"List the castle's guests, or start a file that changes them."`
	Voices  voicesCommand  `cmd:"" help:"List the voices, or install better ones."`
	Say     sayCommand     `cmd:"" help:"Write a line to a WAV file, mixed as in the game."`
	Ledger  ledgerCommand  `cmd:"" help:"Show what models have cost, and set the caps."`
	Price   priceCommand   `cmd:"" help:"List, set or refresh the prices of models."`
	Key     keyCommand     `cmd:"" help:"Keep an API key in the system's keyring."`
	Doctor  doctorCommand  `cmd:"" help:"Check OpenGL, content, voices, keys and endpoints."`
	Bench   benchCommand   `cmd:"" help:"Measure frames and matches."`
	Help    helpCommand    `cmd:"" help:"Print this help, or that of one command."`
}

// world is what a command is given of the process.
type world struct {
	ctx            context.Context
	home           content.Home
	stdin          io.Reader
	stdout, stderr io.Writer
	// typedFlags names those that are on the command line, and not only in the environment.
	typedFlags []string
}

func main() {
	// Libraries log advice that does not apply here, such as which key they chose.
	log.SetOutput(io.Discard)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends the process at once.
	context.AfterFunc(ctx, stop)
	process := &world{ctx: ctx, home: content.FindHome(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(execute(os.Args[1:], process))
}

// usageError is a mistake on the command line.
type usageError struct{ error }

func newParser(w *world) *kong.Kong {
	var clips []string
	for _, name := range humanoid.AllClipNames {
		clips = append(clips, string(name))
	}
	var all commands
	all.Menu.declareTeams()
	all.Play.declareTeams()
	all.Watch.declareTeams()
	all.Run.declareTeams()
	all.Arena.declareTeams()
	all.MCP.declareTeams()
	return kong.Must(&all,
		flagVariables(),
		kong.TypeMapper(reflect.TypeFor[engine.GameID](), kong.MapperFunc(readGame)),
		kong.Name("stiny"),
		kong.Description("Stíny Prahy: three detectives hunt three Shadows through a Prague neighbourhood. "+
			"With --game castle, Havraní hrad: ten guests, two of them traitors."),
		kong.WithHyphenPrefixedParameters(true),
		kong.Vars{"version": cmp.Or(record.ThisBuild().Commit, "unknown"), "clips": strings.Join(clips, ",")},
		kong.Vars{"expressions": strings.Join(expressionNames(), ",")},
		kong.Vars{"views": strings.Join(viewNames(), ",")},
		kong.Vars{"default_samples": strconv.Itoa(ask.DefaultSamples)},
		kong.Writers(w.stdout, w.stderr))
}

// execute runs a command and returns the exit status. All that the command prints passes through a harmless.Writer,
// so no name or reply can command the terminal. JSON keeps its value there, and so does the protocol of `stiny mcp`.
func execute(args []string, process *world) int {
	stdout := harmless.NewWriter(process.stdout)
	stderr := harmless.NewWriter(process.stderr)
	// Every command ends its last line, so a failure here loses nothing.
	defer func() { _ = errors.Join(stdout.Flush(), stderr.Flush()) }()
	w := *process
	w.stdout, w.stderr = stdout, stderr

	// The parser prints only our own help, and needs the real stream to learn the terminal's width.
	command, err := newParser(process).Parse(withSouthernPlace(args))
	if err != nil {
		err = usageError{err}
	} else {
		w.typedFlags = typed(command)
		err = command.Run(&w)
	}
	if err == nil {
		return 0
	}
	if _, misused := errors.AsType[usageError](err); misused {
		w.tell("%v; see `stiny --help`", err)
		return exitUsage
	}
	if errors.Is(err, context.Canceled) && engine.PauseReason(err) == "" {
		err = interrupted("interrupted before it was done")
	}
	w.tell("%v", err)
	if _, paused := errors.AsType[*engine.Pause](err); paused {
		return exitPaused
	}
	// With no arguments it was most likely started from an icon.
	if len(args) == 0 {
		// Settings that are refused may still have given their language.
		stored, _ := settings.Load(w.home)
		window.Apologise(w.ctx, stored.Window.Language, err)
	}
	return exitFailed
}

// tell writes one line to stderr. Text from a file or a server can neither break
// the line nor command the terminal.
func (w *world) tell(format string, args ...any) {
	fmt.Fprintln(w.stderr, "stiny:", oneLine(fmt.Sprintf(format, args...)))
}

// table prints rows whose columns are parted by tabs.
func (w *world) table(rows []string) error {
	table := tabwriter.NewWriter(w.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	return table.Flush()
}

func oneLine(text string) string {
	return harmless.Line(text)
}
