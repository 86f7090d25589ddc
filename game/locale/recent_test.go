package locale

import (
	"strconv"
	"strings"
	"testing"

	"stiny/engine"
)

func TestRecentTextsFollowTheLanguageAndTheBlanksAndStayFew(t *testing.T) {
	defer Use(Current())
	Use(engine.English)
	english := Text("label.exit")
	Use(engine.Czech)
	if Text("label.exit") == english {
		t.Errorf("the Czech is %q too", english)
	}
	for turn := range mostRecentTexts + 10 {
		if text := Fill("label.closed", Args{Turn: turn}); !strings.Contains(text, strconv.Itoa(turn)) {
			t.Fatalf("turn %d: %q", turn, text)
		}
	}
	if count := len(recentTexts.texts); count > mostRecentTexts {
		t.Errorf("%d are kept", count)
	}
}
