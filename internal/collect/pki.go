package collect

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/collect/hostfs"
	"inquest/internal/distro"
	"inquest/internal/parse/launch"
	"inquest/internal/parse/pki"
)

const (
	maxPKIDepth = 6
	// maxPKIFiles bounds the files looked at under one folder.
	maxPKIFiles = 2000
)

var (
	pkiFlag      = regexp.MustCompile(`(^|-)(cert-?file|key-?file|ca-?file|certificate|certificate-authority|client-key|cacert)$`)
	pkiExtension = regexp.MustCompile(`\.(crt|cer|cert|der|key|pub)$`)
)

// readPKI describes every certificate, key and kubeconfig that is named or is in a usual place.
func (t *task) readPKI(ctx context.Context) {
	t.readNamedPKI(ctx)
	for _, folder := range t.node.usualPaths(func(p distro.Paths) []string { return p.PKI }) {
		t.searchPKI(ctx, folder, maxPKIDepth)
	}
	for _, folder := range t.node.usualPaths(func(p distro.Paths) []string { return p.TopPKI }) {
		t.searchPKI(ctx, folder, 0)
	}
	t.readUserKubeconfigs()
}

// readNamedPKI follows each launch's flags. It skips what has been read before.
func (t *task) readNamedPKI(ctx context.Context) {
	for _, l := range t.node.launchesOf() {
		for flag, values := range l.Flags() {
			for _, value := range values {
				switch {
				case value == "" || value == "true" || value == "false":
				case flag == "cert-dir":
					t.searchPKI(ctx, l.HostPath(value), 0)
				case flag == "tls-sni-cert-key":
					pair, _, _ := strings.Cut(value, ":")
					for name := range strings.SplitSeq(pair, ",") {
						t.readNamedPKIFile(l, name, l.HostPath(name))
					}
				case pkiFlag.MatchString(flag):
					t.readNamedPKIFile(l, value, l.HostPath(value))
				// The kubelet needs its bootstrap kubeconfig once, and kubeadm then deletes it.
				case strings.HasSuffix(flag, "kubeconfig") && (flag != "bootstrap-kubeconfig" || t.fs.Exists(l.HostPath(value))):
					t.readNamedKubeconfig(l, value)
				}
			}
		}
	}
}

// loadNamed reads a file that l calls name, and that is at hostPath on the node.
func (t *task) loadNamed(l bundle.Launch, name, hostPath string) (launch.File, error) {
	file, err := t.load(hostPath)
	if !hostfs.Absent(err) || len(l.Mounts) == 0 {
		return file, err
	}
	// A link inside the container may lead into another mount, as /var/run does.
	for _, running := range t.node.launchesOf(l.Component) {
		if running.PID != 0 && slices.Equal(running.Mounts, l.Mounts) {
			inside := hostfs.FS{Root: t.fs.Local(procPath(running.PID, "root"))}
			if resolved, err := inside.Resolve(name); err == nil && resolved != name {
				file, err = t.load(l.HostPath(resolved))
				file.Path = hostPath
				return file, err
			}
		}
	}
	return file, err
}

// isGone is also true of the empty folder that a hostPath volume leaves in the place of a file that is missing.
func (t *task) isGone(name string, err error) bool {
	if !errors.Is(err, hostfs.ErrNotRegular) {
		return hostfs.Absent(err)
	}
	entries, err := t.fs.List(name)
	return err == nil && len(entries) == 0
}

func (t *task) readNamedPKIFile(l bundle.Launch, name, hostPath string) {
	if t.havePKI(hostPath) {
		return
	}
	switch file, err := t.loadNamed(l, name, hostPath); {
	case t.isGone(hostPath, err):
		t.addPKI(bundle.PKIFile{Path: hostPath, Missing: true}, file)
	case err != nil:
		t.gap(hostPath, err)
	default:
		t.addPKI(pki.Parse(hostPath, file.Data), file)
	}
}

func (t *task) havePKI(name string) (have bool) {
	t.node.with(func() { _, have = t.node.pki[name] })
	return have
}

// searchPKI goes by content, since owners name their files as they please.
func (t *task) searchPKI(ctx context.Context, top string, depth int) {
	visited, files := map[string]bool{}, 0
	var search func(folder string, depth int)
	search = func(folder string, depth int) {
		resolved, _ := t.fs.Resolve(folder) // list reports the error
		if visited[resolved] {
			return
		}
		visited[resolved] = true
		for _, name := range t.list(folder) {
			if files++; ctx.Err() != nil || files > maxPKIFiles {
				t.gap(top, errors.Join(ctx.Err(), fmt.Errorf("the search stopped after %d files", min(files, maxPKIFiles))))
				return
			}
			info, err := t.fs.Stat(name)
			switch {
			case err == nil && info.IsDir():
				// A link that leads back up would take in the whole disk.
				target, _ := t.fs.Resolve(name)
				if depth > 0 && (t.fs.Readlink(name) == "" || !within(resolved, target)) {
					search(name, depth-1)
				}
			case err == nil && info.Size() > maxFileSize:
			case err == nil && !info.Mode().IsRegular() && !pkiExtension.MatchString(name) && path.Ext(name) != ".pem":
			default:
				t.sniff(name)
			}
		}
	}
	search(top, depth)
}

func (t *task) sniff(name string) {
	if t.havePKI(name) || t.haveKubeconfig(name) {
		return
	}
	file, ok := t.read(name)
	switch {
	case !ok:
	case kubeconfigKey.Match(file.Data):
		if !t.isWebhookConfig(name) {
			_ = t.addKubeconfig(bundle.Launch{}, file) // nothing said that it is one
		}
	case bytes.Contains(file.Data, []byte("-----BEGIN")) || pkiExtension.MatchString(name):
		if parsed := pki.Parse(name, file.Data); !parsed.Malformed || pkiExtension.MatchString(name) {
			t.addPKI(parsed, file)
		}
	}
}

func (t *task) addPKI(parsed bundle.PKIFile, from launch.File) {
	parsed.ModifiedAt = from.ModifiedAt
	if t.fs.Readlink(parsed.Path) != "" {
		parsed.Target, _ = t.fs.Resolve(parsed.Path) // a dangling link still says where it leads
	}
	t.node.with(func() { t.node.pki[parsed.Path] = parsed })
	t.got()
	if len(parsed.Certificates) == 0 {
		return
	}
	member := t.spool.Create(path.Join(bundle.CertsDir, path.Join("/", parsed.Path))+".pem", parsed.Path)
	for _, cert := range parsed.Certificates {
		member.Append(cert.PEM)
	}
	t.commit(member)
}

// firstCertificate returns a file's leaf, or the zero Certificate.
func (n *node) firstCertificate(name string) (cert bundle.Certificate) {
	n.with(func() {
		if certs := n.pki[name].Certificates; len(certs) > 0 {
			cert = certs[0]
		}
	})
	return cert
}
