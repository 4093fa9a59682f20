package hostconf

import (
	"cmp"
	"errors"
	"fmt"
	"path"

	"github.com/pelletier/go-toml/v2"

	"inquest/internal/bundle"
)

// table is a TOML table, whose keys differ with the file's version.
type table = map[string]any

// ContainerdImports returns the files and globs that a config.toml imports.
func ContainerdImports(file string, data []byte) []string {
	var config struct{ Imports []string }
	_ = toml.Unmarshal(data, &config) // Containerd reports it
	for i, name := range config.Imports {
		if !path.IsAbs(name) {
			config.Imports[i] = path.Join(path.Dir(file), name)
		}
	}
	return config.Imports
}

// merge goes key by key, as containerd 2 does. Version 1 replaces a plugin's whole table.
func merge(into, from table) {
	for key, value := range from {
		inner, isTable := value.(table)
		if existing := lookup[table](into, key); isTable && existing != nil {
			merge(existing, inner)
		} else {
			into[key] = value
		}
	}
}

// Containerd reads a config.toml of version 1, 2 or 3, and the files that it imports.
func Containerd(path string, data []byte, imported ...[]byte) (bundle.Containerd, error) {
	config := bundle.Containerd{Path: path}
	root := table{}
	if err := toml.Unmarshal(data, &root); err != nil {
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := bad.Position()
			return config, fmt.Errorf("%s: line %d: %w", path, line, err)
		}
		return config, fmt.Errorf("%s: %w", path, err)
	}
	for _, data := range imported {
		var part table
		if err := toml.Unmarshal(data, &part); err != nil {
			return config, fmt.Errorf("%s: a file that it imports: %w", path, err)
		}
		merge(root, part)
	}
	for _, plugin := range lookup[[]any](root, "disabled_plugins") {
		config.DisabledPlugins = append(config.DisabledPlugins, fmt.Sprint(plugin))
	}
	config.Socket = lookup[string](root, "grpc", "address")
	plugins := lookup[table](root, "plugins")
	cri, images := lookup[table](plugins, "io.containerd.grpc.v1.cri"), lookup[table](plugins, "io.containerd.cri.v1.images")
	switch version := lookup[int64](root, "version"); {
	case version >= 3:
		cri = lookup[table](plugins, "io.containerd.cri.v1.runtime")
	case version < 2 && plugins["cri"] != nil:
		cri = lookup[table](plugins, "cri")
	}
	runtime := cmp.Or(lookup[string](cri, "containerd", "default_runtime_name"), "runc")
	config.SystemdCgroup = lookup[bool](cri, "containerd", "runtimes", runtime, "options", "SystemdCgroup")
	config.SystemdCgroupMisplaced = !config.SystemdCgroup && setsSystemdCgroup(root)
	config.SandboxImage = cmp.Or(lookup[string](images, "pinned_images", "sandbox"), lookup[string](cri, "sandbox_image"))
	config.Snapshotter = cmp.Or(lookup[string](images, "snapshotter"), lookup[string](cri, "containerd", "snapshotter"))
	return config, nil
}

// lookup gives the zero value for a key that is absent or of another type.
func lookup[T any](in table, keys ...string) T {
	var at any = in
	for _, key := range keys {
		inner, _ := at.(table)
		at = inner[key]
	}
	value, _ := at.(T)
	return value
}

func setsSystemdCgroup(in table) bool {
	for key, value := range in {
		if inner, ok := value.(table); ok && setsSystemdCgroup(inner) || value == true && (key == "SystemdCgroup" || key == "systemd_cgroup") {
			return true
		}
	}
	return false
}
