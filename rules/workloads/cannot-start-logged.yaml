id: workloads/cannot-start-logged
severity: warning
doc: The kubelet logs that it cannot create a container, and the inputs hold no pods.
log:
  match:
    - '(?:Error|CreateContainerConfigError): \\*"?(?P<reference>(?:secret|configmap) \\*"[^"\s]+" not found|couldn''t find key \S+ in (?:Secret|ConfigMap) [\w./-]+)'
    - '(?P<user>container has runAsNonRoot and image (?:will run as root|has non-numeric user))'
    - '(?:unable to start|starting) container process.*(?P<command>exec: \\*"[^"\s]+": (?:executable file not found|stat \S+ no such file|permission denied))'
    - 'exec(?: user process caused| /\S+): "?(?P<platform>exec format error)'
  from: [kubelet]
let:
  cause: 'it.match.reference != "" ? "reference" : it.match.user != "" ? "user" : it.match.platform != "" ? "platform" : "command"'
  problem: it.match.reference + it.match.user + it.match.command + it.match.platform
# A probe or kubectl exec fails in the same words.
when: '!("pods" in known) && !it.message.contains("exec failed") && !controlPlaneOutages.exists(o, o.pod != "" && o.pod == it.blocked)'
subject: '{{.problem}}'
title: 'A container{{on .nodes}} cannot start: `{{.problem}}`'
summary: The fault is in the pod's spec or its image. The program never runs, so it has no log.
fix: '{{template "cannot-start-steps" .cause}}'
verify: '{{template "no-stuck-pods"}}'
references: [{title: Debug Pods, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/"}]
tests:
  - {name: a pasted event, expect: diagnosis, says: [db-login], logs: [{text: 'Warning  Failed  1m  kubelet  Error: secret "db-login" not found'}]}
  - {name: kubectl exec, expect: silent, logs: [{text: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH'}]}
  - {name: an image for another processor, expect: diagnosis, says: [architecture], logs: [{text: 'exec /app/server: exec format error'}]}
