package ingest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"inquest/internal/bundle"
	"inquest/internal/facts"
)

func TestTalos(t *testing.T) {
	c := tree{"support.zip": layoutTree("talos").zip()}.read(t)
	expect(t, inputsOf(c), []string{"talosctl support talos 2026-03-02T09:41:00Z its newest log line"})
	expect(t, launchesOf(c), []string{
		"cp-1 kube-apiserver manifest --secure-port=6443", "cp-1 kubelet process --config=/etc/kubernetes/kubelet.yaml", "cp-1 kubelet config --cluster-dns=10.96.0.10",
	})
	expect(t, logsOf(c), []string{
		"cp-1 cilium-agent kube-system/cilium-x7k2p previous 0", "cp-1 cilium-agent kube-system/cilium-x7k2p 1", "cp-1 containerd 1",
		"cp-1 kernel 0", "cp-1 kube-apiserver kube-system/kube-apiserver-cp-1 1", "cp-1 machined 1",
	})
	expect(t, []any{c.Complete, c.Hosts[0].Filesystems[0].FreeBytes}, []any{[]string{"nodes"}, int64(500e6)})
	expect(t, facts.NewView(c).Component("cp-1", facts.APIServer).State, facts.Stopped)
	expectGaps(t, c)
}

func TestOlderTalosLayout(t *testing.T) {
	moved := strings.NewReplacer("kubernetesResources", "cluster/kubernetesResources", "/resources/", "/talosResources/", "service-logs/", "", "kubernetes-logs/", "")
	older := tree{}
	for name, content := range layoutTree("talos") {
		older[moved.Replace(name)] = content
	}
	got, want := older.under("in").read(t), layoutTree("talos").under("in").read(t)
	expect(t, [][]string{inputsOf(got), launchesOf(got), logsOf(got), podsOf(got)}, [][]string{inputsOf(want), launchesOf(want), logsOf(want), podsOf(want)})
}

func TestMicroK8s(t *testing.T) {
	c := layoutTree("microk8s").under("in").read(t)
	expect(t, inputsOf(c), []string{"microk8s inspect edge-1 microk8s 2026-03-02T09:41:00Z"})
	expect(t, launchesOf(c), []string{"edge-1 kube-apiserver unit /var/snap/microk8s/current/args/kube-apiserver --cert-dir=/var/snap/microk8s/current/certs"})
	expect(t, logsOf(c), []string{"edge-1 kubelite 1"})
	expect(t, c.Hosts[0].Units, []bundle.UnitState{{Name: "snap.microk8s.daemon-kubelite", Active: "failed", Sub: "exit-code", Enabled: "enabled", ExitStatus: 255}})
	expect(t, c.APIProbes[0].APIProbe, bundle.APIProbe{Server: "https://127.0.0.1:16443", Local: true, Result: "refused"})
	expectGaps(t, c, "k8s/cluster-info-dump: holds only an error")
}

func TestMinikube(t *testing.T) {
	plain := layoutTree("minikube")["logs.txt"]
	for _, text := range []string{plain, strings.ReplaceAll(plain, "\n==> ", "\n* ==> ")} {
		c := tree{"logs.txt": text}.read(t)
		expect(t, []any{c.Inputs[0].Format, c.Now, c.Complete, len(c.Containers)}, []any{"minikube logs", now, []string{"nodes"}, 1})
		expect(t, logsOf(c), []string{
			"minikube coredns kube-system/coredns-6f6b679f8f-x7k2p 0", "minikube coredns kube-system/coredns-6f6b679f8f-x7k2p previous 1",
			"minikube etcd kube-system/etcd-minikube 0", "minikube kubelet 1",
		})
		expect(t, c.Events[0].Last, now.Add(-40*time.Minute))
		expect(t, c.Logs[3].Hits[0].Last.Line, strings.Count(plain, "\n"))
	}
	failedStart, _, _ := strings.Cut(plain, "==> container status")
	expect(t, logsOf(tree{"logs.txt": failedStart}.read(t)), []string{"minikube 1"})
	gaveUp := strings.Replace(plain, "==> container status", "X Exiting due to GUEST_START: Unauthorized\n\n==> container status", 1)
	c := tree{"logs.txt": gaveUp}.read(t)
	exit := c.Logs[slices.IndexFunc(c.Logs, func(l facts.Log) bool { return l.Component == "minikube" })]
	expect(t, []int{exit.Lines, exit.Hits[0].Last.Line}, []int{1, strings.Count(failedStart, "\n") + 1})
}

func TestSupportBundleKit(t *testing.T) {
	node := tree{"node-1/logs/rke2-server.log": "Mar 02 09:40:00 node-1 rke2[1]: Unauthorized\n", "node-1/logs/console.log": "Unauthorized\n"}
	c := layoutTree("support-bundle-kit").with(tree{"nodes/node-1.zip": node.zip()}).under("in").read(t)
	expect(t, []any{c.Inputs[0].Format, c.Now, c.Complete}, []any{"support-bundle-kit", now, []string{"nodes"}})
	expect(t, logsOf(c), []string{
		"node-1 longhorn-manager longhorn-system/longhorn-manager-x7k2p 0", "node-1 longhorn-manager longhorn-system/longhorn-manager-x7k2p previous 1", "node-1 rke2 1",
	})
	expectGaps(t, c)
}

