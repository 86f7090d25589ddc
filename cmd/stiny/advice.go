package main

import (
	"context"
	"errors"
	"fmt"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

// withResumeCommand adds how to resume to the error that stopped a match.
func withResumeCommand(err error, summary record.Summary, profile *session.Profile) error {
	return withCommand(err, summary, profile, profile.ResumeCommand(summary))
}

func withCommand(err error, summary record.Summary, profile *session.Profile, command string) error {
	if err == nil || summary.Run == "" {
		return err
	}
	advice := ""
	if summary.Unsettled > 0 {
		advice = unsettledAdvice(profile)
	}
	return fmt.Errorf("%w; go on with `%s`%s", err, command, advice)
}

// withAdvice adds to the error that stopped a question or a judge: how to raise its cap, the command's own
// way to go on, which may be empty, and what to do about unsettled calls.
func withAdvice(err error, wayOn string, bill engine.Bill, profile *session.Profile) error {
	if err == nil {
		return nil
	}
	advice := capAdvice(engine.PauseReason(err), profile)
	if wayOn != "" {
		advice += "; " + wayOn
	}
	if bill.Unsettled > 0 {
		advice += unsettledAdvice(profile)
	}
	return fmt.Errorf("%w%s", err, advice)
}

// capAdvice says how to raise the cap that a pause was for, if it was for one.
func capAdvice(reason engine.Reason, profile *session.Profile) string {
	switch reason {
	case engine.OverBudget:
		return "; --budget sets a higher cap"
	case engine.OverCampaign:
		return fmt.Sprintf("; `%s` raises the cap", profile.RaiseCampaign())
	}
	return ""
}

// unsettledAdvice ends the message of a pause, if calls of unknown cost are using up the caps.
func unsettledAdvice(profile *session.Profile) string {
	accounts, _ := profile.Ledger.Accounts()
	if accounts.Unsettled() == 0 {
		return ""
	}
	const advice = ". Calls of unknown cost count as %s; " +
		"if the bill shows that they were not charged, run `stiny ledger --release-unsettled`"
	return fmt.Sprintf(advice, accounts.Unsettled())
}

func interrupted(words string) error {
	return &engine.Pause{Reason: engine.Interrupted, Cause: errors.New(words)}
}

// errInstallInterrupted ends an installation that keeps what it has fetched.
var errInstallInterrupted = interrupted("run the command again to go on")

// explainInterrupt words a Ctrl-C that came before anything was written. It returns any other error as it is.
func explainInterrupt(err error) error {
	if errors.Is(err, context.Canceled) {
		return interrupted("interrupted; nothing was changed")
	}
	return err
}
