id: network/pod-and-service-ranges-overlap
severity: warning
doc: Pods and Services take their addresses from ranges that overlap.
each: rangeFaults.filter(f, f.kind == "pods-overlap-services")
adviceWhen: working
subject: '{{.range}} and {{.others}}'
title: '{{template "range-name" .}} overlaps the Service range, {{.others}}'
summary: A pod and a Service can then have the same address, and traffic for the pod goes to the Service. This does not decide which addresses Services get, since only the apiserver allocates those.
fix: |
  1. Choose a pod range that overlaps nothing, and move the network plugin, `--cluster-cidr` and kube-proxy to it. With Calico, add a new IPPool and disable the old one.
  2. Recreate the pods, node by node, so that they take new addresses (**disruptive**).
verify: '`kubectl get pods -A -o wide` shows no address in {{.others}}.'
references:
  - title: 'Kubernetes: IP address ranges'
    url: https://kubernetes.io/docs/concepts/cluster-administration/networking/#kubernetes-ip-address-ranges
tests:
  - name: Calico's pool
    expect: diagnosis
    says: [default-ipv4-ippool]
    facts:
      launches: &server [{node: cp-1, component: kube-apiserver, kind: process, args: [--service-cluster-ip-range=10.96.0.0/12]}]
      settings: [{name: default-ipv4-ippool, key: calico.pool, values: [10.100.0.0/16]}]
  - name: neighbours
    expect: silent
    facts: {launches: *server, settings: [{name: default-ipv4-ippool, key: calico.pool, values: [10.112.0.0/12]}]}
