package engine

import (
	"regexp"
	"slices"
	"strings"

	"inquest/internal/engine/expr"
	"inquest/internal/facts"
)

// namingTemplate is the shared template that names the workloads which a log rule's own wording leaves out.
const namingTemplate = "lines-concern"

// nameWorkloads ends a finding's summary with the workloads that its lines are of or about, so that no rule has to.
func (r *run) nameWorkloads(f *finding) error {
	said := f.Title.String() + " " + f.Summary.String()
	var unnamed []string
	logged := true
	for _, it := range f.items {
		lines, _ := it.value.(Logged)
		namespace, kindAndName, _ := strings.Cut(r.ownerConcerned(lines), "/")
		kind, name, known := strings.Cut(kindAndName, "/")
		if ref := (facts.Object{Namespace: namespace, Name: name}).Ref(); known && !strings.Contains(said, ref) && !strings.Contains(said, "`"+name+"`") {
			unnamed = append(unnamed, kind+" "+ref)
			logged = logged && lines.Origin == "log" && lines.Pod != ""
		}
	}
	if len(unnamed) == 0 {
		return nil
	}
	names := slices.Compact(slices.Sorted(slices.Values(unnamed)))
	sentence, err := r.pack.compiler.library.Text(namingTemplate, map[string]any{"names": expr.Plain(names), "logged": logged})
	f.Summary = append(f.Summary, sentence...)
	return err
}

// ownerConcerned is NAMESPACE/KIND/NAME of the workload that some lines are of or about. It is empty for the control plane and nodes.
func (r *run) ownerConcerned(lines Logged) string {
	switch {
	case lines.Origin == "log" && slices.Contains(facts.ControlPlane, lines.Component), strings.Contains(lines.Owner, "/Node/"):
		return ""
	case lines.Owner != "" || lines.Origin != "log":
		return lines.Owner
	}
	namespace, name := podInLine(lines)
	if pod := r.view.Pod(podRef(namespace, name)); pod != nil {
		return pod.Namespace + "/" + pod.Owner
	}
	if name == "" {
		return ""
	}
	return namespace + "/Pod/" + name
}

var (
	// kubeletsPod is how the kubelet names the pod of a line: pod="NAMESPACE/NAME", NAME_NAMESPACE(UID) in older versions, or of a volume only NAME.
	kubeletsPod = regexp.MustCompile(`\bpod="(?P<namespace>[a-z0-9-]+)/(?P<name>[a-z0-9.-]+)"|"(?P<name>[a-z0-9.-]+)_(?P<namespace>[a-z0-9-]+)\([0-9a-f-]{32,36}\)|\) pod "(?P<name>[a-z0-9.-]+)" \(UID`)
	// cannotStart matches the kubelet's lines about a pod that it fails to start.
	cannotStart = regexp.MustCompile(`Error syncing pod|MountVolume\.\w+ failed`)
)

// podInLine is the pod that a line of the kubelet's names, if any.
func podInLine(lines Logged) (namespace, name string) {
	at := kubeletsPod.FindStringSubmatchIndex(lines.Message)
	if at == nil {
		return "", ""
	}
	part := func(group string) string { return string(kubeletsPod.ExpandString(nil, "$"+group, lines.Message, at)) }
	if namespace = part("namespace"); namespace != "" {
		return namespace, part("name")
	}
	// The control plane's static pods are named after their node.
	if program, static := strings.CutSuffix(part("name"), "-"+lines.Node); static && slices.Contains(facts.ControlPlane, program) {
		return "kube-system", part("name")
	}
	return "", ""
}

// blockedPod is NAMESPACE/NAME of the pod that a line of the kubelet's says that it cannot start. One in a crash loop does start.
func blockedPod(lines Logged) string {
	if lines.Origin != "log" || !cannotStart.MatchString(lines.Message) || strings.Contains(lines.Message, "CrashLoopBackOff") {
		return ""
	}
	return podRef(podInLine(lines))
}
