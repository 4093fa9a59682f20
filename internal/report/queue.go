package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"inquest/internal/engine/diagnosis"
	"inquest/internal/engine/prose"
	"inquest/internal/facts"
	"inquest/internal/report/document"
)

// Queue is the reports of several clusters, worst first.
type Queue struct {
	Clusters []Report `json:"clusters"`
	// Unread are the inputs that gave nothing. They are in no cluster's report, which may go to another customer.
	Unread []facts.Gap `json:"unread,omitempty"`
}

// NewQueue sorts the reports: by the diagnosis' severity, then by how many faults there are, then by name.
func NewQueue(reports []Report) Queue {
	severity := func(r Report) int {
		if faults := r.Faults(); len(faults) > 0 {
			return faults[0].Severity.Rank()
		}
		return diagnosis.Info.Rank()
	}
	slices.SortStableFunc(reports, func(a, b Report) int {
		return cmp.Or(severity(a)-severity(b), len(b.Faults())-len(a.Faults()), slices.Compare(a.bundles(), b.bundles()))
	})
	unread := reports[0].Unread()
	for i := range reports {
		reports[i].Gaps = slices.DeleteFunc(list(reports[i].Gaps), func(gap facts.Gap) bool { return slices.Contains(unread, gap) })
	}
	return Queue{reports, unread}
}

// Faults are the active findings above info. The first is the diagnosis.
func (r Report) Faults() []Finding {
	return slices.DeleteFunc(list(r.Findings), func(f Finding) bool { return !f.isFault() })
}

// bundles names the inputs that were read. A folder that holds several clusters' bundles is named with each one's path in it.
func (r Report) bundles() []string {
	var names []string
	for _, in := range r.Inputs {
		switch {
		case in.SetAside != "":
		case in.Path == "" || in.Path == in.Bundle || in.Path == in.Node:
			names = append(names, in.Bundle)
		default:
			names = append(names, in.Bundle+": "+in.Path)
		}
	}
	return set(names)
}

// Page has a line for each cluster, and then each one's report.
func (q Queue) Page(full bool) document.Document {
	page := document.Document{q.summary()}
	for i, r := range q.Clusters {
		own := r.Page(full)
		own[0].Title = append(document.Cell(fmt.Sprintf("Cluster %d. ", i+1)), own[0].Title...)
		own[0].Top = true
		page = append(page, own...)
	}
	return page
}

// Brief has only the line for each cluster.
func (q Queue) Brief() document.Document { return document.Document{q.summary()} }

func (q Queue) summary() document.Section {
	s := document.Section{Title: document.Cell("Diagnoses of " + document.Count(len(q.Clusters), "cluster") + ", worst first")}
	var rows [][]prose.Line
	for i, r := range q.Clusters {
		l := r.layout(folds[0])
		severity, verdict := "", l.verdict()[:1]
		if len(l.causes) > 0 {
			f := l.causes[0].roots[0]
			severity, verdict = fmt.Sprintf("%s, %s", f.Severity, f.Confidence), l.title(f)
		}
		rows = append(rows, []prose.Line{document.Cell(strconv.Itoa(i + 1)), l.codeList(r.bundles(), 2), document.Cell(severity), verdict})
	}
	s.Table([]string{"Cluster", "Inputs", "Severity", "Diagnosis"}, rows)
	l := q.Clusters[0].layout(folds[0])
	s.List(l.unreadInputs(q.Unread))
	return s
}

// OtherCluster is a cluster whose inputs were given too, and are no part of the report.
type OtherCluster struct {
	Inputs []string `json:"inputs"`
	// Severity and Title are those of its diagnosis, if it has one.
	Severity diagnosis.Severity `json:"severity,omitempty"`
	Title    Line               `json:"title,omitempty"`
}

// AsOther sums a report up, for that of another cluster.
func (r Report) AsOther() OtherCluster {
	other := OtherCluster{Inputs: r.bundles()}
	if faults := r.Faults(); len(faults) > 0 {
		other.Severity, other.Title = faults[0].Severity, faults[0].Title
	}
	return other
}

// severalClusters comes before any verdict, since that is of one cluster only.
func (l *layout) severalClusters() prose.Line {
	if len(l.OtherClusters) == 0 {
		return nil
	}
	return slices.Concat(
		prose.Line{document.Strong(fmt.Sprintf("The inputs are from %d different clusters.", len(l.OtherClusters)+1)), document.Plain(" This report is only of ")},
		l.codeList(l.bundles(), l.limits.names),
		prose.Line{document.Plain(". "), document.Code("--per-cluster"), document.Plain(" gives a report of each.")},
	)
}

func (l *layout) otherCluster(other OtherCluster) prose.Line {
	line := append(document.Cell("The cluster of "), l.codeList(other.Inputs, l.limits.names)...)
	if other.Severity == "" {
		return append(line, document.Plain(" has no active finding"))
	}
	return slices.Concat(line, document.Cell(" has a "+string(other.Severity)+" finding: "), l.line(prose.Line(other.Title)))
}
