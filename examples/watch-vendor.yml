# A GitHub Actions workflow: save it under .github/workflows/.
# It fails when the vendor's pages or its newest SDK say something that the spec does not,
# or when a passage that bears on a fact has changed.
name: Watch the vendor
on:
  schedule: [{cron: "17 6 * * *"}]
  workflow_dispatch:
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      # The cache holds earlier copies of the pages, so that the words that changed can be shown.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/thinkspec
          key: thinkspec-pages-${{ github.run_id }}
          restore-keys: thinkspec-pages-
      # THINKSPEC is a repository variable: a wheel, or a git URL.
      - run: pip install --upgrade "${{ vars.THINKSPEC }}" anthropic
      # Your overlay is the folder `overlay`, if you have one yet.
      - run: thinkspec verify --all --sdk --strict $(test -d overlay && echo --overlay overlay)
      - if: failure()
        name: Show the draft that would bring the spec up to date
        run: |
          thinkspec import --all --sdk --update --spec overlay || true
          git add --intent-to-add overlay
          git diff
