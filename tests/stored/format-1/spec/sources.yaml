notes@2031-01: {title: Notes, url: "https://example.com/notes", second_hand: true, note: Invented.}
