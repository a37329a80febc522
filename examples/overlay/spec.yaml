format: 1
overlay: true
