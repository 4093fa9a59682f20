id: etcd/client-without-tls
severity: critical
doc: A client calls etcd's TLS port without TLS, or without a certificate.
log:
  match: 'rejected connection.*(?:first record does not look like a TLS handshake|client didn''t provide a (?P<certificate>certificate))'
when: it.pasted
subject: client without tls
title: 'A client or peer calls etcd{{on .nodes}} {{if .match.certificate}}without a client certificate{{else}}over plain HTTP, and etcd expects TLS{{end}}'
summary: >-
  The caller has an `http://` URL, or lacks its CA, certificate and key. A member keeps the peer URL with which it was first added, whatever its flags say later.
fix: |
  1. Find the caller by the address in the line. Give it `https://` endpoints, and `--cacert`, `--cert` and `--key`, or the apiserver's `--etcd-cafile`, `--etcd-certfile` and `--etcd-keyfile`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Operating etcd clusters, url: "https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/"}
tests:
  - name: plain HTTP
    expect: diagnosis
    logs: [{text: 'embed: rejected connection from "192.0.2.11:41000" (error "tls: first record does not look like a TLS handshake", ServerName "")'}]
  - name: a port check
    expect: silent
    logs: [{text: 'embed: rejected connection from "192.0.2.11:41000" (error "EOF", ServerName "")'}]
