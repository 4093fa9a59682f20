id: network/sandbox-failed
severity: warning
confidence: possible
doc: The runtime cannot set up a pod's sandbox or its network.
log:
  match: ['Failed (?:to )?create pod sandbox', '(?:CreatePodSandbox for pod|RunPodSandbox from runtime service)\b.* failed', '^(?:stat /var/lib/calico/nodename|open /run/flannel/subnet\.env): no such file']
  from: [kubelet]
  quiet: 5m
let:
  stuck: troubledPods.get(it.pod) == "starting"
  cause: >-
    it.message.contains("/run/flannel/subnet.env") ? "flannel" : it.message.contains("/var/lib/calico/nodename") ? "calico" :
    it.message.contains("incompatible CNI versions") ? "version" :
    it.message.matches("failed to (?:create containerd (?:task|container)|start sandbox container)|OCI runtime") && !it.message.matches("(?i)network|cni") ? "runtime" : ""
# Pods that start before their node's network fail so for a while.
when: stuck || it.pasted || !("pods" in known) && it.span > duration("2m")
activeWhen: stuck
shows: [pod-network-down]
explains: [{rule: workloads/stuck-starting, same: [pod]}]
explainedBy:
  - {rule: "{auth,pki}/*", same: [pod]}
  - {rule: "workloads/registry-*", same: [node], where: {image: ["**/*pause*"]}}
subject: 'sandboxes {{.cause}}'
title: >-
  Pods{{on .nodes}} are stuck in ContainerCreating with FailedCreatePodSandBox{{if eq .cause "flannel"}}, probably because Flannel is not running there{{else if eq .cause "calico"}}, probably because calico-node is not running there
  {{- else if eq .cause "version"}}, because the CNI plugins do not support their configuration's `cniVersion`{{end}}
summary: >-
  The kubelet cannot create their sandbox: `{{clip .message}}`.
  {{if eq .cause "flannel" "calico"}}The add-on's pod writes that file when it starts: it fails, or it was removed and its CNI configuration was left.{{else}}{{template "error-meaning" .error}}{{end}}
fix: |
  {{if eq .cause "version"}}
  1. {{template "where" .nodes}} install newer plugins in `/opt/cni/bin`, or lower `cniVersion` in `/etc/cni/net.d` to one that the message lists.
  {{else if eq .cause "runtime"}}
  1. The error is the container runtime's, and not the network's. {{template "where" .nodes}} check the runtime's log, and its settings in {{template "runtime-config" .cluster.kubelet}}.
  {{else}}
  1. Check the network plugin's pod on that node, and fix it:
     ```
     kubectl get pods -A -o wide | grep -E 'calico|canal|flannel|cilium|weave|antrea|kube-router'
     ```
  2. {{template "where" .nodes}} check that the first file in `/etc/cni/net.d` belongs to the add-on in use.
  {{end}}
verify: '{{template "no-stuck-pods"}}'
references:
  - title: 'Kubernetes: Network Plugins'
    url: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
tests:
  - name: a pasted event
    expect: diagnosis
    says: [Flannel is not running]
    logs: [{text: &event 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "0123abcd": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'}]
  - name: the pod has since started
    expect: silent
    facts:
      pods: [{namespace: shop, name: web-a, node: w1, phase: Running, ready: true}]
      events: [{namespace: shop, kind: Pod, target: web-a, type: Warning, reason: FailedCreatePodSandBox, last: now-1m, message: *event}]
  - name: only the end of the error
    expect: diagnosis
    says: ['calico-node is not running']
    logs: [{text: 'stat /var/lib/calico/nodename: no such file or directory'}]
  - name: the runtime's own error
    expect: diagnosis
    never: [calico]
    logs: [{text: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: failed to start shim: start failed: exit status 2'}]
