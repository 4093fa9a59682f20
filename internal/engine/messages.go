package engine

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"inquest/analyzers"
	"inquest/internal/facts"
)

// matchMessages runs the signatures over the errors that the API holds: in
// events, and in objects' status. Many bundles have those and no logs.
func (r *run) matchMessages(add func(Logged, facts.Hit)) {
	matched := r.matchEvents()
	match := func(message string, build func() Logged) {
		if message == "" {
			return
		}
		hits, done := matched[message]
		if !done {
			hits = r.hitsIn(message)
			matched[message] = hits
		}
		for _, hit := range hits {
			add(build(), hit)
		}
	}
	status := func(kind string, object facts.Object, where Logged, message string) {
		match(message, func() Logged {
			where.Origin, where.Count, where.Owner = "status", 1, object.Namespace+"/"+kind+"/"+object.Name
			where.newest = object.Source.States("%s %s: %s", kind, object.Ref(), message)
			return where
		})
	}
	conditions := func(kind string, object facts.Object, where Logged, all ...facts.Condition) {
		for _, condition := range all {
			status(kind, object, where, condition.Message)
		}
	}
	for _, event := range r.view.Events {
		if event.Type != "Normal" {
			match(event.Message, func() Logged { return eventLines(event, r.view.IsPasted(event.Object)) })
		}
	}
	for _, node := range r.view.Nodes {
		conditions("Node", node.Object, Logged{Node: node.Name, Component: facts.Kubelet}, node.Conditions...)
	}
	for _, pod := range r.view.Pods {
		for _, container := range pod.Containers {
			status("Pod", pod.Object, Logged{Node: pod.Node, Component: facts.Kubelet, Pod: pod.Ref(), Container: container.Name}, container.Message)
		}
	}
	for _, workload := range r.view.Workloads {
		conditions(workload.Kind, workload.Object, Logged{Component: facts.ControllerManager}, workload.Conditions...)
	}
	for _, namespace := range r.view.Namespaces {
		conditions("Namespace", namespace.Object, Logged{Component: facts.ControllerManager}, namespace.Conditions...)
	}
	for _, service := range r.view.APIServices {
		conditions("APIService", service.Object, Logged{Component: facts.APIServer}, service.Available)
	}
	for _, machine := range r.view.Machines {
		conditions("Machine", machine.Object, Logged{Node: machine.NodeName, Component: "rancher"}, machine.Conditions...)
	}
	// Any controller may write these, so they are no witness against the platform.
	failing, _ := r.variable("failingObjects")
	for _, object := range failing.([]analyzers.FailingObject) {
		match(object.Condition.Message, func() Logged {
			return Logged{Origin: "status", Count: 1, Owner: object.Namespace + "/" + object.Kind + "/" + object.Name, newest: object.Cite(), application: true}
		})
	}
}

// matchEvents gives the hits in each message of a warning. Events hold most messages, so this takes all cores.
func (r *run) matchEvents() map[string][]facts.Hit {
	matched := map[string][]facts.Hit{}
	for _, event := range r.view.Events {
		if event.Type != "Normal" {
			matched[event.Message] = nil
		}
	}
	messages := slices.Collect(maps.Keys(matched))
	hits := make([][]facts.Hit, len(messages))
	onAllCores(len(messages), func(i int) { hits[i] = r.hitsIn(messages[i]) })
	for i, message := range messages {
		matched[message] = hits[i]
	}
	return matched
}

// hitsIn gives them with their captures redacted.
func (r *run) hitsIn(message string) []facts.Hit {
	hits := r.scanner.Match(message)
	for i := range hits {
		hits[i].Captures = redactCaptures(hits[i])
	}
	return hits
}

func eventLines(event facts.Event, pasted bool) Logged {
	lines := Logged{
		Origin: "event", Pasted: pasted, Node: event.Node, Component: event.Reporter, Count: max(event.Count, 1), newest: event.Cite(),
		Owner: event.Namespace + "/" + event.Kind + "/" + event.Target,
		First: firstKnown(event.First, event.Last, event.CreatedAt), Last: firstKnown(event.Last, event.First, event.CreatedAt),
	}
	switch event.Kind {
	case "Pod":
		lines.Pod = podRef(event.Namespace, event.Target)
		if slices.Contains([]string{"Failed", "FailedMount", "FailedCreatePodSandBox"}, event.Reason) {
			lines.Blocked = lines.Pod
		}
	case "Node":
		lines.Node = cmp.Or(event.Target, event.Node)
	}
	return lines
}

func firstKnown(times ...time.Time) time.Time {
	for _, t := range times {
		if !t.IsZero() {
			return t
		}
	}
	return time.Time{}
}
