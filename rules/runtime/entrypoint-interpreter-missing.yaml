id: runtime/entrypoint-interpreter-missing
severity: critical
doc: A container's entrypoint exists, and its interpreter or loader does not.
log:
  match:
    - 'exec user process caused:? "?no such file or directory'
    - '^exec (?P<file>/\S+): no such file or directory'
when: it.persists
layer: workload
subject: entrypoint interpreter missing
title: 'The container''s entrypoint{{with .match.file}} `{{.}}`{{end}} cannot run: its interpreter or dynamic loader is not in the image'
summary: >-
  A script has Windows (CRLF) line endings or names a shell that the image lacks. Or a binary is linked against glibc, and the image is Alpine or scratch.
fix: |
  1. Run `file` on the entrypoint. Convert a script to LF and correct its `#!` line, or build the binary statically, and rebuild the image.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Debug Pods, url: "https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/"}
tests:
  - name: a script
    expect: diagnosis
    logs: [{text: 'exec /entrypoint.sh: no such file or directory'}]
  - name: a data file
    expect: silent
    logs: [{text: 'open /data/app.conf: no such file or directory'}]
