package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"stiny/ai/chances"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/ask"
	"stiny/game/career"
	"stiny/game/cases"
	shown "stiny/game/games"
	"stiny/game/session"
	"stiny/tools/fake"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

// BenchmarkKills kills every command that writes, at random instants, and then lets it finish. It measures nothing, and is a
// benchmark only so that it is run when asked for.

var killsOfEach = flag.Int("kills", 10, "how often BenchmarkKills kills each command")

// killer has a model that talks and plans, and fails the test if it is asked for a reply that is stored already.
type killer struct {
	shell
	program string
	dice    engine.Dice

	mu sync.Mutex
	// stored has the requests whose replies are on the disk.
	stored map[string]bool
}

func newKiller(b *testing.B, script func(fake.Request) fake.Reply) *killer {
	k := &killer{program: binary(), dice: engine.Seed(1).Dice(b.Name(), 0)}
	k.shell, _ = newShell(b, func(request fake.Request) fake.Reply {
		k.mu.Lock()
		defer k.mu.Unlock()
		if k.stored[request.User] {
			b.Errorf("bought twice: %.200s", request.User)
		}
		return script(request)
	})
	k.ledger("--match-cap", "100", "--campaign-cap", "10000")
	return k
}

func (k *killer) noteStored(requests map[string]bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stored = requests
}

// timed runs a command undisturbed.
func (k *killer) timed(args ...string) time.Duration {
	began := time.Now()
	if status := k.startProgram(k.program, args...).status(); status != 0 {
		k.t.Fatalf("%v ends with %d", args, status)
	}
	return time.Since(began)
}

// job is a command that writes to a folder, and can be given again after a kill.
type job struct {
	// begin, if set, prepares the folder, and afterKill looks at what a kill has left in it.
	begin, afterKill func(dir string)
	command          func(dir string) []string
	// result is all that must be the same as after an undisturbed command.
	result func(dir string) string
}

// harass starts a job in one new folder after another, and kills it up to three times in each.
func (k *killer) harass(j job) {
	const mostInARow = 3
	newFolder := func() string {
		dir := filepath.Join(k.t.TempDir(), "work")
		k.noteStored(nil)
		if j.begin != nil {
			j.begin(dir)
		}
		return dir
	}
	calm := newFolder()
	whole := k.timed(j.command(calm)...)
	want := j.result(calm)
	for kills := 0; kills < *killsOfEach && !k.t.Failed(); {
		dir := newFolder()
		for range mostInARow {
			running := k.startProgram(k.program, j.command(dir)...)
			select {
			case <-running.exited:
			case <-time.After(time.Duration(k.dice.Int64N(int64(whole)))):
			}
			_ = running.Process.Kill()
			if running.status() != -1 {
				break
			}
			kills++
			if j.afterKill != nil {
				j.afterKill(dir)
			}
		}
		k.timed(j.command(dir)...)
		if got := j.result(dir); got != want {
			k.t.Errorf("after kills it is\n%.2000s\nwant\n%.2000s", got, want)
		}
	}
}

func exists(elements ...string) bool {
	_, err := os.Stat(filepath.Join(elements...))
	return !errors.Is(err, fs.ErrNotExist)
}

// hashesIn lists a folder's files with their hashes, but for the hidden ones.
func hashesIn(dir string) string {
	var listing strings.Builder
	files := filesIn(dir)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !strings.HasPrefix(filepath.Base(name), ".") {
			fmt.Fprintln(&listing, name, engine.HashOf(files[name].Data))
		}
	}
	return listing.String()
}

// endOf has all of a verified run that kills must not change.
func (k *killer) endOf(dir string) string {
	run := k.summary(0, "verify", dir)
	return fmt.Sprintln(run.StateHash, run.Turns, run.Calls, run.Cost, engine.HashOf([]byte(read(dir, "events.jsonl"))))
}

// match is a job that is begun by a command, and resumed once it has a run.
func (k *killer) match(args ...string) job {
	return job{
		command: func(dir string) []string {
			if exists(dir, "protocol.json") {
				return []string{"resume", dir}
			}
			return append(args, "--out", dir)
		},
		afterKill: func(dir string) {
			// A run that was killed while it was being set up has cost nothing, and is begun again.
			if !exists(dir, "protocol.json") || strings.Contains(k.run("verify", dir).stderr, "the turns that it repeats") {
				testenv.Must(0, os.RemoveAll(dir))
				return
			}
			k.noteStored(answered(dir))
			// It need not verify until it is resumed, but it must open.
			testenv.Must(record.Read(dir))
			testenv.Must(record.GlanceAt(dir))
			k.succeed("story", dir)
		},
		result: k.endOf,
	}
}

