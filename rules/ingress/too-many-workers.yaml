id: ingress/too-many-workers
severity: critical
doc: 'nginx''s workers are killed or cannot start: it runs one for each CPU of the node, which is over the pod''s memory or PID limit.'
log:
  match: '\[alert\] \d+#\d+: (?:pthread_create\(\) failed \(11|worker process \d+ exited (?:on signal 9|with fatal code 2))'
when: it.persists
subject: too many workers
title: 'nginx''s workers are killed or cannot start: it runs one for each CPU of the node, which is over the pod''s memory or PID limit'
summary: >-
  `worker-processes: auto` counts the node's CPUs, and not the pod's limit. Each worker also starts threads.
fix: |
  1. Set `worker-processes` to a small number in the controller's ConfigMap, or raise the limit.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: ingress-nginx ConfigMap, url: "https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/"}
tests:
  - name: a large node
    expect: diagnosis
    logs: [{text: '2026/03/02 09:00:00 [alert] 40#40: pthread_create() failed (11: Resource temporarily unavailable)'}]
  - name: a reload
    expect: silent
    logs: [{text: '2026/03/02 09:00:00 [notice] 40#40: worker process 41 exited with code 0'}]
