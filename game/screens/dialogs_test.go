package screens

import (
	"runtime"
	"testing"
	"weak"
)

func TestAClosedDialogIsNotKept(t *testing.T) {
	var dialogs Dialogs
	dialogs.Confirm("Stay?", nil)
	dialogs.Confirm("Really?", nil)
	top := weak.Make(dialogs.All()[1].(*confirmation))
	dialogs.Close()
	runtime.GC()
	if top.Value() != nil || len(dialogs.All()) != 1 {
		t.Errorf("%d are open, and the closed one is %v", len(dialogs.All()), top.Value())
	}
}
