# No npm or cargo: their updates need dist/ or a wasm rebuilt, which Dependabot cannot do.
version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /examples/workflows]
    schedule:
      interval: weekly
    groups:
      actions:
        patterns: ['*']
