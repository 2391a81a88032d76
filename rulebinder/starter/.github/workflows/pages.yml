# Publishes the rulebook on GitHub Pages after every push to main.
# Once, in the repository's Settings > Pages, set Source to "GitHub Actions".
name: Publish

env:
  # Say where your copy of Rulebinder comes from, in one of these forms:
  #   a wheel in this repository   vendor/rulebinder-VERSION-py3-none-any.whl
  #   a wheel's address            https://HOST/PATH/rulebinder-VERSION-py3-none-any.whl
  #   a git URL                    git+https://HOST/OWNER/rulebinder.git@TAG
  # A bare name is refused: a package of that name in an index could be anybody's.
  RULEBINDER_SOURCE: ""

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check where Rulebinder comes from
        run: |
          refuse() { echo "::error file=.github/workflows/pages.yml::$1"; exit 1; }
          case "$RULEBINDER_SOURCE" in
            "") refuse "Set RULEBINDER_SOURCE in .github/workflows/pages.yml to a git URL or a wheel of Rulebinder." ;;
            git+https://?* | https://?*.whl | https://?*.whl#sha256=?*) ;;
            *://*) refuse "RULEBINDER_SOURCE must start with git+https://, or start with https:// and end in .whl." ;;
            *.whl) [ -f "$RULEBINDER_SOURCE" ] || refuse "RULEBINDER_SOURCE names $RULEBINDER_SOURCE, which is not in the repository." ;;
            *) refuse "RULEBINDER_SOURCE must be a git URL or a wheel, not a package name." ;;
          esac
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install Rulebinder
        run: python -m pip install -- "$RULEBINDER_SOURCE"
      - name: Build the site
        run: rulebinder build --project . -o site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
