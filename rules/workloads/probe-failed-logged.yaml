id: workloads/probe-failed-logged
severity: warning
confidence: possible
doc: A pasted event says that a probe failed.
log:
  match: '(?P<probe>Liveness|Readiness|Startup) probe failed: '
  from: [kubelet]
when: it.pasted && !(it.pod in troubledPods) && logs.all(l, l.lines <= 200)
shows: {api-down: true, pod-api-down: true, pod-network-down: '"*"', pod-traffic-lost: true}
subject: '{{.match.probe}} probe'
title: 'A container fails its {{.match.probe}} probe'
summary: >-
  {{if eq .match.probe "Readiness"}}Services send it no traffic meanwhile{{else}}The kubelet restarts it when that goes on{{end}}. A few failures during a start are normal.
  Otherwise the probe's port or path is wrong, or the program is slow or waits for something.
fix: |
  1. Compare the probe with what the program logs at that time. This finds the pod:
     ```
     kubectl get events -A --field-selector reason=Unhealthy
     ```
verify: '{{template "no-stuck-pods"}}'
references: [{title: "Configure Liveness, Readiness and Startup Probes", url: "https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/"}]
tests:
  - {name: a pasted event, expect: diagnosis, logs: [{text: &failed 'Warning  Unhealthy  2m  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 500'}]}
  - {name: one line of a whole log, expect: silent, logs: [{node: w1, component: kubelet, text: *failed}]}
