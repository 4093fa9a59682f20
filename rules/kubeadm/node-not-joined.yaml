id: kubeadm/node-not-joined
severity: critical
doc: The kubelet has neither a kubeconfig nor a bootstrap kubeconfig.
log:
  match: '[Uu]nable to load bootstrap kubeconfig: stat (?P<path>\S+): no such file'
  from: [kubelet]
  fatal: true
let:
  config: it.process.flags.get("kubeconfig")
  removed: kubeconfigs.exists(k, k.node == it.node && k.path == config && k.missing) && nodes.exists(n, n.name == it.node)
# A new kubelet logs this until its node is joined.
when: it.pasted || it.count > 2
causes: [node-not-ready]
explainedBy: [{rule: pki/kubelet-cannot-bootstrap, same: [node]}]
subject: node not joined
title: >-
  The kubelet{{on .nodes}} {{if .removed}}does not start, because its kubeconfig `{{.config}}` is missing{{else}}has no usable credentials, and `{{.match.path}}` is gone{{end}}
summary: >-
  {{if .removed}}The node had joined, so the file was moved or deleted, or `--kubeconfig` is misspelt. The kubelet then tries `{{.match.path}}`, which kubeadm deletes after the join.
  {{- else}}The kubelet reads that file only when `kubelet.conf` is missing or its client certificate has expired. kubeadm deletes it after the join, so the certificate has usually expired.{{end}}
fix: |
  {{if .removed}}
  1. {{template "where" .nodes}} put `{{.config}}` back, or correct the flag. If there is no copy:
  {{template "kubelet-credentials" .nodes}}
  {{else}}
  1. {{template "where" .nodes}} check the certificate:
     ```
     openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem
     ```
  2. If it has expired, generate a new `kubelet.conf` with `kubeadm kubeconfig user` on a control-plane node, as the reference shows. If there is none, join the node.
  {{end}}
verify: '{{template "nodes-ready" .nodes}}'
references:
  - {title: Troubleshooting kubeadm, url: "https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/"}
tests:
  - name: after a year
    expect: diagnosis
    logs: [{text: '"command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"'}]
  - name: rotation works
    expect: silent
    logs: [{text: '"Client rotation is on, will bootstrap in background"'}]
  - name: the kubeconfig of a node that had joined was deleted
    expect: diagnosis
    says: ['its kubeconfig `/etc/kubernetes/kubelet.conf` is missing']
    facts:
      nodes: [{name: w1, conditions: [{type: Ready, status: Unknown}]}]
      launches: [{node: w1, component: kubelet, kind: unit, args: [--kubeconfig=/etc/kubernetes/kubelet.conf, --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf]}]
      kubeconfigs: [{node: w1, path: /etc/kubernetes/kubelet.conf, missing: true}]
    logs: [{node: w1, component: kubelet, at: [now-25s, now-15s, now-5s], text: '"command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"'}]
