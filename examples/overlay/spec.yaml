format: 2
overlay: true
