package analyze

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"inquest/internal/engine"
	"inquest/internal/engine/diagnosis"
	"inquest/internal/facts"
	"inquest/internal/ingest"
	"inquest/internal/ingest/logscan"
	"inquest/internal/parse/text"
	"inquest/internal/report"
	"inquest/internal/report/anonymize"
	"inquest/internal/report/diff"
	"inquest/internal/report/document"
)

func (j Job) diagnose(operands []string) error {
	inputs := expand(operands)
	if err := j.checkTargets(inputs); err != nil {
		return err
	}
	pack, skipped, err := j.selectRules()
	if err != nil {
		return err
	}
	acceptances, err := readAcceptances(j.Accept)
	if err != nil {
		return err
	}
	results, err := j.examine(pack, inputs)
	if err != nil {
		return err
	}
	var reports []report.Report
	var clusters []*facts.Cluster
	for _, result := range results {
		reports, clusters = append(reports, report.New(result, skipped).Accept(acceptances)), append(clusters, result.Cluster)
	}
	// The report says so too, but a mistyped name should not go unseen when that is written to a file.
	for _, gap := range reports[0].Unread() {
		warn(j.Stderr, gap.Bundle+": "+gap.Reason)
	}
	if j.PerCluster {
		err = show(j, report.NewQueue(reports), clusters)
	} else {
		main := reports[0]
		for _, other := range reports[1:] {
			main.OtherClusters = append(main.OtherClusters, other.AsOther())
		}
		err = show(j, main, clusters)
	}
	return cmp.Or(err, j.judge(reports...))
}

// pages is a report, or a queue of them.
type pages interface {
	Page(full bool) document.Document
	Brief() document.Document
}

func show[T pages](j Job, whole T, clusters []*facts.Cluster) error {
	shown, err := anonymized(j, whole, clusters...)
	if err != nil {
		return err
	}
	if j.Brief {
		return j.publish(shown, func(bool) document.Document { return shown.Brief() })
	}
	return j.publish(shown, shown.Page)
}

func (j Job) diff(operands []string) error {
	switch {
	case len(operands) != 2:
		return errors.New("diff needs BEFORE and AFTER; put the bundles of several nodes in one folder for each")
	case operands[0] == "-" && operands[1] == "-":
		return errors.New("only one side of diff can be standard input")
	}
	if err := j.checkTargets(operands); err != nil {
		return err
	}
	pack, _, err := j.selectRules()
	if err != nil {
		return err
	}
	before, err := j.examine(pack, expand(operands[:1]))
	if err != nil {
		return err
	}
	after, err := j.examine(pack, expand(operands[1:]))
	if err != nil {
		return err
	}
	shown, err := anonymized(j, diff.New(before[0], after[0]), before[0].Cluster, after[0].Cluster)
	if err != nil {
		return err
	}
	if err := j.publish(shown, shown.Page); err != nil {
		return err
	}
	var later []report.Report
	for _, result := range after {
		later = append(later, report.New(result, 0))
	}
	return j.judge(later...)
}

// expand matches the wildcards that the shell has left, as those of Windows do.
func expand(operands []string) []string {
	var inputs []string
	for _, operand := range operands {
		if _, err := os.Lstat(operand); err != nil && strings.ContainsAny(operand, "*?") {
			if matches, _ := filepath.Glob(operand); len(matches) > 0 {
				inputs = append(inputs, matches...)
				continue
			}
		}
		inputs = append(inputs, operand)
	}
	return inputs
}

// readOptions gets ready to read the inputs, and shows the progress on the status line.
func (j Job) readOptions(scanner *logscan.Scanner, inputs []string, status *statusLine) (ingest.Options, error) {
	encoding, err := text.EncodingNamed(j.Encoding)
	if err != nil {
		return ingest.Options{}, fmt.Errorf("--encoding %w", err)
	}
	if slices.Contains(inputs, "-") {
		status.show("Reading standard input")
	}
	return ingest.Options{Scanner: scanner, Encoding: encoding, Stdin: j.Stdin, Progress: status.reading}, nil
}

// examine diagnoses each cluster that the inputs are from, the largest first.
func (j Job) examine(pack *engine.Pack, inputs []string) ([]*diagnosis.Diagnosis, error) {
	prepared := pack.Prepare()
	scanner, err := pack.Scanner()
	if err != nil {
		return nil, err
	}
	status := newStatusLine(j.Stderr)
	defer status.clear()
	options, err := j.readOptions(scanner, inputs, status)
	if err != nil {
		return nil, err
	}
	read := ingest.ReadAll
	if j.PerCluster {
		read = ingest.ReadClusters
	}
	clusters, err := read(inputs, options)
	prepared()
	if err != nil {
		return nil, err
	}
	results := make([]*diagnosis.Diagnosis, len(clusters))
	for i, cluster := range clusters {
		cluster.TargetVersion = j.TargetVersion
		status.show(fmt.Sprintf("Running %s (cluster %d of %d)", document.Count(len(pack.Rules()), "rule"), i+1, len(clusters)))
		if results[i], err = pack.Diagnose(cluster, j.Symptom); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// anonymized applies --anonymize and --mapping.
func anonymized[T any](j Job, value T, clusters ...*facts.Cluster) (T, error) {
	if !j.Anonymize {
		return value, nil
	}
	value, mapping := anonymize.Apply(value, clusters...)
	if j.Mapping == "" {
		return value, nil
	}
	content, err := document.JSON(mapping)
	if err != nil {
		return value, err
	}
	return value, writeFile(j.Mapping, content, 0o600)
}

// judge applies --fail-on.
func (j Job) judge(reports ...report.Report) error {
	if j.FailOn == "" {
		return nil
	}
	reached := 0
	for _, r := range reports {
		for _, f := range r.Faults() {
			if f.Severity.Rank() <= diagnosis.Severity(j.FailOn).Rank() {
				reached++
			}
		}
	}
	if reached == 0 {
		return nil
	}
	return Failed(fmt.Sprintf("%s at or above %s", document.Count(reached, "active finding"), j.FailOn))
}
