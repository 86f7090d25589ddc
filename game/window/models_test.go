package window_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/ai/provider"
	"stiny/engine"
	"stiny/tools/fake"
	"stiny/tools/windowtest"
)

// tinyBudget pauses a match before its first paid call.
const tinyBudget = engine.Dollar / 1_000_000

var modelAsShadows = map[string]string{"shadows": flashLite}

func TestAWrongKeyStopsAHumansMatchAtOnce(t *testing.T) {
	home := newHomeWithReply(t, fake.Reply{Status: 401})
	d := home.OpenMatch(windowtest.Match{Human: "ada", Players: modelAsShadows})
	d.See("GEMINI_API_KEY")
	if runs := home.Runs(); len(runs) > 0 {
		t.Errorf("it left %v", runs)
	}
	speakCzech(t, home)
	d = home.OpenMatch(windowtest.Match{Human: "ada", Players: modelAsShadows})
	d.SeeWhole("klíč odmítl (HTTP 401, anglicky „")
}

func TestTheWindowAnswersWhileAModelThinks(t *testing.T) {
	home := newHomeWithReply(t, fake.Reply{Stall: true})
	d := home.OpenMatch(windowtest.Match{Players: modelAsShadows})
	d.See("thinking…")
	d.AwaitWidget("figure.ada")
	before := d.Outline.Widgets["figure.ada"]
	d.Click("cast.ada")
	d.Await("the camera to move", func() bool { return d.Offers("minimap.spot") && d.Outline.Widgets["figure.ada"] != before })
	d.ClickAndSee("rules", "Hidden seals")
	d.See("Turn 1 of 28")
}

func TestASpentBudgetIsRaisedFromItsDialog(t *testing.T) {
	home := newHomeWithReply(t, fake.Reply{
		Text:      `{"action": {"type": "wait"}, "message": "<b>{{.Who}}</b> \u0007\u202e 🙂"}`,
		Reasoning: "Weighing it up.",
	})
	d := home.OpenMatch(windowtest.Match{Players: modelAsShadows, Budget: tinyBudget})
	d.See("Nothing is lost")
	d.Click("cap")
	d.Press(ebiten.KeyControlLeft, ebiten.KeyBackspace)
	d.See("Type a higher cap")
	d.Type("cap", "0.75")
	d.See("Go on, up to $0.75")
	d.ClickAndSee("onward", "<b>{{.Who}}</b>")
	d.See("CZK) of $0.75")
	d.ClickAndSee("inspect.ela", "The latest call")
	d.ClickAndSee("inspect.reasoning", "Weighing it up.")
	d.ClickAndSee("inspect.reply", `{"action": {"type": "wait"}`)
}

func TestAPastedKeyIsTestedAndPlayedWithAndNeverShown(t *testing.T) {
	const key = "pasted-key"
	model := &fake.Server{}
	home := windowtest.NewHome(t, model)
	t.Setenv("ANTHROPIC_API_KEY", "")
	d := home.OpenMenu(windowtest.Match{})
	d.Click("settings", "providers")
	d.ClickAndSee("provider.anthropic", "Get a key at")
	d.Paste("key.anthropic")
	d.See("There is no text on the clipboard")
	home.Clipboard = key + "\n"
	d.Paste("key.anthropic")
	d.See(strings.Repeat("•", len(key)))
	d.ClickAndSee("keep.anthropic", "The key works. There is no keyring")
	d.See("The key is kept until this window closes")
	d.Press(ebiten.KeyEscape)
	d.AwaitWidget("providers")
	d.Press(ebiten.KeyEscape)

	d.Click("watch", "player.ada")
	d.ClickAndSee("provider.anthropic", "Likely cost of a match, 3 seats")
	d.ClickAndSee("pick.anthropic:claude-haiku-5-5", "Models will cost about")
	d.ClickAndSee("start", "Scripted reply")
	d.See("CZK) of $2.00")
	if asked := model.Requests()[0]; asked.Key != key || asked.Model != "claude-haiku-5-5" {
		t.Errorf("it asked %+v", asked)
	}
	if d.Says(key) {
		t.Error("the key is on the screen")
	}
}

func TestAModelIsTypedAsItIsListedAndACapThatIsTooLowIsNamed(t *testing.T) {
	d := newHome(t).OpenMenu(windowtest.Match{Budget: tinyBudget})
	d.Click("watch", "player.ada")
	d.ClickAndSee("provider.anthropic", "over your cap")
	d.Type("spec", "claude-haiku-5-5")
	d.ClickAndSee("use", "That cap is too low to finish")
	d.See("anthropic:claude-haiku-5-5")

	d.Click("cap")
	d.Press(ebiten.KeyControlLeft, ebiten.KeyBackspace)
	d.See("Write the cap in dollars")
	if d.Offers("start") {
		t.Error("a match can be started with no cap")
	}
	d.Type("cap", "3,50")
	d.SeeWhole("under a cap of $3.50")
	d.ClickAndSee("start", "CZK) of $3.50")
}

func TestContinueAsksForAMissingKeyAndGoesOnOnceItWorks(t *testing.T) {
	home := newHome(t)
	home.Record(windowtest.Match{Players: map[string]string{"shadows": "anthropic:claude-haiku-5-5"}, Budget: tinyBudget})
	t.Setenv("ANTHROPIC_API_KEY", "")
	home.Clipboard = "pasted-key"
	d := home.OpenMenu(windowtest.Match{})
	d.Click("continue", "confirm")
	d.See("Get a key at")
	d.Paste("key.anthropic")
	d.Press(ebiten.KeyEnter)
	d.See("The key works.")
	d.See("Turn 1 of 28")
}

func TestThePickerOpensOnTheSeatsProvider(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{Players: map[string]string{"ela": "anthropic:claude-haiku-5-5"}})
	d.Click("watch", "player.ela")
	d.AwaitWidget("pick.anthropic:claude-haiku-5-5")
	d.Click("back", "player.ada")
	d.AwaitWidget("pick.bot:greedy")
}

func TestWithNoKeyALocalModelIsDownloadedAndPlays(t *testing.T) {
	finish := make(chan struct{})
	model := &fake.Server{Models: []string{}, Pulling: func() { <-finish }}
	home := windowtest.NewHome(t, model)
	finishPull := sync.OnceFunc(func() { close(finish) })
	t.Cleanup(finishPull)
	for _, p := range provider.BuiltIn() {
		if p.Key != "" {
			t.Setenv(string(p.Key), "")
		}
	}
	d := home.OpenMenu(windowtest.Match{})
	d.Click("watch", "player.ada")
	d.SeeWhole("No model is ready.")
	d.Click("provider.ollama")
	d.SeeWhole("Ollama is running, and has no model yet.")
	d.ClickAndSee("pull.qwen3.5:4b", "1000 of 2000 MB")
	finishPull()
	d.ClickAndSee("pick.ollama:qwen3.5:4b", "These players cost nothing.")
	d.ClickAndSee("start", "Scripted reply")
	if asked := model.Requests()[0]; asked.Model != "qwen3.5:4b" || asked.Key != "" {
		t.Errorf("it asked %+v", asked)
	}
}
