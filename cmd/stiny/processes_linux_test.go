package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// process is the real binary in a shell's home.
type process struct {
	*exec.Cmd
	exited chan struct{}
}

func (s shell) start(args ...string) process { return s.startProgram(binary(), args...) }

func (s shell) startProgram(program string, args ...string) process {
	p := process{exec.CommandContext(s.t.Context(), program, args...), make(chan struct{})}
	p.Env = append(os.Environ(), "STINY_HOME="+s.home)
	if err := p.Start(); err != nil {
		s.t.Fatal(err)
	}
	go func() {
		_ = p.Wait()
		close(p.exited)
	}()
	s.t.Cleanup(func() { <-p.exited })
	return p
}

// status is -1 after a kill.
func (p process) status() int {
	<-p.exited
	return p.ProcessState.ExitCode()
}

// answered returns the requests whose replies a run holds.
func answered(dir string) map[string]bool {
	requests := map[string]bool{}
	for line := range strings.Lines(string(testenv.Must(os.ReadFile(filepath.Join(dir, "record.jsonl"))))) {
		var entry record.Entry
		if json.Unmarshal([]byte(line), &entry) == nil && entry.Decision != nil {
			for _, call := range entry.Calls {
				requests[call.Request] = true
			}
		}
	}
	return requests
}

func tear(t *testing.T, path string) {
	if text := string(testenv.Must(os.ReadFile(path))); text == "" || strings.HasSuffix(text, "\n") {
		testenv.Write(t, path, text+`{"type":"rese`)
	}
}

// Each kill comes a random time after a random request, or after the start. Every
// fifth also leaves a torn line in each log.
func TestRunsKilledAHundredTimesEndAsIfUndisturbedAndBuyNoRecordedReplyTwice(t *testing.T) {
	var mu sync.Mutex
	var recorded map[string]bool
	arrivals := make(chan struct{}, 1<<16)
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		mu.Lock()
		defer mu.Unlock()
		if recorded[request.User] {
			t.Errorf("bought twice: %.200s", request.User)
		}
		arrivals <- struct{}{}
		return fake.Play(request)
	})
	setRecorded := func(requests map[string]bool) {
		mu.Lock()
		defer mu.Unlock()
		recorded = requests
	}
	sh.ledger("--match-cap", "100", "--campaign-cap", "1000")
	players := sh.everyProviderPaid()
	kills, runs, dice := 0, 0, engine.Seed(1).Dice("kills", 0)
	for ; kills < 100 && !t.Failed(); runs++ {
		dir := filepath.Join(sh.home, fmt.Sprint("killed ", runs))
		args := classic(append(seatEach(players, runs), "--seed", fmt.Sprint(runs))...)
		setRecorded(nil)
		want := sh.summary(0, args...)
		// The first kill waits for a request, since before that there is no run to resume.
		for args, least := append(args, "--out", dir), 1; ; args, least = []string{"resume", dir}, 0 {
			for len(arrivals) > 0 {
				<-arrivals
			}
			p := sh.start(args...)
			protocol := filepath.Join(dir, "protocol.json")
			for awaited := least + dice.IntN(6); awaited > 0 || len(testenv.Must(filepath.Glob(protocol))) == 0; awaited-- {
				select {
				case <-arrivals:
				case <-p.exited:
					testenv.Must(os.Stat(filepath.Join(dir, "protocol.json")))
				}
			}
			time.Sleep(time.Duration(dice.IntN(15_000)) * time.Microsecond)
			_ = p.Process.Kill()
			if p.status() != -1 {
				break
			}
			setRecorded(answered(dir))
			kills++
			if kills%5 == 0 {
				tear(t, filepath.Join(dir, "record.jsonl"))
				tear(t, filepath.Join(dir, "events.jsonl"))
				tear(t, filepath.Join(sh.home, "ledger.jsonl"))
			}
		}
		got := sh.summary(0, "verify", dir)
		if got.Winner == nil || got.StateHash != want.StateHash || got.Cost != want.Cost || got.Calls != want.Calls {
			t.Errorf("got %+v, want %+v", got, want)
		}
		litter := testenv.Must(filepath.Glob(filepath.Join(dir, "*", ".*")))
		if len(litter) > 0 || len(testenv.Must(os.ReadDir(dir))) != len(testenv.Must(os.ReadDir(want.Run))) {
			t.Errorf("the kills left temporary files in %s", dir)
		}
	}
	books, requests := sh.ledger().Models, requestsByModel(model)
	for name, count := range requests {
		if books[name].Calls < count {
			t.Errorf("the ledger has %+v for %s after %d requests", books[name], name, count)
		}
	}
	if len(requests) != len(players) || books.Unsettled() == 0 {
		t.Errorf("the ledger has %+v after the requests %v", books, requests)
	}
	t.Logf("%d kills in %d runs", kills, runs)
}

