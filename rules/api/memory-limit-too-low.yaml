id: api/memory-limit-too-low
severity: critical
doc: A component of the control plane is OOMKilled, and its manifest limits its memory.
each: controlPlaneOutages.filter(o, o.oomKilled)
let:
  limited: launches.filter(l, l.node == it.node && l.component == it.name && l.memoryLimit != "")
  limit: limited[0].memoryLimit
when: size(limited) > 0
causes: {component-down: it.node + "/" + it.name}
subject: '{{.name}} on {{.node}}'
title: '{{.name}}{{on .nodes}} is OOMKilled: it needs more than its memory limit of {{.limit}}'
summary: >-
  The limit is `resources.limits.memory`{{with .process.file}} in `{{.}}`{{end}}. What the control plane needs grows with the number of objects, and is highest as it starts.
fix: |
  1. {{template "where" .nodes}} see how much memory the node has free:
     ```
     free -m
     ```
  1. Raise or remove the limit{{if eq .cluster.distribution "kubeadm"}} in `{{.process.file}}`, and in any patch that kubeadm is given. The kubelet then starts the pod again. Keep any copy of the file outside its folder{{else}}, in the place where it was set{{end}}.
verify: '{{template "api-is-ready"}}'
references: [{title: Assign Memory Resources to Containers and Pods, url: "https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/"}]
tests:
  - name: a limit in the apiserver's manifest
    expect: diagnosis
    says: [memory limit of 200Mi]
    explains: [api/component-down]
    facts: &killed
      hosts: [{node: cp-1, read: [processes]}]
      launches: [{node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, memoryLimit: 200Mi}]
      containers: [{node: cp-1, namespace: kube-system, pod: kube-apiserver-cp-1, name: kube-apiserver, state: exited, reason: OOMKilled, exitCode: 137, restarts: 4, startedAt: now-40s, finishedAt: now-30s}]
  - name: it has no limit, so the node ran out
    expect: silent
    facts: {<<: *killed, launches: [{node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml}]}
