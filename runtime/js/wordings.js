// Finds the API's known wordings in an error text. It follows _wordings.py.

import { ERRORS } from "./generated/tables.js";
import { reworded, weightsOf, withoutNoise, wordsInOrder, wordsOf } from "./words.js";

const [QUOTED_SHARE, QUOTED_WEIGHT, LEAST_PAIRS] = [0.75, 12, 3];

function pairsOf(text) {
  const words = wordsInOrder(text);
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** The fields that a text speaks of. A dotted path only says where they are. */
const subjectsOf = (text) =>
  wordsInOrder(text.replace(new RegExp(ERRORS.path, "g"), " ")).filter((word) =>
    ERRORS.subjects.includes(word),
  );

/** The rule "" stands for other causes. */
function indexWordings() {
  const listed = Object.entries({ ...ERRORS.wordings, "": ERRORS.unrelated });
  const groups = listed.map(([rule, texts]) => ({
    rule,
    texts: texts.map((each) => withoutNoise(reworded(each))),
  }));
  return {
    wordings: groups.flatMap(({ rule, texts }) =>
      texts.map((text) => ({
        rule,
        words: [...wordsOf(text)],
        subjects: subjectsOf(text),
        pairs: [...pairsOf(text)],
      })),
    ),
    weights: weightsOf(groups.map(({ texts }) => wordsOf(texts.join(" ")))),
  };
}

/** @type {ReturnType<typeof indexWordings> | undefined} */
let wordingIndex;

/** Lists the wordings that are about the same fields as a text, the nearest first. */
export function wordingsIn(text) {
  const { wordings, weights } = (wordingIndex ??= indexWordings());
  const weigh = (some) => some.reduce((sum, word) => sum + weights.get(word), 0);
  const [own, ownPairs] = [wordsOf(text), pairsOf(text)];
  const found = wordings.flatMap(({ rule, words, subjects, pairs }) => {
    const held = weigh(words.filter((word) => own.has(word)));
    if (!held || !subjects.every((word) => own.has(word))) return [];
    const share = held / weigh(words);
    const isSame = share === 1 && words.length === own.size;
    const common = pairs.filter((each) => ownPairs.has(each)).length;
    const isInOrder = common >= QUOTED_SHARE * pairs.length;
    const isTelling = held >= QUOTED_WEIGHT || (common === pairs.length && common >= LEAST_PAIRS);
    const isQuoted = isSame || (isInOrder && isTelling);
    return [
      {
        rule,
        score: Math.round(1000 * share * share * held),
        isQuoted,
        isWhole: share === 1,
        isSame,
      },
    ];
  });
  return found.sort((a, b) => Number(b.isSame) - Number(a.isSame) || b.score - a.score);
}
