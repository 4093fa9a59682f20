//go:build linux

package collect

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"inquest/internal/bundle"
	"inquest/internal/distro"
)

func manifest(component string, flags ...string) string {
	return fmt.Sprintf("kind: Pod\nmetadata: {name: %[1]s, namespace: kube-system}\nspec:\n  containers:\n  - command: [%[1]s, %s]\n", component, strings.Join(flags, ", "))
}

func TestEveryStaticPodFileIsAnAccount(t *testing.T) {
	n := newFakeNode(t)
	n.write("/var/lib/kubelet/config.yaml", "staticPodPath: /srv/pods\n")
	n.write("/srv/pods/kube-apiserver.yaml", manifest("kube-apiserver", "--v=2"))
	n.write("/srv/pods/kube-apiserver.bak", manifest("kube-apiserver", "--v=1"))
	n.write("/srv/pods/.hidden", manifest("kube-apiserver"))
	n.write("/srv/pods/old/kube-apiserver.yaml", manifest("kube-apiserver"))
	n.write("/srv/pods/balancer.yaml", manifest("balancer"))
	n.write("/srv/pods/notes", "just words")
	r := n.collect(Options{})
	var files []string
	for _, l := range r.launches("kube-apiserver", bundle.Manifest) {
		files = append(files, l.File)
	}
	want(t, "files", files, []string{"/srv/pods/kube-apiserver.bak", "/srv/pods/kube-apiserver.yaml"})
	want(t, "another pod", r.launch("balancer", bundle.Manifest).Pod, "kube-system/balancer")
	if record[bundle.Host](r, bundle.HostFile).BadManifests["/srv/pods/notes"] == "" {
		t.Error("the file that is no pod is not named")
	}
	r.wantNowhere("just words")
}

func TestTheUsualManifestsAreReadWhenTheKubeletsFolderHasNone(t *testing.T) {
	n := newFakeNode(t)
	n.write("/var/lib/kubelet/config.yaml", "staticPodPath: /etc/kubernetes/manifest\n")
	n.write("/etc/kubernetes/manifests/kube-apiserver.yaml", manifest("kube-apiserver"))
	want(t, "file", n.collect(Options{}).launch("kube-apiserver", bundle.Manifest).File, "/etc/kubernetes/manifests/kube-apiserver.yaml")
}

func TestAUnitUnderAnyNameLeadsToItsFiles(t *testing.T) {
	n := newFakeNode(t)
	n.write("/etc/systemd/system/brain.service", "[Service]\nEnvironmentFile=-/etc/default/brain\nExecStart=/opt/hyperkube apiserver $ARGS\n")
	n.write("/etc/default/brain", "ARGS='\n--service-account-key-file=/odd/place/sa.pem\n--tls-cert-file=/odd/gone.pem\n--log-dir=/logs\n'\n")
	n.write("/etc/systemd/system/shop.service", "[Service]\nEnvironment=A=shop-setting\nExecStart=/opt/shop\n")
	n.write("/odd/place/sa.pem", issue(nil, "a").keyPEM+issue(nil, "b").keyPEM)
	n.write("/logs/kube-apiserver.host.root.log.INFO.1", "started\n")
	n.link("/logs/kube-apiserver.INFO", "kube-apiserver.host.root.log.INFO.1")
	n.write("/logs/kube-apiserver-audit.log", "audited\n")
	n.write("/logs/shop.log", "shop-setting\n")
	r := n.collect(Options{})
	want(t, "identity", []string{r.Node, r.Distribution}, []string{"node-1", distro.ByHand})
	want(t, "origin", r.launch("kube-apiserver", bundle.Unit).FlagFiles["tls-cert-file"], "/etc/default/brain")
	want(t, "keys", len(r.pki()["/odd/place/sa.pem"].Keys), 2)
	want(t, "missing", r.pki()["/odd/gone.pem"].Missing, true)
	r.wantIn("logs/kube-apiserver/kube-apiserver.host.root.log.INFO.1", "started")
	for _, text := range []string{"kube-apiserver.INFO", "audited", "shop-setting"} {
		r.wantNowhere(text)
	}
}

