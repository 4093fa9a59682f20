package engine

import (
	"slices"
	"time"

	"inquest/internal/facts"
)

// life is what is known of the program that logged some lines.
type life struct {
	// until is how long it is known to have run, and started when it last began.
	until, started time.Time
	// lastError is when the newest attempt of its container logged its last error.
	lastError time.Time
	// readySince is when its pod last became ready.
	readySince time.Time
	// well is set when the state shows that it works, and failing when it is down or in a crash loop.
	well, failing bool
	// finished is set for a pod that has done its job, or is gone.
	finished bool
}

func (h *health) lifeOf(lines Logged) life {
	logs := h.view.ComponentLogs(lines.Node, lines.Component)
	if lines.Pod != "" && !slices.Contains(facts.ControlPlane, lines.Component) {
		logs = h.view.PodLogs(lines.Pod)
	}
	var known life
	for _, log := range logs {
		// The logs of unknown programs have nothing to do with each other.
		if lines.Component != "" || lines.Pod != "" {
			known.until = latest(known.until, log.End)
		}
		if log.Pod != "" && log.Container == lines.Container {
			known.started = latest(known.started, log.Start)
			if !log.Previous && !log.NoErrors {
				known.lastError = latest(known.lastError, log.LastError.At)
			}
		}
	}
	process, pod := h.view.Component(lines.Node, lines.Component), h.view.Pod(lines.Pod)
	switch {
	case process != nil && process.State != facts.Unknown && lines.Origin == "log" && (lines.Pod == "" || process.Manifest != "" || pod == nil):
		known.well, known.failing = h.componentUp(place{lines.Node, lines.Component}), h.isDown(process)
		known.started = latest(known.started, process.StartedAt)
	case pod != nil:
		known.addPod(pod, lines.Container)
		known.well = h.podWell(pod)
	case lines.Pod != "":
		known.finished = (h.view.IsComplete("pods") || h.view.Objects.Listed(facts.GroupKind{Kind: "Pod"}, lines.Namespace)) &&
			!slices.Contains(facts.ControlPlane, lines.Component)
		known.well = slices.Contains(facts.ControlPlane, lines.Component) && h.componentUp(place{lines.Node, lines.Component})
		// The runtime knows nothing of readiness. Where the inputs have no pods, a container that runs on a Ready node is as well as they can show.
		runs := known.addContainers(h.containers[lines.Pod], lines.Container)
		known.well = known.well || runs && len(h.view.Pods) == 0 && h.nodeReady(lines.Node)
	case lines.Origin == "log" || lines.Node != "":
		known.well = h.componentUp(place{lines.Node, lines.Component})
	}
	// A log that ends with an error may have ended because of it. Otherwise it was only quiet until the collection.
	lastWords := lines.Origin == "log" && lines.linesAfter < lastLines && lines.fatal && !known.well && pod == nil && (process == nil || process.State == facts.Unknown)
	if (!known.failing || lines.Origin == "event") && !lastWords && (!lines.Pasted || known.well) {
		known.until = latest(known.until, h.view.NowOn(lines.Node))
	}
	return known
}

// lastLines is how many lines a program may still print as it exits.
const lastLines = 50

func (l *life) addPod(pod *facts.Pod, name string) {
	l.finished, l.readySince = pod.Phase == "Succeeded", pod.ReadySince
	for _, container := range pod.Containers {
		if name == "" || container.Name == "" || container.Name == name {
			l.started = latest(l.started, container.StartedAt)
			l.failing = l.failing || !pod.Ready && container.State != "running" && (container.Restarts > 0 || pod.Phase == "Failed")
			l.finished = l.finished || container.Init && container.Name == name && container.Reason == "Completed"
		}
	}
}

// addContainers takes the runtime's word, where the API's is missing, and says whether the container runs.
func (l *life) addContainers(containers []facts.Container, name string) (runs bool) {
	for _, container := range containers {
		if container.State == "running" && (name == "" || container.Name == name) {
			l.started, runs = latest(l.started, container.StartedAt), true
		}
	}
	return runs
}
