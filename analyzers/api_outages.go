package analyzers

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"inquest/internal/component"
	"inquest/internal/distro"
	"inquest/internal/facts"
)

// ControlPlaneOutage is a control-plane component that should run on a node and does not stay up.
type ControlPlaneOutage struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Name is etcd, kube-apiserver, kube-controller-manager or kube-scheduler.
	Name string `json:"name"`
	// Process is the component.
	Process facts.Component `json:"process"`
	// Pod is NAMESPACE/NAME of its mirror pod, if it is a static pod.
	Pod string `json:"pod"`
	// Restarts counts its restarts. It is 0 for one that is simply stopped.
	Restarts int `json:"restarts"`
	// Looping is set when it is being restarted over and over.
	Looping bool `json:"looping"`
	// OOMKilled is set when its last attempt ran out of memory.
	OOMKilled bool `json:"oomKilled"`
	// LastError is the last error that it logged.
	LastError string `json:"lastError"`
	// Warning is the kubelet's newest warning about its pod, when it logged no error itself.
	Warning string `json:"warning"`
	// LostLease is set when that error is the loss of its leader lease, for which the API is to blame.
	LostLease bool `json:"lostLease"`
	// Starters has NODE/COMPONENT for each stopped program that would start it: the kubelet, the runtime or RKE2.
	Starters []string `json:"starters"`
	// Needed has NODE/COMPONENT for what it cannot run without, when that is down too: all of an apiserver's etcd members, or a controller's apiserver.
	Needed []string `json:"needed"`
	// Covered is set when the same component is known to run on another node.
	Covered bool `json:"covered"`
	// Changes are what changed shortly before it began to fail, oldest first.
	Changes []Change `json:"changes"`
}

const (
	// loopRestarts is how many restarts make a loop, and loopWindow how fresh the last must be.
	// The kubelet's longest back-off is five minutes.
	loopRestarts = 3
	loopWindow   = 6 * time.Minute
)

// controlPlaneWitnesses are the accounts of one component on one node.
type controlPlaneWitnesses struct {
	node, name string
	mirror     *facts.Pod
	// attempts are the runtime's containers, oldest first.
	attempts []facts.Container
}

func witnessControlPlane(v *facts.View) []*controlPlaneWitnesses {
	byID := map[string]*controlPlaneWitnesses{}
	of := func(node, name string) *controlPlaneWitnesses {
		id := node + "/" + name
		if byID[id] == nil {
			byID[id] = &controlPlaneWitnesses{node: node, name: name}
		}
		return byID[id]
	}
	for _, name := range facts.ControlPlane {
		for _, c := range v.All(name) {
			of(c.Node, name)
		}
		for i, pod := range v.Pods {
			node, named := strings.CutPrefix(pod.Name, name+"-")
			if named && pod.Namespace == "kube-system" && (node == pod.Node || v.Node(node) != nil) {
				of(node, name).mirror = &v.Pods[i]
			}
		}
	}
	for _, c := range v.Containers {
		// A distribution may run them as plain containers, which belong to no pod.
		if slices.Contains(facts.ControlPlane, c.Name) && (c.Pod == "" || c.Namespace == "kube-system" && c.Pod == c.Name+"-"+c.Node) {
			w := of(c.Node, c.Name)
			w.attempts = append(w.attempts, c)
		}
	}
	var all []*controlPlaneWitnesses
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		slices.SortStableFunc(byID[id].attempts, func(a, b facts.Container) int { return a.StartedAt.Compare(b.StartedAt) })
		all = append(all, byID[id])
	}
	return all
}

func controlPlaneOutages(v *facts.View) []ControlPlaneOutage {
	var outages []ControlPlaneOutage
	down, up := map[string]bool{}, map[string]bool{}
	for _, w := range witnessControlPlane(v) {
		outage, isDown := w.outage(v)
		if isDown {
			outages, down[outage.Process.ID()] = append(outages, outage), true
		} else if outage.Process.State == facts.Running || w.mirror != nil && w.mirror.Ready {
			up[w.name] = true
		}
	}
	for i := range outages {
		o := &outages[i]
		if !o.LostLease {
			o.Changes = outageChanges(v, o.Process, o.Restarts)
		}
		// That the API could be listed shows that some apiserver is up.
		o.Covered = up[o.Name] || o.Name == facts.APIServer && v.IsComplete("nodes")
		if needed := neededBy(v, o.Process); !slices.ContainsFunc(needed, func(id string) bool { return !down[id] }) {
			o.Needed = needed
		}
	}
	return outages
}

