package analyzers

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"inquest/analyzers/internal/address"
	"inquest/internal/facts"
)

// ProbeFault is a probe that fails because of how it is set.
type ProbeFault struct {
	Proof
	// Trouble is what it does to the pods.
	Trouble PodTrouble `json:"trouble"`
	// Probe is the probe.
	Probe facts.Probe `json:"probe"`
	// Fault is port, protocol, path, command, early (it gives up before the program has started) or timeout.
	Fault string `json:"fault"`
	// Message is the kubelet's account of the failure.
	Message string `json:"message"`
	// Ports are those that the container declares, or that its other probes use.
	Ports []string `json:"ports"`
	// Other is a probe of the same container that differs in what is at fault. Its kind is empty when there is none.
	Other facts.Probe `json:"other"`
	// Seconds is how long after the container's start the probe gives up.
	Seconds int `json:"seconds"`
}

var (
	probeNotConnected  = regexp.MustCompile(`connection refused|failed to connect service|i/o timeout|while waiting for connection`)
	probeWrongProtocol = regexp.MustCompile(`malformed HTTP|HTTP response to HTTPS client|does not look like a TLS handshake|error reading server preface|does not implement the grpc health`)
	probeWrongPath     = regexp.MustCompile(`statuscode: (?:40[1345])`)
	probeWrongCommand  = regexp.MustCompile(`executable file not found|no such file or directory: unknown|: (?:command )?not found`)
	probeTimedOut      = regexp.MustCompile(`awaiting headers|did not complete within|timed out|context deadline exceeded`)
)

// probeWarmUp is how long a program may refuse a port or a path that it will serve later.
const probeWarmUp = 30 * time.Second

// probeFailures is a container's newest event of one kind of probe, and how often that has failed.
func (ix *workloadIndex) probeFailures(pod *facts.Pod, container, kind string) (newest *facts.Event, count int) {
	newest = ix.newestEvent(objectID("Pod", pod.Object), func(e *facts.Event) bool {
		fits := strings.HasPrefix(strings.ToLower(e.Message), kind+" probe ") && (e.Container == "" || container == "" || e.Container == container)
		if fits {
			count += max(e.Count, 1)
		}
		return fits
	})
	return newest, count
}

// probeKills is the newest event in which the kubelet stops a container for failing a probe.
func (ix *workloadIndex) probeKills(pod *facts.Pod, c facts.PodContainer) *facts.Event {
	return ix.newestEvent(objectID("Pod", pod.Object), func(e *facts.Event) bool {
		return e.Reason == "Killing" && strings.Contains(e.Message, " probe") && (c.Name == "" || strings.Contains(e.Message, " "+c.Name+" "))
	})
}

// keepsFailingProbe is true of a running container that the kubelet has stopped more than once, and whose probe still fails.
func (ix *workloadIndex) keepsFailingProbe(pod *facts.Pod, c facts.PodContainer) bool {
	kills := ix.probeKills(pod, c)
	if kills == nil || max(kills.Count, c.Restarts) < 2 {
		return ix.cannotPassProbe(pod, c, "liveness", "startup")
	}
	failure := ix.podWarning(pod, "Liveness probe", "Startup probe")
	return failure != nil && ix.newerThan(failure.Last, podTimeout) && (!c.Ready || failure.Last.After(c.StartedAt) || ix.newerThan(c.StartedAt, time.Minute))
}

// cannotPassProbe is true when waiting will not help a container, because a probe is aimed at the wrong thing.
func (ix *workloadIndex) cannotPassProbe(pod *facts.Pod, c facts.PodContainer, kinds ...string) bool {
	if len(kinds) == 0 {
		kinds = []string{"startup", "readiness"}
	}
	fault, event := ix.probeFault(pod, c, kinds...)
	return slices.Contains([]string{"port", "protocol", "path", "command"}, fault.Fault) && ix.newerThan(event.Last, time.Minute)
}

// probeFault finds the first of a container's probes of these kinds that fails repeatedly, for a reason that its settings show.
func (ix *workloadIndex) probeFault(pod *facts.Pod, c facts.PodContainer, kinds ...string) (ProbeFault, *facts.Event) {
	if len(ix.events[objectID("Pod", pod.Object)]) == 0 {
		return ProbeFault{}, nil
	}
	spec := ix.specOf(pod)
	container := containerNamed(spec, c.Name)
	for _, probe := range container.Probes {
		event, count := ix.probeFailures(pod, c.Name, probe.Kind)
		if !slices.Contains(kinds, probe.Kind) || count < min(probe.Failures, 3) || event == nil {
			continue
		}
		f := ProbeFault{Probe: probe, Message: event.Message, Seconds: probe.Delay + probe.Period*max(probe.Failures-1, 0)}
		for _, port := range container.Ports {
			f.Ports = append(f.Ports, strconv.Itoa(port.Port))
		}
		f.classify(spec, container, c.Restarts > 0 || ix.olderThan(c.StartedAt, probeWarmUp))
		if f.Fault != "" {
			f.Proof = Proof{slices.Concat(event.Cite(), citeProbe(pod, container.Name, probe))}
			return f, event
		}
	}
	return ProbeFault{}, nil
}

