# Builds the rest, tests, publishes, and frees what no kept publication needs.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: oriq-build
spec:
  # Daily, because a harvest can take days. With nothing new it ends in seconds.
  schedule: "0 2 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 1
      activeDeadlineSeconds: 72000
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            fsGroup: 10001
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: build
              command: [sh, -c, oriq build --wait && oriq prune --wait]
              envFrom: [{secretRef: {name: oriq}}]
              resources:
                requests: {cpu: "2", memory: 5Gi, ephemeral-storage: 20Gi}
                limits: {cpu: "4", memory: 6Gi, ephemeral-storage: 60Gi}
              image: oriq
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: home, mountPath: /var/lib/oriq}
                - {name: settings, mountPath: /var/lib/oriq/cluster.toml, subPath: cluster.toml}
                - {name: tmp, mountPath: /tmp}
          volumes:
            - {name: home, emptyDir: {}}
            - {name: settings, configMap: {name: oriq}}
            - {name: tmp, emptyDir: {}}
