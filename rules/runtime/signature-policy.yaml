id: runtime/signature-policy
severity: critical
doc: The image signature policy of CRI-O rejects the image, or is missing.
log:
  match:
    - 'Source image rejected: '
    - 'open /etc/containers/policy\.json: no such file'
when: it.persists
subject: signature policy
title: 'The image signature policy of CRI-O{{on .nodes}} rejects the image, or is missing'
summary: >-
  `/etc/containers/policy.json` says which registries are allowed, and which signatures they need: `{{clip .message}}`.
fix: |
  1. {{template "where" .nodes}} read the policy. Install the key that it names, mirror the signatures too, or allow that registry:
     ```
     cat /etc/containers/policy.json /etc/crio/policy.json || true
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: containers-policy.json, url: "https://github.com/containers/image/blob/main/docs/containers-policy.json.5.md"}
tests:
  - name: no signature
    expect: diagnosis
    logs: [{text: 'Failed to pull image "reg.example/web:1": Source image rejected: A signature was required, but no signature exists'}]
  - name: it is pulled
    expect: silent
    logs: [{text: 'Successfully pulled image "reg.example/web:1"'}]
