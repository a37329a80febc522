Block:
  variants:
    note: {text: string!}