// classify sets the fault. A refusal says little until the program has had time to start.
func (f *ProbeFault) classify(spec facts.PodSpec, c facts.ContainerSpec, hadTime bool) {
	other := func(differs func(facts.Probe) bool) {
		if i := slices.IndexFunc(c.Probes, differs); i >= 0 {
			f.Other = c.Probes[i]
		}
	}
	switch probe := f.Probe; {
	case probeWrongProtocol.MatchString(f.Message):
		f.Fault = "protocol"
		other(func(p facts.Probe) bool { return p.Port == probe.Port && p.Action != probe.Action })
	case probeWrongPath.MatchString(f.Message) && hadTime:
		f.Fault = "path"
		other(func(p facts.Probe) bool { return p.Path != "" && p.Path != probe.Path })
	case probe.Action == "exec" && probeWrongCommand.MatchString(f.Message):
		f.Fault = "command"
	case probe.Action == "exec" || !probeNotConnected.MatchString(f.Message) && !strings.Contains(f.Message, "strconv.Atoi"):
		if probeTimedOut.MatchString(f.Message) {
			f.Fault = "timeout"
		}
	case hadTime && !mayListenOn(spec, probe.Port):
		other(func(p facts.Probe) bool { return p.Port != "" && p.Port != probe.Port })
		if len(f.Ports) == 0 && f.Other.Port != "" {
			f.Ports = []string{f.Other.Port}
		}
		// When all of its probes agree on a port, that is more often one that was left undeclared.
		if agreed := f.Other.Kind == "" && len(c.Probes) > 1; len(f.Ports) > 0 && (!agreed || !isHealthPort(probe)) {
			f.Fault = "port"
		}
	case probe.Kind == "startup" || probe.Kind == "liveness" && c.Probes[0].Kind != "startup":
		f.Fault = "early"
	}
}

// isHealthPort is true of the probes of controllers, which serve them on a port of its own that they seldom declare.
func isHealthPort(probe facts.Probe) bool { return strings.HasSuffix(probe.Path, "z") }

// mayListenOn is true when any container of a pod declares a port, or has it among its settings.
func mayListenOn(spec facts.PodSpec, port string) bool {
	_, named := strconv.Atoi(port)
	return slices.ContainsFunc(spec.Containers, func(c facts.ContainerSpec) bool {
		return slices.ContainsFunc(c.Ports, func(p facts.Port) bool {
			// A description may leave the ports' names out.
			return strconv.Itoa(p.Port) == port || p.Name == port || named != nil && p.Name == "" && !spec.Whole
		}) || named == nil && slices.ContainsFunc(slices.Concat(c.Command, c.Args, pluck(c.Env, func(e facts.EnvVar) string { return e.Value })),
			func(setting string) bool { return address.Mentioned(setting, port) })
	})
}

func citeProbe(pod *facts.Pod, container string, p facts.Probe) []facts.Evidence {
	return pod.Source.States("Pod %s, container %s: %sProbe=%s %s, initialDelaySeconds=%d, periodSeconds=%d, timeoutSeconds=%d, failureThreshold=%d",
		pod.Ref(), container, p.Kind, p.Action, p.Port+p.Path, p.Delay, p.Period, p.Timeout, p.Failures)
}

func probeFaults(v *facts.View) []ProbeFault {
	var faults []ProbeFault
	ix := indexOf(v)
	for _, trouble := range troublesIn(v, podProbeKilled, podUnready) {
		kinds := []string{"startup", "liveness"}
		if trouble.State == podUnready {
			kinds = []string{"startup", "readiness"}
		}
		fault, _ := ix.probeFault(trouble.pod, trouble.Container, kinds...)
		// A program that logs why it cannot start is not merely slow, and neither is one that has run for long.
		lastRun := trouble.Container.LastExit.At.Sub(trouble.Container.LastExit.StartedAt)
		vague := fault.Fault == "early" || fault.Fault == "timeout"
		if fault.Fault == "" || vague && ix.programError(trouble).Cause != "" ||
			fault.Fault == "early" && (trouble.State == podUnready || !trouble.Container.LastExit.StartedAt.IsZero() && lastRun > time.Duration(fault.Seconds)*time.Second+2*time.Minute) {
			continue
		}
		fault.Trouble = trouble
		faults = append(faults, fault)
	}
	return faults
}
