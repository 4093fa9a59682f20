id: node/not-registered
severity: warning
confidence: possible
doc: The kubelet goes on logging that its own Node is not found.
log:
  match: '(?:^|"Error getting node" err="|failed to get node info: |Error getting the current node from lister" err=")node \\*"(?P<name>[\w.-]+)\\*" not found'
  from: [kubelet]
  quiet: 2m
# Every kubelet logs this until it has registered.
when: '!(it.match.name in readySince) && (it.pasted || it.span > duration("3m"))'
causes: {node-not-ready: '[it.node, it.match.name]'}
shows: {api-down: true, node-not-ready: true, component-down: '["kubelet", "k3s", "containerd"]'}
explainedBy:
  - {rule: "{auth,pki}/*", same: [node]}
  - {rule: api/apiserver-unreachable, same: [node]}
explains: [{rule: node/not-ready, same: [cutOff]}]
subject: '{{.match.name}}'
title: 'The kubelet cannot find its own Node, {{.match.name}}'
summary: >-
  This line is only a symptom, and is normal for a moment at each start. If it continues, the kubelet cannot reach the apiserver, is rejected by it,
  or its Node was deleted, or the host name has changed.
fix: |
  1. {{template "where" .nodes}} look for the real error among these lines:
     ```
     {{template "read-log" dict "component" .cluster.kubelet "lines" 2000}} | grep -v 'not found' | grep -Ei 'register|refused|x509|unauthorized|forbidden' | tail
     ```
  1. {{template "collect-node" .nodes}}
verify: '`kubectl get node {{.match.name}}` shows it `Ready`.'
references:
  - title: 'Kubernetes: Self-registration of Nodes'
    url: https://kubernetes.io/docs/concepts/architecture/nodes/#self-registration-of-nodes
tests:
  - {name: a pasted line, expect: diagnosis, logs: [{text: &lost 'E0524 11:02:10.330172   19716 kubelet.go:2412] "Error getting node" err="node \"cp-1\" not found"'}]}
  - {name: a normal start, expect: silent, logs: [{node: cp-1, component: kubelet, at: [now-20s, now-19s, now-15s], text: *lost}]}
  - name: it registered, and has stopped since for another reason
    expect: past
    facts:
      hosts: [{node: cp-1, read: [processes]}]
      launches: [{node: cp-1, component: kubelet, kind: unit, unit: kubelet.service}]
    logs:
      - node: cp-1
        component: kubelet
        at: [now-9m, now-5m, now-1m]
        text: |
          "Error getting node" err="node \"cp-1\" not found"
          "Successfully registered node" node="cp-1"
