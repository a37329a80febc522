format: 3
overlay: true
