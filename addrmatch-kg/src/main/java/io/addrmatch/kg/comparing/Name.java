package io.addrmatch.kg.comparing;

import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;

/**
 * The tokens of a village's, an estate's or a shop's name.
 *
 * @param stemFrom where the part starts that people do not leave out: the 望湖 of 望湖花园二期, or the 浩昇 of 南京浩昇科技公司
 * @param partFrom where its 二期 or 北区 starts, or its end
 * @param incidental whether it is in brackets, or only said to be near
 */
record Name(Aspect aspect, int from, int stemFrom, int stemTo, int partFrom, int to, boolean incidental) {
    private static final int SHORTEST_STEM = 2;

    /** Returns whether it names a kind of place, as 宿舍楼 does, and no place in particular. */
    boolean isGeneric(Tokens tokens) {
        for (int i = from; i < to; i++) {
            if (!TokenWeights.isGeneric(tokens, i) && !tokens.isLabel(i)) {
                return false;
            }
        }
        return true;
    }

    static Name of(Aspect aspect, Tokens tokens, Span span, boolean incidental) {
        int from = span.from();
        int partFrom = aspect == Aspect.PLACE ? span.to() : startOfParts(tokens, from, span.to());
        int stemFrom = from;
        int stemTo = from + EstateNames.stemLength(tokens.slice(from, partFrom));
        while (stemFrom < stemTo && !TokenWeights.isTelling(tokens, stemFrom)) {
            stemFrom++;
        }
        int rareTo = stemFrom;
        while (rareTo < stemTo && (rareTo < stemFrom + SHORTEST_STEM || TokenWeights.isRare(tokens, rareTo))) {
            rareTo++;
        }
        if (rareTo - stemFrom < SHORTEST_STEM) {
            return new Name(aspect, from, from, stemTo, partFrom, span.to(), incidental);
        }
        return new Name(
                aspect, from, stemFrom, aspect == Aspect.PLACE ? rareTo : stemTo, partFrom, span.to(), incidental);
    }

    /** A name may end with several parts, as in 一期A区. */
    private static int startOfParts(Tokens tokens, int from, int to) {
        int start = startOfLastPart(tokens, from, to);
        return start == to ? to : startOfParts(tokens, from, start);
    }

    /** Returns where the 二期 or the 南园 starts that ends a range, or else its end. */
    static int startOfLastPart(Tokens tokens, int from, int to) {
        if (to - from > SHORTEST_STEM + 2
                && ListedWords.COURT.ends(tokens, to - 1, to)
                && WordClass.BEARING.covers(tokens, to - 2, to - 1)) {
            return to - 2;
        }
        return WordClass.PART.lengthBefore(tokens, to) == 0
                ? to
                : from + EstateNames.lengthWithoutPart(tokens.slice(from, to));
    }
}
