id: coredns/api-not-synced
severity: warning
confidence: possible
doc: CoreDNS has not been able to read Services from the API.
log:
  match:
    - 'plugin/ready: Still waiting on: "kubernetes"'
    - 'plugin/kubernetes: starting server with unsynced Kubernetes API'
  from: [coredns]
  quiet: 2m
when: (it.pasted || it.pod in troubledPods) && it.count > 1 || it.span > duration("2m")
shows: [pod-api-down, pod-traffic-lost, api-unreachable]
subject: api not synced
title: 'CoreDNS is not ready, because it cannot read from the Kubernetes API'
summary: >-
  Its pod cannot reach the API's Service address (kube-proxy, the network add-on or a firewall), or its ClusterRole lacks `endpointslices` after an upgrade.
fix: |
  1. Its other lines say which. Get them, and analyze them:
     ```
     kubectl -n kube-system logs -l k8s-app=kube-dns --tail=200 | grep -v 'Still waiting'
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
tests:
  - name: it goes on
    expect: diagnosis
    logs:
      - text: |
          [INFO] plugin/ready: Still waiting on: "kubernetes"
          [INFO] plugin/ready: Still waiting on: "kubernetes"
  - name: once, at its start
    expect: silent
    logs: [{text: '[INFO] plugin/ready: Still waiting on: "kubernetes"'}]
  - name: it waited at each of two starts, and is ready
    expect: past
    facts:
      pods: [{namespace: kube-system, name: coredns-a, node: w1, phase: Running, ready: true, readySince: now-40s}]
    logs: [{node: w1, pod: kube-system/coredns-a, component: coredns, at: [now-5m, now-60s, now-50s], text: '[INFO] plugin/ready: Still waiting on: "kubernetes"'}]