// onCopyOf is a job that adds a file to a run, which must open and verify throughout.
func (k *killer) onCopyOf(run, command string, flags ...string) job {
	return job{
		begin:   func(dir string) { testenv.Must(0, os.CopyFS(dir, os.DirFS(run))) },
		command: func(dir string) []string { return append([]string{command, dir}, flags...) },
		afterKill: func(dir string) {
			k.succeed("verify", dir)
			if told := k.succeed("story", dir, "--brief"); told.stderr != "" {
				k.t.Error(told.stderr)
			}
		},
	}
}

func BenchmarkKills(b *testing.B) {
	b.Run("pursuit", func(b *testing.B) {
		k := newKiller(b, fake.TalkativeTactics)
		k.harass(k.match("run", "--map", "oldtown", "--seed", "1", "--shadows", flashLite, "--seat", "ada=anthropic:gemini-3.5-flash-lite"))
	})
	b.Run("castle", func(b *testing.B) {
		k := newKiller(b, fake.Chatter)
		guests := writeInHome(k.shell, "others.toml", "[guests.klara]\nname = 'Růžena'\n")
		k.harass(k.match("run", "--game", "castle", "--seed", "1", "--guests", guests,
			"--traitors", flashLite, "--seat", "klara=ollama:small"))
	})
	b.Run("played on", func(b *testing.B) {
		k := newKiller(b, fake.TalkativeTactics)
		k.harass(k.match(from(k.summary(0, "run", "--seed", "1").Run, 4, "--seat", "ela="+flashLite)...))
	})
	b.Run("a human's team", func(b *testing.B) { killHuman(b, noCase) })
	b.Run("case", func(b *testing.B) { killHuman(b, "three-bells") })
	b.Run("tournament", killTournament)
	b.Run("judge", killJudge)
	b.Run("question", killQuestion)
	b.Run("chances", func(b *testing.B) {
		k := newKiller(b, fake.Play)
		run := filepath.Join(k.home, "run")
		testenv.Must(0, os.Rename(matchDir(smallTournament.build(k.shell), 1), run))
		testenv.Must(0, os.Remove(filepath.Join(run, chances.CacheFile)))
		analysis := k.onCopyOf(run, "chances")
		analysis.result = func(dir string) string { return read(dir, chances.CacheFile) }
		k.harass(analysis)
	})
	b.Run("dossier", func(b *testing.B) {
		k := newKiller(b, fake.Play)
		run := k.summary(0, "run", "--seed", "1").Run
		command := func(dir string) []string {
			return []string{"dossier", run, "--no-photos", "--no-chances", "--out", dir}
		}
		k.harass(job{command: command, result: hashesIn})
	})
	b.Run("film", func(b *testing.B) {
		k := newKiller(b, fake.Play)
		run := k.summary(0, "run", "--seed", "1").Run
		film := k.onCopyOf(run, "film", "--seconds", "1", "--fps", "4", "--size", "320x200", "--voices", "off", "--no-chances")
		film.result = func(dir string) string {
			frames := testenv.Run(b, "ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", filepath.Join(dir, "film.mp4"))
			return string(frames) + read(dir, "film.srt")
		}
		k.harass(film)
	})
	b.Run("map", func(b *testing.B) {
		k := newKiller(b, fake.Play)
		town := testenv.Write(b, filepath.Join(b.TempDir(), "town.osm"), gridTown(49))
		k.harassHome([]string{"map", "list"}, "map", "import", town, "--name", "town")
	})
	b.Run("content", func(b *testing.B) {
		k := newKiller(b, fake.Play)
		folder := b.TempDir()
		for _, part := range []string{"leaves", "polyhaven/models/wooden_crate_01"} {
			testenv.Must(0, os.CopyFS(filepath.Join(folder, part), os.DirFS(testenv.Content(b, part))))
		}
		k.harassHome([]string{"map", "list"}, "content", "import", folder, "--keep")
	})
}

// harassHome is for a command that installs something. Another command must work after each kill.
func (k *killer) harassHome(check []string, args ...string) {
	k.harass(job{
		begin:     func(dir string) { k.home = dir },
		command:   func(string) []string { return args },
		afterKill: func(string) { k.succeed(check...) },
		result:    hashesIn,
	})
}

