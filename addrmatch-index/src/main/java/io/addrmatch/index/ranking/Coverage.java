package io.addrmatch.index.ranking;

import io.addrmatch.core.text.Alignment;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;

/** How much of one of a place's texts a query has, and what it has where the rest should be. */
final class Coverage {
    float found;
    float missing;
    float missingPeak;
    int missingTokens;
    int missingNumbers;
    boolean otherLabel;
    int fragments;
    int slips;
    boolean hasStart;
    boolean hasEnd;
    float replacedInside;
    float replacedAtEdge;
    float inserted;
    float extendedBefore;
    float extendedAfter;

    /** With {@code plainOnly}, a missing division, room or landmark does not count as missing. */
    Coverage(Comparison comparison, Alignment alignment, boolean plainOnly) {
        Tokens text = alignment.text();
        int previous = -1;
        for (int j = 0; j < text.size(); j++) {
            int i = alignment.inQuery(j);
            if (i >= 0) {
                found += text.weight(j);
                slips += alignment.isSlip(i) ? 1 : 0;
                if (previous < 0) {
                    hasStart = missingTokens == 0;
                    addEdge(comparison, i, -1, j > 0);
                    fragments++;
                } else if (j != previous + 1 || i != alignment.inQuery(previous) + 1) {
                    addJoint(comparison, alignment.inQuery(previous), i, j > previous + 1);
                    fragments++;
                }
                previous = j;
            } else if (text.role(j) == Role.PLAIN || (!plainOnly && text.role(j) != Role.DIVISION)) {
                missing += text.weight(j);
                missingPeak = Math.max(missingPeak, text.weight(j));
                missingTokens++;
                missingNumbers += isLabel(text, j) ? 1 : 0;
                otherLabel |= isLabel(text, j) && isReplacedByLabel(comparison, alignment, j);
            }
        }
        if (previous >= 0) {
            hasEnd = previous == text.size() - 1;
            addEdge(comparison, alignment.inQuery(previous), 1, !hasEnd);
        }
    }

    float share() {
        return found == 0 ? 0 : found / (found + missing);
    }

    boolean isWhole() {
        return fragments == 1 && missingTokens == 0;
    }

    /** A number or a lone letter, such as tells 2期 from 3期 and A区 from B区. */
    static boolean isLabel(Tokens text, int i) {
        return text.isNumber(i) || (text.isLetter(i) && text.wordBoundary(i) && text.wordBoundary(i + 1));
    }

    /** Looks at what the query has next to the token before it. A lone letter may also be a slip's remains. */
    private static boolean isReplacedByLabel(Comparison comparison, Alignment alignment, int j) {
        int i = alignment.inQuery(j - 1) + 1;
        Tokens query = comparison.query;
        boolean sameKind = i > 0
                && comparison.isStray(i)
                && query.isNumber(i) == alignment.text().isNumber(j);
        boolean closes = j + 1 == alignment.text().size() || alignment.inQuery(j + 1) == i + 1;
        return sameKind && closes && isLabel(query, i) && (query.isNumber(i) || !query.isLetter(i - 1));
    }

    private void addEdge(Comparison comparison, int i, int direction, boolean textGoesOn) {
        float stray = strayWeight(comparison, i, direction);
        if (textGoesOn) {
            replacedAtEdge += stray;
        } else if (direction < 0) {
            extendedBefore = stray;
        } else {
            extendedAfter = stray;
        }
    }

    private void addJoint(Comparison comparison, int before, int after, boolean textSkips) {
        float stray = Math.max(strayWeight(comparison, before, 1), strayWeight(comparison, after, -1));
        if (textSkips) {
            replacedInside += stray;
        } else {
            inserted += stray;
        }
    }

    /** Sums the unexplained tokens that adjoin a position of the query, up to punctuation. */
    private static float strayWeight(Comparison comparison, int start, int direction) {
        float weight = 0;
        for (int i = start + direction; comparison.isStray(i); i += direction) {
            if (comparison.query.punctuationBefore(direction > 0 ? i : i + 1)) {
                break;
            }
            weight += comparison.query.role(i) == Role.INTERIOR ? 0.1f : comparison.query.weight(i);
        }
        return weight;
    }
}
