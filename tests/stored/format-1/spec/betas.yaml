example-beta: {summary: An example., source: notes@2031-01}
