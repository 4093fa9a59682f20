id: node/eviction-threshold-high
severity: critical
doc: A node is under pressure, and its kubelet's eviction threshold asks for 30% or more to be free.
each: nodePressures
let:
  signal: '{"DiskPressure": "(nodefs|imagefs)", "MemoryPressure": "memory", "PIDPressure": "pid"}[it.condition.type]'
  high: it.kubelet.flags.get("eviction-hard").split(",").filter(t, t.matches("^" + signal + "\\.\\w+<([3-9]\\d|100)(\\.\\d+)?%$"))
when: size(high) > 0
about: {resource: '{"DiskPressure": "disk", "MemoryPressure": "memory", "PIDPressure": "pids"}[it.condition.type]'}
evidence: [it.kubelet]
explains:
  - {rule: node/pressure, same: [node, resource]}
  - {rule: node/image-cleanup-failed, same: [node]}
subject: '{{.condition.type}}'
title: 'The kubelet{{on .nodes}} reports {{.condition.type}}, and its `evictionHard` threshold is very high: `{{.high}}`'
summary: >-
  The threshold is how much must stay free, and not how much may be used. Below it, the kubelet evicts pods and accepts no new ones.
  The defaults are 100Mi of memory, 10% of the node's filesystem and 15% of the one for images.
fix: |
  1. {{template "where" .nodes}} lower it in {{template "kubelet-setting" dict "kubelet" .kubelet "field" "evictionHard" "flag" "eviction-hard"}}. List every signal that you want, since those left out have no threshold. {{template "apply-flags" .kubelet}}
verify: 'Five minutes later, `kubectl describe node {{.nodes}}` shows `{{.condition.type}}` as `False`.'
references: [{title: 'Kubernetes: Node-pressure Eviction', url: "https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/"}]
tests:
  - name: the share in use was taken for the share that is free
    expect: diagnosis
    says: [memory.available<90%]
    explains: [node/pressure]
    facts:
      nodes: &nodes [{name: w1, conditions: [{type: MemoryPressure, status: "True"}]}]
      launches: [{node: w1, component: kubelet, kind: process, args: ["--eviction-hard=nodefs.available<10%,memory.available<90%"]}]
  - name: a high threshold for another resource
    expect: silent
    facts:
      nodes: *nodes
      launches: [{node: w1, component: kubelet, kind: process, args: ["--eviction-hard=nodefs.available<50%,memory.available<5%"]}]
