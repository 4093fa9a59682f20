id: network/no-proxy-incomplete
severity: warning
confidence: likely
doc: A component has an HTTPS proxy, and its NO_PROXY leaves out the cluster's own addresses.
each: proxyGaps
let:
  # An aggregated API with no backend fails for its own reason.
  dialled: '!("apiServices" in known) || apiServices.exists(s, s.available.reason == "FailedDiscoveryCheck")'
causes:
  node-not-ready: 'it.process.name == "kubelet"'
  aggregation-down: 'it.process.name == "kube-apiserver" && it.missing != [".svc"] && dialled'
explains: [{rule: network/sent-to-proxy, same: [node]}]
subject: '{{.process.name}}'
title: '{{.process.name}}{{on .nodes}} sends the cluster''s own traffic to an HTTP proxy, because `NO_PROXY` lacks {{.missing}}'
summary: >-
  It has `HTTPS_PROXY` set{{if eq .cluster.distribution "kubeadm"}}, which kubeadm copies from the shell that ran it{{end}}.
  Its calls to {{if eq .process.name "kube-apiserver"}}aggregated APIs and webhooks{{else}}the apiserver{{end}} then go to the proxy, and fail with errors that name no proxy, such as `EOF` or a timeout.
fix: |
  1. {{template "where" .nodes}} find its proxy variables:
     ```
     {{with .process.manifest}}grep -i -A1 _proxy {{.}}{{else}}systemctl cat {{or .process.unit .process.name}} | grep -i -e _proxy -e EnvironmentFile{{end}}
     ```
  1. Back up that file, outside any directory of manifests. Set `NO_PROXY`, and `no_proxy` if it is there, to `{{.noProxy}}`, and add the nodes' own addresses. If it needs no proxy, remove the proxy variables instead.
     {{if .process.manifest}}The kubelet then restarts the pod{{else}}Then restart it{{end}} (**disruptive**).
verify: '`kubectl get apiservices` shows every one available, and the nodes are `Ready`.'
references:
  - title: 'RKE2: Configuring an HTTP proxy'
    url: https://docs.rke2.io/advanced#configuring-an-http-proxy
tests:
  - name: it is not metrics-server that is broken
    expect: diagnosis
    says: [10.233.64.0/18, .svc]
    explains: [api/apiservice-unavailable]
    facts:
      launches:
        - &manager {node: cp-1, component: kube-controller-manager, kind: process, args: [--cluster-cidr=10.233.64.0/18]}
        - {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: [--service-cluster-ip-range=10.233.0.0/18], env: {HTTPS_PROXY: "http://proxy.example.com:3128", NO_PROXY: "localhost,10.233.0.0/18"}}
      apiServices:
        - {name: v1beta1.metrics.k8s.io, service: kube-system/metrics-server, available: {type: Available, status: "False", reason: FailedDiscoveryCheck, message: "failing or missing response from https://10.233.70.16:8443/apis/metrics.k8s.io/v1beta1: Get https://10.233.70.16:8443/apis/metrics.k8s.io/v1beta1: EOF"}}
  - name: a wider range covers both
    expect: silent
    facts:
      launches:
        - *manager
        - {node: cp-1, component: kube-apiserver, kind: process, args: [--service-cluster-ip-range=10.233.0.0/18], env: {https_proxy: "http://proxy.example.com:3128", no_proxy: "10.0.0.0/8, .svc"}}
  - name: a kubelet that never reaches its Node
    expect: diagnosis
    explains: [node/not-registered]
    facts:
      launches: [{node: w1, component: kubelet, kind: process, args: [--kubeconfig=/k/kubelet.conf], env: {HTTPS_PROXY: "http://proxy.example.com:3128"}}]
      kubeconfigs: [{node: w1, path: /k/kubelet.conf, server: "https://192.0.2.11:6443"}]
    logs: [{node: w1, component: kubelet, at: [now-5m, now-3m, now-1m, now-5s], text: '"Error getting node" err="node \"w1\" not found"'}]
