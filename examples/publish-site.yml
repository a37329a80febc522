# A GitHub Actions workflow: save it under .github/workflows/, and set the repository's
# Settings > Pages > Source to "GitHub Actions". It publishes the site with your overlay.
name: Publish the site
on:
  push: {branches: [main]}
  workflow_dispatch:
permissions: {contents: read, pages: write, id-token: write}
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      # THINKSPEC is a repository variable: a wheel, or a git URL.
      - run: pip install "${{ vars.THINKSPEC }}"
      # Your overlay is the folder `overlay`, if you have one yet.
      - run: thinkspec generate --only site --out public $(test -d overlay && echo --overlay overlay)
      - uses: actions/upload-pages-artifact@v3
        with: {path: public/site}
      - id: deployment
        uses: actions/deploy-pages@v4
