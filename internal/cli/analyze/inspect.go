package analyze

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"inquest/internal/facts"
	"inquest/internal/ingest"
	"inquest/internal/ingest/logscan"
	"inquest/internal/inspect"
	"inquest/internal/inspect/logs"
	"inquest/internal/inspect/objects"
	"inquest/internal/redact"
	"inquest/internal/report/document"
)

// Inspection is what the command line asks of inspect. Of the Job, it uses the encoding and the streams.
type Inspection struct {
	Job
	Get                objects.Request
	Filter             logs.Filter
	Grep, Since, Until string
	Kubeconfig         string
}

// inspectFlags gives the flags that each command takes, besides --encoding.
var inspectFlags = map[string]string{
	"get":   "namespace all-namespaces selector field-selector output show-labels no-headers",
	"logs":  "grep since until node component pod namespace",
	"flags": "node component",
	"certs": "node component",
	"serve": "kubeconfig",
}

var inspectCommands = []string{"get", "logs", "flags", "certs", "serve"}

// IsInspection says whether the operands are an inspect command, and not a folder of that name among other inputs.
func IsInspection(operands []string) bool {
	if len(operands) == 0 || operands[0] != "inspect" {
		return false
	}
	return !exists("inspect") || len(operands) > 1 && slices.Contains(inspectCommands, operands[1]) && !exists(operands[1])
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// Run carries out the command that the operands start with.
func (j Inspection) Run(operands []string) error {
	limitMemory()
	if len(operands) == 0 {
		return errors.New("inspect needs one of get, logs, flags, certs and serve; see inspect --help")
	}
	command, operands := operands[0], operands[1:]
	if err := oneOf("inspect command", command, inspectCommands...); err != nil {
		return err
	}
	for _, flag := range j.Given {
		if flag != "encoding" && !slices.Contains(strings.Fields(inspectFlags[command]), flag) {
			return fmt.Errorf("--%s does not apply to inspect %s", flag, command)
		}
	}
	if err := cmp.Or(j.Filter.Nodes.Check("node"), j.Filter.Components.Check("component"), j.Filter.Pods.Check("pod")); err != nil {
		return err
	}
	// A reader such as head may stop early, which is no error.
	signal.Ignore(syscall.SIGPIPE)
	if err := j.run(command, operands); !errors.Is(err, syscall.EPIPE) {
		return err
	}
	return nil
}

func (j Inspection) run(command string, operands []string) error {
	switch command {
	case "get":
		return j.get(operands)
	case "logs":
		return j.logs(operands)
	case "serve":
		return j.serve(operands)
	}
	cluster, err := j.open(operands, nil)
	if err != nil {
		return err
	}
	if command == "flags" {
		return inspect.Flags(j.Stdout, facts.NewView(cluster), j.Filter.Scope)
	}
	return inspect.Certs(j.Stdout, facts.NewView(cluster), j.Filter.Scope)
}

// open reads the inputs as one cluster, and with a spool keeps their logs' lines.
func (j Inspection) open(operands []string, spool *logs.Spool) (*facts.Cluster, error) {
	if len(operands) == 0 {
		return nil, errors.New("no input: give one or more bundles, or see inspect --help")
	}
	scanner, err := logscan.New(nil)
	if err != nil {
		return nil, err
	}
	if spool != nil {
		scanner = scanner.Keeping(spool.Store)
	}
	inputs, status := expand(operands), newStatusLine(j.Stderr)
	options, err := j.readOptions(scanner, inputs, status)
	if err != nil {
		return nil, err
	}
	cluster, err := ingest.Read(inputs, options)
	if status.clear(); err != nil {
		return nil, err
	}
	j.warnOfLosses(cluster)
	return cluster, nil
}

// warnOfLosses names what was given and is not shown. What a collector never had is for the diagnosis to list.
func (j Inspection) warnOfLosses(cluster *facts.Cluster) {
	const most = 5
	lost := slices.DeleteFunc(slices.Clone(cluster.Gaps), func(gap facts.Gap) bool {
		wasRead := slices.ContainsFunc(cluster.Inputs, func(in facts.Input) bool { return in.Source.Bundle == gap.Bundle })
		return wasRead && !gap.Damage && !strings.HasPrefix(gap.Reason, "set aside")
	})
	for _, gap := range lost[:min(len(lost), most)] {
		warn(j.Stderr, redact.Text(strings.TrimSuffix(gap.Bundle+": "+gap.Path, ": ")+": "+gap.Reason))
	}
	if len(lost) > most {
		warn(j.Stderr, fmt.Sprintf("and %d more; the diagnosis lists them under \"Not checked\"", len(lost)-most))
	}
}

func (j Inspection) get(operands []string) error {
	if len(operands) < 2 {
		return errors.New("inspect get needs a kind and an input, as in: inspect get pods -A bundle.tar.gz")
	}
	if j.Get.Output != "" {
		if err := oneOf("--output", j.Get.Output, objects.Outputs...); err != nil {
			return err
		}
	}
	j.Get.What, operands = operands[0], operands[1:]
	// As with kubectl, names may follow the kind.
	for len(operands) > 1 && !exists(operands[0]) && operands[0] != "-" && !strings.ContainsAny(operands[0], `/\*?`) && !archiveName.MatchString(operands[0]) {
		j.Get.Names, operands = append(j.Get.Names, operands[0]), operands[1:]
	}
	cluster, err := j.open(operands, nil)
	if err != nil {
		return err
	}
	answer, err := objects.NewCatalog(cluster).Get(j.Get)
	if err != nil {
		return err
	}
	for _, note := range answer.Notes {
		warn(j.Stderr, note)
	}
	return answer.Write(j.Stdout)
}

func (j Inspection) logs(operands []string) (err error) {
	if j.Filter.Namespace = j.Get.Query.Namespace; j.Grep != "" {
		if j.Filter.Grep, err = regexp.Compile(j.Grep); err != nil {
			return fmt.Errorf("--grep: %w", err)
		}
	}
	since, err := logs.ParseMoment(j.Since)
	if err != nil {
		return fmt.Errorf("--since %w", err)
	}
	until, err := logs.ParseMoment(j.Until)
	if err != nil {
		return fmt.Errorf("--until %w", err)
	}
	spool := new(logs.Spool)
	defer spool.Close()
	cluster, err := j.open(operands, spool)
	if err != nil {
		return err
	}
	if err := j.Filter.Between(since, until, cluster.Now); err != nil {
		return err
	}
	summary, err := logs.Merge(j.Stdout, cluster.Logs, j.Filter, spool)
	switch {
	case err != nil:
		return err
	case summary.Undated > 0:
		warn(j.Stderr, "left out "+document.Count(summary.Undated, "line")+" from logs that have no times")
	case len(cluster.Logs) == 0:
		warn(j.Stderr, "the inputs have no logs")
	case summary.Logs == 0:
		warn(j.Stderr, "no log is from such a node, component or pod")
	case summary.Lines == 0:
		warn(j.Stderr, "no line matches in "+document.Count(summary.Logs, "log"))
	}
	return nil
}
