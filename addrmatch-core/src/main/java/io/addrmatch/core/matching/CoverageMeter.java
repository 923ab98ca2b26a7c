package io.addrmatch.core.matching;

import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import java.util.function.IntPredicate;

/** Walks along an {@link Alignment} once, to work out its {@link Coverage}. */
final class CoverageMeter {
    /** What leads a name and is commoner than this, such as 中国 or the city, is often swapped for its like. */
    private static final float COMMON = 0.55f;

    private static final int SHORTEST_WORD = 3;
    private static final float ROOM_WEIGHT = 0.1f;

    private final Alignment alignment;
    private final Tokens query;
    private final Tokens text;
    private final IntPredicate stray;
    private float replacedInside;
    private float replacedAtEdge;
    private float inserted;
    private float extendedBefore;
    private float extendedAfter;
    private int contradicted;

    CoverageMeter(Alignment alignment, IntPredicate stray) {
        this.alignment = alignment;
        this.query = alignment.query();
        this.text = alignment.text();
        this.stray = stray;
    }

    Coverage measure(boolean plainOnly) {
        float found = 0;
        float missing = 0;
        float missingPeak = 0;
        int missingTokens = 0;
        int missingLabels = 0;
        int fragments = 0;
        int typos = 0;
        boolean hasStart = false;
        boolean otherLabel = false;
        int previous = -1;
        for (int j = 0; j < text.size(); j++) {
            int i = alignment.inQuery(j);
            if (i >= 0) {
                found += text.weight(j);
                typos += alignment.isTypo(i) ? 1 : 0;
                if (previous < 0) {
                    hasStart = missingTokens == 0;
                    addEdge(i, -1, 0, j);
                    fragments++;
                } else if (j != previous + 1 || i != alignment.inQuery(previous) + 1) {
                    addJoint(previous, j);
                    fragments++;
                    otherLabel |= j == previous + 1 && hasBearingMore(previous);
                }
                previous = j;
            } else if (text.role(j) == Role.PLAIN || (!plainOnly && text.role(j) != Role.DIVISION)) {
                missing += text.weight(j);
                missingPeak = Math.max(missingPeak, text.weight(j));
                missingTokens++;
                missingLabels += text.isLabel(j) ? 1 : 0;
                otherLabel |= isReplacedByLabel(j);
            } else if (text.role(j) == Role.LANDMARK) {
                otherLabel |= isReplacedByLabel(j);
            }
        }
        if (previous >= 0) {
            addEdge(alignment.inQuery(previous), 1, previous + 1, text.size());
        }
        boolean hasEnd = previous >= 0 && previous == text.size() - 1;
        return new Coverage(
                found,
                missing,
                missingPeak,
                missingTokens,
                missingLabels,
                fragments,
                typos,
                hasStart,
                hasEnd,
                replacedInside,
                replacedAtEdge,
                inserted,
                extendedBefore,
                extendedAfter,
                otherLabel,
                contradicted);
    }

    /** Looks at what the query has between the token's neighbours. A bearing tells parts apart as a number does: 东区, 西区. */
    private boolean isReplacedByLabel(int j) {
        int before = alignment.inQuery(j - 1);
        int after = alignment.inQuery(j + 1);
        int i = j + 1 < text.size() ? after - 1 : before + 1;
        // Between its two neighbours, a token is in this text even if another explains it too.
        boolean between = before + 2 == after;
        // A query that says a name twice has the token before at its first place, and the part after its second.
        boolean follows = before >= 0 && i > 0 && (between || (stray.test(i) && isRepeatedAt(before, i - 1)));
        if (!follows) {
            return false;
        }
        if (!text.isLabel(j)) {
            return WordClass.BEARING.isAt(text, j) && WordClass.BEARING.isAt(query, i);
        }
        // A lone letter may also be a typo's remains.
        return query.isLabel(i)
                && query.isNumber(i) == text.isNumber(j)
                && (query.isNumber(i) || !query.isLetter(i - 1));
    }

    private boolean isRepeatedAt(int first, int second) {
        return query.symbol(first) == query.symbol(second);
    }

    /** Returns whether the query has a bearing more between a token and the next: 竞舟北路 is not 竞舟路, nor 庆春东店 庆春店. */
    private boolean hasBearingMore(int j) {
        int i = alignment.inQuery(j) + 1;
        return alignment.inQuery(j + 1) == i + 1
                && stray.test(i)
                && WordClass.BEARING.isAt(query, i)
                && (j + 2 == text.size() || WordClass.ROAD.isAt(text, j + 1));
    }

    /** Looks outward from the first or last aligned token, beyond which the text has the given range. */
    private void addEdge(int i, int direction, int from, int to) {
        int length = strayLength(i, direction);
        float weight = strayWeight(i, direction, length);
        if (from < to) {
            replacedAtEdge += weight;
            addContradiction(i, direction, length, from, to);
        } else if (direction < 0) {
            extendedBefore = weight;
        } else {
            extendedAfter = weight;
        }
    }

    private void addJoint(int previous, int j) {
        int before = alignment.inQuery(previous);
        int after = alignment.inQuery(j);
        int length = strayLength(before, 1);
        float weight = Math.max(strayWeight(before, 1, length), strayWeight(after, -1, strayLength(after, -1)));
        if (j > previous + 1) {
            replacedInside += weight;
            addContradiction(before, 1, length, previous + 1, j);
        } else {
            inserted += weight;
        }
    }

    /** Leaves aside what is no contradiction: a typo of a letter or two, another part's start, 小区 for 花园. */
    private void addContradiction(int i, int direction, int length, int from, int to) {
        int next = i + direction;
        if (length == 0 || query.role(next) != Role.PLAIN) {
            return;
        }
        boolean adjoins = query.isLetter(next)
                ? Math.min(length, to - from) >= SHORTEST_WORD
                : !query.gapBefore(Math.max(i, next));
        boolean generic = adjoins
                && to == text.size()
                && WordClass.COMPOUND.lengthBefore(text, to) >= Math.max(1, to - from - 1)
                && (length == 1
                        || WordClass.COMPOUND.isAt(query, next)
                        || WordClass.COMPOUND.lengthAt(query, next + 1) > 1);
        boolean commonLead =
                from == 0 && (text.role(0) == Role.DIVISION || (text.isIdeograph(0) && text.weight(0) < COMMON));
        if (adjoins && !generic && !commonLead) {
            contradicted = Math.max(contradicted, to - from);
        }
    }

    /** Counts the stray tokens that adjoin a position of the query, up to punctuation. */
    private int strayLength(int start, int direction) {
        int i = start + direction;
        while (stray.test(i) && !query.punctuationBefore(direction > 0 ? i : i + 1)) {
            i += direction;
        }
        return Math.abs(i - start) - 1;
    }

    private float strayWeight(int start, int direction, int length) {
        float weight = 0;
        for (int k = 1; k <= length; k++) {
            int i = start + k * direction;
            weight += query.role(i) == Role.INTERIOR ? ROOM_WEIGHT : query.weight(i);
        }
        return weight;
    }
}
