package launch

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"inquest/internal/bundle"
	"inquest/internal/component"
)

type pod struct {
	Kind     string
	Metadata struct{ Name, Namespace string }
	Spec     struct {
		Containers []container
		Volumes    []struct {
			Name     string
			HostPath struct{ Path string }
		}
	}
}

type container struct {
	Name, Image, WorkingDir string
	Command, Args           []string
	Env                     []struct {
		Name  string
		Value *string
	}
	VolumeMounts []struct{ Name, MountPath, SubPath string }
	Resources    struct{ Limits struct{ Memory string } }
}

var podVariable = regexp.MustCompile(`\$\(\w+\)`)

// StaticPod reads a pod in YAML or JSON. Its Env holds every literal value.
// For a mirror pod, change Kind and set Component if it is not a usual one.
func StaticPod(file File) (bundle.Launch, error) {
	var p pod
	if err := yaml.Unmarshal(file.Data, &p); err != nil {
		return bundle.Launch{}, fmt.Errorf("not a pod: %w", innermost(err))
	}
	switch {
	case p.Kind != "Pod" && p.Kind != "":
		return bundle.Launch{}, fmt.Errorf("not a pod: its kind is %s", p.Kind)
	case len(p.Spec.Containers) == 0:
		return bundle.Launch{}, errors.New("not a pod: it has no containers")
	}
	main := p.Spec.Containers[max(0, slices.IndexFunc(p.Spec.Containers, func(c container) bool { return c.component() != "" }))]
	l := bundle.Launch{
		Component: cmp.Or(main.component(), p.Metadata.Name, main.Name), Kind: bundle.Manifest, Args: []string{},
		Image: main.Image, Version: ImageVersion(main.Image), File: file.Path, ModifiedAt: file.ModifiedAt,
		Pod: cmp.Or(p.Metadata.Namespace, "default") + "/" + p.Metadata.Name, WorkingDir: main.WorkingDir, MemoryLimit: main.Resources.Limits.Memory,
	}
	for _, variable := range main.Env {
		if variable.Value != nil {
			set(&l.Env, variable.Name, *variable.Value)
		}
	}
	args := main.argv()
	if name, rest := Component(args); name != "" || len(main.Command) > 0 {
		l.Executable, args = args[0], rest
	}
	for _, arg := range args {
		l.Args = append(l.Args, podVariable.ReplaceAllStringFunc(arg, func(reference string) string {
			if value, ok := l.Env[reference[2:len(reference)-1]]; ok {
				return value
			}
			return reference
		}))
	}
	for _, mount := range main.VolumeMounts {
		for _, volume := range p.Spec.Volumes {
			if volume.Name == mount.Name && volume.HostPath.Path != "" {
				l.Mounts = append(l.Mounts, bundle.Mount{Host: path.Join(volume.HostPath.Path, mount.SubPath), Container: mount.MountPath})
			}
		}
	}
	return l, nil
}

func (c container) argv() []string { return Unwrap(slices.Concat(c.Command, c.Args)) }

func (c container) component() string {
	if name, _ := Component(c.argv()); name != "" {
		return name
	}
	if len(c.Command) > 0 && !isOnHost(c.Name) {
		return ""
	}
	image, _, _ := strings.Cut(path.Base(c.Image), ":")
	for _, name := range []string{c.Name, buildSuffix.ReplaceAllString(image, "")} {
		if isOnHost(name) {
			return name
		}
	}
	return ""
}

// isOnHost is true only of a component's usual name, since its aliases are common words.
func isOnHost(name string) bool {
	c, _ := component.Named(name)
	return c.OnHost && c.Name == name
}

// innermost drops the YAML library's account of its own steps.
func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func set(m *map[string]string, key, value string) {
	if *m == nil {
		*m = map[string]string{}
	}
	(*m)[key] = value
}
