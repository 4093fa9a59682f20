id: network/kube-proxy-range-differs
severity: warning
doc: kube-proxy's clusterCIDR is not the range that pods take their addresses from.
each: rangeFaults.filter(f, f.kind == "kube-proxy")
adviceWhen: working
subject: '{{.range}}'
title: 'kube-proxy has `clusterCIDR` {{.range}}, but pods get their addresses from {{.others}}'
summary: It then masquerades pods' traffic to Services as if it came from outside. Backends see the node's address and not the pod's, which also defeats network policies.
fix: |
  {{if .object.name -}}
  1. Set `clusterCIDR` to {{.others}} in the `{{.object.name}}` ConfigMap, which this opens in an editor, and restart kube-proxy:
     ```
     kubectl -n {{.object.namespace}} edit configmap {{.object.name}}
     kubectl -n {{.object.namespace}} rollout restart daemonset kube-proxy
     ```
  {{- else}}1. Set kube-proxy's `--cluster-cidr` to {{.others}}, and restart kube-proxy.{{end}}
verify: 'On a node, `iptables-save | grep -F {{.range}}` prints nothing.'
references:
  - title: 'Kubernetes: kube-proxy'
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
tests:
  - name: Calico kept its default pool
    expect: diagnosis
    facts:
      settings: [&proxy {namespace: kube-system, name: kube-proxy, key: kube-proxy.clusterCIDR, values: [10.244.0.0/16]}, {name: default-ipv4-ippool, key: calico.pool, values: [192.168.0.0/16]}]
  - {name: a pool within it, expect: silent, facts: {settings: [*proxy, {name: rack-1, key: calico.pool, values: [10.244.0.0/20]}]}}
