id: ingress/wrong-user
severity: critical
doc: 'ingress-nginx cannot write its certificates: it runs as another user than its image''s, or on a read-only root filesystem.'
log:
  match: '(?:unexpected error storing fake SSL Cert|could not create PEM certificate file).*(?:permission denied|read-only file system)'
when: it.persists
subject: wrong user
title: 'ingress-nginx cannot write its certificates: it runs as another user than its image''s, or on a read-only root filesystem'
summary: >-
  The image's files belong to `www-data`, which is UID 101, and was 33 before 0.27. An old manifest, a policy or OpenShift's SCC sets another.
fix: |
  1. Set `runAsUser: 101` and `readOnlyRootFilesystem: false`, as the manifest of this version does.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: ingress-nginx troubleshooting, url: "https://kubernetes.github.io/ingress-nginx/troubleshooting/"}
tests:
  - name: an old manifest
    expect: diagnosis
    logs: [{text: 'F0302 09:00:00.000000 7 ssl.go:390] unexpected error storing fake SSL Cert: could not create PEM certificate file /etc/ingress-controller/ssl/default-fake-certificate.pem: open /etc/ingress-controller/ssl/default-fake-certificate.pem: permission denied'}]
  - name: it is stored
    expect: silent
    logs: [{text: '"SSL fake certificate created" file="/etc/ingress-controller/ssl/default-fake-certificate.pem"'}]
