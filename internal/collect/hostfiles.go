package collect

import (
	"cmp"
	"net/netip"
	"path"
	"slices"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/collect/hostfs"
	"inquest/internal/component"
	"inquest/internal/distro"
	"inquest/internal/parse/hostconf"
	"inquest/internal/parse/pki"
)

func (t *task) readResolvers() {
	resolvers := map[string][]string{}
	for _, name := range append(t.node.paths(component.Kubelet, "resolv-conf"), "/etc/resolv.conf", "/run/systemd/resolve/resolv.conf") {
		if file, ok := t.read(name); ok {
			resolvers[name] = hostconf.Nameservers(file.Data)
			t.keepCopy(file, t.redactor.Text)
		}
	}
	for _, file := range t.readOne("/etc/hosts") {
		t.keepCopy(file, t.redactor.Text)
	}
	if len(resolvers) > 0 {
		t.node.noteHost("resolvers", func(h *bundle.Host) { h.Resolvers = resolvers })
	}
}

func (t *task) readContainerd() {
	name := t.containerdConfigPath()
	file, err := t.load(name)
	if hostfs.Absent(err) {
		if len(t.node.launchesOf(component.Containerd)) > 0 {
			t.node.noteHost("containerd", func(*bundle.Host) {}) // it runs on its defaults
		}
		return
	}
	var config bundle.Containerd
	if err == nil {
		t.keepCopy(file, t.redactor.Config)
		name = file.Path
		var imported [][]byte
		for _, glob := range hostconf.ContainerdImports(name, file.Data) {
			for _, part := range t.readAll(path.Dir(glob), path.Base(glob)) {
				t.keepCopy(part, t.redactor.Config)
				imported = append(imported, part.Data)
			}
		}
		config, err = hostconf.Containerd(name, file.Data, imported...)
	}
	if err != nil {
		t.gap(name, err)
		return
	}
	t.node.noteHost("containerd", func(h *bundle.Host) { h.Containerd = config })
}

func (t *task) containerdConfigPath() string {
	d := t.distribution()
	return cmp.Or(append(t.node.paths(component.Containerd, "config", "c"), t.node.place(d, d.Paths.ContainerdConfig), "/etc/containerd/config.toml")...)
}

// readRuntimeConfigs copies the runtimes' settings. Keys and files of unknown form, which lie among them, are left.
func (t *task) readRuntimeConfigs() {
	folders := t.node.usualPaths(func(p distro.Paths) []string { return p.RuntimeConfigs })
	for _, c := range component.All {
		if c.ConfigDir != "" {
			folders = append(folders, c.ConfigDir)
		}
	}
	for _, folder := range folders {
		for _, file := range t.readTree(folder, ".toml", ".tmpl", ".conf", ".json", ".yaml", ".yml") {
			t.keepCopy(file, t.redactor.Config)
		}
		for _, file := range t.readTree(folder, ".crt", ".cert", ".pem") {
			var certificates strings.Builder
			for _, cert := range pki.Parse(file.Path, file.Data).Certificates {
				certificates.WriteString(cert.PEM)
			}
			if certificates.Len() > 0 {
				t.keepCopy(file, func(string) string { return certificates.String() })
			}
		}
	}
}

func (t *task) readCNI() {
	folders := slices.Concat(t.node.paths(component.Kubelet, "cni-conf-dir"), t.node.usualPath(func(p distro.Paths) string { return p.CNI }),
		[]string{"/etc/cni/net.d"})
	var configs []bundle.CNIConfig
	read := "cni"
	for i, folder := range folders {
		if slices.Contains(folders[:i], folder) {
			continue
		}
		names, err := t.fs.List(folder)
		if err != nil && !hostfs.Absent(err) {
			t.gap(folder, err)
			read = ""
		}
		for _, name := range names {
			if !slices.Contains([]string{".conf", ".conflist", ".json"}, path.Ext(name)) {
				continue
			}
			file, ok := t.read(name)
			if !ok {
				read = ""
				continue
			}
			t.keepCopy(file, t.redactor.Config)
			config, err := hostconf.CNI(name, file.Data)
			if err != nil {
				t.gap(name, err)
			}
			configs = append(configs, config)
		}
	}
	t.node.noteHost(read, func(h *bundle.Host) { h.CNIConfigs = configs })
}

// readIPReservations counts host-local's records, which are files named after their addresses.
func (t *task) readIPReservations() {
	var networks []bundle.IPReservations
	for _, folder := range t.list("/var/lib/cni/networks") {
		network := bundle.IPReservations{Path: folder}
		for _, name := range t.list(folder) {
			if _, err := netip.ParseAddr(path.Base(name)); err == nil {
				network.Count++
			}
		}
		networks = append(networks, network)
	}
	t.node.noteHost("", func(h *bundle.Host) { h.IPReservations = networks })
}
