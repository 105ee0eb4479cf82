name: agent
on:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
env:
  # A repository variable such as git+https://HOST/OWNER/pytest-actgate
  ACTGATE_SOURCE: ${{ vars.ACTGATE_SOURCE }}

jobs:
  pins:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - run: test -n "$ACTGATE_SOURCE" || { echo "Set the repository variable ACTGATE_SOURCE to the git URL of pytest-actgate."; exit 1; }
      - run: pip install tox
      - run: tox -e pins

  live:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - run: test -n "$ACTGATE_SOURCE" || { echo "Set the repository variable ACTGATE_SOURCE to the git URL of pytest-actgate."; exit 1; }
      - run: pip install tox
      - run: tox -e openai,anthropic,report -- --actgate-require-model
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: always()
        run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v7
        with: {name: reports, path: reports}
