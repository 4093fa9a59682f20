id: addresses/leads-nowhere
severity: warning
doc: A component is told to call a name that does not resolve, or a port on which the apiserver does not listen.
each: closedPaths.filter(p, p.fault != "firewall")
causes:
  api-unreachable: it.server == "kube-apiserver"
  node-not-ready: 'it.client == "kubelet" ? it.from : ""'
  component-down: '(it.from == "" ? "*" : it.from) + "/" + it.client'
  etcd-requests-fail: it.server == "etcd"
  etcd-peers-down: it.client == "etcd"
  controllers-stalled: it.client == "kube-controller-manager"
  pod-traffic-lost: it.client == "kube-proxy"
explainedBy: [{rule: "{api/kubeconfig-address-dead,etcd/wrong-endpoint}", same: [node]}]
about: {address: 'it.fault == "name" ? it.host : ""'}
# Nobody connects to such a name, so it should not be added to a certificate before it is checked.
supersedes: [{rule: pki/endpoint-not-in-certificate, same: [address]}]
subject: '{{.host}}:{{.port}}'
title: >-
  {{pluck .items "client"}}{{on .nodes}} cannot reach {{.server}}:
  {{if eq .fault "name"}}the name `{{.host}}` does not resolve{{else}}nothing listens on port {{.port}} of {{.to}}{{end}}
summary: >-
  The address is in `{{pluck .items "file"}}`.
  {{if eq .fault "name"}}The collector looked it up on the node, as the program does.{{else}}The apiserver there listens on port {{.listens}}.{{end}}
  {{if ne .client "kubectl"}}A program that is already connected fails at its next start.{{end}}
fix: |
  {{if eq .fault "name"}}1. {{template "where" .nodes}} correct the name if it is misspelt. Otherwise restore its DNS record, or its line in `/etc/hosts`, until this prints an address:
     ```
     getent hosts {{.host}}
     ```
  {{else}}1. Change the port in `{{pluck .items "file"}}` to {{.listens}}{{if ne .client "kubectl"}}, and restart each program that reads it{{end}}.{{end}}
verify: '{{template "collect-again"}}'
references: [{title: Troubleshooting Clusters, url: "https://kubernetes.io/docs/tasks/debug/debug-cluster/"}]
tests:
  - name: a name that has left /etc/hosts
    expect: diagnosis
    says: ["kubelet on w1 cannot reach kube-apiserver: the name `api.example.com` does not resolve"]
    facts: &worker
      launches: [{node: w1, component: kubelet, kind: process, args: [--kubeconfig=/etc/kubernetes/kubelet.conf]}]
      kubeconfigs: [{node: w1, path: /etc/kubernetes/kubelet.conf, server: "https://api.example.com:6443"}]
      hosts: [{node: w1, lookups: [{name: api.example.com, result: not-found}]}]
  - name: kube-proxy's ConfigMap has another port
    expect: diagnosis
    says: [nothing listens on port 8443 of cp-1, ConfigMap kube-system/kube-proxy, listens on port 6443]
    facts:
      nodes: [{name: cp-1, addresses: [192.0.2.11]}]
      launches: [{node: cp-1, component: kube-apiserver, kind: process}]
      hosts: [{node: cp-1, listeners: [{port: 6443}]}]
      settings: [{namespace: kube-system, name: kube-proxy, key: kube-proxy.server, values: ["https://192.0.2.11:8443"]}]
  - name: it resolves
    expect: silent
    facts: {<<: *worker, hosts: [{node: w1, lookups: [{name: api.example.com, result: found, addresses: [192.0.2.11]}]}]}
  - name: the administrator's own kubeconfig has a wrong port
    expect: diagnosis
    says: [kubectl on cp-1 cannot reach, port 6433, /root/.kube/config]
    facts: &user
      nodes: [{name: cp-1, addresses: [192.0.2.11]}]
      launches: [{node: cp-1, component: kube-apiserver, kind: process, args: [--tls-cert-file=/k/api.crt]}]
      hosts: [{node: cp-1, listeners: [{port: 6443}]}]
      kubeconfigs: [{node: cp-1, path: /root/.kube/config, server: "https://192.0.2.11:6433", ca: /k/ca.crt}]
      pkiFiles:
        - &serving {node: cp-1, path: /k/api.crt, certificates: [{issuer: CN=ca, authorityKeyID: '11', ipAddresses: [192.0.2.11]}]}
        - {node: cp-1, path: /k/ca.crt, certificates: [{subject: CN=ca, isCA: true, subjectKeyID: '11'}]}
  - name: it is for another cluster
    expect: silent
    facts: {<<: *user, pkiFiles: [*serving, {node: cp-1, path: /k/ca.crt, certificates: [{subject: CN=other, isCA: true, subjectKeyID: '99'}]}]}
