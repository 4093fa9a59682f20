//go:build e2e

package e2e

import (
	"fmt"

	"inquest/e2e/testbed"
)

// In these faults no log line states the cause.
var causeScenarios = []scenario{
	{name: "selector-misspelt", stage: selectorMisspelt, rule: "services/selector-mismatch", names: []string{"default/orders", "app=order", "app=orders"}},
	{name: "address-has-old-port", stage: addressHasOldPort, rule: "services/wrong-address", names: []string{"orders:8080", "ORDERS_URL", "9090"}},
	{name: "policy-blocks-call", stage: policyBlocksCall, rule: "services/blocked-by-policy", names: []string{"default/lockdown", "default/web", "default/orders"}},
	{name: "node-label-removed", stage: nodeLabelRemoved, rule: "scheduling/no-node-matches", names: []string{"default/orders", "disk=ssd"}},
	{name: "volume-too-small", stage: volumeTooSmall, rule: "scheduling/volume-does-not-fit", names: []string{"default/data", "20Gi", "disk-1", "10Gi"}},
	{name: "probe-has-old-port", stage: probeHasOldPort, rule: "workloads/probe-misdirected", names: []string{"default/orders", "18080", "19090"}},
	{name: "budget-blocks-drain", stage: budgetBlocksDrain, rule: "workloads/drain-blocked", names: []string{"default/orders", "minAvailable: 1"}},
	{name: "controller-turned-off", stage: controllerTurnedOff, rule: "controllers/disabled", names: []string{"-replicaset"}, also: []string{"default/orders"}, fix: true},
	{name: "scheduler-moved-away", stage: schedulerMovedAway, rule: "kubeadm/manifest-missing", names: []string{"kube-scheduler", "/etc/kubernetes/manifests"}, also: []string{"default/orders"}},
	{name: "node-lacks-kube-proxy", stage: nodeLacksKubeProxy, rule: "peers/agent-missing", names: []string{"kube-proxy", "cp-2", "proxy=enabled"}},
	{name: "rollout-exits-silently", stage: rolloutExitsSilently, rule: "workloads/crash-loop", names: []string{"default/orders", "revision 2", "orders:2.0"}},
	{name: "etcd-folder-changed", stage: etcdFolderChanged, rule: "controllers/datastore-emptied", names: []string{"/var/lib/etcd-new", "etcd.yaml"}},
}

// settledCluster has one node, which takes applications' pods.
func settledCluster(n *testbed.Network) (*testbed.Cluster, *testbed.Host) {
	c := testbed.ByHand{Version: testbed.V134}.Install(n).Start()
	return c, c.Hosts[0]
}

// deployment has one container. The last two arguments are further fields of the container and of the pod.
func deployment(name, container, pod string) string {
	return fmt.Sprintf(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec: {tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}], containers: [{name: app, image: "%[1]s:1.0", %[2]s}], %[3]s}`, name, container, pod)
}

func deploy(h *testbed.Host, name, container, pod string) {
	h.Apply(deployment(name, container, pod))
	h.Await("kubectl rollout status deployment/%s --timeout=10s", name)
}

// deployShop gives a web Deployment that calls the Service of an orders Deployment.
func deployShop(h *testbed.Host) {
	deploy(h, "orders", "ports: [{containerPort: 8080}]", "")
	h.Run("kubectl expose deployment orders --port 8080")
	deploy(h, "web", `env: [{name: ORDERS_URL, value: "http://orders:8080/v1"}]`, "")
}

// awaitAge waits until an object is so many seconds old, since a fault is told from a delay by its age.
func awaitAge(h *testbed.Host, object string, seconds int) {
	h.Await(`test $(($(date +%%s) - $(date +%%s -d "$(kubectl get %s -o jsonpath='{..metadata.creationTimestamp}' | cut -d' ' -f1)"))) -gt %d`, object, seconds)
}

const (
	ordersPods = "pods -l app=orders"
	// beyondReaction is more seconds than analyze gives a controller to react.
	beyondReaction = 20
)

func pending(c *testbed.Cluster) incident {
	return incident{c, symptom{on: c.Hosts[0], probe: "kubectl get " + ordersPods + " -o yaml", shows: "reason: Unschedulable"}}
}

func selectorMisspelt(n *testbed.Network) incident {
	c, h := settledCluster(n)
	deployShop(h)
	h.Run("kubectl set selector service orders app=order")
	return incident{c, symptom{on: h, probe: "kubectl get endpointslices -l kubernetes.io/service-name=orders", shows: "<unset>"}}
}

// The Service moves to another port, and its caller is not told.
func addressHasOldPort(n *testbed.Network) incident {
	c, h := settledCluster(n)
	deployShop(h)
	h.Run(`kubectl patch service orders --type=json -p '[{"op": "replace", "path": "/spec/ports/0/port", "value": 9090}]'`)
	return incident{c, symptom{on: h, probe: "kubectl get service orders", shows: "9090/TCP"}}
}

// No network add-on runs here, so this shows only that the policy is read as the API stores it.
func policyBlocksCall(n *testbed.Network) incident {
	c, h := settledCluster(n)
	deployShop(h)
	h.Apply(`
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: lockdown}
spec: {podSelector: {}, ingress: [{from: [{podSelector: {matchLabels: {app: frontend}}}]}]}`)
	return incident{Cluster: c}
}

// The pod runs on without the label, until it is next replaced.
func nodeLabelRemoved(n *testbed.Network) incident {
	c, h := settledCluster(n)
	h.Run("kubectl label nodes --all disk=ssd")
	deploy(h, "orders", "", "nodeSelector: {disk: ssd}")
	h.Run("kubectl label nodes --all disk-; kubectl delete %s", ordersPods)
	return pending(c)
}

func volumeTooSmall(n *testbed.Network) incident {
	c, h := settledCluster(n)
	h.Apply(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk-1}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /mnt/disk-1}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}`)
	h.Apply(deployment("orders", "", "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]"))
	return pending(c)
}

