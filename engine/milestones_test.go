package engine_test

import (
	"reflect"
	"testing"

	"stiny/engine"
)

type rareFact struct{ engine.Wrote }

func (rareFact) IsMilestone() bool { return true }

func TestMilestonesAreASeatsOwnMemoriesAndACopyOfTheLogKeepsItsOwn(t *testing.T) {
	var log engine.Log
	log.Add(1, engine.Wrote{}, "ada")
	log.Add(2, rareFact{}, "ada")
	log.Add(2, rareFact{}, "ela")
	copied := log.Copy()
	copied.Add(3, rareFact{}, "ada")
	log.Add(4, engine.Wrote{}, "ada")

	if got, want := log.Milestones("ada"), log.Memories("ada")[1:2]; !reflect.DeepEqual(got, want) {
		t.Errorf("the log has the milestones %v, want %v", got, want)
	}
	if got, want := copied.Milestones("ada"), copied.Memories("ada")[1:]; !reflect.DeepEqual(got, want) {
		t.Errorf("the copy has the milestones %v, want %v", got, want)
	}
}
