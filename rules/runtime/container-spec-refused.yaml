id: runtime/container-spec-refused
severity: critical
doc: The runtime cannot build a container from its image and spec.
log:
  match:
    - '(?:failed to generate (?:container \S+ )?spec|Error response from daemon): .*?(?P<command>[Nn]o command specified)'
    - '[Uu]nable to find user (?P<user>[\w.-]+): no matching entries in passwd file'
    - '[Ff]ailed to create containerd container: .*(?P<user>no users found)'
    - '(?P<env>setenv): invalid argument'
    - 'exec(?: user process caused| /\S+):? "?(?P<long>argument list too long)'
when: it.persists
layer: workload
subject: container spec refused
title: 'The container cannot start: {{if .match.command}}neither its image nor its spec gives a command{{else if .match.user}}the user that it should run as is not in the image''s `/etc/passwd`{{else if .match.env}}an environment variable has a NUL byte, as from a binary or wrongly encoded Secret{{else}}its environment is too large{{end}}'
summary: >-
  The runtime says `{{clip .message}}`.
fix: |
  1. {{if .match.command}}Set `command`, or use an image with an entrypoint. `docker import` drops it, and `docker load` keeps it.{{else if .match.user}}Set a numeric `runAsUser`, or add the user to the image. If the image works elsewhere, its copy on this node is damaged.{{else if .match.env}}Encode the Secret's value as base64 once, or mount binary data as a file.{{else}}Set `enableServiceLinks: false` if the namespace has many Services, and mount large values as files.{{end}}
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Debug Pods, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/"}
tests:
  - name: an imported image
    expect: diagnosis
    logs: [{text: 'Error: failed to generate container "1a2b" spec: failed to generate spec: no command specified'}]
  - name: many Services
    expect: diagnosis
    says: ['enableServiceLinks']
    logs: [{text: 'exec /app/server: argument list too long'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Started container app'}]