func TestASecondProcessCannotWriteARun(t *testing.T) {
	asked, release := make(chan struct{}, 1<<10), make(chan struct{})
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		asked <- struct{}{}
		<-release
		return fake.Play(request)
	})
	dir := filepath.Join(sh.home, "run")
	args := classic("--seat", "ada="+flashLite, "--out", dir)
	first := sh.start(args...)
	select {
	case <-asked:
	case <-first.exited:
	}
	resumed, again := sh.run("resume", dir), sh.run(args...)
	close(release)
	if resumed.status != exitFailed || !strings.Contains(resumed.stderr, "another process") ||
		again.status != exitFailed || first.status() != 0 {
		t.Errorf("got %+v and %+v, and %d from the first", resumed, again, first.status())
	}
	sh.summary(0, "verify", dir)
}

func TestProcessesShareOneCampaignCap(t *testing.T) {
	sh, model := newShell(t, nil)
	sh.ledger("--campaign-cap", "0.05")
	players := sh.everyProviderPaid()
	var processes []process
	for n := range 4 {
		processes = append(processes, sh.start(classic(append(seatEach(players, n), "--out", filepath.Join(sh.home, fmt.Sprint(n)))...)...))
	}
	var spent engine.Money
	paused := 0
	for _, p := range processes {
		// One that gets ahead may finish a short match before the money runs out.
		if p.status() == exitPaused {
			paused++
		} else if p.status() != 0 {
			t.Errorf("exit status %d", p.status())
		}
	}
	for n := range processes {
		// One may have paused only for what the others had set aside, and gets further alone.
		dir := filepath.Join(sh.home, fmt.Sprint(n))
		sh.run("resume", dir)
		spent += sh.summary(0, "verify", dir).Cost
	}
	got := sh.ledger()
	if paused == 0 || spent != got.Used || spent > got.CampaignCap || spent < got.CampaignCap/2 {
		t.Errorf("the runs spent %s, and the ledger has %+v", spent, got)
	}
	for name, count := range requestsByModel(model) {
		if got.Models[name].Calls != count {
			t.Errorf("the ledger has %+v for %s after %d requests", got.Models[name], name, count)
		}
	}
}

func TestAKillDuringASecondThoughtDoesNotLoseTheFirstReply(t *testing.T) {
	var firstAskings atomic.Int32
	var stalling atomic.Bool
	reached := make(chan struct{})
	sh, _ := newShell(t, sentBack(&firstAskings, func() (fake.Reply, bool) {
		stall := stalling.Swap(false)
		if stall {
			close(reached)
		}
		return fake.Reply{Stall: true}, stall
	}))
	dir, args := filepath.Join(sh.home, "run"), classic("--seat", "ada="+flashLite)
	want := sh.summary(0, args...)
	stalling.Store(true)
	p := sh.start(append(args, "--out", dir)...)
	<-reached
	_ = p.Process.Kill()
	p.status()
	sh.summary(0, "resume", dir)
	got := sh.summary(0, "verify", dir)
	if firstAskings.Load() != 2 || got.Cost != want.Cost || got.Calls != want.Calls ||
		got.StateHash != want.StateHash || got.Unsettled == 0 {
		t.Errorf("after %d first askings got %+v, want %+v", firstAskings.Load(), got, want)
	}
}
