package io.addrmatch.core.reading;

import io.addrmatch.core.text.NumberWords;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.Word;
import io.addrmatch.core.text.WordClass;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Says which roads may stay in a de-identified address. 周小路 has the shape of a road and may be a person, so no road stays for
 * its shape alone. Whether a listed one is a person in some text is for the {@link Posterior} to say.
 */
public final class RoadNames {
    /** Two characters cannot hold both a person's name and a road's. */
    private static final int SHORT_STEM = 2;

    private static final int HIGHEST_NUMBER = 999;

    private static final long PLACES = WordClass.setOf(
            WordClass.DIVISION_NAME,
            WordClass.PROVINCE_NAME,
            WordClass.CITY_NAME,
            WordClass.ROAD_NAME,
            WordClass.PLACE_NAME);
    private static final long ENDINGS = WordClass.setOf(WordClass.ROAD, WordClass.ROAD_MODIFIER);

    private RoadNames() {}

    /**
     * Returns whether a list has the road, or else the road has a number and its name cannot hide a person's.
     *
     * @param isLocalName whether the caller's divisions near the address have a stem of that name
     */
    public static boolean maySurvive(Address address, Span road, boolean numbered, Predicate<Tokens> isLocalName) {
        Tokens name = address.tokens().slice(road.from(), road.to());
        if (IntStream.range(1, name.size()).anyMatch(name::gapBefore) || hasALongNumber(name)) {
            return false;
        }
        int stemEnd = name.size();
        while (stemEnd > 0 && !WordClass.ROAD_NAME.covers(name, 0, stemEnd)) {
            if (!isEnding(name, stemEnd - 1)) {
                return numbered && stemEnd < name.size() && cannotHideAName(name, stemEnd, isLocalName);
            }
            stemEnd--;
        }
        // What is left is listed, or the road is all directions and numbers: 东三环南路.
        return stemEnd > 0 || numbered || name.size() > PersonNames.LONGEST_USUAL_NAME;
    }

    /** Such a number may be the end of a phone's, run into the 3 of 3号大街. */
    private static boolean hasALongNumber(Tokens name) {
        return IntStream.range(0, name.size())
                .anyMatch(i -> name.isNumber(i) && Symbols.value(name.symbol(i)) > HIGHEST_NUMBER);
    }

    private static boolean isEnding(Tokens name, int i) {
        return name.isNumber(i)
                || Vocabulary.get(name, i, i + 1).isAny(ENDINGS)
                || WordClass.ROAD.covers(name, i, i + 2)
                || (name.symbol(i) == NumberWords.NUMBER && name.isNumber(i - 1));
    }

    private static boolean cannotHideAName(Tokens name, int stemEnd, Predicate<Tokens> isLocalName) {
        // The stem of 淮南路 is 淮南, though 南 could be a modifier.
        for (int end = Math.max(SHORT_STEM, stemEnd); end < Math.min(name.size(), stemEnd + 2); end++) {
            if (Vocabulary.get(name, 0, end).isAny(PLACES) || isLocalName.test(name.slice(0, end))) {
                return true;
            }
        }
        // 南街 is a road by itself, so what comes before it may be anything. 路 and 大道 are not.
        boolean endingIsARoad = stemEnd == SHORT_STEM && !WordClass.ROAD.covers(name, stemEnd, name.size());
        Word stem = Vocabulary.get(name, 0, stemEnd);
        return stemEnd <= SHORT_STEM
                && !name.startsLatinName(0)
                && !WordClass.COMMON_SURNAME.isAt(name, 0)
                && !WordClass.COMPOUND_SURNAME.isAt(name, 0)
                && !WordClass.MINORITY_NAME.isAt(name, 0)
                && !WordClass.REMARK_WORD.isAt(name, 0)
                && (!endingIsARoad || (stem.is(WordClass.VILLAGE_NAME) && !stem.is(WordClass.NOUN)));
    }
}
