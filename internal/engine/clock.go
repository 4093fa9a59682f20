package engine

import (
	"cmp"
	"slices"
	"time"

	"inquest/internal/engine/diagnosis"
	"inquest/internal/facts"
	"inquest/internal/parse/errchain"
)

const (
	// defaultQuiet is how long an error must have been absent, with no restart, to be past.
	defaultQuiet = 15 * time.Minute
	// shortQuiet takes its place when the state shows that the program works.
	shortQuiet = 2 * time.Minute
	// startUp is how long a program takes to find the others, and logs errors until it has.
	startUp = 3 * time.Minute
	// settling is the least that a restarted component must have run.
	settling = 15 * time.Second
	// sameExit is how far apart the errors may be with which one run of a program ends.
	sameExit = 5 * time.Second
	// unknownGap stands for the usual interval of an error that was seen only once or twice.
	unknownGap = 20 * time.Second
	// longestWait bounds the wait for an error that is rare anyway.
	longestWait = 6 * time.Hour
	// stalePaste is how much older than a bundle a pasted error can be, and still be what the customer complains of.
	stalePaste = 24 * time.Hour
)

// clock tells errors that go on from errors that have stopped.
type clock struct {
	// controlPlaneStart is the newest start of an apiserver or etcd: many of their clients' errors end with one.
	controlPlaneStart time.Time
}

func newClock(view *facts.View) clock {
	var c clock
	for _, component := range slices.Concat(view.All(facts.APIServer), view.All(facts.EtcdServer)) {
		c.controlPlaneStart = latest(c.controlPlaneStart, component.StartedAt)
	}
	return c
}

// stopped says whether time alone shows that the lines are past.
func (c clock) stopped(lines Logged, rule *Rule) bool {
	spec, life := rule.spec.Log, lines.life
	wait := min(3*lines.interval(), longestWait)
	switch {
	case lines.Origin == "status":
		return false
	case lines.leftBehind(rule):
		return true
	case lines.snippet:
		// A short paste is the complaint itself, unless it shows the program going on without the error.
		return lines.linesAfter > 0 && lines.silence > max(spec.Quiet, defaultQuiet, wait) || life.well && lines.Age > stalePaste
	case life.finished:
		return true
	case !lines.Timed && !lines.measured:
		return life.well || lines.previous && !life.failing
	case lines.Origin == "event" && life.well && life.started.After(lines.Last):
		return true
	}
	silence := lines.silence
	if lines.Timed {
		silence = max(silence, life.until.Sub(lines.Last))
	}
	switch {
	case silence > max(cmp.Or(spec.Quiet, defaultQuiet), wait):
		return true
	case lines.restarted && silence > max(wait, 2*lines.Span/time.Duration(lines.Count), shortQuiet) && (life.failing || lines.ranAfter > max(wait, shortQuiet)):
		// Later runs did without the error, even if they failed.
		return true
	case rule.spec.confidence() == diagnosis.Possible && lines.Count > 2 && !lines.fatal && lines.linesAfter > 0 && spec.Quiet < defaultQuiet &&
		lines.silence > max(shortQuiet, 3*wait):
		// Their own log went on for many of their intervals, so whatever ails the program now is something else.
		return true
	case rule.spec.confidence() == diagnosis.Possible && !lines.fatal && len(lines.ended) > 0 && lines.silence > max(wait, settling):
		// The program has since said that it is up, and has done without them.
		return true
	case life.failing:
		// A crash loop's last error always precedes its last restart, unless the newest attempt ended with another.
		return lines.previous && life.lastError.After(lines.Last) && life.started.After(lines.Last) || lines.exitedOtherwiseSince()
	case rule.spec.confidence() == diagnosis.Possible && lines.Count <= 2 && lines.linesAfter > 0 && silence > max(spec.Quiet, shortQuiet):
		// A symptom of something that is still broken would have come again.
		return true
	case life.well && spec.Quiet < defaultQuiet && silence > max(shortQuiet, min(wait, time.Hour)):
		return true
	case life.well && lines.Timed && life.readySince.After(lines.Last) && silence > settling && spec.Quiet < defaultQuiet:
		return true
	case lines.duringStartUp() && silence > max(wait, lines.Span, 3*unknownGap) && (life.well || lines.linesAfter > 0 && !lines.errorAfter):
		return true
	case lines.duringStartUp() && life.well && lines.Timed && lines.First.Before(life.started) && silence > max(lines.Last.Sub(life.started), 3*unknownGap):
		// Lines that come with every start are far apart, and yet do not go on.
		return true
	}
	return lines.Timed && c.mendedByRestart(lines, wait)
}

// mendedByRestart is true when the program, or the control plane, has restarted since and run without the error.
func (c clock) mendedByRestart(lines Logged, wait time.Duration) bool {
	life := lines.life
	repaired := life.started
	if lines.Count > 2 && !repaired.After(lines.Last) {
		repaired = c.controlPlaneStart
	}
	// Start times are in whole seconds, or in ticks.
	if !repaired.After(lines.Last.Add(-time.Second)) || !repaired.After(lines.First) && !lines.fatal {
		return false
	}
	return lines.fatal && life.well || life.until.Sub(repaired) > max(wait, settling)
}

// exitedOtherwiseSince is true of the error that ended one run of a service, when a later run ended with another.
func (l Logged) exitedOtherwiseSince() bool {
	return l.Error.Final && l.restarted && l.Timed && l.lastError.At.Sub(l.Last) > sameExit && errchain.Parse(l.lastError.Message).Final
}

// interval is the usual time between the lines.
func (l Logged) interval() time.Duration {
	if l.Count <= 2 {
		return unknownGap
	}
	return l.Span / time.Duration(l.Count-1)
}

func (l Logged) duringStartUp() bool {
	if started := l.life.started; l.Timed && !started.IsZero() && !l.Last.Before(started) && l.Last.Sub(started) < startUp {
		return true
	}
	return l.sawStart && l.uptime < startUp
}

// leftBehind is true of a line that its own program did not take for an error, and after which it went on.
func (l Logged) leftBehind(rule *Rule) bool {
	mild := l.fatal && l.level == facts.LevelWarning || l.level == facts.LevelInfo && (l.fatal || rule.Severity == diagnosis.Warning)
	if !mild || l.linesAfter == 0 {
		return false
	}
	// Some such lines come with every start.
	return l.Count == 1 && !l.errorAfter && !l.restarted || l.linesAfter > lastLines && l.sawStart && l.uptime < settling
}
