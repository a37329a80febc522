{columns: {model: [modell]}, cells: {rejected: [fehler]}, conjunctions: [und]}
