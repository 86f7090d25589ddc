package caps

import (
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/tools/testenv"
)

const cent = engine.Dollar / 100

func newSettings(t *testing.T) *screens.Settings {
	home := content.Home(t.TempDir())
	return &screens.Settings{Match: session.Options{Home: home, Profile: testenv.Must(session.OpenProfile(home))}}
}

func stored(s *screens.Settings) (matchCap, campaignCap engine.Money) {
	file := testenv.Must(settings.Load(s.Match.Home))
	return file.MatchCap.Money(), file.CampaignCap.Money()
}

func TestCapsAreSavedWithAPointOrAComma(t *testing.T) {
	s := newSettings(t)
	if err := Save(s, " 0,12 ", "7.5"); err != nil {
		t.Fatal(err)
	}
	matchCap, campaignCap := stored(s)
	if matchCap != 12*cent || campaignCap != 750*cent || s.Match.Budget != matchCap || s.Match.Profile.MatchCap.Money() != matchCap {
		t.Errorf("the caps are %v and %v, and the next match has %v", matchCap, campaignCap, s.Match.Budget)
	}
}

func TestOneBadCapSavesNeither(t *testing.T) {
	s := newSettings(t)
	before, _ := stored(s)
	for _, typed := range []string{"1,000", "", "-1", "two"} {
		err := Save(s, "0.5", typed)
		if after, _ := stored(s); err == nil || after != before {
			t.Errorf("%q gave %v, and a match's cap of %v", typed, err, after)
		}
	}
}

func TestOnlyTheCapThatPausedAMatchIsRaised(t *testing.T) {
	const budget = engine.Dollar
	for _, reason := range []engine.Reason{engine.OverBudget, engine.OverCampaign, engine.Interrupted} {
		s := newSettings(t)
		matchCap, campaignCap := stored(s)
		step := s.Match.Profile.Raise()
		wantBudget, wantCampaignCap := budget, campaignCap
		switch reason {
		case engine.OverBudget:
			wantBudget += step
		case engine.OverCampaign:
			wantCampaignCap += step
		}

		var stopped record.Summary
		stopped.Reason = reason
		stopped.Budget = budget
		got := testenv.Must(Raise(s, stopped, Suggest(s.Match.Profile, stopped)))
		gotMatchCap, gotCampaignCap := stored(s)
		if got != wantBudget || gotMatchCap != matchCap || gotCampaignCap != wantCampaignCap {
			t.Errorf("%s: it goes on under %v, with caps of %v and %v", reason, got, gotMatchCap, gotCampaignCap)
		}
		if s.Match.Profile.CampaignCap.Money() != wantCampaignCap || Reached(stopped) == (reason == engine.Interrupted) {
			t.Errorf("%s: the profile has %v", reason, s.Match.Profile.CampaignCap)
		}
	}
}
