id: network/dns-service-missing
severity: critical
doc: CoreDNS is installed, and no Service in kube-system leads to it.
each: workloads.filter(w, w.namespace == "kube-system" && w.kind == "Deployment" && w.name == "coredns" && w.desired > 0)
needs: [services.complete]
let:
  kubelets: components.filter(c, c.name == "kubelet" && c.flags.get("cluster-dns") != "")
  address: 'size(kubelets) > 0 ? kubelets[0].flags.get("cluster-dns") : ""'
when: >-
  now - it.createdAt > duration("1m") && size(services) > 0 &&
  !services.exists(s, address in s.clusterIPs || s.namespace == "kube-system" && (53 in s.ports || s.name.contains("dns")))
causes: [dns-down]
subject: kube-system/kube-dns
title: 'Cluster DNS is down: the Service `kube-dns` is missing from kube-system'
summary: >-
  CoreDNS is installed, but no Service leads to it. Pods send their lookups to {{or .address "the address that it had"}}, where nothing answers.
fix: |
  1. Create the Service again, as it was first installed. It must have its old `clusterIP`, which is the kubelets' `clusterDNS`{{with .address}}, {{.}}{{end}}.
     {{if eq .cluster.distribution "kubeadm"}}`kubeadm init phase addon coredns` does that, when it is given the configuration with which the cluster was made. Save the `coredns` ConfigMap first, since it may be rewritten.{{end}}
verify: '{{template "resolves"}}'
references:
  - title: 'Kubernetes: Debugging DNS Resolution'
    url: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
tests:
  - name: it was deleted
    expect: diagnosis
    says: [10.96.0.10]
    facts: &deleted
      launches: [{node: w1, component: kubelet, kind: process, args: [--cluster-dns=10.96.0.10]}]
      workloads: [{kind: Deployment, namespace: kube-system, name: coredns, desired: 2, ready: 2, createdAt: now-9d}]
      services: [{namespace: default, name: kubernetes, clusterIPs: [10.96.0.1]}]
  - name: it has another name
    expect: silent
    facts: {<<: *deleted, services: [{namespace: kube-system, name: resolver, clusterIPs: [10.96.0.10]}]}
