package phrase

import (
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
)

// Each has its seven cases in order. One with a single form is left as it is.
var (
	mensNames = []string{
		"Marek,Marka,Markovi,Marka,Marku,Markovi,Markem",
		"Petr,Petra,Petrovi,Petra,Petře,Petrovi,Petrem",
		"Lukáš,Lukáše,Lukášovi,Lukáše,Lukáši,Lukášovi,Lukášem",
		"Tomáš,Tomáše,Tomášovi,Tomáše,Tomáši,Tomášovi,Tomášem",
		"Barnabáš,Barnabáše,Barnabášovi,Barnabáše,Barnabáši,Barnabášovi,Barnabášem",
		"Jan,Jana,Janovi,Jana,Jane,Janovi,Janem",
		"Jiří,Jiřího,Jiřímu,Jiřího,Jiří,Jiřím,Jiřím",
		"Pavel,Pavla,Pavlovi,Pavla,Pavle,Pavlovi,Pavlem",
		"Daniel,Daniela,Danielovi,Daniela,Danieli,Danielovi,Danielem",
		"Zdeněk,Zdeňka,Zdeňkovi,Zdeňka,Zdeňku,Zdeňkovi,Zdeňkem",
		"Vojtěch,Vojtěcha,Vojtěchovi,Vojtěcha,Vojtěchu,Vojtěchovi,Vojtěchem",
		"Ondřej,Ondřeje,Ondřejovi,Ondřeje,Ondřeji,Ondřejovi,Ondřejem",
		"Viktor,Viktora,Viktorovi,Viktora,Viktore,Viktorovi,Viktorem",
		"Honza,Honzy,Honzovi,Honzu,Honzo,Honzovi,Honzou",
		"Péťa,Péti,Péťovi,Péťu,Péťo,Péťovi,Péťou",
		"Hugo,Huga,Hugovi,Huga,Hugo,Hugovi,Hugem",
		"Max,Maxe,Maxovi,Maxe,Maxi,Maxovi,Maxem",
		"Harry,Harryho,Harrymu,Harryho,Harry,Harrym,Harrym",
		"Derek,Dereka,Derekovi,Dereka,Dereku,Derekovi,Derekem",
		"Jan Veselý,Jana Veselého,Janovi Veselému,Jana Veselého,Jane Veselý,Janovi Veselém,Janem Veselým",
		"George", "Andrew", "Joseph", "Marcus", "Jean-Luc", "J. R.", "Ludwig van Dyk", "Li", "Иван", "太郎",
	}
	womensNames = []string{
		"Anastázie,Anastázie,Anastázii,Anastázii,Anastázie,Anastázii,Anastázií",
		"Klára,Kláry,Kláře,Kláru,Kláro,Kláře,Klárou",
		"Žofie,Žofie,Žofii,Žofii,Žofie,Žofii,Žofií",
		"Domi", "Mây",
		"Eva,Evy,Evě,Evu,Evo,Evě,Evou",
		"Lenka,Lenky,Lence,Lenku,Lenko,Lence,Lenkou",
		"Olga,Olgy,Olze,Olgu,Olgo,Olze,Olgou",
		"Tereza,Terezy,Tereze,Terezu,Terezo,Tereze,Terezou",
		"Dáša,Dáši,Dáše,Dášu,Dášo,Dáše,Dášou",
		"Soňa,Soni,Soně,Soňu,Soňo,Soně,Soňou",
		"Andrea,Andrey,Andree,Andreu,Andreo,Andree,Andreou",
		"Alice,Alice,Alici,Alici,Alice,Alici,Alicí",
		"Olivia,Olivie,Olivii,Olivii,Olivia,Olivii,Olivií",
		"Anna Malá,Anny Malé,Anně Malé,Annu Malou,Anno Malá,Anně Malé,Annou Malou",
		"Dagmar", "Ester", "Grace", "Maggie", "Rebecca", "Martha", "Emily", "Zoë",
	}
)

func TestNamesAreDeclinedOrLeftAlone(t *testing.T) {
	for isWoman, names := range map[bool][]string{false: mensNames, true: womensNames} {
		for _, name := range names {
			forms := strings.Split(name, ",")
			for wanted := Nominative; wanted <= Instrumental; wanted++ {
				want := forms[int(wanted)%len(forms)]
				if got := Decline(forms[0], isWoman, wanted); got != want {
					t.Errorf("case %d of %s is %q, and should be %q", wanted+1, forms[0], got, want)
				}
			}
		}
	}
}

func TestASentenceFollowsWhoSaysItToWhom(t *testing.T) {
	const english = "today {who} {who:am/are/is} sure of {other:his} vote."
	const czech = "včera {who:jsem} {other:ho} {who:kdo} hájil{who:/a} {other:koho}."
	const reflexive = "včera {who:si} {who:kdo} šeptal{who:/a} s {other:ins}."
	tests := []struct {
		language   engine.Language
		text       string
		who, other engine.SeatID
		want       string
	}{
		{engine.English, english, "klara", "petr", "Today I am sure of your vote."},
		{engine.English, english, "marek", "zofie", "Today Marek is sure of Žofie's vote."},
		{engine.Czech, czech, "klara", "petr", "Včera jsem tě hájila."},
		{engine.Czech, czech, "petr", "marek", "Včera jsi hájil Marka."},
		{engine.Czech, czech, "marek", "klara", "Včera mě Marek hájil."},
		{engine.Czech, reflexive, "petr", "klara", "Včera sis šeptal se mnou."},
		{engine.Czech, reflexive, "marek", "zofie", "Včera si Marek šeptal se Žofií."},
		{engine.Czech, "{who:voc}, spal{/a} jsem. {other:dat} ani muk!", "petr", "marek", "Petře, spala jsem. Markovi ani muk!"},
		{engine.English, "{nobody} and {who:odd} and {", "petr", "", "{nobody} and {odd} and {"},
	}
	for _, test := range tests {
		perspective := Perspective{Language: test.language, Speaker: castle.GuestOf("klara"), Addressed: "petr"}
		sentence := Sentence{Template: Parse(test.text), Who: castle.GuestOf(test.who), Other: castle.GuestOf(test.other)}
		if got := perspective.Say(sentence); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAPronounIsUsedOnlyWhereItCanMeanOneGuest(t *testing.T) {
	for want, pair := range map[string][2]engine.SeatID{
		"It is Marek. He voted for Petr.":    {"marek", "petr"},
		"It is Marek. Domi voted for him.":   {"domi", "marek"},
		"It is Marek. Petr voted for Marek.": {"petr", "marek"},
	} {
		vote := Sentence{Template: Parse("{who} voted for {other:him}."), Who: castle.GuestOf(pair[0]), Other: castle.GuestOf(pair[1])}
		accusation := Sentence{Template: Parse("It is {who}."), Who: castle.GuestOf("marek"), Inner: []Sentence{vote}}
		if got := (Perspective{}).Say(accusation); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANameIsNeverReadAsATemplateOrAFullStop(t *testing.T) {
	sentence := Sentence{Template: Parse("{who} {verb} it."), Who: castle.Guest{ID: "x", Name: "{other} Jr."}, Words: Words{"verb": "saw"}}
	if got, want := (Perspective{}).Say(sentence), "{other} Jr. saw it."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
