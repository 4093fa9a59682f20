id: kubeadm/manifest-missing
severity: critical
doc: A control-plane node has the static pod manifests of some components, and neither a manifest nor a process of another.
each: missingManifests
causes:
  component-down: it.node + "/" + it.name
  api-down: it.name in ["kube-apiserver", "etcd"]
  etcd-down: it.name == "etcd"
  controllers-stalled: it.name == "kube-controller-manager"
subject: '{{.name}} on {{.node}}'
title: '{{.name}} is not running{{on .nodes}}, because its manifest is missing from `{{.folder}}`'
summary: 'The kubelet runs the static pods in that folder, which holds those of {{.others}}. The file was moved or deleted, as may be done to restart the pod.'
fix: |
  1. {{template "where" .nodes}} look for the file, or a copy of it. kubeadm keeps one of each upgrade under `/etc/kubernetes/tmp`.
     ```
     find / -xdev -name '{{.name}}.yaml*' -ls 2>/dev/null || true
     ```
  1. Check that it names the cluster's version, and move it to `{{.folder}}/{{.name}}.yaml`.
     {{if eq .name "etcd"}}If there is none, take another member's, and change its names and addresses. A manifest from `kubeadm init phase etcd` is only for a cluster with one member.
     {{- else}}If there is none, `kubeadm init phase control-plane` writes it again, from the configuration with which the cluster was made.{{end}}
verify: '{{template "static-pod-runs" .name}}'
references: [{title: 'Kubernetes: Create static Pods', url: "https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/"}]
tests:
  - name: the apiserver's was moved away
    expect: diagnosis
    says: [kube-apiserver is not running on cp-1, /etc/kubernetes/manifests/kube-apiserver.yaml]
    explains: [api/endpoint-unreachable]
    facts: &moved
      distribution: kubeadm
      hosts: [{node: cp-1, read: [processes, manifests]}]
      apiProbes: [{node: cp-1, server: "https://192.0.2.11:6443", result: refused}]
      launches:
        - &scheduler {node: cp-1, component: kube-scheduler, kind: manifest, file: /etc/kubernetes/manifests/kube-scheduler.yaml}
        - &manager {node: cp-1, component: kube-controller-manager, kind: manifest, file: /etc/kubernetes/manifests/kube-controller-manager.yaml}
        - {node: cp-1, component: kube-scheduler, kind: process}
        - {node: cp-1, component: kube-controller-manager, kind: process}
  - name: the scheduler's, whose lease runs out
    expect: diagnosis
    explains: [api/leader-lease-stale]
    facts:
      distribution: kubeadm
      hosts: [{node: cp-1, read: [processes, manifests]}]
      launches:
        - *manager
        - {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: ["--etcd-servers=https://192.0.2.50:2379"]}
        - {node: cp-1, component: kube-apiserver, kind: process}
        - {node: cp-1, component: kube-controller-manager, kind: process}
      leases:
        - {namespace: kube-system, name: kube-controller-manager, renewedAt: now-0s, seconds: 15}
        - {namespace: kube-system, name: kube-scheduler, holder: cp-1_4f0c, renewedAt: now-40m, seconds: 15}
  - name: the apiserver calls an etcd on its own node
    expect: fires
    says: [etcd is not running]
    facts:
      <<: *moved
      launches: [*scheduler, *manager, {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: ["--etcd-servers=https://127.0.0.1:2379"]}]
  - name: etcd is on other machines
    expect: silent
    facts:
      <<: *moved
      launches: [*scheduler, *manager, {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: ["--etcd-servers=https://192.0.2.50:2379"]}]
  - name: the file is there, and is no pod
    expect: silent
    facts: {<<: *moved, hosts: [{node: cp-1, read: [processes, manifests], badManifests: {/etc/kubernetes/manifests/kube-apiserver.yaml: no containers}}]}
  - name: etcd's, whose mirror pod is still listed, and a controller loses its lease
    expect: diagnosis
    says: [etcd is not running on cp-1]
    explains: [etcd/member-down, api/component-down]
    facts:
      <<: *moved
      pods: [{namespace: kube-system, name: etcd-cp-1, node: cp-1, phase: Running}]
      launches:
        - *scheduler
        - *manager
        - {node: cp-1, component: kube-scheduler, kind: process}
        - {node: cp-1, component: etcd, kind: mirror-pod}
        - {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml}
        - {node: cp-1, component: kube-apiserver, kind: process, args: ["--etcd-servers=https://127.0.0.1:2379"]}
    logs: [{node: cp-1, component: kube-controller-manager, at: [now-20s], text: 'E0302 11:59:40.000000 1 controllermanager.go:343] "leaderelection lost"'}]
