id: api/container-cannot-start
severity: critical
confidence: likely
fallback: true
doc: The runtime cannot create or start the container of a control-plane pod.
log:
  match: 'failed to \\*"StartContainer\\*" for \\*"(?P<program>etcd|kube-(?:apiserver|controller-manager|scheduler))\\*" with (?P<reason>RunContainerError|CreateContainer(?:Config)?Error): \\*"(?:.*(?:start container process|create containerd container): )?(?P<problem>.*?)(?:: unknown)?\\*""'
  from: [kubelet]
let:
  outages: controlPlaneOutages.filter(o, o.node == it.node && o.name == it.match.program && o.lastError == "")
  down: outages[0].process
  problem: it.match.problem.replace("\\", "")
when: size(outages) > 0
activeWhen: "true"
causes: {component-down: it.match.program}
subject: '{{.match.program}}'
title: '{{.match.program}}{{on .nodes}} does not start, with {{.match.reason}}: `{{clip .problem}}`'
summary: >-
  The runtime cannot start the container as {{with .down.manifest}}`{{.}}`{{else}}its pod{{end}} describes it. The program never runs, so it has no log.
fix: |
  1. {{template "where" .nodes}} correct what the error names{{with .down.manifest}} in `{{.}}`{{end}}, such as the first word of `command`, the image, or a volume mount.
     The kubelet then starts the pod again. Keep any copy of the file outside its folder.
verify: '{{template "static-pod-runs" .match.program}}'
references: [{title: 'Kubernetes: Create static Pods', url: "https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/"}]
tests:
  - name: a misspelt command, as a real kubelet logs it
    expect: diagnosis
    says: ['`exec: "kube-schedulerr": executable file not found in $PATH`']
    explains: [api/component-down]
    facts:
      hosts: &hosts [{node: cp-1, read: [processes]}]
      launches: [&manifest {node: cp-1, component: kube-scheduler, kind: manifest, file: /etc/kubernetes/manifests/kube-scheduler.yaml}]
    logs: &logs
      - node: cp-1
        component: kubelet
        text: 'E0302 11:59:31.482878    1086 pod_workers.go:1324] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"kube-scheduler\" with RunContainerError: \"failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: \\\"kube-schedulerr\\\": executable file not found in $PATH: unknown\"" pod="kube-system/kube-scheduler-cp-1"'
  - name: it has started since
    expect: silent
    facts: {hosts: *hosts, launches: [*manifest, {node: cp-1, component: kube-scheduler, kind: process}]}
    logs: *logs