func killTournament(b *testing.B) {
	k := newKiller(b, fake.TalkativeTactics)
	rules := writeInHome(k.shell, "short.toml", "turns = 6")
	command := func(dir string) []string {
		return []string{"arena", "--rules-file", rules, "--players", "bot:planner," + flashLite, "--matches", "2", "--out", dir}
	}
	tables := func(dir string) string { return reportedTables(printed[standings](k.shell, 0, command(dir)...)) }
	k.harass(job{command: command, result: tables})
}

func killJudge(b *testing.B) {
	k := newKiller(b, fake.Play)
	run := k.summary(0, "run", "--game", "castle", "--seed", "1").Run
	labelsIn := func(dir string) record.Labels {
		return testenv.Must(record.ReadLabels(dir, testenv.Must(record.ReadTranscript(dir)).History))
	}
	judging := k.onCopyOf(run, "judge", "--player", flashLite)
	opens := judging.afterKill
	judging.afterKill = func(dir string) {
		opens(dir)
		requests := map[string]bool{}
		for _, call := range labelsIn(dir).Calls {
			requests[call.Request] = true
		}
		k.noteStored(requests)
	}
	judging.result = func(dir string) string { return fmt.Sprint(len(labelsIn(dir).Calls), labelsIn(dir).Labels) }
	k.harass(judging)
}

// killQuestion goes on from the file of replies that a kill has left, as a user would.
func killQuestion(b *testing.B) {
	k := newKiller(b, fake.Tactics)
	run := k.summary(0, "run", "--seed", "1").Run
	question := decisionOf("ask", run, 2, "ela", "--players", flashLite, "--samples", "60", "--no-chances")
	command := func(home string) []string {
		for _, kept := range testenv.Must(filepath.Glob(filepath.Join(home, "asks", "*.jsonl"))) {
			if read(kept) != "" {
				return append(question, "--resume", kept)
			}
		}
		return question
	}
	k.harass(job{
		begin:   func(dir string) { k.home = dir },
		command: command,
		result: func(home string) string {
			report := printed[ask.Report](k.shell, 0, command(home)...)
			return fmt.Sprint(strings.Count(read(report.Replies), `"decision"`), strings.Count(read(report.Replies), `"request"`))
		},
	})
}

// humanCommand makes the test's own program a window with no picture, whose human always waits.
const humanCommand, noCase = "human", "none"

func killHuman(b *testing.B, caseID string) {
	k := newKiller(b, fake.TalkativeTactics)
	k.program = testenv.Must(os.Executable())
	played := k.match()
	played.command = func(dir string) []string { return []string{humanCommand, caseID, dir} }
	played.result = func(dir string) string {
		all := testenv.Must(career.Update(content.Home(k.home), nil, shown.CasesOf))
		_, isCounted := all.StepOf(testenv.Must(record.GlanceAt(dir)))
		if !isCounted {
			b.Errorf("the record of wins lacks %s", dir)
		}
		return k.endOf(dir)
	}
	k.harass(played)
}

// playAsHuman begins or continues a case, or a match in which the human leads the detectives against models. It then counts it.
func playAsHuman(caseID, dir string) {
	home := content.Home(os.Getenv("STINY_HOME"))
	live := testenv.Must(sessionOfHuman(home, caseID, dir)).Start()
	for update := live.First; update.Outcome == nil; update = <-live.Updates {
		for _, view := range append(update.Led, update.View) {
			if view.Deciding {
				live.Commit(view.Viewer, engine.Decision{Action: engine.Action{Type: engine.Wait}, Diary: "I wait."})
			}
		}
	}
	testenv.Must(0, live.Stop().Err)
	testenv.Must(career.Update(home, []record.Glance{testenv.Must(record.GlanceAt(dir))}, shown.CasesOf))
}

func sessionOfHuman(home content.Home, caseID, dir string) (*session.Session, error) {
	profile := testenv.Must(session.OpenProfile(home))
	if exists(dir, "protocol.json") {
		return session.Resume(profile, dir, nil)
	}
	options := session.Options{
		Home: home, Profile: profile, Budget: profile.MatchCap.Money(), Windowed: true,
		Rules: shadows.Night(), District: testboards.Practice(), Seed: new(engine.Seed(1)),
		Teams: map[engine.Team]roster.Spec{shadows.Shadows: testenv.Must(roster.Parse(flashLite))},
	}
	if caseID == noCase {
		options = options.WithLeader(shadows.Detectives)
	} else {
		options = testenv.Must(shown.CasesOf(shadows.ID).Find(cases.ID(caseID))).Options(options)
	}
	options.Out = dir
	return session.New(options)
}
