// What a term's burstiness means, in one sentence.

/** With fewer occurrences than this, one repeat would decide the verdict. */
const MIN_TO_JUDGE = 5;
/** A bursty term is in at most this share of the documents that chance would put it in. */
const BURSTY_SHARE = 0.75;

const isBursty = (term) => term.cf >= MIN_TO_JUDGE && term.df <= BURSTY_SHARE * term.chance;

function burstinessSentence(term) {
  const [uses, places] = [counted(term.cf, "occurrence"), counted(term.df, "document")];
  if (term.cf === 0) return "It does not occur in these documents.";
  if (term.section.documents - term.section.empty < 2) return "One document cannot show whether a term comes in bursts.";
  if (term.cf < MIN_TO_JUDGE) return `With ${uses} in ${places}, it is too rare to show whether it comes in bursts.`;
  const facts = `its ${uses} fall in ${places}, where chance would give about ${whole(term.chance)}`;
  if (isBursty(term)) return `Bursty: ${facts}, so a document that uses it tends to use it again.`;
  if (term.uneven) return `Somewhat bursty: ${facts}, but some of them repeat it more than chance explains.`;
  if (term.cf === term.df) return `Not bursty: ${facts}, and no document uses it twice.`;
  return `Not bursty: ${facts}, so it is spread about as widely as its count allows.`;
}
