package ingest

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/component"
	"inquest/internal/facts"
	"inquest/internal/parse/kube"
	"inquest/internal/parse/transcript"
)

// minikubeLayout is one text, in which each section is the end of another log or the output of another command.
var minikubeLayout = layout{
	format: "minikube logs",
	routes: []route{{pattern: at("**"), read: readMinikube}},
	open:   openMinikube,
}

var (
	// Older versions put "* " before each heading, and some before every line.
	minikubeHeading = regexp.MustCompile(`(?m)^==> ([^\[\n]+?)(?: \[([0-9a-f]+)\])? <==$`)
	minikubeStart   = regexp.MustCompile(`(?m)^(?:\* )?==> (?:Audit|Docker|containerd|CRI-O|container status|describe nodes) <==$`)
	minikubeBullet  = regexp.MustCompile(`(?m)^\* ?`)
	unameHost       = regexp.MustCompile(`(?m)^Linux (\S+) `)
	podOnNode       = regexp.MustCompile(`(?m)^  ([a-z0-9-]+) +([a-z0-9.-]+) +\S+ \(\d+%`)
)

// minikubeExit starts the error with which minikube gives up. That line is also scanned apart, under this heading.
const minikubeExit = "Exiting due to "

// shortID is how much of a container's id both Docker and crictl print.
const shortID = 12

// isMinikubeLogs looks for a heading of minikube's own, since tail prints the same above each of several files.
func isMinikubeLogs(plain []byte) bool {
	return bytes.Contains(plain, []byte("==> ")) && minikubeStart.Match(plain)
}

// heading names a section, and the container whose log it is.
type heading struct{ name, containerID string }

// readMinikubeLogs scans each section apart, and keeps the text of those that are commands' output.
func (in *input) readMinikubeLogs(f *file, plain string) {
	plain = minikubeBullet.ReplaceAllString(plain, "")
	f.sections = map[string]string{}
	found, lines, counted := minikubeHeading.FindAllStringSubmatchIndex(plain, -1), 0, 0
	for i, at := range found {
		end := len(plain)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		parts := minikubeHeading.FindStringSubmatch(plain[at[0]:at[1]])
		lines, counted = lines+strings.Count(plain[counted:at[1]], "\n"), at[1]
		switch body := plain[at[1]:end]; parts[1] {
		case "Audit":
		case "container status", "describe nodes", "kernel":
			f.sections[parts[1]] = body
		default:
			in.scan(f, strings.NewReader(body), scanned{skipped: lines, heading: &heading{parts[1], parts[2]}})
			if exit := strings.LastIndex(body, minikubeExit); exit >= 0 {
				before := body[:strings.LastIndexByte(body[:exit], '\n')+1]
				line, _, _ := strings.Cut(body[len(before):], "\n")
				in.scan(f, strings.NewReader(line), scanned{skipped: lines + strings.Count(before, "\n"), heading: &heading{name: minikubeExit}})
			}
		}
	}
}

// openMinikube takes the day from the logs and the Node, and the time of day from uptime. The node's clock shows UTC.
func openMinikube(c *collection) {
	f := c.files[0]
	c.readDescribedNodes(f)
	c.Node = captured(unameHost, f.sections["kernel"])
	if c.inferTime(); c.CollectedAt.IsZero() {
		return
	}
	if now := transcript.UptimeClock(f.sections["kernel"], c.CollectedAt.Add(-clockSlack)); !now.IsZero() {
		c.CollectedAt, c.InferredFrom = now, "the node's clock, and the date of its newest log line"
	}
}

// readDescribedNodes runs once to date the collection, and again to date the events, which state only their ages.
func (c *collection) readDescribedNodes(f *file) {
	f.objects = &kube.List{Items: kube.ReadShown(strings.Split(f.sections["describe nodes"], "\n"), kube.Known{Now: c.CollectedAt}).Items}
}

func readMinikube(c *collection, f *file) {
	c.readDescribedNodes(f)
	namespaces := map[string]string{}
	for _, parts := range podOnNode.FindAllStringSubmatch(f.sections["describe nodes"], -1) {
		namespaces[parts[2]] = parts[1]
	}
	if c.whole["Node"] = len(f.objects.Items) > 0 && !f.cut; c.whole["Node"] {
		c.addObjects(f)
	}
	containers := containerRows(f.sections["container status"])
	c.addRunning(f, containers, namespaces)
	for _, section := range f.logs {
		log := facts.Log{OnNode: facts.OnNode{Node: c.Node}, Component: component.OfUnit(strings.ToLower(section.heading.name))}
		switch {
		case section.heading.containerID != "":
			log = minikubeContainerLog(*section.heading, containers, c.Node)
			log.Namespace = cmp.Or(namespaces[log.Pod], log.Namespace)
		case section.heading.name == "dmesg":
			log.Component = component.Kernel
		case log.Component != "":
		// What is left is the log of the last minikube start, under a heading in the user's language.
		// Once the API answers, all of it but its exit tells of the past.
		case c.whole["Node"] != (section.heading.name == minikubeExit):
			continue
		default:
			log.Component = "minikube"
		}
		c.addSection(f, section, log)
	}
}

// minikubeContainerLog finds a container's pod in crictl's table. Older versions print no pods there.
func minikubeContainerLog(h heading, containers []transcript.Row, node string) facts.Log {
	log := podLog("kube-system", h.name+"-"+node, h.name)
	log.Node = node
	at := slices.IndexFunc(containers, func(row transcript.Row) bool {
		return strings.HasPrefix(row.Get("CONTAINER"), h.containerID[:min(len(h.containerID), shortID)])
	})
	if at < 0 {
		return log
	}
	own := containers[at]
	log.Pod, log.Namespace = cmp.Or(own.Get("POD"), log.Pod), cmp.Or(own.Get("NAMESPACE"), log.Namespace)
	// The table has the newest first.
	log.Previous = own.Get("STATE") != "Running" && slices.ContainsFunc(containers[:at], func(row transcript.Row) bool {
		return row.Get("NAME") == own.Get("NAME") && row.Get("POD") == own.Get("POD")
	})
	return log
}