func TestInsights(t *testing.T) {
	c := layoutTree("insights").under("in").read(t)
	expect(t, inputsOf(c), []string{"OpenShift Insights archive openshift 2026-03-02T09:41:00Z the newest time in its API objects"})
	expect(t, logsOf(c), []string{"worker-1 kubelet 1", "worker-1 router openshift-ingress/router-x7k2p previous 1"})
	expect(t, []int{len(c.Nodes), len(c.Pods), len(c.Complete)}, []int{1, 1, 0})
}

func TestMustGatherHasEtcdAndTheAPIServersFlags(t *testing.T) {
	c := layoutTree("must-gather").with(tree{
		"etcd_info/member_list.json":     `{"members":[{"ID":255,"name":"master-0","clientURLs":["https://192.0.2.11:2379"]}]}`,
		"etcd_info/endpoint_status.json": `[{"Endpoint":"https://192.0.2.11:2379","Status":{"header":{"member_id":255},"dbSize":1024,"leader":255}}]`,
		"etcd_info/endpoint_health.json": `[{"endpoint":"https://192.0.2.11:2379","health":true}]`,
		"etcd_info/alarm_list.json":      `{"alarms":[{"memberID":255,"alarm":1}]}`,
		"namespaces/openshift-kube-apiserver/core/configmaps.yaml": `{"items":[{"metadata":{"namespace":"openshift-kube-apiserver","name":"config"},
			"data":{"config.yaml":"{\"servicesSubnet\":\"172.30.0.0/16\",\"apiServerArguments\":{\"authorization-mode\":[\"RBAC\",\"Node\"]}}"}}]}`,
		"namespaces/openshift-kube-apiserver/core/pods.yaml": `{"items":[{"metadata":{"namespace":"openshift-kube-apiserver","name":"kube-apiserver-master-0",
			"annotations":{"kubernetes.io/config.mirror":"1"}},"status":{"phase":"Running"},"spec":{"nodeName":"master-0","containers":[{"name":"kube-apiserver",
			"command":["/bin/bash","-ec"],"args":["exec watch-termination -- hyperkube kube-apiserver --openshift-config=/config.yaml"]}]}}]}`,
	}).under("in").read(t)
	etcd, server := c.Etcd[0], facts.NewView(c).Component("master-0", facts.APIServer)
	expect(t, []any{etcd.Node, etcd.Health, etcd.Leader, etcd.DBBytes, etcd.Alarms}, []any{"master-0", "healthy", "ff", int64(1024), []string{"NOSPACE"}})
	expect(t, []any{server.Flag("service-cluster-ip-range").Value, server.Flag("authorization-mode").Value, server.Flag("etcd-prefix").Known},
		[]any{"172.30.0.0/16", "RBAC,Node", false})
}

func TestMustGatherLeavesOutWhatRepeatsThePast(t *testing.T) {
	image := layoutTree("must-gather")
	want := image.under("in").read(t)
	c := image.with(tree{"insights-data/insights-operator/insights.tar.gz": gzipped(layoutTree("insights").tar())}).under("image").
		with(tree{"event-filter.html": "<html>kubelet: Unauthorized", "must-gather.logs": "kubectl error: Unauthorized"}).under("in").read(t)
	expect(t, [][]string{inputsOf(c), logsOf(c)}, [][]string{inputsOf(want), logsOf(want)})
	expectGaps(t, c)
}

func TestSysdump(t *testing.T) {
	c := layoutTree("sysdump").under("in").read(t)
	expect(t, []any{c.Inputs[0].Format, c.Now, c.Complete, c.ServerVersions[0].Version}, []any{"cilium sysdump", now, []string{"nodes", "pods"}, "v1.30.2"})
	expect(t, logsOf(c), []string{"node-1 cilium-agent kube-system/cilium-x7k2p previous 1"})
	expectGaps(t, c)
}

func TestSonobuoy(t *testing.T) {
	files := layoutTree("sonobuoy")
	c := files.under("in").read(t)
	expect(t, []any{c.Inputs[0].Format, c.Now, c.Complete}, []any{"Sonobuoy results", now, []string{"namespaces", "nodes", "pods", "services"}})
	expect(t, [][]string{podsOf(c), logsOf(c)}, [][]string{{"coredns-x7k2p Running in"}, {"node-1 coredns kube-system/coredns-x7k2p 1"}})
	files["meta/config.json"] = `{"Filters":{"LabelSelector":"app=web"}}`
	expect(t, files.under("in").read(t).Complete, nil)
}

