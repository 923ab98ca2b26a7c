package io.addrmatch.core.retrieval;

import io.addrmatch.core.ranking.Logarithm;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordFiles;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Weighs tokens by how few places have them, on a scale that does not depend on the table's size. */
public final class Rarity {
    /** Anything rarer counts as this rare, so that a word's weight does not give away whether its place is listed. */
    private static final int RAREST = 3;

    /** Keeps a word from looking common only because the table is tiny. */
    private static final int IMAGINED_PLACES = 30;

    /** How many letters say as much as one ideograph, and the most ideographs that a word is worth. */
    private static final float LETTERS_PER_IDEOGRAPH = 3;

    private static final float LONGEST_WORD = 2.5f;

    /** The pairs in words such as 有限公司. They tell no company from another, even in a table that has none of them. */
    private static final int[] LEGAL_FORMS = WordFiles.lines(Tokenizer.class, "legal-forms.txt")
            .map(Tokenizer::tokenize)
            .flatMapToInt(word -> IntStream.range(0, word.size() - 1).map(i -> Grams.pair(word, i)))
            .sorted()
            .distinct()
            .toArray();

    private static final float LEGAL_FORM = 0.25f;

    private final GramIndex grams;
    private final float logPlaces;

    public Rarity(GramIndex grams, int places) {
        this.grams = grams;
        this.logPlaces = Logarithm.of(places + IMAGINED_PLACES);
    }

    /** Returns 1 for the rarest grams, and near 0 for one that every place has. */
    float of(int frequency) {
        return frequency <= RAREST ? 1 : (logPlaces - Logarithm.of(frequency)) / (logPlaces - Logarithm.of(RAREST));
    }

    /** An ideograph or a number is as rare as the commoner of its two pairs. Letters share their word's weight. */
    public Tokens weigh(Tokens text) {
        float[] weights = new float[text.size()];
        float leftPair = 1;
        for (int i = 0, end; i < weights.length; i = end) {
            end = text.wordEnd(i);
            float rightPair = text.isLetter(i) || end == weights.length ? 1 : ofGram(Grams.pair(text, i));
            if (text.isLetter(i)) {
                float worth = Math.min((end - i) / LETTERS_PER_IDEOGRAPH, LONGEST_WORD);
                Arrays.fill(weights, i, end, ofGram(Grams.word(text, i, end)) * worth / (end - i));
            } else {
                weights[i] = text.isDigits(i)
                        ? Math.max(0.5f, Math.min(leftPair, rightPair))
                        : Math.min(leftPair, rightPair);
            }
            leftPair = rightPair;
        }
        return text.weighed(weights);
    }

    private float ofGram(int gram) {
        float rarity = of(grams.frequency(grams.find(gram)));
        return Arrays.binarySearch(LEGAL_FORMS, gram) < 0 ? rarity : Math.min(rarity, LEGAL_FORM);
    }
}
