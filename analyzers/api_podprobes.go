package analyzers

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/facts"
)

// StaticProbeFault is a probe of a control-plane pod that a working component cannot pass.
type StaticProbeFault struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Process is the component.
	Process facts.Component `json:"process"`
	// Pod is NAMESPACE/NAME of its mirror pod.
	Pod string `json:"pod"`
	// Probe is the probe.
	Probe facts.Probe `json:"probe"`
	// Fault is anonymous (it is asked for credentials, which a probe has none of), path, protocol or address.
	Fault string `json:"fault"`
	// Address is the one that refuses the probe.
	Address string `json:"address"`
	// Message is the kubelet's account of the failure.
	Message string `json:"message"`
}

var (
	probeRefusedAt = regexp.MustCompile(`dial tcp (\[?([^\s\]]+?)\]?:(\d+)): connect: connection refused`)
	// healthPath matches the paths that need no authorization. They are forbidden only while the apiserver starts.
	healthPath = regexp.MustCompile(`^/(?:health|healthz|livez|readyz)(?:$|\?)`)
)

func staticProbeFaults(v *facts.View) (faults []StaticProbeFault) {
	ix := indexOf(v)
	for _, w := range witnessControlPlane(v) {
		if w.mirror == nil || len(w.mirror.Containers) == 0 {
			continue
		}
		c, container := v.ComponentOrGuess(w.node, w.name), w.mirror.Containers[0]
		if ix.probeKills(w.mirror, container) == nil && !ix.olderThan(container.StartedAt, probeWarmUp) {
			continue
		}
		for _, probe := range containerNamed(ix.specOf(w.mirror), container.Name).Probes {
			event, count := ix.probeFailures(w.mirror, container.Name, probe.Kind)
			if count < 3 || !ix.newerThan(event.Last, loopWindow) || container.Ready && (probe.Kind != "liveness" || event.Last.Before(container.StartedAt)) {
				continue
			}
			f := StaticProbeFault{Node: w.node, Process: c, Pod: w.mirror.Ref(), Probe: probe, Message: event.Message}
			if f.classify(); f.Fault != "" {
				f.Proof = Proof{slices.Concat(event.Cite(), citeProbe(w.mirror, container.Name, probe))}
				faults = append(faults, f)
				break
			}
		}
	}
	return faults
}

func (f *StaticProbeFault) classify() {
	status := func(code string) bool { return strings.Contains(f.Message, "statuscode: "+code) }
	switch refused := probeRefusedAt.FindStringSubmatch(f.Message); {
	case status("401"):
		f.Fault = "anonymous"
	case status("404"), status("403") && !healthPath.MatchString(f.Probe.Path):
		f.Fault = "path"
	case probeWrongProtocol.MatchString(f.Message), status("400") && f.Probe.Action == "http":
		f.Fault = "protocol"
	case refused != nil && f.Process.AllFlags && f.Process.State == facts.Running:
		port, _ := strconv.Atoi(refused[3])
		if !wouldListenAt(f.Process, bundle.Listener{Address: refused[2], Port: port}) {
			f.Fault, f.Address = "address", refused[1]
		}
	}
}
