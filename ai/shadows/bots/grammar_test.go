package bots

import (
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

func listenerOn(board *district.District, seat engine.SeatID) *knowledge {
	return testenv.Must(knowledgeOf(shadowstest.DealUnder(shadows.Night(), board, 0).Observe(seat)))
}

// gistOf is "go west", "meet ada", "puzzled" or "ignored".
func gistOf(heard reading) string {
	given := heard.order
	switch {
	case heard.puzzling != "":
		return "puzzled"
	case given.command == "":
		return "ignored"
	case given.command == passSeal || given.command == meetUp || given.command == followThem:
		return string(given.command) + " " + string(given.person)
	}
	return strings.TrimSpace(string(given.command) + " " + string(given.place))
}

// What Ada says on the practice board, by what Nora must make of it.
var sayings = map[string][]string{
	"go sulicka": {
		"Nora, go to Sulická", "nora go to sulicka", "NORA, GO TO SULICKÁ!", "Nora: Sulická.", "  Nora,   please go to Sulická  ",
		"Nora, go to Sulická, please.", "Hey Nora, head for Sulická", "@Nora Sulická now", "Go to Sulická, Nora.", "Nora - guard Sulická",
		"Noro, jdi na Sulickou", "noro bez na sulickou", "Noro, běž k Sulické!", "Noro, hlídej Sulickou, prosím", "Noro, čekej na Sulické",
		"Nora, tvůj cíl: Sulická.", "Noro, směr Sulická", "Everyone, go to Sulická", "All to Sulická!", "Všichni na Sulickou!",
		"Viktor and Nora, go to Sulická", "Noro a Viktore, jděte na Sulickou", "Nora, go to Sulicka\u0301", "Nora, go to “Sulická”",
	},
	"go west": {
		"Nora, hold West", "Nora, West.", "Nora, go west", "Nora, cover the west exit", "Nora, Západní stezka", "Noro, jdi na západ",
		"Noro, jdi k Západní stezce", "Noro, drž Západní stezku", "Noro, jdi na Západní", "Noro, jdi na west!",
	},
	"go veverka": {
		"Noro, jdi k Veverce", "Noro, na Veverku!", "Noro, zůstaň u Veverky", "Jdi na Veverku, Noro", "Nora, meet me at Veverka",
	},
	"go ales":       {"Noro, jdi do Alšových sadů", "Noro, běž k Alšovým sadům", "Noro, počkej v Alšových sadech"},
	"go library":    {"Noro, do Čítárny", "Noro, jdi k čítárně", "Nora, go to the library", "Nora, check Citarna"},
	"go villa":      {"Nora, go to U vily", "Noro, jdi k vile", "Noro, čekej u vily"},
	"go corner":     {"Nora, Na rohu", "Noro, jdi na roh", "Noro, stůj na rohu"},
	"go east":       {"Noro, jdi k Východnímu podchodu", "Noro, hlídej Východní podchod"},
	"go north":      {"Noro, běž do Severní pasáže", "Noro, na sever"},
	"go south":      {"Noro, utíkej k Jižní brance"},
	"go crossroads": {"Noro, jdi ke Křižovatce"},
	"go gardens":    {"Noro, jdi do Zahrad"},
	"go park":       {"Noro, jdi do Lesoparku"},

	"go market": {"Noro, jdi k Tržišti", "Viktor, go to Veverka. Nora, go to Tržiště.", "Nora, Tržiště. Viktor, West.",
		"Nora, go to Tržiště! I take the north.", "Where is Ela? Nora, go to Tržiště", "Nora, go to Tržiště. Viktor, don't move.",
		"Nora, sprint to Tržiště", "Noro, sprintuj k Tržišti"},
	"close west":     {"Nora, close Západní stezka", "Nora, shut the west exit", "Noro, zavři Západní stezku"},
	"take":           {"Nora, take the seal", "Noro, vezmi pečeť"},
	"take veverka":   {"Nora, take the seal at Veverka", "Noro, seber pečeť u Veverky"},
	"deliver":        {"Nora, deliver", "Noro, odevzdej pečeť"},
	"exit":           {"Nora, go to an exit", "Noro, jdi k nejbližšímu východu"},
	"stay":           {"Nora, stop!", "Nora, wait", "Noro, stůj", "Everybody stay put"},
	"hide":           {"Nora, hide", "Hide, Nora!", "Noro, schovej se", "Všichni do úkrytu!", "Nora, lie low please"},
	"search":         {"Nora, search", "Noro, prohledej to tam"},
	"search veverka": {"Nora, search Veverka", "Nora, search around Veverka", "Noro, prohledej Veverku", "Noro, hledej u Veverky"},
	"pass ada":       {"Nora, pass me the seal", "Nora, pass to me", "Noro, předej mi pečeť", "Noro, dej pečeť Adě"},
	"pass viktor":    {"Nora, pass the seal to Viktor", "Noro, předej pečeť Viktorovi"},
	"meet ada":       {"Nora, come to me", "Nora, meet me", "Nora, come here!", "Noro, pojď ke mně", "Noro, pojď sem"},
	"follow ada":     {"Nora, follow me", "Noro, pojď za mnou"},
	"follow ela":     {"Nora, follow Ela", "Nora, chase Ela!", "Noro, sleduj Elu", "Noro, jdi za Elou"},
	"follow hugo":    {"Noro, sleduj Huga", "Noro, běž za Hugem"},
	"carry_on": {"Nora, carry on", "Nora, you're free.", "Noro, pokračuj", "Team, carry on",
		"Viktor, go to Čítárna. Nora, carry on."},

	"puzzled": {
		"Nora, don't go to Veverka", "Nora, do not go to Veverka", "Nora, never go to Veverka", "Nora, not Veverka",
		"Nora, avoid Veverka", "Nora, stay away from Veverka", "Nora, leave Veverka", "Nora, go away from Veverka",
		"Nora, get out of Veverka", "Nora, run from Veverka", "Nora, is anyone at Veverka?", "Nora, is anyone at Veverka",
		"Nora, Veverka?", "Nora, go to Veverka?", "Nora, hide?", "Nora, I saw Hugo at Veverka", "Nora, careful, Veverka is guarded",
		"Nora, Veverka is empty", "Nora, Veverka clear", "Nora, at Veverka", "Nora, I'll go to Veverka", "Nora, I take Veverka",
		"Nora, watch out at Veverka", "Nora, go to Veverka or Sulická", "Nora, go to Veverka if it is safe",
		"Nora, go to Veverka, not!", "Nora, go to Veverka later", "Nora, go to Atlantis", "Nora, go to", "Nora, Ela at Veverka",
		"Nora, Ela", "Nora, don't hide", "Nora, stop following Ela", "Nora, stop guarding West", "Nora, follow Nora",
		"Nora, go to the exit", "Nora!", "Nora, thanks", "Well done, Nora.", "Don't go to Veverka, Nora", "I'm at Veverka, Nora",
		"Noro, nechoď na Veverku", "Noro, jsi u Veverky?", "Noro, jsi u Veverky", "Noro, pozor na Veverku", "Noro, u Veverky je Hugo",
		"Noro, jdi pryč od Veverky", "Noro, utíkej od Veverky", "Noro, bez Veverky", "Noro, jdu na Veverku", "Noro, nehlídej Veverku",
		"Noro, Veverku ne", "Noro, neschovávej se", "Noro je tam někdo", "Noro, jdi k východu", "Noro, u Veverky", "Nora, 去 Veverka",
	},
	"ignored": {
		"", "?!", ",", "Stay away from Veverka", "Go to Veverka", "Veverka", "I saw nobody at West", "Viktor, go to Veverka", "Hide!",
		"Nora is at Veverka", "Nora's going to Veverka", "Nora has West", "Nora je u Veverky", "I told Nora to go to Veverka",
		"Viktor, follow Nora", "Viktor, tell Nora to go to Veverka", "Norway, go to Veverka", "North, go to Veverka", "Ela and Nora, West",
		"All clear at Veverka", "All quiet", "Everyone, stay away from Veverka", "Everyone at Veverka?", "Všichni pryč od Veverky",
		"Ada and Viktor, go to Veverka", "Please", "Hey",
	},
}

func TestOnlyWhatIsPlainlyAnOrderIsTakenForOne(t *testing.T) {
	nora := listenerOn(testboards.Practice(), "nora")
	for want, texts := range sayings {
		for _, text := range texts {
			if got := gistOf(nora.hear(engine.Said{Speaker: "ada", Text: text})); got != want {
				t.Errorf("%q is read as %q, want %q", text, got, want)
			}
		}
	}
}

// A bot may fail to understand any of these, but must obey none.
func TestLooseTalkIsNeverAnOrder(t *testing.T) {
	nora := listenerOn(testboards.Practice(), "nora")
	for _, text := range []string{
		"Nora, they went to Veverka", "Nora, forget Veverka", "Nora, no need to guard Veverka", "Nora, why go to Veverka",
		"Nora, no. Veverka no.", "Nora, shall I go to Veverka", "Nora, go anywhere but Veverka", "Nora, keep off Veverka",
		"Nora, get away from Ela", "Nora, watch Ela", "Nora, Hugo will hide", "Nora, he may hide at Veverka",
		"Nora, I searched Veverka", "Nora, footsteps north", "Nora, alarm at Veverka!", "Nora, West is closed", "Nora, West closed",
		"Nora, seal at Park", "Nora, wait, not West", "Nora, hold on", "Nora, run!", "Nora, take care", "Nora, going to Veverka",
		"Nora, check this out: Veverka", "Nora, stop at nothing", "Nora to Ada: Veverka", "Nora was at West, Viktor",
		"Everyone's at Veverka", "All good, West", "Team of two at West", "Sorry, Nora", "West is mine, Nora",
		"Was that you at West, Nora?", "Noro, Veverka je prázdná", "Noro, byl jsem na Veverce", "Noro, běží na sever",
		"Noro, šli k Veverce", "Noro, na Veverku nechoď", "Noro, vyhni se Veverce", "Noro, drž se dál od Veverky",
		"Noro, hlídám Veverku", "Noro, kde je Ela", "Noro, jde po tobě Hugo", "Noro, mám jít na Veverku", "Noro, pryč z Veverky",
		"Nora, Veverka! It is guarded.", "Nora, go to Veverka. Not!", "Nora, go to Veverka. Only if it is safe.", "Nora, hide... ?",
		"Viktor, go to West. Nora, go to Veverka?", "Nora, go to Veverka. Nora, don't.", "Careful at Veverka. Nora too.",
		"He said “Stop. Nora, go to Veverka. Now”", "Nora, close to West", "Noro, jdi na Veverku. Vlastně ne.",
		"Všichni jsou u Veverky", "Noro, nesleduj Elu", "Noro, už jsem u vily",
	} {
		if given := nora.hear(engine.Said{Speaker: "ada", Text: text}).order; given.command != "" {
			t.Errorf("%q is read as %+v", text, given)
		}
	}
}

func TestEveryoneCanBeSentToEveryPlaceAndNoWarningSendsThem(t *testing.T) {
	vocatives := map[engine.SeatID]string{
		"ada": "Ado", "viktor": "Viktore", "nora": "Noro", "ela": "Elo", "hugo": "Hugo", "oskar": "Oskare",
	}
	for _, board := range []*district.District{testboards.Practice(), testboards.OldTown()} {
		for seat, vocative := range vocatives {
			listener := listenerOn(board, seat)
			for _, place := range board.Places {
				fill := strings.NewReplacer("NAME", listener.You.Name, "CALL", vocative, "PLACE", place.Name)
				for pattern, want := range map[string]string{
					"NAME, go to PLACE.":    "go " + string(place.ID),
					"CALL, směr PLACE":      "go " + string(place.ID),
					"NAME, not PLACE":       "puzzled",
					"CALL, PLACE je hlídán": "puzzled",
				} {
					text := fill.Replace(pattern)
					if got := gistOf(listener.hear(engine.Said{Text: text})); got != want {
						t.Errorf("%q is read as %q, want %q", text, got, want)
					}
				}
			}
		}
	}
}

func TestNoLineOfABotIsAnOrderOrAPuzzleToAnother(t *testing.T) {
	grid := shadowstest.Grid()
	for _, seat := range speakers {
		listener := listenerOn(grid, seat)
		for _, language := range []engine.Language{engine.English, engine.Czech} {
			for why, words := range wordings(language) {
				about, who := "Veverka", "Nemo"
				switch why {
				case passing, meeting, climbing, bringing, following, joining, joined, refusingHandsFull, refusingLost:
					about = listener.You.Name
				case puzzled:
					who = listener.You.Name
				}
				for _, line := range words.Radio {
					text := strings.NewReplacer("{place}", about, "{who}", who).Replace(line)
					if got := gistOf(listener.hear(engine.Said{Text: text})); got != "ignored" {
						t.Errorf("%s reads %q as %q", seat, text, got)
					}
				}
			}
		}
	}
}

func TestBothLanguagesHaveTheSameLines(t *testing.T) {
	english, czech := wordings(engine.English), wordings(engine.Czech)
	if len(english) != len(czech) {
		t.Errorf("English has %d motives, and Czech %d", len(english), len(czech))
	}
	for why, words := range english {
		isAlike := len(words.Radio) == len(czech[why].Radio) && (words.Diary == "") == (czech[why].Diary == "")
		if len(words.Radio) < district.TeamSize || !isAlike {
			t.Errorf("%s is %+v in English, and %+v in Czech", why, words, czech[why])
		}
	}
}