func TestOnlyTheNodesOwnLiveProcessesCount(t *testing.T) {
	n := newFakeNode(t)
	n.boot()
	n.process(30, "/usr/bin/kubelet", "--port=0", "--hostname-override=Worker-7")
	n.write("/proc/30/cgroup", "0::/system.slice/kubelet.service\n")
	n.write("/proc/30/environ", "HTTPS_PROXY=http://bob:hunter22@proxy:3128\x00OTHER=words\x00")
	n.process(31, "kubelet")
	n.write("/proc/31/stat", "31 (kubelet) Z 1"+strings.Repeat(" 0", 20))
	n.process(32, "etcd", "--name=an-application")
	n.link("/proc/32/ns/net", "net:[1]")
	n.process(33, "vim", "kubelet")
	r := n.collect(Options{})
	want(t, "launches", record[[]bundle.Launch](r, bundle.LaunchesFile), []bundle.Launch{{
		Component: "kubelet", Kind: bundle.Process, Args: []string{"--port=0", "--hostname-override=Worker-7"}, Unit: "kubelet", PID: 30,
		Env: map[string]string{"HTTPS_PROXY": "http://bob:[REDACTED]@proxy:3128"}, StartedAt: time.Unix(bootedAt+30, 0).Add(clockTick),
	}})
	want(t, "node", r.Node, "worker-7")
}

func TestAPersonsProcessCannotChooseWhatIsRead(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file to another user")
	}
	n := newFakeNode(t)
	n.boot()
	n.write("/private/notes.log", "private words\n")
	n.process(30, "kubelet", "--port=0", "--log-file=/private/notes.log")
	n.write("/proc/30/cgroup", "0::/system.slice/cron.service\n")
	if err := os.Chown(n.root+"/proc/30", 1001, 1001); err != nil {
		t.Skip(err)
	}
	n.collect(Options{}).wantNowhere("private words")
}

func TestAContainersFilesResolveThroughItsMounts(t *testing.T) {
	n := newFakeNode(t)
	n.boot()
	n.write("/proc/1/mountinfo", "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n2 1 8:2 / /data rw - ext4 /dev/sda2 rw\n3 1 0:50 / /run/rootfs rw - overlay overlay rw\n")
	n.process(40, "kube-scheduler", "--secure-port=0", "--kubeconfig=/conf/scheduler.conf")
	n.write("/proc/40/mountinfo", "4 0 0:50 / / rw - overlay overlay rw\n5 4 8:2 /my\\040conf /conf ro - ext4 /dev/sda2 rw\n6 4 8:1 /etc/pki /pki ro - ext4 /dev/sda1 rw\n")
	n.write("/data/my conf/scheduler.conf", "kind: Config\ncurrent-context: a\ncontexts: [{name: a, context: {cluster: c, user: u}}]\n"+
		"clusters: [{name: c, cluster: {certificate-authority: /pki/ca.crt}}]\nusers: [{name: u, user: {client-certificate: me.crt}}]\n")
	n.write("/etc/pki/ca.crt", issue(nil, "ca").certPEM)
	n.write("/data/my conf/me.crt", issue(nil, "me").certPEM)
	r := n.collect(Options{})
	config := record[[]bundle.Kubeconfig](r, bundle.KubeconfigsFile)[0]
	want(t, "paths", []string{config.Path, config.CA, config.ClientCert},
		[]string{r.launch("kube-scheduler", bundle.Process).HostPath("/conf/scheduler.conf"), "/etc/pki/ca.crt", "/data/my conf/me.crt"})
	want(t, "CA", r.pki()[config.CA].Certificates[0].CommonName, "ca")
}

func TestLinksStayInsideTheRoot(t *testing.T) {
	n := newFakeNode(t)
	outside := newFakeNode(t)
	outside.write("/ca.crt", issue(nil, "outside").certPEM)
	n.link("/etc/kubernetes/pki/absolute.crt", outside.root+"/ca.crt")
	n.link("/etc/kubernetes/pki/relative.crt", strings.Repeat("../", 20)+outside.root+"/ca.crt")
	n.write("/var/lib/kubelet/pki/kubelet-client-2026.pem", issue(nil, "inside").certPEM)
	n.link("/var/lib/kubelet/pki/kubelet-client-current.pem", "/var/lib/kubelet/pki/kubelet-client-2026.pem")
	r := n.collect(Options{})
	r.wantNowhere("outside")
	want(t, "target", r.pki()["/var/lib/kubelet/pki/kubelet-client-current.pem"].Target, "/var/lib/kubelet/pki/kubelet-client-2026.pem")
}

func TestWithoutRootAnotherNetworkIsKnownByItsInodes(t *testing.T) {
	n := newFakeNode(t)
	n.write("/proc/stat", "btime 1\n")
	n.write("/proc/1/net/dev", "")
	n.link("/proc/self", "1")
	n.process(30, "kubelet", "--port=0")
	check(os.Link(n.root+"/proc/1/net/dev", n.place("/proc/30/net/dev")))
	n.process(31, "etcd")
	n.write("/proc/31/net/dev", "")
	r := n.collect(Options{})
	r.launch("kubelet", bundle.Process)
	want(t, "the etcd in a container", r.launches("etcd", bundle.Process), nil)
}
