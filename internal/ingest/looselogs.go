package ingest

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/component"
	"inquest/internal/facts"
)

// manyLogs is more than someone picks out by hand.
const manyLogs = 6

// markRecords tells the logs that a tool or a script gathered from those that someone chose.
// A tree is gathered if it has many logs, or files in several folders. A note at its top is still a paste.
func markRecords(files []*file) {
	if len(files) == 0 {
		return
	}
	top, logs := files[0].folder(), 0
	for _, f := range files {
		for !slices.Equal(top, f.folder()[:min(len(top), len(f.folder()))]) {
			top = top[:len(top)-1]
		}
		if f.isLog() {
			logs++
		}
	}
	hasFolders := slices.ContainsFunc(files, func(f *file) bool { return len(f.folder()) > len(top) })
	for _, f := range files {
		isNote := f.text != "" || len(f.folder()) == len(top) && !strings.Contains(f.base(), ".log")
		f.record = (hasFolders || logs >= manyLogs) && !isNote || strings.Contains("/"+f.source.Path, "/var/log/")
	}
}

// looseLog starts the facts of a loose log.
func (f *file) looseLog() facts.Log {
	if f.record {
		return facts.Log{}
	}
	return facts.Log{Pasted: true, Text: f.paste}
}

// logAffixes are what people and scripts add to the name of whatever wrote a log.
var (
	logAffixes  = regexp.MustCompile(`^(?:logs?|journal(?:ctl)?)[-_.]|(?:[-_.](?:logs?|txt|out|json|csv|journal|previous|prev|current|\d))+$`)
	previousLog = regexp.MustCompile(`[-_.]prev(?:ious)?\b`)
)

// writerNames are the names in a log's path that may be its writer's: the file's, and then its folders'.
func writerNames(log *facts.Log) []string {
	const folders = 3
	names := strings.Split(log.Source.Path, "/")
	slices.Reverse(names)
	base := compressionSuffix.ReplaceAllString(names[0], "")
	return append([]string{stem(base), logAffixes.ReplaceAllString(base, "")}, names[1:min(len(names), 1+folders)]...)
}

// logOwner is a workload, and its pod if that is known.
type logOwner struct {
	namespace, workload string
	pod                 *facts.Pod
}

// logOwners finds them by NAME, or by NAMESPACE and NAME joined.
type logOwners map[string][]logOwner

func indexLogOwners(c *facts.Cluster) logOwners {
	owners := logOwners{}
	add := func(name string, o logOwner) {
		for _, key := range []string{name, o.namespace + "-" + name, o.namespace + "_" + name, o.namespace + "." + name} {
			owners[key] = append(owners[key], o)
		}
	}
	for i := range c.Pods {
		pod := &c.Pods[i]
		add(pod.Name, logOwner{pod.Namespace, pod.Owner, pod})
		if name := path.Base(pod.Owner); name != pod.Name {
			add(name, logOwner{pod.Namespace, pod.Owner, pod})
		}
	}
	for _, w := range c.Workloads {
		if w.Owner == "" && owners[w.Namespace+"_"+w.Name] == nil {
			add(w.Name, logOwner{namespace: w.Namespace, workload: w.Kind + "/" + w.Name})
		}
	}
	return owners
}

// of returns the one workload that a name stands for. The pod is left out if it has several.
func (owners logOwners) of(name string, folders []string) (logOwner, bool) {
	found := owners[name]
	if named := slices.DeleteFunc(slices.Clone(found), func(o logOwner) bool { return !slices.Contains(folders, o.namespace) }); len(named) > 0 {
		found = named
	}
	if len(found) == 0 || slices.ContainsFunc(found, func(o logOwner) bool { return o.namespace != found[0].namespace || o.workload != found[0].workload }) {
		return logOwner{}, false
	}
	owner := found[0]
	if len(found) > 1 {
		owner.pod = nil
	}
	return owner, true
}

// nameLooseLogs works out from its path whose log a loose file is, where its lines do not tell.
func nameLooseLogs(c *facts.Cluster, collections []*collection) {
	loose := map[facts.Source]bool{}
	for _, from := range collections {
		for i := range from.facts.Logs {
			if log := &from.facts.Logs[i]; from.isLoose() && log.Pod == "" && log.Node == "" {
				loose[log.Source] = true
			}
		}
	}
	if len(loose) == 0 {
		return
	}
	owners, restarting := indexLogOwners(c), restartingOwners(c)
	for i := range c.Logs {
		if log := &c.Logs[i]; loose[log.Source] && log.Node == "" && !owners.claim(log) && !claimForRestarting(log, restarting) {
			nameByPath(log)
		}
	}
}

// claim gives a log to the pod or the workload that it is named after, as POD or POD-CONTAINER.
func (owners logOwners) claim(log *facts.Log) bool {
	names := writerNames(log)
	for _, name := range names {
		for end := len(name); end > 0; end = strings.LastIndexAny(name[:end], "-_.") {
			owner, found := owners.of(name[:end], names)
			if !found {
				continue
			}
			container := containerNamed(owner.pod, name[min(end+1, len(name)):], names[0], names[1])
			if end < len(name) && container == "" {
				continue
			}
			log.Namespace, log.Owner, log.Previous = owner.namespace, owner.workload, previousLog.MatchString(path.Base(log.Source.Path))
			if owner.pod != nil {
				log.Pod, log.Container = owner.pod.Name, container
			}
			if log.Component == "" {
				log.Component = podLog(owner.namespace, path.Base(owner.workload), container).Component
			}
			log.Application = log.Application || !component.IsSystemNamespace(owner.namespace)
			return true
		}
	}
	return false
}

// restartingOwners are the workloads outside the system's namespaces that have a pod which is not ready and has restarted.
func restartingOwners(c *facts.Cluster) []logOwner {
	found := map[logOwner]bool{}
	for _, pod := range c.Pods {
		if !pod.Ready && !component.IsSystemNamespace(pod.Namespace) && slices.ContainsFunc(pod.Containers, func(c facts.PodContainer) bool { return c.Restarts > 0 }) {
			found[logOwner{namespace: pod.Namespace, workload: pod.Owner}] = true
		}
	}
	return slices.Collect(maps.Keys(found))
}

// claimForRestarting gives an application's log that someone picked out to the workload that they most likely complain of:
// the only one that restarts, or the only such one whose name has the file's as a word.
func claimForRestarting(log *facts.Log, restarting []logOwner) bool {
	if len(restarting) > 1 {
		word := "-" + writerNames(log)[1] + "-"
		restarting = slices.DeleteFunc(slices.Clone(restarting), func(o logOwner) bool { return !strings.Contains("-"+path.Base(o.workload)+"-", word) })
	}
	if !log.Pasted || !log.Application || len(restarting) != 1 {
		return false
	}
	log.Namespace, log.Owner = restarting[0].namespace, restarting[0].workload
	return true
}

// containerNamed returns the first of the names that one of a pod's containers has.
func containerNamed(pod *facts.Pod, names ...string) string {
	for _, name := range names {
		if pod != nil && slices.ContainsFunc(pod.Containers, func(c facts.PodContainer) bool { return c.Name == name }) {
			return name
		}
	}
	return ""
}

// nameByPath names a record's component. People name a paste after what they suspect, so its name proves nothing.
func nameByPath(log *facts.Log) {
	if log.Component != "" || log.Pasted || log.Application {
		return
	}
	for _, name := range writerNames(log) {
		c, known := component.OfIdentifier(name)
		if !known {
			c, known = component.OfPod(name)
		}
		if known {
			log.Component = c.Name
			return
		}
	}
}
