// Package analyze carries out the commands of the analyze program.
package analyze

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/engine/diagnosis"
)

// Job is what the command line asks for. The fields are the flags of the same names.
type Job struct {
	Format, Output, Mapping        string
	Accept, Encoding               string
	PerCluster                     bool
	Brief, Full, Anonymize         bool
	Symptom, TargetVersion, FailOn string
	RuleDirs, Only, Skip           []string
	// Given names the flags that were set.
	Given []string

	Stdin  io.Reader
	Stdout io.Writer
	Stderr *os.File
}

// Failed is the error of a job that was done, and whose result is a failure.
type Failed string

func (f Failed) Error() string { return string(f) }

const (
	markdownFormat = "markdown"
	jsonFormat     = "json"
	htmlFormat     = "html"
	textFormat     = "text"
	jiraFormat     = "jira"
)

// Formats are the values of --format.
var Formats = []string{markdownFormat, jsonFormat, htmlFormat, textFormat, jiraFormat}

// Run carries out a command.
func (j Job) Run(command string, operands []string) error {
	limitMemory()
	if err := j.settle(); err != nil {
		return err
	}
	const selection = " output rules only skip"
	var usable string
	var run func([]string) error
	switch command {
	case "diff":
		usable, run = "format full anonymize mapping encoding target-version fail-on"+selection, j.diff
	case "rules list":
		usable, run = "format"+selection, j.listRules
	case "rules show":
		usable, run = "output rules", j.showRule
	case "rules test":
		usable, run = selection, j.testRules
	default:
		return j.diagnose(operands)
	}
	for _, flag := range j.Given {
		if !slices.Contains(strings.Fields(usable), flag) {
			return fmt.Errorf("--%s does not apply to %s", flag, command)
		}
	}
	return run(operands)
}

var kubernetesVersion = regexp.MustCompile(`^v?(1\.(?:0|[1-9]\d{0,2}))(\.(?:0|[1-9]\d{0,2}))?([-+][0-9A-Za-z][0-9A-Za-z.+-]*)?$`)

// settle checks the flags, and puts their values in one form.
func (j *Job) settle() error {
	switch extension := strings.ToLower(filepath.Ext(j.Output)); {
	case j.Format == "md":
		j.Format = markdownFormat
	case j.Format != "":
	case extension == ".json":
		j.Format = jsonFormat
	case extension == ".html" || extension == ".htm":
		j.Format = htmlFormat
	default:
		j.Format = markdownFormat
	}
	if err := oneOf("--format", j.Format, Formats...); err != nil {
		return err
	}
	if slices.Contains(j.Given, "fail-on") {
		if err := oneOf("--fail-on", j.FailOn, string(diagnosis.Critical), string(diagnosis.Warning)); err != nil {
			return err
		}
	}
	if slices.Contains(j.Given, "target-version") {
		parts := kubernetesVersion.FindStringSubmatch(j.TargetVersion)
		if parts == nil {
			return fmt.Errorf("--target-version %q is not a Kubernetes version, such as 1.32 or v1.32.4+rke2r1", j.TargetVersion)
		}
		if parts[2] == "" {
			parts[2] = ".0"
		}
		j.TargetVersion = "v" + strings.Join(parts[1:], "")
	}
	switch {
	case j.Brief && j.Full:
		return errors.New("--brief and --full exclude each other")
	case j.Brief && (j.Format == jsonFormat || j.Format == htmlFormat):
		return errors.New("--brief writes Markdown only, or text or jira")
	case j.Mapping != "" && !j.Anonymize:
		return errors.New("--mapping needs --anonymize")
	case j.Mapping == "-":
		return errors.New("--mapping needs a file: it holds the real names, and must not go out with the report")
	case j.Mapping != "" && filepath.Clean(j.Mapping) == filepath.Clean(j.Output):
		return errors.New("--mapping and --output name the same file")
	}
	return nil
}