// The program has moved to another port, and its probe has not. kubectl proxy plays it, since it needs only to listen.
func probeHasOldPort(n *testbed.Network) incident {
	c, h := settledCluster(n)
	h.Apply(deployment("orders", "command: [kubectl, proxy, --port=19090], ports: [{containerPort: 19090}], readinessProbe: {tcpSocket: {port: 18080}}", ""))
	h.AwaitOutput("kubectl get events", "Readiness probe failed")
	awaitAge(h, ordersPods, 80)
	return incident{c, symptom{on: h, probe: "kubectl get " + ordersPods, shows: "0/1 +Running"}}
}

func budgetBlocksDrain(n *testbed.Network) incident {
	c := testbed.Kubeadm{Version: testbed.V134, Size: 2}.Install(n).Start()
	h := c.Hosts[0]
	deploy(h, "orders", "", "nodeSelector: {kubernetes.io/hostname: cp-2}")
	h.Run("kubectl create poddisruptionbudget orders --selector app=orders --min-available 1")
	h.AwaitOutput("kubectl get pdb orders -o jsonpath='{.status.expectedPods}'", "1")
	drain := "kubectl drain cp-2 --ignore-daemonsets --timeout=8s"
	h.AwaitOutput(drain, "violate the pod's disruption budget")
	h.Await("kubectl -n kube-system rollout status deployment/coredns --timeout=10s")
	return incident{c, symptom{on: h, probe: drain, shows: "violate the pod's disruption budget"}}
}

func controllerTurnedOff(n *testbed.Network) incident {
	c := testbed.Kubeadm{Version: testbed.V134}.Install(n).Start()
	h := c.Hosts[0]
	c.Reconfigure(h, testbed.ControllerManager, "--controllers=*,", "--controllers=*,-replicaset,")
	h.Apply(deployment("orders", "", ""))
	h.AwaitOutput("kubectl get replicasets", "orders-")
	awaitAge(h, "replicasets -l app=orders", beyondReaction)
	return incident{c, symptom{on: h, probe: "kubectl get " + ordersPods, shows: "No resources found", relief: "kubectl rollout status deployment/orders --timeout=10s"}}
}

// The manifest was moved aside for an edit, and not put back.
func schedulerMovedAway(n *testbed.Network) incident {
	c := testbed.Kubeadm{Version: testbed.V134}.Install(n).Start()
	h := c.Hosts[0]
	h.Run("mv %s /tmp/", c.FlagFile(testbed.Scheduler))
	h.Await("! pgrep -x kube-scheduler")
	// Without a lease, only its effect shows that it is gone.
	h.Run("kubectl -n kube-system delete lease kube-scheduler")
	h.Apply(deployment("orders", "", ""))
	h.AwaitOutput("kubectl get "+ordersPods, "Pending")
	awaitAge(h, ordersPods, beyondReaction)
	return incident{c, symptom{on: h, probe: "kubectl get " + ordersPods, shows: "Pending"}}
}

// kube-proxy is limited to labelled nodes for a migration, and one node is not given the label.
func nodeLacksKubeProxy(n *testbed.Network) incident {
	c := testbed.Kubeadm{Version: testbed.V134, Size: 2}.Install(n).Start()
	h := c.Hosts[0]
	h.Run("kubectl label node cp-1 proxy=enabled")
	h.Run(`kubectl -n kube-system patch daemonset kube-proxy -p '{"spec": {"template": {"spec": {"nodeSelector": {"proxy": "enabled"}}}}}'`)
	h.Await("kubectl -n kube-system rollout status daemonset/kube-proxy --timeout=10s")
	awaitAge(h, "node cp-2", beyondReaction)
	return incident{c, symptom{on: h, probe: "kubectl -n kube-system get pods -l k8s-app=kube-proxy --field-selector spec.nodeName=cp-2", shows: "No resources found"}}
}

func rolloutExitsSilently(n *testbed.Network) incident {
	c, h := settledCluster(n)
	deploy(h, "orders", "", "")
	h.Run(`kubectl patch deployment orders -p '{"spec": {"template": {"spec": {"containers": [{"name": "app", "image": "orders:2.0", "command": ["false"]}]}}}}'`)
	return incident{c, symptom{on: h, probe: "kubectl get " + ordersPods, shows: `CrashLoopBackOff +([3-9]|\d\d)`}}
}

// etcd is pointed at a new disk, and the data is not copied there.
func etcdFolderChanged(n *testbed.Network) incident {
	c := testbed.Kubeadm{Version: testbed.V134}.Install(n).Start()
	h := c.Hosts[0]
	deploy(h, "orders", "command: [sh, -c, 'echo serving; exec sleep infinity']", "")
	h.Run("cp /etc/kubernetes/super-admin.conf /etc/kubernetes/admin.conf")
	c.Reconfigure(h, testbed.Etcd, "--data-dir=/var/lib/etcd", "--data-dir=/var/lib/etcd-new")
	c.Restart(h, testbed.APIServer)
	h.AwaitAPI()
	return incident{c, symptom{on: h, probe: "kubectl get namespace kube-system && kubectl get deployment orders", shows: `"orders" not found`}}
}
