id: api/pod-not-admitted
severity: critical
doc: The kubelet does not admit a control-plane pod, because the node cannot give what it requests.
log:
  match: 'pod="kube-system/(?P<program>etcd|kube-(?:apiserver|controller-manager|scheduler))-[^"]+" .*no set of running pods found to reclaim resources: \[\(res: (?P<resource>[\w./-]+), '
  from: [kubelet]
let:
  outages: controlPlaneOutages.filter(o, o.node == it.node && o.name == it.match.program && !o.looping && !(o.process.modifiedAt > it.last + duration("2s")))
  down: outages[0].process
when: size(outages) > 0
activeWhen: "true"
causes: {component-down: it.match.program}
subject: '{{.match.program}} requests'
title: '{{.match.program}}{{on .nodes}} does not start: it requests more `{{.match.resource}}` than the node has'
summary: >-
  The kubelet rejects the pod with `UnexpectedAdmissionError`, since evicting every other pod that it may evict would not make enough room.
fix: |
  1. {{template "where" .nodes}} lower `resources.requests.{{.match.resource}}`{{with .down.manifest}} in `{{.}}`{{end}}, and check its unit: a CPU request of `100` is a hundred cores, and `100m` a tenth of one.
     The kubelet then starts the pod. Keep any copy of the file outside its folder.
verify: '{{template "static-pod-runs" .match.program}}'
references: [{title: 'Kubernetes: Create static Pods', url: "https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/"}]
tests:
  - name: too many CPUs, as a real kubelet logs it
    expect: diagnosis
    says: [more `cpu` than]
    explains: [api/component-down]
    facts:
      hosts: &hosts [{node: cp-1, read: [processes]}]
      launches: [&manifest {node: cp-1, component: kube-scheduler, kind: manifest, file: /etc/kubernetes/manifests/kube-scheduler.yaml, modifiedAt: now-1h}]
    logs: &logs
      - node: cp-1
        component: kubelet
        at: [now-1h]
        text: '"Failed to admit pod, unexpected error while attempting to recover from admission failure" pod="kube-system/kube-scheduler-cp-1" err="preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: cpu, q: 2550), ]"'
  - name: the manifest was changed since
    expect: silent
    facts: {hosts: *hosts, launches: [{<<: *manifest, modifiedAt: now-5m}]}
    logs: *logs