func (w *controlPlaneWitnesses) outage(v *facts.View) (ControlPlaneOutage, bool) {
	c := v.ComponentOrGuess(w.node, w.name)
	o := ControlPlaneOutage{Proof: proof(c), Node: w.node, Name: w.name, Process: c}
	traits := distro.Named(c.Distribution).Traits
	// A component inside its distribution's process stops with it, which is the node pack's finding.
	if c.Ready || traits.OneProcess {
		return o, false
	}
	stopped := c.State == facts.Stopped && (c.Declared != nil || w.mirror != nil)
	if len(w.attempts) > 0 {
		running := o.readAttempts(w.attempts, v.NowOn(w.node))
		// A container that outlived its manifest proves nothing.
		unwitnessed := c.State == facts.Unknown && (c.Declared != nil || w.mirror != nil) || traits.PlainContainers && c.State != facts.Running
		stopped = !running && (stopped || unwitnessed)
	}
	if w.mirror != nil {
		o.readMirror(*w.mirror, v.Now)
	}
	if unit, known := v.Host(w.node).UnitState(c.Unit); known && c.Manifest == "" && !traits.Supervised {
		o.Restarts = unit.Restarts
		o.Looping = o.Looping || v.Loops(c, unit) || stopped && unit.Restarts >= loopRestarts
	}
	if !stopped && !o.Looping {
		return o, false
	}
	if c.Manifest != "" || w.mirror != nil {
		o.Pod = "kube-system/" + w.name + "-" + w.node
		o.Starters = stoppedStarters(v, w.node)
	}
	log := newestComplaint(slices.Concat(v.ComponentLogs(w.node, w.name), v.PodLogs(o.Pod)))
	// The kernel gives no warning, so the errors before a kill are not why.
	if log != nil && !o.OOMKilled {
		o.LastError, o.LostLease = log.LastError.Message, lostLease.MatchString(log.LastError.Message)
		o.add(log.Cite())
	}
	if o.LastError == "" && !o.OOMKilled && w.mirror != nil {
		o.readWarning(v, w.mirror)
	}
	return o, !o.followsRestart(v, log)
}

// readWarning leaves out failed probes and back-offs, which any pod that is down has.
func (o *ControlPlaneOutage) readWarning(v *facts.View, mirror *facts.Pod) {
	event := indexOf(v).newestEvent(objectID("Pod", mirror.Object), func(e *facts.Event) bool {
		return e.Type == "Warning" && !slices.Contains([]string{"Unhealthy", "BackOff", "NodeNotReady"}, e.Reason) && !e.Last.Before(o.Process.ModifiedAt)
	})
	if event != nil {
		o.Warning = event.Message
		o.add(event.Cite())
	}
}

// readAttempts says whether the runtime has the component running.
func (o *ControlPlaneOutage) readAttempts(attempts []facts.Container, now time.Time) bool {
	newest := attempts[len(attempts)-1]
	o.Restarts = newest.Restarts
	o.add(newest.Cite())
	for _, attempt := range attempts {
		if attempt.State == "exited" {
			shortLived := attempt.FinishedAt.Sub(attempt.StartedAt) < loopWindow && now.Sub(attempt.FinishedAt) < loopWindow
			outlived := newest.State == "running" && now.Sub(newest.StartedAt) > time.Minute+attempt.FinishedAt.Sub(attempt.StartedAt)
			o.Looping = newest.Restarts >= loopRestarts && attempt.ExitCode != 0 && shortLived && !outlived
			o.OOMKilled = attempt.Reason == "OOMKilled"
		}
	}
	return slices.ContainsFunc(attempts, func(c facts.Container) bool { return c.State == "running" })
}

func (o *ControlPlaneOutage) readMirror(pod facts.Pod, now time.Time) {
	// The API's copy lags: a process that has run for a while is not in a loop, whatever that says.
	if started := o.Process.StartedAt; pod.Ready || !started.IsZero() && now.Sub(started) > loopWindow {
		return
	}
	for _, c := range pod.Containers {
		failedJustNow := c.Restarts >= loopRestarts && (c.Reason == "Error" || c.LastExit.Code != 0 && now.Sub(c.LastExit.At) < loopWindow)
		if !c.Ready && (c.Reason == "CrashLoopBackOff" || failedJustNow) {
			o.Looping, o.Restarts = true, max(o.Restarts, c.Restarts)
			o.OOMKilled = o.OOMKilled || c.LastExit.Reason == "OOMKilled"
			o.add(pod.Cite())
		}
	}
}

func stoppedStarters(v *facts.View, node string) []string {
	var stopped []string
	runtimeRuns := false
	starters := append(slices.Clone(component.Runtimes), facts.Kubelet)
	if d := distro.Named(v.DistributionOn(node)); d.SupervisesApart() {
		starters = append(starters, d.Program.Name)
	}
	for _, name := range starters {
		isRuntime := slices.Contains(component.Runtimes, name)
		switch c := v.Component(node, name); {
		case c == nil:
		case c.State == facts.Stopped && (!isRuntime || !runtimeRuns):
			stopped = append(stopped, c.ID())
		case c.State == facts.Running && isRuntime:
			// One runtime is enough, however many are installed.
			runtimeRuns, stopped = true, nil
		}
	}
	return stopped
}

// neededBy names the components of which c needs at least one.
func neededBy(v *facts.View, c facts.Component) []string {
	switch c.Name {
	case facts.EtcdServer:
		return nil
	case facts.APIServer:
		endpoints := c.Flag("etcd-servers").Values
		if len(endpoints) == 0 {
			return []string{c.Node + "/" + facts.EtcdServer}
		}
		return distinct(pluck(endpoints, func(endpoint string) string { return nodeBehind(v, c.Node, endpoint) + "/" + facts.EtcdServer })...)
	}
	return []string{c.Node + "/" + facts.APIServer}
}

// nodeBehind names the node that a URL leads to from another, or is "".
func nodeBehind(v *facts.View, from, address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	switch host := parsed.Hostname(); {
	case host == "localhost" || host == "::1" || strings.HasPrefix(host, "127."):
		return from
	case v.Node(host) != nil || v.Host(host) != nil && host != "":
		return host
	default:
		return v.NodeAt(host)
	}
}

// newestComplaint is the log whose last error is the newest, or nil.
func newestComplaint(logs []*facts.Log) *facts.Log {
	var newest *facts.Log
	for _, log := range logs {
		if !log.NoErrors && log.LastError.Text != "" && (newest == nil || log.LastError.At.After(newest.LastError.At)) {
			newest = log
		}
	}
	return newest
}
