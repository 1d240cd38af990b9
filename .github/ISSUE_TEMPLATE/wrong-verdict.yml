name: A wrong or unclear verdict
description: The step was green but should have been red, the other way round, or did not say how to fix it.
labels: [bug]
body:
  - type: dropdown
    id: kind
    attributes:
      label: What happened?
      options:
        - Green, though the run did not work
        - Red, though the run worked
        - Red, with no usable fix
        - Something else
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: report.json
      description: From the step's artifact, or from `--json`. Read it first, since it holds the model's answer.
      render: json
    validations:
      required: true
  - type: textarea
    id: step
    attributes:
      label: The workflow step
      render: yaml
  - type: textarea
    id: expected
    attributes:
      label: What did you expect?