func TestSonobuoysJournalIsJSON(t *testing.T) {
	entry := fmt.Sprintf(`{"_PID":"9","MESSAGE":"request: Unauthorized","SYSLOG_IDENTIFIER":"kubelet","__REALTIME_TIMESTAMP":"%d"}`, now.Add(-time.Hour).UnixMicro())
	c := layoutTree("sonobuoy").with(tree{"plugins/systemd-logs/results/node-1/systemd_logs": entry + "\n"}).under("in").read(t)
	log := c.Logs[slices.IndexFunc(c.Logs, func(l facts.Log) bool { return l.Pod == "" })]
	expect(t, []any{log.Node, log.Component, log.Hits[0].Last.At}, []any{"node-1", "kubelet", now.Add(-time.Hour)})
}

func TestNewerNamesInRancherBundles(t *testing.T) {
	c := tree{
		"systeminfo/date": "Mon Mar  2 09:41:00 UTC 2026", "systeminfo/hostname": "cp-1",
		"systeminfo/freeh":     "     total used free shared buff/cache available\nMem: 4.0Gi 1.0Gi 1.0Gi 0B 2.0Gi 512Mi\nSwap: 2.0Gi 0B 2.0Gi\n",
		"etcd/memberlist.json": `{"members":[{"ID":"255","name":"cp-1-0a1b2c3d","clientURLs":["https://192.0.2.11:2379"]}]}`,
		"etcd/etcd-metrics-192.0.2.11:2379.txt": "etcd_server_id{server_id=\"ff\"} 1\netcd_server_has_leader 0\n" +
			"etcd_mvcc_db_total_size_in_bytes 2.048e+06\n",
		"rke/containerinspect/kube-scheduler": `[{"Path":"/opt/rke-tools/entrypoint.sh","Args":["kube-scheduler","--v=2"],"State":{"Restarting":true}}]`,
	}.under("in").read(t)
	expect(t, []any{c.Hosts[0].MemoryAvailableBytes, c.Hosts[0].Swaps}, []any{int64(512 << 20), []string{"swap"}})
	expect(t, []any{c.Etcd[0].Members[0].ID, c.Etcd[0].MemberID, c.Etcd[0].Leader, c.Etcd[0].DBBytes}, []any{"ff", "ff", "none", int64(2048000)})
	expect(t, []any{launchesOf(c), c.Containers[0].State}, []any{[]string{"cp-1 kube-scheduler mirror-pod --v=2"}, "exited"})
}

func TestNewerNamesInSosReports(t *testing.T) {
	c := tree{
		"sos_commands/host/hostname":                "cp-1",
		"sos_commands/filesys/df_-al_-x_autofs":     "/dev/sda1 1000 100 900 10% /\n",
		"sos_commands/filesys/df_-aliT_-x_autofs":   "/dev/sda1 ext4 500 500 0 100% /\n",
		"sos_commands/etcd/etcdctl_member_list":     "ff, started, cp-1, https://192.0.2.11:2380, https://192.0.2.11:2379, false\n",
		"sos_commands/etcd/etcdctl_alarm_list":      "memberID:255 alarm:NOSPACE\n",
		"sos_commands/etcd/etcdctl_endpoint_status": "https://192.0.2.11:2379, ff, 3.5.9, 2.1 GB, true, false, 7, 90, 90, \n",
	}.under("in").read(t)
	disk, etcd := c.Hosts[0].Filesystems[0], c.Etcd[0]
	expect(t, []any{disk.Inodes, disk.FreeInodes, etcd.Alarms, etcd.Leader, etcd.DBBytes}, []any{int64(500), int64(0), []string{"NOSPACE"}, "ff", int64(2.1e9)})
}

func TestTroubleshootCertificates(t *testing.T) {
	c := layoutTree("troubleshoot").with(tree{"certificates/certificates.json": `[{"source":{"secret":"web-tls","namespace":"shop"},"certificateChain":[
		{"certificate":"tls.crt","subject":"CN=web,O=shop","issuer":"CN=ca","notAfter":"2026-03-02T09:41:00Z"},{"certificate":"tls.crt","subject":"CN=ca","isCA":true}]}]`,
	}).under("in").read(t)
	chain := c.PKIFiles[0].Certificates
	expect(t, []any{len(c.PKIFiles), c.PKIFiles[0].Path, len(chain), chain[0].CommonName, chain[0].NotAfter}, []any{1, "secret/shop/web-tls/tls.crt", 2, "web", now})
}

func TestFormatsThatAreNotReadAreNamed(t *testing.T) {
	packed := gzipped(layoutTree("sos").tar())
	for name, c := range map[string]struct{ content, advice string }{
		"upload":        {"7z\xbc\xaf\x27\x1c\x00\x04", "7z x FILE"},
		"upload.bin":    {"Rar!\x1a\x07\x01\x00", "unrar x FILE"},
		"system":        {"LPKSHHRH\x00\x00", "journalctl --file"},
		"sos.tar.gz.aa": {packed[:40], "cat PART"},
		"sos.tar.gz.ab": {packed[40:], "cat PART"},
		"sos.z02":       {"\x01\x02", "zip -s 0"},
		// The header of a frame with a window of 1 GiB.
		"log.zst": {"\x28\xb5\x2f\xfd\x04\xa0\x09\x00\x00\x0a", "zstd -d --long=31"},
	} {
		if _, err := Read(tree{name: c.content}.write(t), Options{Scanner: scanner}); err == nil || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
