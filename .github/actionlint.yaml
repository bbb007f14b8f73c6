paths:
  .github/workflows/{conformance,release-gate}.yml:
    ignore:
      # GitHub sets these two, which actionlint 1.7.12 does not know yet.
      - 'property "workflow_(repository|sha)" is not defined in object type'
